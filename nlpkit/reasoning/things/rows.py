"""Reads a row of the tables.

A row is `names: values`, under a heading `[class] values for all its rows`. The values, in any order:

    8cm  ^1.7m  h60cm     the longest dimension; the same when that is the height; the height of what is longer
    20g  13kmh  -4C  60s  weight, top speed, temperature, duration
    ~  ~~                 the size varies a good deal; it varies hugely
    red  red,green        one color; usually the first
    red/green  red+green  one or another; both at once; `any` is any color
    orange&black          mainly the first, marked with the others
    round                 a shape
    legs=4  legs=?        a count of parts; no count, whatever the heading says
"""

import re
from dataclasses import replace
from typing import Any

from nlpkit.reasoning.things.thing import BASIC_COLORS, SHAPES, Coloring, Mix, Thing

TRAITS = {
    "the": "there is one, and it takes 'the'",
    "mass": "it is not counted",
    "exact": "its values are exact, so that a small difference counts",
    "hollow": "it is much larger than its weight suggests",
    "thin": "it is much smaller than its length suggests",
}
SPREADS = {"~": 1.6, "~~": 4.0}
MIXES: dict[str, Mix] = {"+": "together", "/": "either", "&": "marked"}
UNITS = {
    "mm": ("size", 1e-3), "cm": ("size", 1e-2), "m": ("size", 1.0), "km": ("size", 1e3),
    "mg": ("weight", 1e-6), "g": ("weight", 1e-3), "kg": ("weight", 1.0), "t": ("weight", 1e3),
    "kmh": ("speed", 1.0), "C": ("temperature", 1.0), "s": ("duration", 1.0),
}  # fmt: skip
QUANTITY = r"([h^]?)(-?\d+(?:\.\d+)?(?:e-?\d+)?)([a-zC]+)"


def described(thing: Thing, values: str) -> Thing:
    """The thing with these values in place of its own. Raises `ValueError` on one that is not understood."""
    fields: dict[str, Any] = {}
    parts, traits = dict(thing.parts), set(thing.traits)
    for value in values.split():
        if "=" in value:
            part, _, count = value.partition("=")
            parts[part] = count
        elif value in TRAITS:
            traits.add(value)
        else:
            fields |= _fields(value)
    counted = {part: count for part, count in parts.items() if count != "?"}
    return replace(thing, **fields, parts=counted, traits=frozenset(traits))


def _fields(value: str) -> dict[str, Any]:
    if value in SPREADS:
        return {"spread": SPREADS[value]}
    if value in SHAPES:
        return {"shape": SHAPES[value]}
    if (quantity := re.fullmatch(QUANTITY, value)) and quantity[3] in UNITS:
        name, factor = UNITS[quantity[3]]
        names = {"": (name,), "h": ("height",), "^": ("size", "height")}[quantity[1]]
        return dict.fromkeys(names, float(quantity[2]) * factor)
    if value == "any":
        return {"colors": Coloring((), "any")}
    colors = tuple(re.split("[,/+&]", value))
    if not BASIC_COLORS.keys() >= set(colors):
        raise ValueError(f"{value!r} is no measure, color, shape or trait")
    return {"colors": Coloring(colors, next((mix for sign, mix in MIXES.items() if sign in value), "usual"))}
