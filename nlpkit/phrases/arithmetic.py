"""Reads spoken and written arithmetic by precedence climbing. Phrases such as "the sum of" are in `operations`."""

from __future__ import annotations

from collections.abc import Callable
from fractions import Fraction
from typing import NamedTuple

from nlpkit.english.word_lists import word_set
from nlpkit.expression import PREVIOUS, Expression, TooBigError, number, operation
from nlpkit.phrases.grammar import Grammar, Reading, synonyms
from nlpkit.phrases.numbers import (
    CURRENCY_SIGNS,
    amount,
    cardinal,
    is_digits,
    ordinal,
    read_numeral,
    read_written_fraction,
)
from nlpkit.phrases.words import Words

# From the loosest to the tightest. "-3 squared" is 9, and "-3^2" is -9.
ROUNDING, COMPARING, ADDING, MULTIPLYING, TAKING, SPOKEN_POWER, SIGN, POWER, SUFFIX = range(9)
WHAT = Expression("unknown", name="?")


class Infix(NamedTuple):
    level: int
    operator: str
    swapped: bool = False  # "3 less than 5" is 5 - 3


Parsed = tuple[Expression, int]
INFIXES = synonyms(
    {
        Infix(
            ADDING, "+"
        ): "+ | plus | plus another | add | add another | added to | increased by | and add | then add | and then add",
        Infix(ADDING, "-"): "- | minus | minus another | subtract | take away | less | decreased by | reduced by",
        Infix(COMPARING, "+", swapped=True): "more than | greater than",
        Infix(COMPARING, "-", swapped=True): "less than | fewer than | subtracted from | taken from | taken away from",
        Infix(
            MULTIPLYING, "*"
        ): "* | times | times by | multiplied by | multiplied with | multiply by | multiply | lots of",
        Infix(MULTIPLYING, "/"): "/ | divided by | divide by | divide | over",
        Infix(MULTIPLYING, "mod"): "mod | modulo",
        Infix(MULTIPLYING, "choose"): "choose",
        Infix(POWER, "^"): "^ | * *",
        Infix(
            SPOKEN_POWER, "^"
        ): "power | to the power of | to the power | raised to | raised to the power of | raised to the power",
        Infix(TAKING, "*"): "of | tip on | tax on",
        Infix(TAKING, "-", swapped=True): "off | off of",
    }
)
SIGNS = word_set("+ - * / ^ = ( ) plus minus times equals squared")


def read_expression(words: Words, at: int, level: int = ROUNDING) -> Parsed | None:
    """The longest expression from here whose operators are at least as tight as `level`."""
    key = (level, at)
    if key not in words.memo:
        words.memo[key] = None
        words.descend()
        first = _operand(words, at)
        words.memo[key] = first and continued(words, first, level)
        words.depth -= 1
    parsed: Parsed | None = words.memo[key]
    return parsed


def continued(words: Words, parsed: Parsed, level: int = ROUNDING) -> Parsed:
    """An operand with all the operators that follow it."""
    while (following := words.text[parsed[1]]) not in ("", ")"):
        if following in ("+", "-") and level > ADDING:
            break
        if not (longer := _with_suffix(words, *parsed, level) or _with_infix(words, *parsed, level)):
            break
        parsed = longer
    return parsed


def _at_level(level: int) -> Callable[[Words, int], list[Reading]]:
    return lambda words, at: [parsed] if (parsed := read_expression(words, at, level)) else []


def _factor(words: Words, at: int) -> list[Reading]:
    """What a spoken operator takes: in "6 divided by 1/2", the fraction is one number."""
    parsed = _fraction(words, at) or read_expression(words, at, TAKING)
    return [parsed] if parsed else []


def _terms(words: Words, at: int) -> list[Reading]:
    """Two or more expressions, with commas, "and" or spaces between them."""
    terms: list[Expression] = []
    stop = at
    while parsed := read_expression(words, at, ADDING):
        terms.append(parsed[0])
        at = stop = parsed[1]
        at += words.text[at] == ","
        at += words.text[at] in ("and", "&", "or")
    return [(tuple(terms), stop)] if len(terms) > 1 else []


ARITHMETIC = Grammar(
    value=_at_level(ROUNDING),
    sum=_at_level(ADDING),
    factor=_factor,
    terms=_terms,
    amount=amount,
    cardinal=cardinal,
    ordinal=ordinal,
)


def _operand(words: Words, at: int) -> Parsed | None:
    word = words.text[at]
    if word in ("-", "minus", "negative", "+", "positive") or word in CURRENCY_SIGNS:
        inner = read_expression(words, at + 1, SIGN)
        return (_negated(inner[0]), inner[1]) if inner and word in ("-", "minus", "negative") else inner
    if word == "(":
        inner = read_expression(words, at + 1)
        return (inner[0], inner[1] + 1) if inner and words.text[inner[1]] == ")" else None
    numeral = read_numeral(words, at)
    if numeral and not numeral.ordinal:
        stop = numeral.stop + (words.text[numeral.stop] in ("dollars", "dollar", "euros", "bucks"))
        return None if word[0] == "0" and word[1:2].isdecimal() else (number(numeral.value), stop)
    if numeral is None and is_digits(word):
        raise TooBigError("a number has too many digits")
    if _is_unknown(words, at):
        return Expression("unknown", name=words.typed(at).lower()), at + 1
    readings = ARITHMETIC.read("operand", words, at)
    return readings[0] if readings else None


def _negated(expression: Expression) -> Expression:
    return operation("negative", expression) if expression.value is None else number(-expression.value)


def _is_unknown(words: Words, at: int) -> bool:
    letter = words.typed(at).lower() if words.letters_are_unknowns else ""
    if len(letter) != 1 or not letter.isalpha() or letter == "π":
        return False
    beside_sign = words.text[at - 1] in SIGNS or words.text[at + 1] in SIGNS or words.glued(at)
    return letter not in "ai" or beside_sign or not words.text[at + 1].isalpha()


def _fraction(words: Words, at: int) -> Parsed | None:
    negative = words.text[at] == "-"
    found = read_written_fraction(words, at + negative)
    if found is None:
        return None
    top, bottom = int(words.text[at + negative]), int(words.text[at + negative + 2])
    return continued(words, (operation("/", number(-top if negative else top), number(bottom)), found.stop), TAKING)


def _with_suffix(words: Words, left: Expression, at: int, level: int) -> Parsed | None:
    word, following = words.text[at : at + 2]
    if word == "%" and words.glued(at) == words.glued(at + 1) and is_digits(following):
        right = read_expression(words, at + 1, TAKING) if level <= MULTIPLYING else None
        return right and (operation("mod", left, right[0]), right[1])
    if word == "!" and words.glued(at) and (following or (left.value is not None and words.text[at - 2] in ("", "is"))):
        return (operation("!", left), at + 1) if following != "!" else None
    for (own, build), stop in ARITHMETIC.read("suffix", words, at):
        if own >= level:
            return build(left), stop
    return None


def _with_infix(words: Words, left: Expression, at: int, level: int) -> Parsed | None:
    for infix, start in INFIXES(words, at) or _unwritten_times(words, at):
        takes_part = words.text[at] in ("of", "off", "tip", "tax")
        if infix.level < level or (takes_part and not is_part(left)):
            continue
        spoken = words.text[at].isalpha() and infix.level >= MULTIPLYING
        tighter = SIGN if infix.operator == "^" else infix.level + (not takes_part)
        right = (spoken and _fraction(words, start)) or read_expression(words, start, tighter)
        if right:
            return _joined(infix, left, right[0]), right[1]
    return None


def _unwritten_times(words: Words, at: int) -> list[Reading]:
    """The multiplication in "2 x 3", "2(3 + 4)" and "3y"."""
    word, following = words.text[at : at + 2]
    if word == "x":
        is_number = following in ("(", *CURRENCY_SIGNS) or read_numeral(words, at + 1)
        if is_number or not words.letters_are_unknowns:
            return [(Infix(MULTIPLYING, "*"), at + 1)]
    if word == "(" and (words.glued(at) or words.text[at - 1] == ")"):
        return [(Infix(MULTIPLYING, "*"), at)]
    if (word in ("pi", "√") or _is_unknown(words, at)) and (
        is_digits(words.text[at - 1]) or words.glued(at) or word == "x"
    ):
        return [(Infix(TAKING, "*"), at)]
    return []


def is_part(expression: Expression) -> bool:
    """Whether "of" can follow: a fraction, a percentage or one."""
    value = expression.value
    return expression.operator in ("%", "/") or (value is not None and (value == 1 or isinstance(value, Fraction)))


def _joined(infix: Infix, left: Expression, right: Expression) -> Expression:
    if infix.swapped:
        left, right = right, left
    return combined(infix.operator, left, right)


def combined(operator: str, left: Expression, right: Expression) -> Expression:
    """Two operands joined. As on a calculator, "80 + 15%" adds 15% of 80."""
    if operator in ("+", "-") and right.operator == "%" and not _is_percentage(left):
        return operation("*", left, operation(operator, number(1), right))
    return operation(operator, left, right)


def _is_percentage(expression: Expression) -> bool:
    return expression.operator == "%" or (expression.operator in ("+", "-") and expression.operands[1].operator == "%")


def half_expression(words: Words, at: int) -> list[Reading]:
    """Operators with nothing before them, as in "plus 15", applied to the previous result."""
    is_sign = words.text[at] == "negative" or (words.text[at] == "-" and words.glued(at + 1))
    expression, stop = continued(words, (PREVIOUS, at))
    return [(expression, stop)] if stop > at and not is_sign else []
