"""The table of units, read on first use."""

from __future__ import annotations

from collections.abc import Iterator
from fractions import Fraction
from functools import cache
from importlib.resources import files
from typing import NamedTuple

PREFIXES = {"kilo": 3, "deci": -1, "centi": -2, "milli": -3, "micro": -6, "nano": -9}
SYMBOLS = {"kilo": "k", "deci": "d", "centi": "c", "milli": "m", "micro": "uµμ", "nano": "n"}


class Unit(NamedTuple):
    dimension: str
    size: Fraction
    name: str
    plural: str
    zero: Fraction = Fraction(0)  # for temperatures: how far the unit's zero is above absolute zero, in the unit


TEMPERATURES = {
    Unit("temperature", Fraction(1), "degree Celsius", "degrees Celsius", Fraction("273.15")): "celsius centigrade c",
    Unit("temperature", Fraction(5, 9), "degree Fahrenheit", "degrees Fahrenheit", Fraction("459.67")): "fahrenheit f",
    Unit("temperature", Fraction(1), "kelvin", "kelvins"): "kelvin kelvins",
}


@cache
def units_by_name() -> dict[str, tuple[Unit, ...]]:
    """Every unit under each of its names. An ounce is both a mass and a volume."""
    named: dict[str, dict[Unit, None]] = {}
    for unit, names in _entries():
        for name in (unit.name, unit.plural, *names, *(f"{name}s" for name in names if len(name) > 1)):
            named.setdefault(name.lower(), {})[unit] = None
    return {name: tuple(units) for name, units in named.items()}


def _entries() -> Iterator[tuple[Unit, list[str]]]:
    dimension = ""
    for line in files(__package__).joinpath("units.txt").read_text("utf-8").splitlines():
        if line.startswith("["):
            dimension = line.strip("[]")
        elif not line.startswith("#"):
            size, marked, plural, others = (cell.strip() for cell in line.split("|"))
            name, names = marked.removesuffix("*"), [other.strip() for other in others.split(",") if other]
            unit = Unit(dimension, Fraction(size), name, plural or f"{name}s")
            yield unit, names
            for prefix, power in PREFIXES.items() if name != marked else ():
                scaled = Unit(dimension, unit.size * Fraction(10) ** power, prefix + name, prefix + unit.plural)
                yield scaled, [*(sign + names[0] for sign in SYMBOLS[prefix]), *(prefix + other for other in names[1:])]
    for unit, scales in TEMPERATURES.items():
        yield (
            unit,
            [lead + scale for scale in scales.split() for lead in ("", "degrees ", "degree ", "deg ", "° ", "º ")],
        )
