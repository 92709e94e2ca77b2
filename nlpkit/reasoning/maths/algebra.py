"""Solves equations: linear ones by elimination, and polynomials in one unknown with SymPy."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Callable, Sequence
from contextlib import suppress
from fractions import Fraction
from operator import add, mul, neg, sub, truediv
from typing import Any

from nlpkit.expression import Expression, TooBigError, operation
from nlpkit.reasoning.maths.evaluation import Value, evaluate
from nlpkit.reasoning.requests import NotKnownError, UndefinedError

MAX_DEGREE = 4
MAX_EQUATIONS = 8
MAX_COEFFICIENT_DIGITS = 100
Linear = dict[str, Fraction]  # each unknown's coefficient, and the constant under ""
Solution = dict[str, Value]
SYMBOLIC: dict[str, Callable[..., Any]] = {
    "+": add,
    "-": sub,
    "*": mul,
    "/": truediv,
    "^": pow,
    "negative": neg,
    "%": lambda part: part / 100,
}


class NotLinearError(ArithmeticError):
    """A product or a power of unknowns, or a division by one."""


def solve(equations: Sequence[Expression]) -> list[Solution]:
    """Every real solution, with those unknowns that the equations settle.

    >>> import nlpkit
    >>> solve([nlpkit.parse("3x + 4 = 19").expression])
    [{'x': Value(number=Fraction(5, 1), exact=True)}]
    """
    if len(equations) > MAX_EQUATIONS:
        raise TooBigError(f"a system may have at most {MAX_EQUATIONS} equations")
    differences = [operation("-", *equation.operands) for equation in equations]
    try:
        return _eliminate([_linear(difference) for difference in differences])
    except NotLinearError:
        if len(differences) > 1 or len(differences[0].unknowns) > 1:
            raise NotKnownError("a system that is not linear") from None
        return _roots(differences[0])


def _constant(expression: Expression) -> Fraction:
    number, exact = evaluate(expression, {})
    if not exact:
        raise NotKnownError("an irrational coefficient")
    return _bounded(number)


def _bounded(number: Fraction) -> Fraction:
    if max(abs(number.numerator), number.denominator) > 10**MAX_COEFFICIENT_DIGITS:
        raise TooBigError(f"a coefficient may have at most {MAX_COEFFICIENT_DIGITS} digits")
    return number


def _linear(expression: Expression) -> Linear:
    operator = expression.operator
    if operator == "unknown":
        return {expression.name: Fraction(1)}
    if operator not in ("+", "-", "*", "/", "negative", "%"):
        if expression.unknowns:
            raise NotLinearError
        return {"": _constant(expression)}
    left, right = [*map(_linear, expression.operands), {}][:2]
    if operator in ("negative", "%"):
        return _plus({}, left, Fraction(-1) if operator == "negative" else Fraction(1, 100))
    if operator in ("+", "-"):
        return _plus(left, right, Fraction(1 if operator == "+" else -1))
    if operator == "*" and any(right):
        left, right = right, left
    if any(right):
        raise NotLinearError
    factor = right.get("", Fraction(0))
    if operator == "/" and not factor:
        raise UndefinedError("That is undefined: nothing can be divided by zero.")
    return _plus({}, left, factor if operator == "*" else 1 / factor)


def _plus(left: Linear, right: Linear, factor: Fraction) -> Linear:
    total = defaultdict(Fraction, left)
    for name, coefficient in right.items():
        total[name] += factor * coefficient
    return {name: _bounded(coefficient) for name, coefficient in total.items() if coefficient}


def _eliminate(rows: list[Linear]) -> list[Solution]:
    for place in range(len(rows)):
        row = rows[place]
        if pivot := next(filter(None, row), None):
            rows = [
                _plus(other, row, -other[pivot] / row[pivot]) if other is not row and pivot in other else other
                for other in rows
            ]
    if any(list(row) == [""] for row in rows):
        return []
    settled = [row for row in rows if sum(map(bool, row)) == 1]
    return [{name: Value(-row.get("", Fraction(0)) / row[name]) for row in settled for name in row if name}]


def _degree(expression: Expression) -> int:
    """A bound on the degree once denominators are cleared, so that SymPy is given nothing slow."""
    if expression.operator == "unknown" or not expression.unknowns:
        return int(expression.operator == "unknown")
    degrees = [_degree(operand) for operand in expression.operands]
    if expression.operator == "^" and not degrees[1] and (power := _constant(expression.operands[1])).denominator == 1:
        return degrees[0] * max(abs(int(power)), 1)
    if expression.operator not in ("+", "-", "*", "/", "negative", "%"):
        raise NotKnownError("an equation that is no polynomial")
    divides = any(node.operator in ("/", "^") and node.operands[1].unknowns for node in expression.walk())
    return sum(degrees) if divides or expression.operator == "*" else max(degrees)


def _symbolic(expression: Expression, sympy: Any) -> Any:
    if not expression.unknowns:
        number = _constant(expression)
        return sympy.Rational(number.numerator, number.denominator)
    if expression.operator == "unknown":
        return sympy.Symbol("x")
    return SYMBOLIC[expression.operator](*(_symbolic(operand, sympy) for operand in expression.operands))


def _roots(difference: Expression) -> list[Solution]:
    if sum(1 for _ in difference.walk()) > 100 or _degree(difference) > MAX_DEGREE:
        raise TooBigError(f"an equation that is not linear may be of degree {MAX_DEGREE} at most")
    import sympy

    name = difference.unknowns[0]
    top, _ = sympy.fraction(sympy.together(_symbolic(difference, sympy)))
    if top.has(sympy.zoo, sympy.nan):
        raise UndefinedError("That is undefined: nothing can be divided by zero.")
    polynomial = sympy.Poly(top, sympy.Symbol("x"))
    if polynomial.is_zero:
        return [{}]
    solutions = []
    for root in dict.fromkeys(polynomial.real_roots(radicals=False)):
        value = Value(Fraction(root.p, root.q)) if root.is_Rational else Value(Fraction(str(root.evalf(20))), False)
        with suppress(UndefinedError):  # a root that is also a denominator's is none
            evaluate(difference, {name: value})
            solutions.append({name: value})
    return solutions
