"""A compiled graph, read in place."""

from __future__ import annotations

from bisect import bisect_left, bisect_right
from collections.abc import Iterable, Iterator, Sequence
from functools import cache, lru_cache
from operator import itemgetter
from os import PathLike
from pathlib import Path
from typing import TYPE_CHECKING

from marisa_trie import Trie

from conceptnet_loader import exploring
from conceptnet_loader.edge import Edge, concept_name, relation_name
from conceptnet_loader.layout import Lists, map_sections
from conceptnet_loader.senses import CACHED_WORDS, COMMON, MAIN, Lexicon, number_of

if TYPE_CHECKING:
    from networkx import MultiDiGraph

SHIPPED = Path(__file__).parent / "data" / "common_sense.graph"


class Graph:
    """Facts by either end, kinds and words. It is read-only, so threads and processes may share it.

    >>> graph = shipped_graph()
    >>> graph.edges("hammer", "UsedFor")[0].end
    'drive nail'
    >>> graph.is_a("dog", "animal"), graph.is_a("dog", "person")
    (True, False)
    """

    def __init__(self, path: str | PathLike[str]) -> None:
        self.path = Path(path)
        header, sections = map_sections(self.path)
        self.relations: list[str] = header["relations"]
        self.credit: str = header["credit"]
        self.trusted_weight: float = header["trusted_weight"]  # the least that inference relies on
        self._relation_numbers = {name: number for number, name in enumerate(self.relations)}
        self._sections = sections  # the tries point into these
        self._names, self._actions = Trie().map(sections["names"]), Trie().map(sections["actions"])
        self._ends, self._incoming = Lists(sections, "ends"), Lists(sections, "incoming")
        self._relation, self._weight = sections["relation"], sections["weight"]
        # Each fact points into a table of the distinct weights, in which a denial is negative.
        self._strengths = [abs(weight) for weight in sections["weights"]]
        self._denials = [weight < 0 for weight in sections["weights"]]
        self.lexicon = Lexicon(self._names, sections, header["classes"])
        self._ancestors = lru_cache(CACHED_WORDS)(self._find_ancestors)
        self._kinds = lru_cache(CACHED_WORDS // 4)(self._find_kinds)

    def __repr__(self) -> str:
        return f"<Graph {self.path.name}: {len(self):,} facts, {len(self._names):,} concepts>"

    def __reduce__(self) -> tuple[type[Graph], tuple[Path]]:
        return Graph, (self.path,)

    def __len__(self) -> int:
        return len(self._relation)

    def __contains__(self, concept: str) -> bool:
        return self._number(concept) is not None

    def __iter__(self) -> Iterator[Edge]:
        for number in range(len(self._names)):
            if places := self._ends.places(number):
                yield from self._read(places, start=self._names.restore_key(number))

    def _number(self, concept: str) -> int | None:
        number = number_of(self._names, concept)
        return number_of(self._names, concept_name(concept)) if number is None else number

    def degree(self, concept: str) -> int:
        """How many facts name the concept."""
        number = self._number(concept)
        return 0 if number is None else len(self._ends.places(number)) + len(self._incoming.places(number))

    def edges(
        self, start: str | None = None, relation: str | None = None, end: str | None = None, *, min_weight: float = 0
    ) -> list[Edge]:
        """The facts and denials that fit, the best agreed first."""
        wanted = first = last = None
        if relation is not None and (wanted := self._relation_numbers.get(relation_name(relation)[0])) is None:
            return []
        if start is not None and (first := self._number(start)) is None:
            return []
        if end is not None and (last := self._number(end)) is None:
            return []
        places = self._places(first, wanted, last)
        if min_weight:
            strength, weight = self._strengths, self._weight
            places = [at for at in places if strength[weight[at]] >= min_weight]
        if not places:
            return []
        edges = self._read(places, start and concept_name(start), end and concept_name(end))
        if wanted is None or first is last is None:  # the file has this order only for one concept and relation
            edges.sort(key=itemgetter(3), reverse=True)
        return edges

    def _places(self, start: int | None, relation: int | None, end: int | None) -> Sequence[int]:
        if start is not None:
            low, high = self._ends.offsets[start], self._ends.offsets[start + 1]
            if relation is not None:
                low = bisect_left(self._relation, relation, low, high)
                high = bisect_right(self._relation, relation, low, high)
            if end is None:
                return range(low, high)
            return [at for at, other in enumerate(self._ends.values[low:high], low) if other == end]
        if end is None:
            return [at for at, other in enumerate(self._relation) if relation in (None, other)]
        places = self._incoming[end]
        if relation is None:
            return places
        key = self._relation.__getitem__
        return places[bisect_left(places, relation, key=key) : bisect_right(places, relation, key=key)]

    def _read(self, places: Iterable[int], start: str | None = None, end: str | None = None) -> list[Edge]:
        name, offsets, ends = self._names.restore_key, self._ends.offsets, self._ends.values
        relations, relation, weight = self.relations, self._relation, self._weight
        strengths, denials, make = self._strengths, self._denials, tuple.__new__  # Edge() takes twice as long
        return [
            make(
                Edge,
                (
                    start or name(bisect_right(offsets, at) - 1),
                    relations[relation[at]],
                    end or name(ends[at]),
                    strengths[weight[at]],
                    denials[weight[at]],
                ),
            )
            for at in places
        ]

    def actions_with(self, word: str) -> list[str]:
        """The uses and abilities that have the word in them, as "drive nail" has "nail"."""
        if number_of(self._actions, f"{word}\t") is None:
            return []
        return [key[len(word) + 1 :] for key in self._actions.keys(f"{word}\t") if key[-1] != "\t"]

    def ancestors(self, word: str) -> tuple[str, ...]:
        """What a thing is a kind of in its everyday sense, nearest first."""
        return self._ancestors(concept_name(word))

    def _find_ancestors(self, word: str) -> tuple[str, ...]:
        found = {word: None}
        queue = [word]
        for concept in queue:
            # Where WordNet knows a word it is followed by sense, since a chain of bare words drifts in meaning.
            senses = self.lexicon.meant(concept, "n", MAIN) if "~" in concept else [self.lexicon.main(concept)]
            if senses and senses[0]:
                found.update(self.lexicon.names_from(tuple(self.lexicon.parents[senses[0].synset])))
            else:
                kinds = [kind for kind in self._stated_kinds(concept) if kind not in found]
                found.update(dict.fromkeys(kinds))
                queue += kinds
        return tuple(found)[1:]

    def _stated_kinds(self, concept: str) -> list[str]:
        return [edge.end for edge in self.edges(concept, "IsA", min_weight=self.trusted_weight) if not edge.negated]

    def is_a(self, word: str, kind: str) -> bool:
        """Whether a thing, in any of its common senses, is of the kind. `False` also means "not known to be"."""
        word, kind = concept_name(word), concept_name(kind)
        names, denied, synsets = self._kinds(word)
        if word == kind or kind in denied:
            return word == kind
        if kind in names or any(sense.synset in synsets for sense in self.lexicon.meant(kind, "n")):
            return True
        # A rare sense of the kind counts where it has no better name: a dog is a canine; a city is not a "country".
        rare = (sense.synset for sense in self.lexicon.senses(kind) if sense.synset in synsets)
        return any(self.lexicon.words(synset)[:1] == [kind] for synset in rare)

    def _find_kinds(self, word: str) -> tuple[frozenset[str], frozenset[str], frozenset[int]]:
        """The kinds stated, the kinds denied, and the senses above the word's."""
        own = [sense.synset for sense in self.lexicon.meant(word, "n")]
        synsets = set(self.lexicon.above(own))
        names = {name for synset in own for name in self.lexicon.common_words(synset, MAIN)}
        stated = self.edges(word, "IsA", min_weight=self.trusted_weight)
        for kind in (edge.end for edge in stated if not edge.negated):
            names.add(kind)
            if not any(sense.synset in synsets for sense in self.lexicon.senses(kind)):
                names.update(self._ancestors(kind))
        return frozenset(names), frozenset(edge.end for edge in stated if edge.negated), frozenset(synsets)

    def inherited(self, start: str, relation: str) -> list[Edge]:
        """A thing's trusted facts, then its ancestors'. The nearest fact about each end overrides the others.

        >>> [str(edge) for edge in shipped_graph().inherited("penguin", "CapableOf") if edge.end == "fly"]
        ['penguin NotCapableOf fly (13)']
        """
        nearest: dict[str, Edge] = {}
        for concept in (start, *self.ancestors(start)):
            for edge in self.edges(concept, relation, min_weight=self.trusted_weight):
                nearest.setdefault(edge.end, edge)
        return list(nearest.values())

    def parts_of_speech(self, word: str) -> str:
        """Of n, v, a and r (adverb), those that the word can be, the commonest first."""
        uses: dict[str, int] = {}
        for sense in self.lexicon.senses(concept_name(word)):
            uses[sense.pos] = uses.get(sense.pos, 0) + sense.uses
        return "".join(sorted(uses, key=lambda pos: -uses[pos]))

    def category(self, word: str) -> str | None:
        """WordNet's class for a noun's everyday sense: animal, artifact, food, person, plant, substance ..."""
        sense = self.lexicon.main(concept_name(word))
        return sense.category if sense else None

    def synonyms(self, word: str, pos: str | None = None) -> tuple[str, ...]:
        """The words that share a common sense with this one. `dog~1`, `dog~n` and `dog~1n` name senses."""
        word = concept_name(word)
        if senses := self.lexicon.meant(word, pos):
            return self._words([sense.synset for sense in senses], word)
        return () if self.lexicon.senses(word) else self._partners(word, "Synonym")

    def hyponyms(self, word: str, pos: str | None = None, depth: int | None = 1) -> tuple[str, ...]:
        """Kinds of a noun, manners of a verb, shades of an adjective; `depth=None` goes all the way down."""
        word = concept_name(word)
        if senses := self.lexicon.meant(word, pos):
            return self._words(self.lexicon.below((sense.synset for sense in senses), depth), word)
        found = {word: 0}
        queue = [] if self.lexicon.senses(word) else [word]
        for kind in queue:
            for edge in self.edges(None, "IsA", kind, min_weight=self.trusted_weight) if found[kind] != depth else ():
                if not edge.negated and edge.start not in found:
                    found[edge.start] = found[kind] + 1
                    queue.append(edge.start)
        return tuple(found)[1:]

    def antonyms(self, word: str, pos: str | None = None) -> tuple[str, ...]:
        opposites = self._partners(concept_name(word).partition("~")[0], "Antonym")
        return tuple(other for other in opposites if pos is None or pos in self.parts_of_speech(other))

    def _words(self, synsets: Iterable[int], asked: str) -> tuple[str, ...]:
        words = {word: None for synset in synsets for word in self.lexicon.common_words(synset, COMMON)}
        words.pop(asked.partition("~")[0], None)
        return tuple(words)

    def _partners(self, word: str, relation: str) -> tuple[str, ...]:
        edges = sorted(self.edges(word, relation) + self.edges(None, relation, word), key=lambda edge: -edge.weight)
        return tuple({edge.end if edge.start == word else edge.start: None for edge in edges if not edge.negated})

    def path_between(self, start: str, end: str, max_steps: int = 4) -> list[Edge]:
        """A shortest chain of trusted facts, followed in either direction; empty when there is none."""
        return exploring.path_between(self, concept_name(start), concept_name(end), max_steps)

    def related(self, concept: str, limit: int = 10) -> list[tuple[str, float]]:
        """The concepts most strongly tied to this one, each with a score."""
        return exploring.related(self, concept_name(concept), limit)

    def to_networkx(self, concept: str, radius: int = 1, limit: int = 25) -> MultiDiGraph:
        """A neighborhood, with each concept's `limit` best facts. An edge's key is its relation."""
        return exploring.neighborhood(self, concept_name(concept), radius, limit)


@cache
def shipped_graph() -> Graph:
    """ConceptNet 4 and WordNet's relations, cleaned. Its licence is in `data/LICENSE`."""
    return Graph(SHIPPED)
