"""AIML's policies: its own substitutions and sentences, one scope, and the order of the index's walk."""

from __future__ import annotations

from collections.abc import Iterable, Iterator, Sequence
from functools import cached_property
from itertools import chain

from nlpkit.script.book import Book, Script
from nlpkit.script.diagnostics import Diagnostic
from nlpkit.script.language import Language, Offer, Run
from nlpkit.script.languages import is_aiml_table
from nlpkit.script.languages.aiml.learning import Learned, book_of
from nlpkit.script.languages.aiml.parts import BUILT_IN_MAPS
from nlpkit.script.languages.aiml.patterns import PROPERTY
from nlpkit.script.languages.aiml.reader import read_categories
from nlpkit.script.languages.aiml.tables import SUBSTITUTIONS, read_table, substitutions
from nlpkit.script.languages.aiml.text import (
    NO_BRACKETS,
    Sets,
    has_segmenter,
    last_sentences,
    phrase,
    sentences_of,
    words_of,
)
from nlpkit.script.review import dead_redirects, duplicates
from nlpkit.script.rules import Match, Rule
from nlpkit.script.scene import Nomination, Scene
from nlpkit.script.sources import Source
from nlpkit.script.substitutions import Substitutions
from nlpkit.script.words import Span, Words

DEFAULT_PROPERTIES = {"user": "default-get", "local": "default-get", "bot": "default-property", "map": "default-map"}
# A wildcard needs a word to take. These stand for none, under the names that AIML 2 bots expect.
NO_INPUT, NO_CONTEXT = Words(["noresp"], [""]), Words(["unknown"], [""])


class Aiml(Language):
    name = "aiml"

    def __init__(self, book: Book, trusted: bool) -> None:
        super().__init__(book, trusted)
        properties = book.table("bot")
        matched = {PROPERTY + name: [phrase(properties.get(name, ""))] for name in book.table("matched properties")}
        self.sets = Sets(book.table("sets") | matched)
        self.symbols = book.table("symbols")
        self.japanese = "japanese" in book.table("options") and has_segmenter()
        self.substitutions = {name: Substitutions(substitutions(name, book.table(name))) for name in SUBSTITUTIONS}
        self.normal = self.substitutions["normal"]
        unset = book.table("options").get("unset", "")
        self.unset = {scope: properties.get(name, unset) for scope, name in DEFAULT_PROPERTIES.items()}
        self.nullstar: str = properties.get("nullstar", "")

    @classmethod
    def variant(cls) -> str:
        return "segmented" if has_segmenter() else ""

    @classmethod
    def read(cls, source: Source) -> Script:
        return read_table(source) if is_aiml_table(source.name) else read_categories(source)

    @classmethod
    def arrange(cls, rules: list[Rule]) -> list[Rule]:
        """Of two categories with the same patterns, the later wins."""
        return rules[::-1]

    @cached_property
    def vocabulary(self) -> int:
        last_steps = {path.rpartition(" ")[2] for path in self.book.index.nodes}
        members = {word for member in self.sets.names for word in member.split()}
        return len({word for word in last_steps | members if word and word[0] != "\t"})

    @property
    def maps(self) -> list[str]:
        return [name.removeprefix("map ") for name in self.book.tables if name.startswith("map ")]

    def counts(self) -> dict[str, int]:
        return {"sets": len(self.book.table("sets")), "maps": len(self.maps), "properties": len(self.book.table("bot"))}

    def problems(self) -> Iterator[Diagnostic]:
        yield from self.book.unknown("set", [*self.book.table("sets"), "number"], "add its .set file")
        yield from self.book.unknown("map", [*self.maps, *BUILT_IN_MAPS], "add its .map file")
        missing = [use for use in self.book.references("property") if use.name not in self.book.table("bot")]
        if names := sorted({use.name for use in missing}):
            cause = f"these bot properties have no value: {', '.join(names[:8])}"
            more = f" and {len(names) - 8} more" if len(names) > 8 else ""
            fix = "give them in a .properties file, as name:value"
            yield Diagnostic("warning", missing[0].file, missing[0].line, cause + more, fix)

    def review(self, scene: Scene) -> Iterator[Diagnostic]:
        run = self.start(scene)
        yield from duplicates(self.book.rules)
        yield from dead_redirects(run, lambda text: [run.best(text)])

    def start(self, scene: Scene) -> AimlRun:
        return AimlRun(self, scene)


class AimlRun(Run):
    def __init__(self, language: Aiml, scene: Scene) -> None:
        super().__init__(language, scene)
        self.language, self.learned = language, Learned(scene)
        self.sentences: list[str] = []
        self.heard: list[str] = []  # this input's sentences, up to the one in hand
        self.replies: list[str] = []  # to those before it
        self.that: Words | None = None

    def words(self, text: str) -> Words:
        language = self.language
        return words_of(text, language.sets, language.symbols, language.japanese)

    def normalized(self, text: str) -> str:
        return self.language.normal.apply(text if text.isascii() else text.replace("’", "'"))

    def view(self, text: str) -> Words:
        return self.words(self.normalized(text))

    def part(self, number: int) -> Words:
        if number == 2:
            topic = self.words(self.get("user", "topic") or "")
            return topic if topic.forms else NO_CONTEXT
        if self.that is None:
            history = self.scene.state.history
            reply = self.replies[-1] if self.replies else history[-1].replied if history else ""
            sentences = map(self.view, last_sentences(reply))
            self.that = next((words for words in sentences if words.forms), NO_CONTEXT)
        return self.that

    def order(self, scope: Sequence[str], words: Words) -> Iterable[Rule]:
        books = filter(None, (self.learned.book(), self.book))
        return [book.rules[number] for book in books for number in book.index.find("", words, self.part)]

    def winner(self, words: Words) -> Match | None:
        """The index's first rule always matches, so no other is looked for."""
        rule = self.first(self.book, words)
        if (learned := self.learned.book()) and (taught := self.first(learned, words)):
            rule = self.first(book_of([rule, taught]), words) if rule else taught
        return self.attempt(rule, words) if rule else None

    def first(self, book: Book, words: Words) -> Rule | None:
        numbers = book.index.find("", words, self.part, first=True)
        return book.rules[numbers[0]] if numbers else None

    def best(self, text: str) -> Match | None:
        return self.winner(self.view(text))

    def all_matches(self) -> Iterable[Match]:
        return chain.from_iterable(
            self.matches(self.words(text)) for text in sentences_of(self.normalized(self.scene.text))
        )

    def nominate(self) -> Iterable[Nomination]:
        """The first sentence that has a category speaks for all of them."""
        self.sentences = sentences_of(self.normalized(self.scene.text))[::-1]
        found = self.next_sentence() or (
            None if self.heard and self.words(self.scene.text).forms else self.winner(NO_INPUT)
        )
        return [Offer(self, found, found.tier, found.rule.source)] if found else []

    def next_sentence(self) -> Match | None:
        while self.sentences:
            self.heard.append(self.sentences.pop())
            words = self.words(self.heard[-1])
            if words.forms and (found := self.winner(words)):
                return found
        return None

    def speak(self, offer: Offer) -> str | None:
        found: Match | None = offer.match
        while found:
            self.replies.append(self.evaluate(found))
            self.that = None
            found = self.next_sentence()
        return " ".join(" ".join(self.replies).split())

    def unmatched(self, text: str) -> str:
        self.scene.trace.add("note", f"nothing matches the redirect {text!r}")
        return ""

    def captured(self, span: Span) -> str:
        return span.words.text(span.start, span.end) or self.language.nullstar

    def quote(self, said: str) -> str:
        return said.translate(NO_BRACKETS)

    def set(self, scope: str, name: str, value: str) -> None:
        super().set(scope, name, " ".join(value.split()))

    def unset(self, scope: str) -> str:
        return str(self.language.unset[scope])

    def substitute(self, table: str, text: str) -> str:
        if table == "normalize":
            return " ".join(self.view(text).typed)
        if table == "person" and not self.book.table("person"):
            from nlpkit.english.phrasing import swap_person

            return swap_person(text)
        return self.language.substitutions["denormal" if table == "denormalize" else table].apply(f" {text}").strip()
