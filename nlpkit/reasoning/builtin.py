"""The built-in observers, and the built-in reasoners in the order in which they are asked."""

from nlpkit.reasoning.interface import Observer, Reasoner
from nlpkit.reasoning.things.appearance import color, shape
from nlpkit.reasoning.things.comparison import physical_comparison
from nlpkit.reasoning.things.counts import part_count
from nlpkit.reasoning.things.examples import example, record
from nlpkit.reasoning.things.handling import handling
from nlpkit.reasoning.things.measurement import measurement
from nlpkit.reasoning.things.opposites import opposite
from nlpkit.reasoning.things.places import places

OBSERVERS: tuple[Observer, ...] = (
)

REASONERS: tuple[Reasoner, ...] = (
    # Calculation

    # What the user said

    # Common sense
    places,
    physical_comparison,
    handling,
    measurement,
    color,
    shape,
    part_count,
    opposite,
    record,
    example,

)
