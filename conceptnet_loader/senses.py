"""Words by sense, from WordNet: which sense is the everyday one, and what each is a kind of."""

from __future__ import annotations

import re
from collections.abc import Iterable, Mapping, Sequence
from functools import lru_cache
from typing import TYPE_CHECKING, NamedTuple

from conceptnet_loader.layout import Lists

if TYPE_CHECKING:
    from marisa_trie import Trie

# What a sense of a word may be marked with.
MAIN = 1  # the everyday sense, one for each part of speech
COMMON = 2
PROPER = 4
TRANSITIVE = 8
INTRANSITIVE = 16
UNCOUNTED = 32  # a noun that takes neither "a" nor a plural

SENSE_NAME = re.compile(r"(.+)~([nvab]?)(\d{0,3})([nvab]?)")  # as in ChatScript, where b is an adverb
PARTS_OF_SPEECH = {"noun": "n", "verb": "v", "adj": "a", "adv": "r"}
CACHED_WORDS = 4096
DEEPEST = 24  # WordNet has 19 levels, and a loop among its verbs


class Sense(NamedTuple):
    """One meaning of a word. `uses` counts it in WordNet's tagged texts."""

    synset: int
    pos: str
    category: str
    uses: int
    marks: int


class Lexicon:
    """The part of a graph file that knows senses. It is empty in a graph built without WordNet."""

    def __init__(self, names: Trie, sections: Mapping[str, memoryview], classes: Sequence[str]) -> None:
        self._names = names
        self._senses, self._uses, self._marks = Lists(sections, "senses"), sections["uses"], sections["marks"]
        self._words, self._class = Lists(sections, "words"), sections["classes"]
        self.parents, self.children = Lists(sections, "parents"), Lists(sections, "children")
        self._classes = [(PARTS_OF_SPEECH[name.split(".")[0]], name.split(".")[1].lower()) for name in classes]
        self.senses = lru_cache(CACHED_WORDS)(self._read_senses)
        self.main = lru_cache(CACHED_WORDS * 2)(self._main)
        self.names_from = lru_cache(CACHED_WORDS // 4)(self._names_from)
        self.common_words = lru_cache(CACHED_WORDS)(self._common_words)

    def __len__(self) -> int:
        return len(self._class)

    def _read_senses(self, word: str) -> tuple[Sense, ...]:
        """In WordNet's order: nouns, verbs, adjectives, adverbs."""
        number = number_of(self._names, word)
        return () if number is None else tuple(map(self._sense, self._senses.places(number)))

    def _sense(self, at: int) -> Sense:
        synset = self._senses.values[at]
        return Sense(synset, *self._classes[self._class[synset]], self._uses[at], self._marks[at])

    def meant(self, word: str, pos: str | None = None, mark: int = COMMON) -> list[Sense]:
        """The marked senses of a word, the main one first; or those that `dog~1`, `dog~n` or `dog~1n` names."""
        if named := "~" in word and SENSE_NAME.fullmatch(word):
            word, number = named[1], named[3]
            pos = (named[2] or named[4]).replace("b", "r") or pos
            if number:
                senses = [sense for sense in self.senses(word) if pos in (None, sense.pos)]
                return [sense for place, sense in enumerate(senses, 1) if place == int(number)]
        marked = [sense for sense in self.senses(word) if sense.marks & mark and pos in (None, sense.pos)]
        return sorted(marked, key=lambda sense: not sense.marks & MAIN)

    def _main(self, word: str, pos: str = "n") -> Sense | None:
        """The everyday sense in a part of speech."""
        number = number_of(self._names, word)
        for at in () if number is None else self._senses.places(number):
            if self._marks[at] & MAIN and (sense := self._sense(at)).pos == pos:
                return sense
        return None

    def words(self, synset: int) -> list[str]:
        return [self._names.restore_key(number) for number in self._words[synset]]

    def _common_words(self, synset: int, mark: int = COMMON) -> tuple[str, ...]:
        """The words that are commonly used in this sense."""
        synsets, marks = self._senses.values, self._marks
        return tuple(
            self._names.restore_key(number)
            for number in self._words[synset]
            if any(synsets[at] == synset and marks[at] & mark for at in self._senses.places(number))
        )

    def _names_from(self, synsets: tuple[int, ...]) -> dict[str, None]:
        """The everyday names of these senses and of all above them, in order. Sister words share the result."""
        above = self.above(synsets)
        ordered = [*(synset for synset in synsets if synset not in above), *above]
        return {word: None for synset in ordered for word in self.common_words(synset, MAIN)}

    def above(self, synsets: Iterable[int]) -> list[int]:
        """All that the synsets are kinds of. Each comes before all that it is itself a kind of."""
        found: dict[int, None] = {}
        level = list(synsets)
        for _ in range(DEEPEST):
            level = list({parent: None for synset in level for parent in self.parents[synset]})
            if not level:
                break
            for synset in level:
                found[synset] = found.pop(synset, None)
        return list(found)

    def below(self, synsets: Iterable[int], depth: int | None = None) -> list[int]:
        found: dict[int, None] = {}
        level, steps = list(synsets), 0
        while level and steps != depth:
            level = [child for synset in level for child in self.children[synset] if child not in found]
            found.update(dict.fromkeys(level))
            steps += 1
        return list(found)


def number_of(names: Trie, name: str) -> int | None:
    try:
        number: int | None = names.get(name)
    except UnicodeEncodeError:  # half of a surrogate pair names nothing
        return None
    return number
