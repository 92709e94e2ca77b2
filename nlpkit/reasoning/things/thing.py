"""What the tables say of a thing."""

from __future__ import annotations

from dataclasses import dataclass, field
from typing import Literal

Mix = Literal["usual", "marked", "together", "either", "any"]

# Each color word of the tables and of questions, with the basic color that it is a shade of.
BASIC_COLORS = {
    **{color: color for color in ("black", "white", "gray", "brown", "red", "orange", "yellow", "green", "blue")},
    "purple": "purple", "pink": "pink", "clear": "clear", "grey": "gray", "silver": "gray", "gold": "yellow",
    "golden": "yellow", "blond": "yellow", "tan": "brown", "beige": "brown", "bronze": "brown", "violet": "purple",
    "indigo": "blue", "scarlet": "red", "crimson": "red", "colorless": "clear", "transparent": "clear",
}  # fmt: skip

PLAIN_SHAPES = (
    "round", "spherical", "oval", "square", "rectangular", "triangular", "cylindrical", "conical", "cubic", "hexagonal",
    "octagonal", "curved", "spiral", "ring-shaped", "crescent-shaped", "diamond-shaped", "dome-shaped",
)  # fmt: skip
# Each shape word of questions, with the tables' word for it.
SHAPES = {shape: shape for shape in PLAIN_SHAPES} | {
    "circular": "round", "circle": "round", "sphere": "spherical", "rectangle": "rectangular", "cube": "cubic",
    "triangle": "triangular", "cylinder": "cylindrical", "cone": "conical", "hexagon": "hexagonal",
    "octagon": "octagonal",
}  # fmt: skip


@dataclass(frozen=True, slots=True)
class Coloring:
    """Colors and how they occur: the first as a rule, the first with markings, all together, one or another, any."""

    names: tuple[str, ...]
    mix: Mix = "usual"

    @property
    def only(self) -> str | None:
        """The color, when there is just one."""
        return self.names[0] if len(self.names) == 1 else None


@dataclass(frozen=True, slots=True)
class Thing:
    """A typical one of its kind. `None` is unknown, or means that there is no typical value."""

    name: str
    kind: str = ""  # the class that it is listed under
    table: str = ""
    size: float | None = None  # the longest dimension, in meters
    height: float | None = None  # meters
    weight: float | None = None  # kilograms
    speed: float | None = None  # at its fastest, in km/h
    temperature: float | None = None  # degrees Celsius
    duration: float | None = None  # seconds
    spread: float = 1.0  # real ones are this many times longer or shorter than the typical one
    colors: Coloring | None = None
    shape: str | None = None
    parts: dict[str, str] = field(default_factory=dict)  # a plural noun, and a count such as "4" or "28-31"
    traits: frozenset[str] = frozenset()  # see rows.TRAITS
    source: str = ""  # where the values are from, when not from the thing's own row

    @property
    def is_upright(self) -> bool:
        return self.height is not None and self.height == self.size

    @property
    def is_named(self) -> bool:
        """Whether there is just one, as there is one sun and one Mars."""
        return "the" in self.traits or self.name.istitle()

    @property
    def is_geographic(self) -> bool:
        """Whether a word before it makes a name, which need not describe it: the Orange River is not orange."""
        return self.kind in ("body of water", "landform", "place", "way")

    @property
    def bulk(self) -> float | None:
        """The width in meters of a ball that would look as large: a long rope is smaller than a short car."""
        if self.size is None:
            return None
        if "thin" in self.traits:
            return self.size * 0.1
        if self.weight is None or "hollow" in self.traits:
            return self.size * 0.7
        width_by_weight: float = (self.weight / 300) ** (1 / 3)  # of a ball of wood
        return float((self.size * width_by_weight) ** 0.5)
