"""Knowledge in layers: what this user said, the bot author's facts, the everyday tables, the graph."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Iterator
from functools import cached_property, lru_cache
from os import PathLike

from conceptnet_loader import Edge, Graph, GraphError, shipped_graph
from conceptnet_loader.senses import CACHED_WORDS
from nlpkit.errors import InputError
from nlpkit.reasoning.knowledge.written import (
    AUTHOR,
    GRAPH,
    USER,
    Fact,
    WrittenFacts,
    everyday_facts,
    thing_key,
    written_fact,
)

Lineage = dict[str, tuple[Fact, ...]]
Told = Callable[[str], Iterable[tuple[str, str, str, bool]]]  # what a user said of a concept, and whether it holds

# What the crowd said of these is true of some members only: "an animal can fly".
TOO_GENERAL = frozenset(
    "animal animate being beast creature organism living thing person human individual mammal plant food object thing"
    " device machine tool implement instrument container equipment material substance structure vehicle worker adult"
    " furniture clothing building room area place fruit vegetable produce game sport weapon insect reptile".split()
)
SPECIES = frozenset({"animal", "artifact", "person", "plant"})  # WordNet's classes
ROLES = frozenset("product item toy gift pet pest friend predator prey game livestock young baby male female".split())
NEAR_KINDS = 6  # how many of a thing's nearest ancestors pass the crowd's facts down to it


class Knowledge:
    """The bot author's facts, layered over the shipped ones.

    `facts` is a CSV or TSV file of triples, the triples themselves, or a graph that replaces the shipped one.

    >>> knowledge = Knowledge([("quillet", "IsA", "boat")])
    >>> knowledge.is_a("quillet", "vehicle")
    True
    """

    def __init__(self, facts: str | PathLike[str] | Iterable[tuple[str, str, str]] | None = None) -> None:
        self.authored = WrittenFacts()
        self._graph: Graph | None = None
        if isinstance(facts, str | PathLike):
            self._load(facts)
        else:
            for triple in facts or ():
                if not isinstance(triple, tuple | list) or len(triple) != 3:
                    raise InputError(f"a fact is a start, a relation and an end; got {triple!r}")
                self.add(*triple)

    def _load(self, path: str | PathLike[str]) -> None:
        from conceptnet_loader import read_edges

        try:
            if str(path).endswith(".graph"):
                self._graph = Graph(path)
                if not self._graph.lexicon:
                    raise InputError(f"{path}: a bot needs WordNet's words in its graph; build it with --wordnet")
            else:
                for start, relation, end, weight, negated in sorted(read_edges(path), key=lambda edge: -edge.weight):
                    self.authored.add(written_fact(start, relation, end, negated, AUTHOR, weight))
        except GraphError as error:
            raise InputError(str(error)) from error

    @property
    def graph(self) -> Graph:
        return shipped_graph() if self._graph is None else self._graph

    @cached_property
    def everyday(self) -> WrittenFacts:
        return everyday_facts()

    def add(self, start: str, relation: str, end: str) -> None:
        """Adds one of the author's facts. `NotCapableOf` and the like deny."""
        if not all(isinstance(part, str) and part.strip(" _") for part in (start, relation, end)):
            raise InputError(f"a fact is three pieces of text; got {(start, relation, end)!r}")
        self.authored.add(written_fact(start, relation, end, False, AUTHOR))

    def stated(self, start: str) -> list[Edge]:
        """The author's facts about a thing, with their ends as written."""
        relations = self.authored.by_start.get(thing_key(start), {}) if self.authored.names else {}
        return [
            Edge(f.start, f.relation, f.wording, f.weight, f.negated) for facts in relations.values() for f in facts
        ]

    def knows(self, word: str) -> bool:
        return word in self.authored.names or word in self.graph

    def is_a(self, word: str, kind: str) -> bool:
        """Whether a thing is known to be of a kind, by the author's facts, the tables or the graph."""
        chain = Layers(self).why_is_a(word.lower(), kind.lower())
        return chain is not None and not any(fact.negated for fact in chain)


class Layers:
    """All the layers as one user sees them during one question."""

    def __init__(self, knowledge: Knowledge, told: Told | None = None) -> None:
        self.graph, self.lexicon = knowledge.graph, knowledge.graph.lexicon
        self.authored, self.everyday, self._told = knowledge.authored, knowledge.everyday, told
        self._has_local = told is not None or bool(self.authored.names)
        self._said: dict[str, list[Fact]] = {}
        self._lineages: dict[str, Lineage] = {}

    def said(self, start: str) -> list[Fact]:
        if self._told is None:
            return []
        if start not in self._said:
            self._said[start] = [written_fact(s, r, e, not holds, USER) for s, r, e, holds in self._told(start)]
        return self._said[start]

    def is_local(self, name: str) -> bool:
        """Whether the user or the author has spoken of it."""
        return name in self.authored.names or bool(self.said(name))

    def written(self, start: str, relation: str) -> list[Fact]:
        said = [fact for fact in self.said(start) if fact.relation == relation] if self._told else []
        return said + self.authored.about(start, relation) + self.everyday.about(start, relation)

    def crowd(self, start: str, relation: str) -> tuple[Fact, ...]:
        return _graph_facts(self.graph, start, relation, None)

    def hearsay(self, start: str, relation: str) -> list[Fact]:
        """The graph's facts with those that only one person gave, which count only where they echo each other."""
        facts = (Fact(*edge, GRAPH) for edge in self.graph.edges(start, relation))
        return [fact for fact in facts if self.stands(fact)]

    def about(self, start: str, relation: str) -> list[Fact]:
        """A thing's own facts, layer by layer. Of those with the same end, only the first counts."""
        written, crowd = self.written(start, relation), self.crowd(start, relation)
        return _first_of_each([*written, *crowd]) if written else list(crowd)

    def towards(self, relation: str, end: str) -> list[Fact]:
        """The facts with this end that no higher layer denies."""
        word = end.rpartition(" ")[2]
        facts = [fact for fact in self.with_word(relation, word) if fact.end == end]
        return [fact for fact in (*facts, *_graph_facts(self.graph, None, relation, end)) if self.stands(fact)]

    def with_word(self, relation: str, word: str) -> list[Fact]:
        return self.authored.with_word(relation, word) + self.everyday.with_word(relation, word)

    def stands(self, fact: Fact) -> bool:
        if self._told is None and fact.start not in self.authored.by_start and fact.start not in self.everyday.by_start:
            return True
        first = next((other for other in self.written(fact.start, fact.relation) if other.end == fact.end), fact)
        return first.negated == fact.negated

    def lineage(self, name: str) -> Lineage:
        """A thing and its kinds in its everyday sense, nearest first, each with the facts that lead there."""
        if name not in self._lineages:
            self._lineages[name] = self._trace_lineage(name)
        return self._lineages[name]

    def _trace_lineage(self, name: str) -> Lineage:
        found: Lineage = {name: ()}
        queue, denied = [name], set()
        for concept in queue:
            stated = _first_of_each(self.written(concept, "IsA"))
            local = [fact for fact in stated if fact.source in (USER, AUTHOR)]
            known = local if self._redefines(concept, local) else (*stated, *_ancestry(self.graph, concept))
            chain = found[concept]
            for fact in known:
                kind = fact.end
                if fact.negated:
                    denied.add(kind)
                elif kind not in found and kind not in denied:
                    found[kind] = (*chain, fact)
                    if (
                        fact.source != GRAPH
                        or kind in self.everyday.kinded
                        or (self._has_local and self.is_local(kind))
                    ):
                        queue.append(kind)
        return found

    def _redefines(self, name: str, facts: list[Fact]) -> bool:
        """Calling a dog a product leaves it a dog; calling a jaguar a car gives the word a new sense."""
        own, kinds = self.graph.category(name) if facts else None, [fact.end for fact in facts if not fact.negated]
        if own is None or not kinds or any(self.graph.is_a(name, kind) for kind in kinds):
            return False
        return any(self.graph.category(kind) in (SPECIES - {own}) and kind not in ROLES for kind in kinds)

    def inherited(self, start: str, relation: str) -> Iterator[tuple[tuple[Fact, ...], list[Fact]]]:
        """A thing's facts and then each kind's, with the chain that leads to that kind."""
        yield (), self.about(start, relation)
        for place, (kind, chain) in enumerate(self.lineage(start).items()):
            is_near = chain and (place <= NEAR_KINDS or chain[-1].source != GRAPH) and kind not in TOO_GENERAL
            if is_near or (chain and (self._has_local or kind in self.everyday.by_start)):
                facts = self.about(kind, relation) if is_near else self.written(kind, relation)
                if any(not fact.is_passed_down for fact in facts):  # then the crowd's are no more than typical either
                    facts = [fact for fact in facts if fact.is_passed_down and fact.source != GRAPH]
                if facts:
                    yield chain, facts

    def why_is_a(self, name: str, kind: str) -> tuple[Fact, ...] | None:
        """The facts that make a thing of a kind, or that end in a denial; `None` when nothing does."""
        lineage = self.lineage(name)
        if kind in lineage:
            return lineage[kind]
        for concept, chain in lineage.items():
            for fact in self.written(concept, "IsA"):
                if fact.negated and fact.end == kind:
                    return (*chain, fact)
        for concept, chain in lineage.items():
            is_stated = chain[-1].source != GRAPH if chain else not self.is_local(name)
            if is_stated and self.graph.is_a(concept, kind):
                return (*chain, Fact(concept, "IsA", kind, self.graph.trusted_weight, False, GRAPH))
        return None


def _first_of_each(facts: list[Fact]) -> list[Fact]:
    firsts: dict[str, Fact] = {}
    for fact in facts:
        firsts.setdefault(fact.end, fact)
    return list(firsts.values())


@lru_cache(CACHED_WORDS // 4)
def _graph_facts(graph: Graph, start: str | None, relation: str, end: str | None) -> tuple[Fact, ...]:
    return tuple([Fact(*edge, GRAPH) for edge in graph.edges(start, relation, end, min_weight=graph.trusted_weight)])


@lru_cache(CACHED_WORDS // 4)
def _ancestry(graph: Graph, name: str) -> tuple[Fact, ...]:
    rest = (graph.trusted_weight, False, GRAPH, *Fact._field_defaults.values())
    return tuple([tuple.__new__(Fact, (name, "IsA", kind, *rest)) for kind in graph.ancestors(name)])  # Fact() is slow
