"""A sentence as the matcher sees it."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Mapping, Sequence
from typing import NamedTuple

Mark = tuple[str, int]  # the name of a word list, and where its member ends


class Words:
    """The forms that a pattern's words are compared with, and the text that a capture returns.

    A word also matches any of its `variants`, such as its lemma.
    """

    __slots__ = ("_marks", "forms", "lists", "typed", "variants")

    def __init__(
        self,
        forms: Sequence[str],
        typed: Sequence[str] | None = None,
        lists: WordLists | None = None,
        variants: Sequence[tuple[str, ...]] | None = None,
    ) -> None:
        self.forms = forms
        self.typed = typed or forms
        self.lists = lists
        self.variants = variants
        self._marks: dict[int, list[Mark]] | None = None

    def text(self, start: int, end: int) -> str:
        return " ".join(self.typed[start:end])

    def spellings(self, at: int) -> tuple[str, ...]:
        """Each form under which a word is looked up in the word lists."""
        return (self.forms[at], *self.variants[at]) if self.variants else (self.forms[at],)

    def marks(self, at: int) -> list[Mark]:
        """The word lists with a member that starts here, longest member first."""
        if self._marks is None:
            self._marks = {}
        if at not in self._marks:
            self._marks[at] = self.lists.marks(self, at) if self.lists else []
        return self._marks[at]


class Span(NamedTuple):
    """What one capture took."""

    words: Words
    start: int
    end: int

    @property
    def text(self) -> str:
        return self.words.text(self.start, self.end)


class WordLists:
    """Named lists of words and phrases: arrays, sets and concepts. A phrase is its forms joined by spaces."""

    def __init__(self, members: Mapping[str, Iterable[str]]) -> None:
        self.names: dict[str, tuple[str, ...]] = {}
        self.openings: set[str] = set()
        for name, phrases in members.items():
            for phrase in set(phrases):
                self.names[phrase] = (*self.names.get(phrase, ()), name)
                while (phrase := phrase.rpartition(" ")[0]) and phrase not in self.openings:
                    self.openings.add(phrase)

    def marks(self, words: Words, at: int) -> list[Mark]:
        found: list[Mark] = []
        phrases: Sequence[str] = words.spellings(at) if at < len(words.forms) else ()
        while phrases:
            at += 1
            if not self.names.keys().isdisjoint(phrases):
                found[:0] = {(name, at): None for phrase in phrases for name in self.names.get(phrase, ())}
            if at == len(words.forms) or self.openings.isdisjoint(phrases):
                break
            phrases = [f"{start} {form}" for start in phrases if start in self.openings for form in words.spellings(at)]
        return found


def flattened(name: str, members: Callable[[str], Iterable[str]], mark: str) -> list[str]:
    """A list's members, with those of each list that it names after `mark`. Lists may name each other."""
    found: dict[str, None] = {}
    pending, seen = [name], {name}
    while pending:
        for member in members(pending.pop()):
            if not member.startswith(mark):
                found[member] = None
            elif member[1:] not in seen:
                seen.add(member[1:])
                pending.append(member[1:])
    return list(found)
