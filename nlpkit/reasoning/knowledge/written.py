"""Facts that somebody wrote in plain words, which are spoken as they were written."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Iterable, Iterator
from functools import cache, lru_cache
from pathlib import Path
from typing import NamedTuple

from conceptnet_loader.edge import concept_name, relation_name
from nlpkit.english.inflection import gerund, singular
from nlpkit.stages.tagging.lemmas import lemmatize

TABLES = Path(__file__).parent / "data"
ARTICLES = ("a", "an", "the")
PREPOSITIONS = frozenset("about at by for from in inside into of on onto through to under with".split())
# ConceptNet 4 leaves these out of its names, so matching ignores them.
STOP_WORDS = PREPOSITIONS | {*ARTICLES, "and", "your", "their", "its", "my", "some", "things", "something", "stuff"}
ACTIONS = frozenset({"UsedFor", "CapableOf", "Desires", "HasSubevent", "MotivatedByGoal", "HasPrerequisite"})
EVENTS = frozenset({"HasSubevent", "MotivatedByGoal", "HasPrerequisite"})  # these start with an action

USER, AUTHOR, TABLE, GRAPH = "you said", "bot's facts", "everyday table", "graph"
LAYERS = (USER, AUTHOR, TABLE, GRAPH)


class Fact(NamedTuple):
    """`start` and `end` are the graph's names. `wording` is the end as written; the graph's facts have none."""

    start: str
    relation: str
    end: str
    weight: float
    negated: bool
    source: str
    wording: str = ""
    subject: str = ""  # the start as written
    is_aside: bool = False  # it repeats another in other words, so it is matched and not listed
    is_passed_down: bool = True  # birds sing, but that does not show that an ostrich does

    def __str__(self) -> str:
        votes = f", weight {self.weight:g}" if self.source == GRAPH else ""
        relation = "Not" * self.negated + self.relation
        return f"{self.subject or self.start} {relation} {self.wording or self.end} ({self.source}{votes})"


@lru_cache(maxsize=4096)
def thing_key(text: str) -> str:
    """The graph's name for a noun phrase: "on the shelves" is "shelf"."""
    words = concept_name(text).split()
    while len(words) > 1 and words[0] in STOP_WORDS:
        del words[0]
    name = " ".join(words)
    return name if name == "glasses" else singular(name)


def action_key(text: str) -> str:
    """The graph's name for a verb phrase: "keep track of the days" is "keep track day"."""
    verb, *rest = concept_name(text).removeprefix("to ").split() or [""]
    if verb.endswith("ing") and gerund(plain := lemmatize(verb, "VBG")) == verb:
        verb = plain
    return " ".join([verb, *(thing_key(word) for word in rest if word not in STOP_WORDS)])


def _key(text: str, is_action: bool) -> str:
    return action_key(text) if is_action else thing_key(text)


def written_fact(start: str, relation: str, end: str, negated: bool, source: str, weight: float = 1) -> Fact:
    (relation, denied), end = relation_name(relation), end.strip().removesuffix(".")
    first, last = _key(start, relation in EVENTS), _key(end, relation in ACTIONS)
    return Fact(first, relation, last, weight, negated != denied, source, end, start.strip())


class WrittenFacts:
    """A small layer of facts, in the order given."""

    def __init__(self, facts: Iterable[Fact] = ()) -> None:
        self.by_start: dict[str, dict[str, list[Fact]]] = {}
        self.by_word: dict[tuple[str, str], list[Fact]] = defaultdict(list)  # a relation and a word of the end
        self.names: set[str] = set()
        self.kinded: set[str] = set()  # the starts of IsA facts
        for fact in facts:
            self.add(fact)

    def add(self, fact: Fact) -> None:
        self.by_start.setdefault(fact.start, {}).setdefault(fact.relation, []).append(fact)
        self.names.update((fact.start,) if fact.relation in ACTIONS else (fact.start, fact.end))
        if fact.relation == "IsA":
            self.kinded.add(fact.start)
        for word in set(fact.end.split()):
            self.by_word[fact.relation, word].append(fact)

    def about(self, start: str, relation: str) -> list[Fact]:
        return relations.get(relation, []) if (relations := self.by_start.get(start)) else []

    def with_word(self, relation: str, word: str) -> list[Fact]:
        return self.by_word.get((relation, word), [])


@cache
def everyday_facts() -> WrittenFacts:
    """The model-written tables. Each file is named for its relation, and has lines of `start, start: end; end`.

    `not` before an end denies it and `+` makes it an aside. `*` after a start keeps the line from its members.
    """
    return WrittenFacts(fact for path in sorted(TABLES.glob("*.txt")) for fact in _read_table(path))


def _read_table(path: Path) -> Iterator[Fact]:
    relation = path.stem
    for line in path.read_text(encoding="utf-8").splitlines():
        if line and not line.startswith("#"):
            starts, _, ends = line.partition(": ")
            for place, end in enumerate(ends.split("; "), 1):
                wording = end.removeprefix("not ").removeprefix("+")
                key = _key(wording, relation in ACTIONS)
                for start in starts.split(", "):
                    subject = start.removesuffix("*")
                    claim = (_key(subject, relation in EVENTS), relation, key, 1 / place, end.startswith("not "))
                    yield Fact(*claim, TABLE, wording, subject, end.startswith("+"), subject == start)
