"""The loaded `.ss` scripts: their topics, concepts and follow-ups, linked."""

from __future__ import annotations

from collections.abc import Collection, Iterable, Iterator, Sequence
from functools import cached_property
from typing import cast

from nlpkit.script import concepts
from nlpkit.script.book import Book, Script
from nlpkit.script.diagnostics import Diagnostic
from nlpkit.script.language import Language
from nlpkit.script.languages.superscript.follow_ups import FollowUps
from nlpkit.script.languages.superscript.functions import FUNCTIONS
from nlpkit.script.languages.superscript.model import DEFAULT_TOPIC, POST, PRE, Topic, Trigger
from nlpkit.script.languages.superscript.reader import Reader
from nlpkit.script.languages.superscript.review import review
from nlpkit.script.languages.superscript.run import SuperRun
from nlpkit.script.languages.superscript.search import KEYWORD, STATE
from nlpkit.script.matcher import Outline
from nlpkit.script.patterns import outlines
from nlpkit.script.rules import Rule
from nlpkit.script.scene import Scene
from nlpkit.script.sources import Source
from nlpkit.script.words import WordLists

CAPTURE_TURNS = 9


class SuperScript(Language):
    name = "ss"
    splits_sentences = True
    cacheable = False  # triggers are compiled through the normalizer, whose tables may change

    def __init__(self, book: Book, trusted: bool) -> None:
        super().__init__(book, trusted)
        self.rules = cast("Sequence[Trigger]", book.rules)
        self.concepts: dict[str, Sequence[str]] = book.table("concepts")
        self.topics = {name: Topic(name, ("keep",)) for name in (DEFAULT_TOPIC, PRE, POST)}
        declared: dict[str, Topic] = {}
        for topic in book.declared(Topic):
            declared[topic.name] = declared[topic.name].merged(topic) if topic.name in declared else topic
        self.topics |= {name: topic for name, topic in declared.items() if name not in (PRE, POST)}
        self.topics |= {name: self.topics[name].merged(declared[name]) for name in (PRE, POST) if name in declared}
        self.follow_ups = FollowUps(self)
        self._alike: dict[str, list[str]] = {}

    @classmethod
    def read(cls, source: Source) -> Script:
        return Reader(source).read()

    @classmethod
    def entries(cls, rule: Rule) -> Iterable[tuple[str, Outline]]:
        """Topics are open, so all rules share one group; follow-ups have another."""
        group = "" if cast("Trigger", rule).follows is None else "%"
        return [(group, outline) for outline in outlines(rule.pattern)]

    def meet(self, books: Sequence[Book]) -> None:
        for book in books:
            self.concepts = book.table("concepts") | self.concepts

    @cached_property
    def lists(self) -> WordLists:
        """The concepts that the scripts use, and each topic's keywords."""
        names = {reference.name for reference in self.book.references("concept")}
        lists = {name: concepts.members(name, self.concepts) for name in names}
        for name, topic in self.topics.items():
            expanded = [lists[keyword[1:]] if keyword[0] == "~" else [keyword] for keyword in topic.keywords]
            lists[KEYWORD + name] = [word for words in expanded for word in words]
        return WordLists({name: map(str.casefold, members) for name, members in lists.items()})

    @cached_property
    def by_trigger(self) -> dict[str, list[Trigger]]:
        named: dict[str, list[Trigger]] = {}
        for rule in self.rules:
            named.setdefault(rule.trigger.casefold(), []).append(rule)
        return named

    def named(self, trigger: str, topic: str) -> Trigger | None:
        """The rule with a trigger written so: of the topic if it has one, and a follow-up last of all."""
        rules = self.by_trigger.get(" ".join(trigger.casefold().split()), ())
        return min(rules, key=lambda rule: (rule.follows is not None, rule.topic != topic), default=None)

    def alike(self, concept: str) -> list[str]:
        if concept not in self._alike:
            self._alike[concept] = concepts.alike(concept, self.concepts) or [concept]
        return self._alike[concept]

    @property
    def functions(self) -> Collection[str]:
        return FUNCTIONS

    def counts(self) -> dict[str, int]:
        return {
            "replies": sum(len(rule.responses) for rule in self.rules),
            "follow-ups": sum(rule.follows is not None for rule in self.rules),
            "topics": len({rule.topic for rule in self.rules}),
        }

    def problems(self) -> Iterator[Diagnostic]:
        yield from self.book.unknown("topic", list(self.topics), "open it with > topic")

    def review(self, scene: Scene) -> Iterable[Diagnostic]:
        return review(self.start(scene))

    def start(self, scene: Scene) -> SuperRun:
        return SuperRun(self, scene)

    def finish(self, scene: Scene, reply: str) -> None:
        """The follow-ups of this turn's replies become the live ones."""
        state = scene.state.conversation.get(STATE)
        if state is None:
            return
        state.pop("live", None)
        if "asked" in state:
            state["live"] = state.pop("asked")
        if "captures" in state or "captured" in state:
            state["captures"] = [*state.get("captures", []), state.pop("captured", [])][-CAPTURE_TURNS:]
