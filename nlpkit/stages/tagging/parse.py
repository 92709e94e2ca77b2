"""What a model says about one sentence."""

from collections.abc import Sequence
from typing import NamedTuple, Protocol


class Parse(NamedTuple):
    """One entry a word in each list. A tuple, since one is made for every sentence."""

    tags: list[str]
    marks: list[str]  # O, B-PERSON, I-PERSON ...
    heads: list[int]  # a tree; the root is its own head
    deps: list[str]


class Model(Protocol):
    def parse(self, sentences: Sequence[Sequence[str]]) -> list[Parse]:
        """A parse for each sentence. None of them is empty or longer than `LONGEST_SENTENCE`."""
        ...
