"""Whole sentences that ask for a value: "what is 3 + 2", "plus 15 more", "take 5, add 3, then double it"."""

from __future__ import annotations

import re
from collections.abc import Iterable

from nlpkit.expression import PREVIOUS, Expression, operation
from nlpkit.phrases.arithmetic import half_expression, read_expression
from nlpkit.phrases.grammar import Grammar, Reading
from nlpkit.phrases.operations import ARITHMETIC
from nlpkit.phrases.words import Words, word_set

ASK = (
    "(what [is|are|does|do|would|will|equals|makes] | how (much|many) [is|are|does|do] | calculate | compute | evaluate"
    " | work out | figure out | find | simplify | solve | determine | do | what do (you|i) get (if|when) (you|i))"
)
EQUALS = "(is|are|be|make|makes|equal [to]|equals|=|come to|comes to|is equal to|add up to)"
# A sentence with arithmetic in it holds one of these words, or a sign.
CUES = word_set(
    """plus minus times x divided divide multiplied multiply add added subtract subtracted take deduct remove over
    mod modulo choose power raised raise squared cubed square cube root sqrt squareroot factorial half halve
    halved double doubled twice triple tripled treble thrice quadruple percent cent sum total product average mean
    median max maximum min minimum gcd gcf hcf lcm common difference distance remainder quotient ratio reciprocal
    inverse absolute abs log logarithm ln floor ceiling round rounded nearest decimal increase increased decrease
    decreased reduce reduced than together pi + - * / ^ ** = % ! × ÷ − √ ∛ ² ³ π ( |"""
)
ALGEBRA_CUES = frozenset({"=", "equals", "equal", "solve"})
# Typed alone, these are phone numbers, dates, spans of years and sayings.
LABEL = re.compile(
    r"(\+?\d{1,3}-)*\d{3}-\d{4} | \d{1,4}([-/])\d\d?\2\d\d(\d\d)? | (19|20)\d\d-(19|20)\d\d | 24/7 | 9/11 | (50|20)[-/]\6",
    re.VERBOSE,
)


def is_label(text: str) -> bool:
    return LABEL.fullmatch(text) is not None


def algebra_aware(words: Words) -> Words:
    """Lets single letters be unknowns if the sentence looks like algebra."""
    words.letters_are_unknowns = not ALGEBRA_CUES.isdisjoint(words.text)
    return words


def _with_steps(words: Words, firsts: Iterable[Reading]) -> list[Reading]:
    """Each further step works on all that came before it."""
    readings = list(firsts)
    while readings and (steps := CALCULATIONS.read("step", words, readings[0][1])):
        readings.insert(0, (substituted(steps[0][0], readings[0][0]), steps[0][1]))
    return readings


def substituted(expression: Expression, previous: Expression) -> Expression:
    """A half expression made whole."""
    if expression == PREVIOUS:
        return previous
    operands = [substituted(operand, previous) for operand in expression.operands]
    return operation(expression.operator, *operands) if operands else expression


CALCULATIONS = Grammar(
    value=ARITHMETIC.readers["value"],
    half=half_expression,
    values=lambda words, at: _with_steps(words, filter(None, [read_expression(words, at)])),
    halves=lambda words, at: _with_steps(words, half_expression(words, at)),
)


@CALCULATIONS.rule("step", "(, [and] [then] | and [then] | then) [all] (<step:half>|<step:value>)")
def _step(step: Expression) -> Expression | None:
    return step if step.operands and sum(node == PREVIOUS for node in step.walk()) == 1 else None


@CALCULATIONS.rule("half request", "[what if (you|i|we)] <values:halves> [more] [to (it|that)] [is what|=]")
@CALCULATIONS.rule("request", f"[{ASK} [:]] [take|start with] <values> [{EQUALS} [what|how (much|many)|?]]")
def _request(values: Expression) -> Expression:
    return values


def read_request(words: Words, start: int, stop: int) -> Expression | None:
    """The expression that the whole of a request asks for. A bare "minus 2" is read as a half expression."""
    expression: Expression | None = CALCULATIONS.whole("half request", words, start, stop)
    return expression or CALCULATIONS.whole("request", words, start, stop)
