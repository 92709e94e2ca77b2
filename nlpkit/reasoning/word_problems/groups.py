"""Equal groups: how many groups, times the size of each, is the total. Any one of the three may be asked."""

from __future__ import annotations

from dataclasses import replace
from fractions import Fraction

from nlpkit.english.inflection import singular
from nlpkit.english.word_lists import word_set
from nlpkit.expression import Expression, number, operation
from nlpkit.reasoning.word_problems.quantities import EACH, Quantity
from nlpkit.reasoning.word_problems.question import Question
from nlpkit.reasoning.word_problems.sentence import MONEY
from nlpkit.reasoning.word_problems.story import Story, counted, unit_of
from nlpkit.reasoning.word_problems.verbs import HOLDING, LOSING

MULTIPLYING = word_set("times twice double doubled triple tripled average half percent")
REMAINDERS = word_set("left over remain remaining leftover extra remainder change")
ONESELF = word_set("himself herself myself")


def with_unit_prices(story: Story) -> Story:
    """Marks "one pencil weighs 28 grams" as a rate if a number of pencils is also given."""
    heads = {quantity.things.head for quantity in counted(story) if quantity.value != 1}
    return [
        replace(q, per=q.subject) if q.verb in ("cost", "weigh") and q.per is None and q.subject in heads else q
        for q in story
    ]


def by_groups(story: Story, question: Question) -> Expression | None:
    story = _distinct(story, question)
    if question.compares or question.said & REMAINDERS or any(q.lead or q.said & MULTIPLYING for q in story):
        return None
    rates = [quantity for quantity in story if quantity.per is not None]
    if not rates:
        return _speed(story) if question.extent == "fast" else _shared(story, question)
    if len(story) != 2 or len(rates) != 1 or question.said & EACH:
        return None
    rate, other = story if story[0] is rates[0] else story[::-1]
    is_total_given = other.things.head == rate.things.head or not rate.things.head
    return _count_of_groups(other, rate, question) if is_total_given else _size_of_all(other, rate, question)


def _distinct(story: Story, question: Question) -> Story:
    """The numbers without the 1 of "one pencil", and without one that the question merely repeats."""
    found = counted(story)
    if len(found) > 2:
        found = [quantity for quantity in found if quantity.value != 1 or quantity.per is not None]
    is_repeat = len(found) == 3 and found[-1].said <= question.said and "the" in found[-1].said
    repeats = is_repeat and any((q.value, q.things) == (found[-1].value, found[-1].things) for q in found[:2])
    return found[:2] if repeats else found


def _quotient(total: Quantity, divisor: Quantity, of: str) -> Expression | None:
    """Things that are counted must come out even; a measure need not."""
    if not total.value or not divisor.value or not (unit_of(of) or total.value % divisor.value == 0):
        return None
    return operation("/", number(total.value), number(divisor.value))


def _count_of_groups(total: Quantity, rate: Quantity, question: Question) -> Expression | None:
    head, per = question.things.head, rate.per or ""
    asks_time = not head and question.extent == "long" and unit_of(per)
    asks_groups = head and head != total.things.head and (per in ("", head) or per in question.things.words)
    return _quotient(total, rate, per) if asks_time or asks_groups else None


def _size_of_all(groups: Quantity, rate: Quantity, question: Question) -> Expression | None:
    head = question.things.head
    asks_measure = not head and unit_of(rate.things.head) and question.extent in ("much", "far")
    asks_total = asks_measure or (head and question.things.words <= rate.things.words)
    counts_groups = rate.per in ("", "one", groups.things.head) or rate.per in groups.things.words
    if not asks_total or not counts_groups or groups.is_extra:
        return None
    return operation("*", number(groups.value or Fraction(0)), number(rate.value or Fraction(0)))


def _speed(story: Story) -> Expression | None:
    measures = {unit.dimension: quantity for quantity in story if (unit := unit_of(quantity.things.head))}
    if len(story) != 2 or measures.keys() != {"length", "time"} or measures["time"].things.head != "hour":
        return None
    return _quotient(measures["length"], measures["time"], "hour")


def _shared(story: Story, question: Question) -> Expression | None:
    """ "How many does each get?". With no noun in the question, what is shared is what the groups are not."""
    named = {singular(question.subject), *question.details}
    head = question.things.head
    if head:
        totals = [quantity for quantity in story if head == quantity.things.head or head in quantity.things.words]
    else:
        totals = [q for q in story if q.things.head == MONEY] or [q for q in story if q.things.head not in named]
    groups = [quantity for quantity in story if quantity not in totals]
    if len(groups) > 1:
        groups = [quantity for quantity in groups if quantity.things.head in named]
    if not question.said & EACH or len(totals) != 1 or len(groups) != 1 or groups[0].said & ONESELF:
        return None
    if unit_of(groups[0].things.head) and groups[0].things.head not in named:
        return None  # "in 2 weeks ... each day"
    return _quotient(totals[0], groups[0], totals[0].things.head)


def by_multiple(story: Story, question: Question) -> Expression | None:
    """ "Ann has 3 times as many as Tom", with the number of either one."""
    story = counted(story)
    factors = [q for q in story if q.things.head == "time" and "as" in q.said and q.subject != q.rival]
    if len(story) != 2 or len(factors) != 1 or question.compares or question.wants_total:
        return None
    factor, base = story if story[0] is factors[0] else story[::-1]
    if not factor.rival and factor.subject != base.subject:  # "Ann has twice as many"
        factor = replace(factor, rival=base.subject)
    if question.things.head not in ("", base.things.head) or "than" in factor.said:
        return None
    if (base.subject, question.subject) == (factor.rival, factor.subject):
        return operation("*", number(base.value or Fraction(0)), number(factor.value or Fraction(0)))
    is_reversed = (base.subject, question.subject) == (factor.subject, factor.rival)
    return _quotient(base, factor, base.things.head) if is_reversed else None


def by_share(story: Story, question: Question) -> Expression | None:
    """ "Ann had 20 and ate half": what went, or what is left."""
    if len(story) != 2 or question.compares or question.wants_start or question.wants_total:
        return None
    whole, part = story
    is_plain = whole.verb in HOLDING and not (whole.is_indirect or whole.doubted or part.doubted or part.rival)
    if not (is_plain and whole.value and part.share and part.verb in LOSING and part.subject == whole.subject):
        return None
    if {question.things.head, part.things.head} - {"", whole.things.head} or question.subject not in (
        "",
        whole.subject,
    ):
        return None
    gone = operation("*", number(part.share), number(whole.value))
    if (whole.value * part.share).denominator > 1 and not unit_of(whole.things.head):
        return None
    if question.verb in HOLDING and (not question.is_past or question.said & REMAINDERS):
        return operation("-", number(whole.value), gone)
    return gone if question.verb == part.verb else None
