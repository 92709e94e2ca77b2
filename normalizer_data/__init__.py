"""Spelling, contraction, abbreviation and British-to-US tables, a lexicon of words and names, and a speller."""

from typing import TYPE_CHECKING

from normalizer_data.lexicon import first_name_gender, frequency, is_first_name, is_name, is_word
from normalizer_data.tables import KINDS, Replacement, replacements, table

if TYPE_CHECKING:
    from normalizer_data.speller import Correction

__all__ = [
    "KINDS",
    "Replacement",
    "first_name_gender",
    "frequency",
    "is_first_name",
    "is_name",
    "is_word",
    "replacements",
    "suggest",
    "table",
]


def suggest(word: str) -> "list[Correction]":
    """The corrections of an unknown lower-case word, best first, each with its log odds.

    >>> suggest("lawmower")[0].word
    'lawnmower'
    """
    from normalizer_data.speller import shipped_speller  # most texts never need RapidFuzz

    return shipped_speller().suggest(word)
