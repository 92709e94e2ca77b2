"""Converts a quantity to another unit."""

from __future__ import annotations

from fractions import Fraction
from functools import cache
from itertools import product

from nlpkit.english.word_lists import word_set
from nlpkit.expression import format_number
from nlpkit.message import Message
from nlpkit.phrases.calculations import ASK
from nlpkit.phrases.calendar import DAY
from nlpkit.phrases.grammar import Reader, Reading, table
from nlpkit.phrases.words import Words, mentions_any
from nlpkit.reasoning.interface import Answer, Context
from nlpkit.reasoning.maths.results import approximately, question_grammar, remember
from nlpkit.reasoning.maths.unit_table import Unit, units_by_name
from nlpkit.reasoning.requests import consult, yes_or_no

Units = tuple[Unit, ...]
Quantity = tuple[tuple[Fraction, Units], ...]  # "5 feet 3 inches" has two parts
COUNTING = word_set("many")
LINKS = word_set("in to into as than or")
DAYS_IN_YEAR = 365


@cache
def _unit_names() -> Reader:
    return table(units_by_name())


@cache
def _unit_words() -> frozenset[str]:
    return frozenset(name.split()[0] for name in units_by_name()) - {"in", "us", "right", "full", "short", "light"}


def _unit(words: Words, at: int) -> list[Reading]:
    """A unit by its name, or by its symbol as typed, which the normalizer may have taken for a word."""
    readings = list(_unit_names()(words, at))
    if typed := units_by_name().get(words.typed(at).lower()):
        readings.append((typed, words.place_after(words.spans[at][1], at)))
    return readings


CONVERSIONS = question_grammar(
    unit=_unit,
    sign=table({"-": -1, "minus": -1, "negative": -1}),
    rank=table(
        {
            word: (1, word)
            for word in word_set("bigger larger greater more longer heavier further farther faster hotter")
        }
        | {word: (-1, word) for word in word_set("smaller less shorter lighter slower colder")}
    ),
)
rule = CONVERSIONS.rule


def unit_conversion(message: Message, context: Context) -> Answer | None:
    """Answers "how many centimeters are there in 2.5 meters?" and "100 F in Celsius"."""
    has_sign = message.number_mentions or " a " in message.raw or " an " in message.raw
    if not (mentions_any(message, COUNTING) or (has_sign and mentions_any(message, LINKS))):
        return None
    return consult(CONVERSIONS, Words(message), context) if mentions_any(message, _unit_words()) else None


@rule("measure", "[<sign>] (<amount> [-] | [a] <amount> [of] (a|an) | a | an) <unit>")
def _measure(unit: Units, amount: int | Fraction = 1, sign: int = 1) -> tuple[Fraction, Units]:
    return Fraction(sign * amount), unit


@rule("measure", "(<amount>|a|an) <unit> and a half")
def _and_a_half(unit: Units, amount: int | Fraction = 1) -> tuple[Fraction, Units]:
    return amount + Fraction(1, 2), unit


@rule("measure", "a leap year")
def _leap_year() -> tuple[Fraction, Units]:
    return Fraction(DAYS_IN_YEAR + 1), units_by_name()["day"]


@rule("quantity", "<first:measure> [[and|plus|+] <second:measure> [[and|plus|+] <third:measure>]]")
def _quantity(**parts: tuple[Fraction, Units]) -> Quantity:
    return tuple(parts.values())


def _converted(amount: Fraction, source: Unit, target: Unit) -> Fraction | None:
    """Years and days meet at 365 to the year; a month has no fixed number of days."""
    sizes = [source.size, target.size]
    if source.dimension != target.dimension:
        if {source.dimension, target.dimension} != {"time", "calendar"} or "month" in (source.name, target.name):
            return None
        sizes[target.dimension == "calendar"] *= Fraction(DAYS_IN_YEAR * DAY, 12)
    return (amount + source.zero) * sizes[0] / sizes[1] - target.zero


def _total(quantity: Quantity, targets: Units) -> tuple[Fraction, Units, Unit] | None:
    for target, *sources in product(targets, *(units for _, units in quantity)):
        parts = [_converted(amount, source, target) for (amount, _), source in zip(quantity, sources, strict=True)]
        if None not in parts and not (len(parts) > 1 and target.dimension == "temperature"):
            return sum(filter(None, parts), Fraction(0)), tuple(sources), target
    return None


def _written(amount: Fraction, unit: Unit) -> str:
    return f"{format_number(amount)} {unit.name if amount == 1 else unit.plural}"


def _described(quantity: Quantity, sources: Units) -> str:
    return " ".join(_written(amount, unit) for (amount, _), unit in zip(quantity, sources, strict=True))


@rule(
    "question",
    "how many <unit> [are|is|there are|go|fit] [there] (in|to|into|is|are|make [up]|makes|equal|equals) <quantity>",
    "how many <unit> (does|do) <quantity> (have|make|equal|contain|hold|weigh)",
    "how many <unit> (are there|there are) <quantity>",
    f"[{ASK}|convert|change|turn|express|how (long|far|heavy|fast|hot|cold|tall|big) is]"
    " <quantity> [is] (in|to|into|as|converted to) <unit>",
    "<quantity> (is|are|equals|=|makes) how many <unit>",
)
def _convert(context: Context, quantity: Quantity, unit: Units) -> Answer | None:
    found = _total(quantity, unit)
    if found is None:
        in_month = len(quantity) == 1 and quantity[0][0] == 1 and quantity[0][1][0].name == "month"
        return Answer("A month has 28 to 31 days.", "28 to 31") if in_month and unit[0].name == "day" else None
    amount, sources, target = found
    remember(context, amount)
    bare, about = format_number(amount), ""
    by_years = sources[0].dimension != target.dimension
    if by_years and target.name in ("week", "fortnight") and amount >= 1:
        bare, about = str(int(amount)), "a little over " * (amount.denominator > 1)
    elif "/" in bare:
        bare, about = approximately(amount, 6), "about "
    note = f", at {DAYS_IN_YEAR} days to the year" if by_years and bare != str(DAYS_IN_YEAR) and not about else ""
    text = f"{_described(quantity, sources)} is {about}{bare} {target.name if amount == 1 else target.plural}{note}."
    return Answer(text, bare)


@rule("question", "how many <unit> (per|in each|in every) <source:unit>")
def _per(context: Context, unit: Units, source: Units) -> Answer | None:
    return _convert(context, ((Fraction(1), source),), unit)


def _lead(left: Quantity, right: Quantity) -> tuple[Fraction, str, str] | None:
    ours, theirs = _total(left, left[0][1]), _total(right, left[0][1])
    if ours is None or theirs is None or ours[2] != theirs[2]:
        return None
    return ours[0] - theirs[0], _described(left, ours[1]), _described(right, theirs[1])


@rule("question", "(which|what) is [the] <rank> <left:quantity> or <right:quantity>")
def _which(rank: tuple[int, str], left: Quantity, right: Quantity) -> Answer | None:
    if (found := _lead(left, right)) is None:
        return None
    if not found[0]:
        return Answer("They are the same.", "the same")
    chosen = found[1] if found[0] * rank[0] > 0 else found[2]
    return Answer(f"{chosen} is {rank[1]}.", chosen)


@rule("question", "(is|are) <left:quantity> <rank> than <right:quantity>")
def _exceeds(rank: tuple[int, str], left: Quantity, right: Quantity) -> Answer | None:
    if (found := _lead(left, right)) is None:
        return None
    relation = "more than" if found[0] > 0 else "less than" if found[0] else "the same as"
    return yes_or_no(found[0] * rank[0] > 0, f"{found[1]} is {relation} {found[2]}")
