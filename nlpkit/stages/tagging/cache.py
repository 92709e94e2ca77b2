"""A bounded memory of work done on single words."""

from collections.abc import Callable
from typing import TypeVar

from nlpkit.stages.tagging.features import LONGEST_WORD

Value = TypeVar("Value")
MOST_WORDS = 20_000


class WordCache(dict[str, Value]):
    """Unlike `lru_cache`, it never holds on to a huge token."""

    def __init__(self, compute: Callable[[str], Value]) -> None:
        self._compute = compute

    def __missing__(self, word: str) -> Value:
        value = self._compute(word)
        if len(word) <= LONGEST_WORD:
            if len(self) >= MOST_WORDS:
                self.clear()
            self[word] = value
        return value
