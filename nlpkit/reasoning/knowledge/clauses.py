"""The shape of a general question, with a gap where its answer goes."""

from __future__ import annotations

from typing import NamedTuple

from nlpkit.english.phrasing import join_list
from nlpkit.reasoning.knowledge.written import STOP_WORDS

ANYONE = frozenset({"i", "you", "we", "one", "someone", "somebody", "person"})


class Noun(NamedTuple):
    """A noun phrase, or a word that may be an adjective, under the graph's `name` for it."""

    name: str
    said: str  # with its determiner
    determiner: str = ""
    plural: bool = False
    of: Noun | None = None  # "the purpose of a fence"

    @property
    def is_anyone(self) -> bool:
        """Whether it can stand for people in general, as in "What do you cut bread with?"."""
        return self.name in ANYONE

    @property
    def is_personal(self) -> bool:
        return self.name in ("i", "you")

    def agreeing(self, singular: str, plural: str) -> str:
        return f"{self.said} {plural if self.plural else singular}"


class Action(NamedTuple):
    """A verb and what follows it. A preposition without a `place` is stranded: "What do you write with?"."""

    verb: str
    passive: bool = False
    object: Noun | None = None
    alternative: Noun | None = None  # "a fruit or a vegetable"
    manner: str = ""  # "run fast", "keep food cold"
    preposition: str = ""
    place: Noun | None = None
    then: Action | None = None  # after "to", "for" or "when"
    said: str = ""  # all after the verb

    @property
    def key(self) -> str:
        """As the graph would name it."""
        names = (self.object and self.object.name, self.manner, self.place and self.place.name)
        return " ".join(
            [self.verb, *(word for name in names if name for word in name.split() if word not in STOP_WORDS)]
        )

    @property
    def stranded(self) -> str:
        return "" if self.place or self.then else self.preposition

    @property
    def is_bare(self) -> bool:
        return not (self.object or self.manner or self.preposition or self.then)

    @property
    def text(self) -> str:
        return f"{self.verb} {self.said}".rstrip()

    @property
    def choices(self) -> str:
        return join_list([noun.said for noun in (self.object, self.alternative) if noun], "or")


class Clause(NamedTuple):
    """`asks` is what, who, where, why, how, name, or nothing for a yes-or-no question.

    Without a subject, the subject is what is asked for. Without an action, any member of the `kind` will do.
    """

    asks: str
    kind: Noun | None = None  # "what animal", "name a fruit"
    wants_sort: bool = False  # "what kind of animal"
    auxiliary: str = ""  # be, do or can
    subject: Noun | None = None
    negated: bool = False
    action: Action | None = None
    wanted: int = 1  # "name three fruits"
