"""Works out an expression, exactly wherever the result is rational."""

from __future__ import annotations

import math
from collections.abc import Callable, Mapping
from decimal import Context, Decimal
from fractions import Fraction
from typing import NamedTuple

from nlpkit.expression import MAX_DIGITS, Expression, TooBigError
from nlpkit.reasoning.requests import NotKnownError, UndefinedError

MAX_BITS = int(MAX_DIGITS * math.log2(10))
MAX_FACTORIAL = 1000
WORKING = Context(prec=60)
TRUSTED = Context(prec=45)  # the digits of an irrational result that rounding errors cannot have reached
PI = Decimal("3.14159265358979323846264338327950288419716939937510582097494")


class Value(NamedTuple):
    number: Fraction
    exact: bool = True


def evaluate(expression: Expression, known: Mapping[str, Value]) -> Value:
    """`known` gives the unknowns by name, and the last result as "previous".

    >>> import nlpkit
    >>> evaluate(nlpkit.parse("0.1 + 0.2").expression, {})
    Value(number=Fraction(3, 10), exact=True)
    """
    value = _evaluate(expression, known)
    return value if value.exact else Value(_trusted(value.number), False)


def _evaluate(expression: Expression, known: Mapping[str, Value]) -> Value:
    if expression.value is not None:
        return Value(Fraction(expression.value))
    if expression.operator == "pi":
        return Value(Fraction(PI), False)
    if not expression.operands:
        if (name := expression.name or expression.operator) not in known:
            raise NotKnownError(name)
        return known[name]
    operands = [_evaluate(operand, known) for operand in expression.operands]
    numbers, exact = [operand.number for operand in operands], all(operand.exact for operand in operands)
    if not exact and expression.operator in ROUNDINGS:
        numbers[0] = _trusted(numbers[0])
        exact = expression.operator == "significant" or abs(numbers[0] / numbers[-1]) < 10**40
    try:
        result = OPERATIONS[expression.operator](*numbers)
    except ZeroDivisionError:
        raise UndefinedError("That is undefined: nothing can be divided by zero.") from None
    number = Fraction(result)
    if max(number.numerator.bit_length(), number.denominator.bit_length()) > MAX_BITS:
        raise TooBigError(f"a result may have at most {MAX_DIGITS:,} digits")
    return Value(number, exact and not isinstance(result, Decimal))


def as_decimal(number: Fraction, context: Context = WORKING) -> Decimal:
    return context.divide(number.numerator, number.denominator)


def _trusted(number: Fraction) -> Fraction:
    return Fraction(as_decimal(number, TRUSTED))


def integer_root(number: int, degree: int) -> int:
    """The whole part of a root, by Newton's method from just above."""
    if number.bit_length() <= degree:
        return min(number, 1)
    shift = max(number.bit_length() // degree - 40, 0)
    root = (int(2 ** (math.log2(number) / degree - shift) * 1.000001) + 1) << shift
    while (better := ((degree - 1) * root + number // root ** (degree - 1)) // degree) < root:
        root = better
    return root


def _power(base: Fraction, exponent: Fraction) -> Fraction | Decimal:
    if base < 0 and exponent.denominator % 2 == 0:
        raise UndefinedError("That has no real value: an even root of a negative number is imaginary.")
    sign = -1 if base < 0 and exponent.numerator % 2 else 1
    if abs(base) == 1:
        return Fraction(sign)
    if not base:
        return base ** ((exponent > 0) - (exponent < 0))
    parts = abs(base.numerator), base.denominator
    roots = [integer_root(part, exponent.denominator) for part in parts]
    pairs = zip(roots, parts, strict=True)
    is_rational = all(root == part or (root > 1 and root**exponent.denominator == part) for root, part in pairs)
    if is_rational and (max(roots).bit_length() - 1) * abs(exponent.numerator) <= MAX_BITS:
        return sign * Fraction(*roots) ** exponent.numerator
    decimal = as_decimal(abs(base))
    if is_rational or abs(WORKING.log10(decimal) * as_decimal(exponent)) > MAX_DIGITS:
        raise TooBigError(f"a result may have at most {MAX_DIGITS:,} digits")
    return WORKING.multiply(sign, WORKING.power(decimal, as_decimal(exponent)))


def _logarithm(number: Fraction, base: Fraction | None = None) -> Fraction | Decimal:
    if number <= 0 or (base is not None and (base <= 0 or base == 1)):
        raise UndefinedError("That logarithm is undefined.")
    result = WORKING.ln(as_decimal(number))
    if base is None:
        return result or Fraction(0)
    result = WORKING.divide(result, WORKING.ln(as_decimal(base)) or 0)
    whole = round(result)
    return Fraction(whole) if abs(result - whole) < 1e-30 and _power(base, Fraction(whole)) == number else result


def whole(number: Fraction) -> int:
    if number.denominator != 1:
        raise UndefinedError("That is defined only for whole numbers.")
    return number.numerator


def _count(number: Fraction) -> int:
    if number < 0:
        raise UndefinedError("That is undefined for negative numbers.")
    if number > MAX_FACTORIAL:
        raise TooBigError(f"a factorial may be of {MAX_FACTORIAL:,} at most")
    return whole(number)


def _lcm(*numbers: Fraction) -> int:
    if sum(number.numerator.bit_length() for number in numbers) > 4 * MAX_BITS:
        raise TooBigError(f"a result may have at most {MAX_DIGITS:,} digits")
    return math.lcm(*map(whole, numbers))


def rounded(number: Fraction, step: Fraction) -> Fraction:
    """To the nearest multiple of the step; a half goes away from zero, as taught at school."""
    return math.floor(abs(number) / step + Fraction(1, 2)) * step * (-1 if number < 0 else 1)


def significant(number: Fraction, digits: Fraction | int) -> Fraction:
    return number and rounded(number, Fraction(10) ** (as_decimal(number).adjusted() + 1 - int(digits)))


def _floor(number: Fraction, step: Fraction = Fraction(1)) -> Fraction:
    return math.floor(number / step) * step


def _ceiling(number: Fraction, step: Fraction = Fraction(1)) -> Fraction:
    return math.ceil(number / step) * step


def _median(*numbers: Fraction) -> Fraction:
    ordered = sorted(numbers)
    return (ordered[len(ordered) // 2] + ordered[(len(ordered) - 1) // 2]) / 2


ROUNDINGS: dict[str, Callable[..., Fraction]] = {
    "round": rounded,
    "significant": significant,
    "floor": _floor,
    "ceil": _ceiling,
}
OPERATIONS: dict[str, Callable[..., int | Fraction | Decimal]] = {
    **ROUNDINGS,
    "+": Fraction.__add__,
    "-": Fraction.__sub__,
    "*": Fraction.__mul__,
    "/": Fraction.__truediv__,
    "mod": Fraction.__mod__,
    "negative": Fraction.__neg__,
    "abs": Fraction.__abs__,
    "^": _power,
    "%": lambda number: number / 100,
    "!": lambda number: math.factorial(_count(number)),
    "choose": lambda total, chosen: math.comb(_count(total), _count(chosen)),
    "sqrt": lambda number: _power(number, Fraction(1, 2)),
    "root": lambda number, degree: _power(number, 1 / degree),
    "log": _logarithm,
    "ln": _logarithm,
    "denominator": lambda number: number.denominator,
    "gcd": lambda *numbers: math.gcd(*map(whole, numbers)),
    "lcm": _lcm,
    "mean": lambda *numbers: sum(numbers, Fraction(0)) / len(numbers),
    "median": _median,
    "max": max,
    "min": min,
}
