"""Arithmetic as a small frozen tree."""

from __future__ import annotations

from dataclasses import dataclass
from fractions import Fraction


@dataclass(frozen=True, slots=True)
class Expression:
    """An operator with its operands, or a number."""

    operator: str
    operands: tuple[Expression, ...] = ()
    value: Fraction | None = None

    def __str__(self) -> str:
        return f" {self.operator} ".join(map(str, self.operands)) if self.operands else str(self.value)
