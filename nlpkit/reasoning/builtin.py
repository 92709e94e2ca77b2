"""The built-in observers, and the built-in reasoners in the order in which they are asked."""

from nlpkit.reasoning.interface import Observer, Reasoner

OBSERVERS: tuple[Observer, ...] = (
)

REASONERS: tuple[Reasoner, ...] = (
    # Calculation

    # What the user said

    # Common sense

)
