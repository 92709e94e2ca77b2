"""The loaded `.top` files: their topics, concepts, labels and rejoinders, linked."""

from __future__ import annotations

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace
from functools import cached_property
from typing import cast

from nlpkit.script import concepts
from nlpkit.script.book import Book, Script
from nlpkit.script.diagnostics import Diagnostic
from nlpkit.script.languages.chatscript import stock
from nlpkit.script.languages.chatscript.model import ChatRule, ChatTopic, Macro
from nlpkit.script.languages.chatscript.reader import Reader
from nlpkit.script.languages.chatscript.run import TEMPORARY, ChatRun
from nlpkit.script.languages.chatscript.statements import read_statements
from nlpkit.script.languages.chatscript.words import ENTITIES, GRAMMAR, ChatLists
from nlpkit.script.leading.leader import KEYWORD, LeadingLanguage
from nlpkit.script.leading.model import GAMBIT, LOOSE, REJOINDER, RESPONDER, Agenda, Move
from nlpkit.script.leading.talk import Talk
from nlpkit.script.matcher import Outline
from nlpkit.script.patterns import outlines
from nlpkit.script.rules import Rule
from nlpkit.script.scene import Scene
from nlpkit.script.sources import Source

OPENING = "introductions"


class ChatScript(LeadingLanguage):
    name = "top"
    cacheable = False  # patterns are compiled through the normalizer, whose tables may change

    def __init__(self, book: Book, trusted: bool) -> None:
        super().__init__(book, trusted)
        self.rules = cast("Sequence[ChatRule]", book.rules)
        self.concepts = {**stock.CONCEPTS, **book.table("concepts")}
        self.topics = {LOOSE: ChatTopic(LOOSE)}
        for topic in book.declared(ChatTopic):
            known = self.topics.get(topic.name, ChatTopic(topic.name))
            self.topics[topic.name] = ChatTopic(topic.name, known.flags + topic.flags, known.keywords + topic.keywords)
        self.topic_of = [rule.topic for rule in self.rules]
        self.rejoinders: dict[str, list[int]] = {}
        self.labels: dict[str, int] = {}
        for number, rule in enumerate(self.rules):
            if rule.parent:
                self.rejoinders.setdefault(rule.parent, []).append(number)
            if rule.label:
                self.labels.setdefault(f"{rule.topic}.{rule.label}", number)
                self.labels.setdefault(rule.label, number)
        closed = frozenset(name for name, topic in self.topics.items() if "system" in topic.flags)
        called = {reference.name for reference in book.references("called topic")}
        self.keywordless = {name for name, topic in self.topics.items() if not topic.keywords}
        self.quibbles = [name for name in self.topics if name in self.keywordless & closed - called]
        self.agenda = Agenda(self._stories(), closed, OPENING, leads=True)

    @classmethod
    def read(cls, source: Source) -> Script:
        return read_statements(source)

    @classmethod
    def link(cls, scripts: Sequence[Script]) -> Book:
        """Macros first, since a rule may use one that a later file defines."""
        patterns, outputs = dict(stock.PATTERN_MACROS), dict[str, Macro]()
        readers = [Reader(script, patterns, outputs) for script in scripts]
        for reader in readers:
            reader.read_macros()
        return super().link([reader.read() for reader in readers])

    @classmethod
    def entries(cls, rule: Rule) -> Iterable[tuple[str, Outline]]:
        """Rejoinders are few at any moment, and are tried in order without the index."""
        return [("", outline) for outline in outlines(rule.pattern)] if cast("Move", rule).kind == RESPONDER else []

    def _stories(self) -> dict[str, list[list[int]]]:
        """An `r:` starts a story of its own, as does every gambit of a random topic."""
        stories: dict[str, list[list[int]]] = {}
        for number, rule in enumerate(self.rules):
            if rule.kind == GAMBIT:
                told = stories.setdefault(rule.topic, [[]])
                if "story" in rule.flags or "random" in self.topics[rule.topic].flags:
                    told.append([])
                told[-1].append(number)
        return stories

    def meet(self, books: Sequence[Book]) -> None:
        for book in books:
            self.concepts = {**self.concepts, **book.table("concepts"), **self.book.table("concepts")}

    def labelled(self, key: str) -> int | None:
        """In the topic named, else in any."""
        return self.labels.get(key, self.labels.get(key.partition(".")[2]))

    def members(self, name: str) -> list[str]:
        """A topic's name also stands for its keywords."""
        found = concepts.members(name, self.concepts)
        return [*found, *self.keywords(name)] if name in self.topics and name not in self.concepts else found

    def keywords(self, topic: str) -> list[str]:
        return concepts.members(KEYWORD, {**self.concepts, KEYWORD: self.topics[topic].keywords})

    @cached_property
    def lists(self) -> ChatLists:
        names = {reference.name for reference in self.book.references("concept")} | {*stock.ANSWERS}
        own = self.book.table("concepts")
        grammar = {name for name in names if name not in own and (name in GRAMMAR or name in ENTITIES)}
        lists = {name: self.members(name) for name in names - grammar}
        lists |= {f"{KEYWORD}:{name}": self.keywords(name) for name in self.topics}
        built_in = {*concepts.BUILT_IN, *stock.CONCEPTS} - {*own}
        acts = {name for name in names & built_in if name in stock.ANSWERS or name.startswith("emo")}
        return ChatLists({name: map(str.casefold, members) for name, members in lists.items()}, acts, grammar)

    @cached_property
    def uses_grammar(self) -> bool:
        return bool(self.lists.grammar or self.lists.entities or "tags" in self.book.table("uses"))

    def wordings(self, rule: Move) -> Iterable[tuple[str, int]]:
        return [(text, rule.line) for text in cast("ChatRule", rule).wordings]

    def has_keywords(self, topic: str) -> bool:
        return topic not in self.keywordless and topic not in self.agenda.closed

    def hides_its_twins(self, rule: Move) -> bool:
        """An erased rule lets the next one speak, which is how a script answers differently the second time."""
        return {"keep", "repeat"} <= {*rule.flags} or rule.kind == REJOINDER

    def problems(self) -> Iterator[Diagnostic]:
        for kind in ("topic", "called topic"):
            for reference in self.book.references(kind):
                if reference.name not in self.topics:
                    yield replace(reference, kind="topic").unknown(list(self.topics), "open it with topic:")
        for reference in self.book.references("label"):
            if self.labelled(reference.name) is None:
                label = replace(reference, name=reference.name.partition(".")[2].upper())
                known = [name.upper() for name in self.labels if "." not in name]
                yield label.unknown(known, "write it before a rule's pattern", "error")

    def review(self, scene: Scene) -> Iterator[Diagnostic]:
        known = [*self.concepts, *concepts.BUILT_IN, *GRAMMAR, *ENTITIES, *self.topics]
        for reference in self.book.references("concept"):
            if reference.name not in known and len(self.members(reference.name)) == 1:
                yield reference.unknown(known, f"it matches only that word; define it with concept: ~{reference.name}")

    def counts(self) -> dict[str, int]:
        return {"topics": len({rule.topic for rule in self.rules})}

    def start(self, scene: Scene) -> ChatRun:
        return ChatRun(self, scene)

    def finish(self, scene: Scene, reply: str) -> None:
        Talk(scene).pop(TEMPORARY)
