"""What is known of a word: whether it is English or a name, how frequent it is, and its usual class."""

import mmap
from functools import cache, lru_cache
from pathlib import Path
from typing import Literal, NamedTuple

import marisa_trie

DATA = Path(__file__).parent / "data"

# The flags of an entry.
WORD = 1  # in the dictionary, in lower case
NAME = 2  # of a person, a place or a product
FIRST_NAME = 4
FEMALE = 8
MALE = 16
RARE = 32  # an obscure word, or a name on thin evidence
VERB = 64  # can be a bare verb

WORD_CLASSES = ("", "noun", "verb", "participle", "gerund", "adjective", "adverb", "finite", "function")


class Entry(NamedTuple):
    frequency: float = 0.0
    flags: int = 0
    word_class: str = ""


class Lexicon:
    """A trie of lower-case words beside three columns of bytes, all mapped rather than read."""

    def __init__(self, folder: Path) -> None:
        self._words = marisa_trie.Trie().mmap(str(folder / "words.marisa"))
        self._size = len(self._words)
        with (folder / "words.bin").open("rb") as file:
            self._columns = mmap.mmap(file.fileno(), 0, access=mmap.ACCESS_READ)

    def entry(self, word: str) -> Entry:
        row = self._words.get(word) if word.isascii() else None
        if row is None:
            return Entry()
        frequency, flags, word_class = self._columns[row :: self._size]
        return Entry(frequency / 10, flags, WORD_CLASSES[word_class])


@cache
def shipped_lexicon() -> Lexicon:
    return Lexicon(DATA)


@lru_cache(maxsize=30_000)
def entry(word: str) -> Entry:
    """All that is known of a word, in any letter case."""
    return shipped_lexicon().entry(word.lower())


def is_word(word: str) -> bool:
    """Whether it is an ordinary English word, inflected or not. Names are not, unless they are words too.

    >>> is_word("Boats"), is_word("priya"), is_word("teh")
    (True, False, False)
    """
    return bool(entry(word).flags & WORD)


def is_name(word: str) -> bool:
    """Whether it is listed as a name of a person, a place or a product. Many ordinary words are too."""
    return bool(entry(word).flags & NAME)


def is_first_name(word: str) -> bool:
    """Whether people are given this name.

    >>> is_first_name("priya"), is_first_name("Bill"), is_first_name("table")
    (True, True, False)
    """
    return bool(entry(word).flags & FIRST_NAME)


def first_name_gender(name: str) -> Literal["female", "male"] | None:
    """The gender recorded for at least 85% of a first name's bearers, if there is one.

    >>> first_name_gender("Priya"), first_name_gender("john"), first_name_gender("Jean")
    ('female', 'male', None)
    """
    flags = entry(name).flags
    return "female" if flags & FEMALE else "male" if flags & MALE else None


def frequency(word: str) -> float:
    """On the Zipf scale, log10 of its uses in a billion words: 7.7 for "the", 3 for a rare word, 0 if unseen."""
    return entry(word).frequency
