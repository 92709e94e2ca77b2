"""Arithmetic as a small frozen tree, and how numbers are written."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import dataclass, field
from fractions import Fraction

from nlpkit.errors import InputError

MAX_DIGITS = 3000
MAX_HEIGHT = 200
MAX_PLACES = 40
# How tightly each operator that is written as a sign holds its operands.
PRECEDENCE = {"=": 0, "+": 1, "-": 1, "*": 2, "/": 2, "mod": 2, "negative": 3, "^": 4, "%": 5, "!": 5}
TIGHTEST = 6


class TooBigError(InputError):
    """A number, a result or an expression past the limits."""


@dataclass(frozen=True, slots=True)
class Expression:
    """An operator or function with its operands, or a leaf.

    The leaves are `number` (with a `value`), `unknown` (with a `name`), `pi`, and `previous`, which stands for the
    last result in a half expression such as "plus 15 more".

    >>> import nlpkit
    >>> print(nlpkit.parse("What is the square root of nine plus 2*(4-1)?").expression)
    sqrt(9) + 2 * (4 - 1)
    >>> half = nlpkit.parse("now double it").expression
    >>> str(half), half.is_half
    ('2 * previous', True)
    """

    operator: str
    operands: tuple[Expression, ...] = ()
    value: int | Fraction | None = None
    name: str = ""
    height: int = field(default=1, init=False, repr=False, compare=False)

    def __post_init__(self) -> None:
        if not self.operands:
            return
        object.__setattr__(self, "height", 1 + max([operand.height for operand in self.operands]))
        if self.height > MAX_HEIGHT:
            raise TooBigError(f"an expression may be at most {MAX_HEIGHT} operations deep")

    def walk(self) -> Iterator[Expression]:
        """This node and all below it."""
        waiting = [self]
        while waiting:
            yield (node := waiting.pop())
            waiting += reversed(node.operands)

    @property
    def is_half(self) -> bool:
        """Whether it needs the previous result."""
        return any(node.operator == "previous" for node in self.walk())

    @property
    def unknowns(self) -> list[str]:
        return list({node.name: None for node in self.walk() if node.name})

    def __str__(self) -> str:
        operator, operands = self.operator, self.operands
        if not operands:
            return self.name or operator if self.value is None else format_number(self.value)
        if operator not in PRECEDENCE:
            return f"{operator}({', '.join([str(operand) for operand in operands])})"
        level = PRECEDENCE[operator]
        if operator == "negative":
            return f"-{operands[0]._within(level + 1)}"
        if len(operands) == 1:
            return f"{operands[0]._within(TIGHTEST)}{operator}"
        if operator == "^":
            return f"{operands[0]._within(level + 1)}^{operands[1]._within(level)}"
        if operator == "*" and operands[0].operator == "%":
            operator = "of"
        return f"{operands[0]._within(level)} {operator} {operands[1]._within(level + 1)}"

    def _within(self, level: int) -> str:
        """As written inside an operator, in brackets if it holds together less tightly than that."""
        text, own = str(self), PRECEDENCE.get(self.operator, TIGHTEST)
        if self.value is not None:
            own = PRECEDENCE["/"] if "/" in text else PRECEDENCE["negative"] if self.value < 0 else TIGHTEST
        return text if own >= level else f"({text})"


PREVIOUS = Expression("previous")


def number(value: int | Fraction) -> Expression:
    return Expression("number", value=value)


def operation(operator: str, *operands: Expression) -> Expression:
    return Expression(operator, operands)


def format_number(value: int | Fraction) -> str:
    """Exact digits with no separators: a decimal where one ends soon enough, otherwise a fraction.

    >>> [format_number(Fraction(top, 30)) for top in (60, 9, -10)]
    ['2', '0.3', '-1/3']
    """
    if value.denominator == 1 or 10**MAX_PLACES % value.denominator:
        return str(value)
    digits = str(abs(value.numerator) * 10**MAX_PLACES // value.denominator).zfill(MAX_PLACES + 1)
    return f"{'-' * (value < 0)}{digits[:-MAX_PLACES]}.{digits[-MAX_PLACES:].rstrip('0')}"
