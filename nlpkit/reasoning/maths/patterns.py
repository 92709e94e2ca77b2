"""Finds the rule of a sequence, and from it a missing term.

Nearly every rule is a linear recurrence: weights under which each window of terms sums to zero.
"""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from fractions import Fraction
from itertools import pairwise
from math import comb
from typing import NamedTuple

from nlpkit.expression import format_number
from nlpkit.reasoning.maths.primes import first_primes

Term = Fraction | None
MAX_DEGREE = 6
DIFFERENCES = ["", "", "second", "third", "fourth", "fifth", "sixth"]


class Recurrence(NamedTuple):
    weights: Sequence[int | Fraction]
    windows: int  # how many must fit: one gives the term, and the others show that the rule is no accident
    reason: str


FIBONACCI = Recurrence((1, 1, -1), 3, "each term is the sum of the two before")


def fill(terms: Sequence[Term], simple: bool = False) -> tuple[Fraction, str] | None:
    """The one term that is `None`, by the simplest rule that fits, and that rule in words.

    >>> fill([Fraction(2), Fraction(6), None, Fraction(54), Fraction(162)])
    (Fraction(18, 1), 'each term is 3 times the one before')
    """
    gap = terms.index(None)
    for rule in _recurrences(terms):
        if simple and len(rule.weights) > 3:
            break
        if (term := _fitted(rule, terms, gap)) is not None:
            return term, rule.reason
        if rule is FIBONACCI and (term := _prime(terms, gap)):  # primes come before the looser rules
            return term, "these are the prime numbers"
    return None


def _recurrences(terms: Sequence[Term]) -> Iterator[Recurrence]:
    steps = [None if a is None or b is None else b - a for a, b in pairwise(terms)]
    if (step := next((step for step in steps if step is not None), None)) is not None:
        change = f"{format_number(abs(step))} {'less' if step < 0 else 'more'} than" if step else "the same as"
        yield Recurrence((1, -2, 1), 2, f"each term is {change} the one before")
    if ratio := _ratio(terms):
        yield Recurrence((ratio, -1), 3, f"each term is {format_number(ratio)} times the one before")
    yield FIBONACCI
    yield _polynomial(2)
    if ratio := _ratio(steps):
        yield Recurrence((ratio, -1 - ratio, 1), 3, f"each step is {format_number(ratio)} times the one before")
    for period in (2, 3, 4):
        yield Recurrence((1, *[0] * (period - 1), -1), 3 + (period > 2), f"it repeats every {period} terms")
    yield Recurrence((1, 1, 1, -1), 3, "each term is the sum of the three before")
    yield from map(_polynomial, range(3, MAX_DEGREE + 1))
    yield Recurrence((1, 0, -2, 0, 1), 3, "two evenly spaced sequences take turns")


def _polynomial(degree: int) -> Recurrence:
    weights = [(-1) ** place * comb(degree + 1, place) for place in range(degree + 2)]
    return Recurrence(weights, 2, f"the {DIFFERENCES[degree]} differences are constant")


def _ratio(terms: Sequence[Term]) -> Fraction | None:
    return next((b / a for a, b in pairwise(terms) if a and b), None)


def _fitted(rule: Recurrence, terms: Sequence[Term], gap: int) -> Fraction | None:
    starts = range(len(terms) - len(rule.weights) + 1)
    start = next((s for s in starts if 0 <= gap - s < len(rule.weights) and rule.weights[gap - s]), None)
    if start is None or len(starts) < rule.windows:
        return None
    filled = [term or Fraction(0) for term in terms]

    def window(start: int) -> Fraction:
        return sum((weight * filled[start + place] for place, weight in enumerate(rule.weights)), Fraction(0))

    filled[gap] = -window(start) / rule.weights[gap - start]
    return None if any(map(window, starts)) else filled[gap]


def _prime(terms: Sequence[Term], gap: int) -> Fraction | None:
    anchor = int(gap == 0)
    known = int(terms[anchor] or 0)
    if len(terms) < 5 or not 1 < known < 1000:
        return None
    primes = first_primes(200 + len(terms))
    first = primes.index(known) - anchor if known in primes else -1
    if first < 0:
        return None
    run = primes[first : first + len(terms)]
    fits = all(term in (None, prime) for term, prime in zip(terms, run, strict=True))
    return Fraction(run[gap]) if fits else None
