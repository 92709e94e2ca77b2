"""Comparing, ranking and sorting numbers, and checking a sum."""

from __future__ import annotations

import operator
from collections.abc import Callable
from fractions import Fraction

from nlpkit.english.phrasing import join_list
from nlpkit.english.word_lists import word_set
from nlpkit.expression import Expression, format_number
from nlpkit.message import Message
from nlpkit.phrases.calculations import ASK
from nlpkit.phrases.grammar import synonyms
from nlpkit.phrases.words import Words, mentions_any
from nlpkit.reasoning.interface import Answer, Context
from nlpkit.reasoning.maths.evaluation import evaluate
from nlpkit.reasoning.maths.results import known_values, question_grammar, value_of, worded
from nlpkit.reasoning.requests import consult, is_premise, yes_or_no

Terms = tuple[Expression, ...]
Test = Callable[[Fraction, Fraction], bool]
CUES = word_set(
    """bigger larger greater higher more smaller lower less biggest largest greatest highest smallest lowest least most
    sort order arrange rank closest nearest closer nearer equal equals unequal same different above below < > = ≠ ≤ ≥"""
)
COMPARISONS = question_grammar(
    rank=synonyms(
        {
            -1: "bigger | larger | greater | higher | more | biggest | largest | greatest | highest | most",
            1: "smaller | lower | less | lesser | smallest | lowest | least",
        }
    ),
    inclusive=synonyms({True: "or equal to"}),
    direction=synonyms({1: "ascending | increasing", -1: "descending | decreasing"}),
    sign=synonyms(
        {
            operator.gt: "> | above",
            operator.lt: "< | below",
            operator.ge: "> = | ≥ | at least",
            operator.le: "< = | ≤ | at most",
            operator.ne: "! = | ≠ | not equal to | unequal to | different from | different to | different than",
            operator.eq: "= | = = | equal | equals | equal to | the same as | make | makes",
        }
    ),
)
rule = COMPARISONS.rule
NOUN = "[one|number|value|fraction]"
AMONG = "[in|of|out of|among|between|from]"
CLOSEST = "(closest|nearest|closer|nearer)"


def number_comparison(message: Message, context: Context) -> Answer | None:
    """Answers "which is bigger, 9.9 or 9.11", "sort 3, 1, 2" and "is 2 + 2 = 5"."""
    if len(message.number_mentions) < 2 or not (message.expression or mentions_any(message, CUES)):
        return None
    return None if is_premise(message, context) else consult(COMPARISONS, Words(message), context)


def _shown(term: Expression) -> str:
    return str(term).replace(" / ", "/")


@rule("test", "<test:sign>")
def _test(test: Test) -> Test:
    return test


@rule("test", "<rank> than [<inclusive>]")
def _than(rank: int, inclusive: bool = False) -> Test:
    return (operator.gt, operator.ge, operator.lt, operator.le)[2 * (rank > 0) + inclusive]


@rule(
    "question",
    "[is [it true that]|are|does|do] <left:sum> [is] <test> <right:sum> [right|correct|true]",
    "(is|are) <left:sum> [and] <right:sum> (equal|the same)",
    "is <left:sum> <right:sum>",
    "<left:sum> is <right:sum> [right|correct]",
)
def _check(
    context: Context, words: Words, left: Expression, right: Expression, test: Test = operator.eq
) -> Answer | None:
    is_sum = left.operands or right.operands
    is_asked = "?" in words.text or not {"is", "are", "does"}.isdisjoint(words.text[:1])
    if left.operator == "previous" or not (is_sum or (is_asked and not CUES.isdisjoint(words.text))):
        return None  # "40 is more than 30" and "is 5 5" are talk
    ours, theirs = evaluate(left, known_values(context)), evaluate(right, known_values(context))
    if test is operator.eq and left.operands and not right.operands:
        return yes_or_no(ours.number == theirs.number, f"{left} is {worded(ours)[1]}")
    relation = ("less than", "equal to", "greater than")[(ours.number >= theirs.number) + (ours.number > theirs.number)]
    return yes_or_no(test(ours.number, theirs.number), f"{_shown(left)} is {relation} {_shown(right)}")


@rule(
    "question",
    f"(which|{ASK}) [of these [numbers]] {NOUN} [is] [the] [<place:ordinal>] <rank> {NOUN} {AMONG} <terms>",
    f"(which|what) {NOUN} of <terms> is [the] [<place:ordinal>] <rank>",
    "(of|between|among|out of) <terms> (which|what) is [the] <rank>",
    "<terms> (which|what) is [the] <rank>",
    "is <terms> [the] <rank>",
)
def _ranked(context: Context, rank: int, terms: Terms, place: int = 1) -> Answer | None:
    ordered = sorted(terms, key=lambda term: rank * value_of(term, context))
    if not 0 < place <= len(terms):
        return None
    if len({value_of(term, context) for term in terms}) == 1:
        return Answer("They are equal.", "equal")
    chosen = _shown(ordered[place - 1])
    adjective = {(1, True): "smaller", (-1, True): "larger", (1, False): "the smallest", (-1, False): "the largest"}
    text = f"{chosen} is {adjective[rank, len(terms) == 2]}." if place == 1 else f"It is {chosen}."
    return Answer(text, chosen, (", ".join(map(_shown, ordered)),))


@rule(
    "question",
    f"(which|{ASK}) {NOUN} [is] [the] {CLOSEST} {NOUN} to <target:sum> {AMONG} <terms>",
    f"(which|what) of <terms> is [the] {CLOSEST} to <target:sum>",
    "is <target:sum> (closer|nearer) to <terms>",
)
def _closest(context: Context, target: Expression, terms: Terms) -> Answer:
    gaps = [abs(value_of(term, context) - value_of(target, context)) for term in terms]
    least = min(gaps)
    chosen = list({_shown(term): None for term, gap in zip(terms, gaps, strict=True) if gap == least})
    if len(chosen) > 1:
        return Answer(f"{join_list(chosen)} are equally close.")
    return Answer(f"{chosen[0]} is the closest to {_shown(target)}.", chosen[0])


@rule("order", "[in] <direction> [order]", "[in order] [from] <direction:rank> (to <end:rank> | first)")
def _order(direction: int, end: int = 0) -> int:
    return direction


@rule(
    "question",
    "(sort|order|arrange|rank|put|list) [these|the [following]] [numbers] <terms> [<order>|in order]",
    "(sort|order|arrange|rank|put|list) [these|the [following]] [numbers] (<order>|in order) <terms>",
)
def _sort(context: Context, words: Words, terms: Terms, order: int = 0) -> Answer | None:
    if not order and "sort" not in words.text and len(terms) < 3:
        return None  # "order 2 and 5" is a takeaway
    ordered = ", ".join(map(_shown, sorted(terms, key=lambda term: (order or 1) * value_of(term, context))))
    return Answer(f"In order, they are {ordered}.", ordered)


@rule("question", "how (much|many) <rank> is <left:sum> than <right:sum>")
def _by_how_much(context: Context, rank: int, left: Expression, right: Expression) -> Answer | None:
    gap = rank * (value_of(right, context) - value_of(left, context))
    return Answer(f"The difference is {format_number(gap)}.", format_number(gap)) if gap >= 0 else None
