"""The pattern elements that only ChatScript has."""

from __future__ import annotations

from dataclasses import dataclass

from nlpkit.script.evaluator import Frame, Test
from nlpkit.script.languages.chatscript.words import canonical
from nlpkit.script.matcher import MEMBER, Element, Outline, Rest, Search
from nlpkit.script.sentences import MessageWords
from nlpkit.script.templates import Compare
from nlpkit.script.words import Span


class Wordless(Element):
    """It takes no words."""

    __slots__ = ()

    def outlines(self) -> list[Outline]:
        return [()]


@dataclass(frozen=True, slots=True)
class Holds(Wordless):
    test: Test

    def match(self, search: Search, at: int, rest: Rest) -> bool:
        return self.test.holds(Frame(search.run)) and rest.accepts(at)


@dataclass(frozen=True, slots=True)
class SentenceEnd(Wordless):
    def match(self, search: Search, at: int, rest: Rest) -> bool:
        return at == len(search.words.forms) and rest.accepts(at)


@dataclass(frozen=True, slots=True)
class WordBack(Wordless):
    """`*-1`: the word that many places back."""

    distance: int
    slot: int | None = None

    def match(self, search: Search, at: int, rest: Rest) -> bool:
        if at < self.distance or not rest.accepts(at):
            return False
        if self.slot is not None:
            search.captures[self.slot] = Span(search.words, at - self.distance, at - self.distance + 1)
        return True


@dataclass(frozen=True, slots=True)
class AsTyped(Element):
    """`'word`: not its canonical form."""

    word: str

    def match(self, search: Search, at: int, rest: Rest) -> bool:
        return self.word in search.words.forms[at : at + 1] and rest.accepts(at + 1)

    def outlines(self) -> list[Outline]:
        return [(self.word,)]


@dataclass(frozen=True, slots=True)
class MemberThat(Element):
    """`~mainsubject=I` or `~number>5`: a member whose canonical form compares so."""

    name: str
    relation: str
    other: str

    def match(self, search: Search, at: int, rest: Rest) -> bool:
        words = search.words
        if not isinstance(words, MessageWords):
            return False
        for name, end in words.marks(at):
            if name == self.name:
                text = " ".join(map(canonical, words.tokens[at:end])).casefold()
                if Compare((text,), self.relation, (self.other,)).holds(Frame(search.run)) and rest.accepts(end):
                    return True
        return False

    def outlines(self) -> list[Outline]:
        return [(MEMBER + self.name,)]
