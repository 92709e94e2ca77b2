"""How results are worded, and the last one, which half expressions work on."""

from __future__ import annotations

from decimal import Context as DecimalContext
from fractions import Fraction

from nlpkit.expression import Expression, format_number
from nlpkit.phrases.grammar import Grammar, Reader
from nlpkit.phrases.numbers import cardinal, ordinal
from nlpkit.phrases.operations import ARITHMETIC
from nlpkit.reasoning.interface import Context
from nlpkit.reasoning.maths.evaluation import Value, as_decimal, evaluate

RESULT_KEY = "last result"
RESULT_TURNS = 5  # after that many turns, "double it" is about something else
LONGEST_FRACTION = 40


def question_grammar(**readers: Reader) -> Grammar:
    """A grammar whose slots include the readers of arithmetic."""
    shared = {name: ARITHMETIC.readers[name] for name in ("value", "sum", "factor", "terms", "amount", "equation")}
    return Grammar(loose=True, cardinal=cardinal, ordinal=ordinal, **shared, **readers)


def remember(context: Context, value: Value | Fraction | int) -> None:
    number, exact = value if isinstance(value, Value) else (value, True)
    context.conversation[RESULT_KEY] = [str(number), exact, context.state.turns]


def known_values(context: Context) -> dict[str, Value]:
    if RESULT_KEY not in context.conversation:
        return {}
    number, exact, turn = context.conversation[RESULT_KEY]
    return {"previous": Value(Fraction(number), exact)} if context.state.turns - turn <= RESULT_TURNS else {}


def value_of(expression: Expression, context: Context) -> Fraction:
    return evaluate(expression, known_values(context)).number


def approximately(number: Fraction, digits: int = 10) -> str:
    """A decimal rounded to some significant digits, with an exponent only when it is huge or tiny."""
    decimal = as_decimal(number)
    digits = max(digits, decimal.adjusted() + 3) if decimal.adjusted() < 30 else digits
    decimal = decimal.normalize(DecimalContext(prec=digits))
    return f"{decimal:f}" if -20 < decimal.adjusted() < 30 else f"{decimal:e}"


def worded(value: Value | Fraction) -> tuple[str, str]:
    """A result bare, and as it is said.

    >>> worded(Fraction(7, 3))
    ('7/3', '7/3, or about 2.33333')
    """
    number, exact = value if isinstance(value, Value) else (value, True)
    bare = format_number(number)
    if not exact or ("/" in bare and len(bare) > LONGEST_FRACTION):
        return approximately(number), f"about {approximately(number)}"
    return bare, f"{bare}, or about {approximately(number, 6)}" if "/" in bare else bare
