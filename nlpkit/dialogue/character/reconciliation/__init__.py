"""Answers what a persona likes, prefers, has and can do."""

from nlpkit.dialogue.character.reconciliation import belongings, likes, preferences  # noqa: F401  (each adds its entries)
from nlpkit.dialogue.character.reconciliation.asking import TASTES

__all__ = ["TASTES"]
