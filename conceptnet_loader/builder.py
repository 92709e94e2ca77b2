"""Compiles facts into a graph file."""

from __future__ import annotations

from array import array
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field
from itertools import chain
from os import PathLike
from pathlib import Path
from typing import Any

import numpy as np
from marisa_trie import HUGE_CACHE, Trie
from numpy.typing import NDArray

from conceptnet_loader.edge import Edge, concept_name, relation_name
from conceptnet_loader.errors import GraphError
from conceptnet_loader.graph import Graph
from conceptnet_loader.layout import SIGNATURE, replacing, write_sections
from conceptnet_loader.readers.wordnet import WordNet

Numbers = NDArray[Any]
ACTION_RELATIONS = ("UsedFor", "CapableOf")


def build_graph(
    path: str | PathLike[str],
    edges: Iterable[Edge | tuple[str, str, str]] = (),
    *,
    wordnet: WordNet | None = None,
    credit: str = "",
    trusted_weight: float = 0,
) -> Graph:
    """Writes a graph and opens it. An older file stays whole until the new one is complete.

    The weights of a repeated fact add up, and a denial counts against it. `wordnet` adds its relations and its senses.
    Inheritance and paths ignore facts that weigh less than `trusted_weight`.
    """
    path = Path(path)
    try:
        _refuse_other_file(path)
        with replacing(path) as file:  # opened first, so that a wrong path fails before a long read
            rows = _collect(chain(edges, wordnet.edges() if wordnet else ()))
            if not rows.weights:
                raise GraphError(f"{path}: not written, since no fact was read; check the sources and the filters")
            wordnet = wordnet or WordNet()
            names = Trie(chain(rows.concepts, wordnet.senses), num_tries=1, cache_size=HUGE_CACHE)  # quickest to read
            rows.renumber(names)
            classes = sorted({synset.lexname for synset in wordnet.synsets})
            sections = _fact_sections(rows, names) | _sense_sections(wordnet, names, classes)
            header = {"relations": list(rows.relations), "classes": classes}
            write_sections(file, header | {"credit": credit, "trusted_weight": trusted_weight}, sections)
    except OSError as error:
        raise GraphError(f"{path}: {error.strerror}") from error
    return Graph(path)


def _refuse_other_file(path: Path) -> None:
    """A slip in the order of the arguments must not cost the user a source."""
    if path.exists():
        with path.open("rb") as file:
            if file.read(len(SIGNATURE)) not in (SIGNATURE, b""):
                raise GraphError(f"{path}: another kind of file is there; move it, or choose another name")


@dataclass
class Rows:
    """Facts as columns of numbers, which take 20 bytes a row."""

    concepts: dict[str, int] = field(default_factory=dict)
    relations: dict[str, int] = field(default_factory=dict)
    triples: array[int] = field(default_factory=lambda: array("I"))  # start, relation, end, start, ...
    weights: array[float] = field(default_factory=lambda: array("d"))  # negative for a denial

    def columns(self) -> Numbers:
        return np.frombuffer(self.triples, np.uint32).reshape(-1, 3).T

    def renumber(self, names: Trie) -> None:
        """Changes from the order of arrival to the trie's numbers, and lets go of the names."""
        numbers = np.fromiter(map(names.key_id, self.concepts), np.uint32, len(self.concepts))
        self.concepts.clear()
        start, _, end = self.columns()
        start[:], end[:] = numbers[start], numbers[end]


def _collect(edges: Iterable[Edge | tuple[str, str, str]]) -> Rows:
    rows = Rows()
    concepts, relations = rows.concepts, rows.relations
    for edge in edges:
        start, relation, end, weight, negated = edge if isinstance(edge, Edge) else Edge(*edge)
        start, (relation, denied), end = concept_name(start), relation_name(relation), concept_name(end)
        if not (start and relation and end and 0 <= weight < float("inf")):
            raise GraphError(f"{edge!r}: a fact needs a start, a relation, an end and a weight of 0 or more")
        rows.triples.append(concepts.setdefault(start, len(concepts)))
        rows.triples.append(relations.setdefault(relation, len(relations)))
        rows.triples.append(concepts.setdefault(end, len(concepts)))
        rows.weights.append(-weight if negated != denied else weight)
    return rows


def _merge(rows: Rows) -> tuple[Numbers, Numbers]:
    """Each fact once, with its net weight. One that is denied as much as it is asserted is dropped."""
    order = np.lexsort(rows.columns())
    columns = rows.columns()[:, order]
    is_first = np.ones(len(order), bool)
    is_first[1:] = (columns[:, 1:] != columns[:, :-1]).any(axis=0)
    weights = np.bincount(np.cumsum(is_first) - 1, np.frombuffer(rows.weights)[order]).round(9)
    return columns[:, is_first][:, weights != 0], weights[weights != 0]


def _fact_sections(rows: Rows, names: Trie) -> dict[str, memoryview]:
    columns, weights = _merge(rows)
    order = np.lexsort((-abs(weights), columns[1], columns[0]))
    (start, relation, end), weights = columns[:, order], weights[order]
    distinct_weights, weight = np.unique(weights, return_inverse=True)
    is_action = np.isin(relation, [rows.relations[name] for name in ACTION_RELATIONS if name in rows.relations])
    actions = map(names.restore_key, np.unique(end[is_action]).tolist())
    # A word with nothing after its tab lets a query see at once that there is no more to find.
    action_keys = (f"{word}\t{rest}" for action in actions for word in action.split() for rest in (action, ""))
    return {
        "names": memoryview(names.tobytes()),
        "actions": memoryview(Trie(action_keys).tobytes()),
        **_lists("ends", start, end, len(names)),
        **_lists("incoming", end, np.lexsort((-abs(weights), relation, end)), len(names)),
        "relation": _narrow(relation),
        "weight": _narrow(weight),
        "weights": distinct_weights.astype("<f8").data,
    }


def _sense_sections(wordnet: WordNet, names: Trie, classes: list[str]) -> dict[str, memoryview]:
    words = sorted(wordnet.senses, key=names.key_id)
    owners = [names[word] for word in words for _ in wordnet.senses[word]]
    senses = [sense for word in words for sense in wordnet.senses[word]]
    synsets = list(enumerate(wordnet.synsets))
    parents = [(number, parent) for number, synset in synsets for parent in synset.parents]
    return {
        **_lists("senses", owners, [sense.synset for sense in senses], len(names)),
        "uses": _narrow([sense.uses for sense in senses]),
        "marks": _narrow([sense.marks for sense in senses]),
        "classes": _narrow([classes.index(synset.lexname) for _, synset in synsets]),
        **_pairs("words", [(number, names[word]) for number, synset in synsets for word in synset.words], len(synsets)),
        **_pairs("parents", parents, len(synsets)),
        **_pairs("children", sorted((parent, child) for child, parent in parents), len(synsets)),
    }


def _pairs(name: str, pairs: list[tuple[int, int]], size: int) -> dict[str, memoryview]:
    return _lists(name, [key for key, _ in pairs], [value for _, value in pairs], size)


def _lists(
    name: str, keys: Numbers | Sequence[int], values: Numbers | Sequence[int], size: int
) -> dict[str, memoryview]:
    """The two arrays of a `Lists`, from values that are already in the order of their keys."""
    counts = np.bincount(np.asarray(keys, np.int64), minlength=size)
    return {f"{name}.offsets": _narrow(np.concatenate([[0], np.cumsum(counts)])), name: _narrow(values)}


def _narrow(values: Numbers | Sequence[int]) -> memoryview:
    """In the smallest unsigned type that holds them."""
    numbers = np.asarray(values)
    return np.ascontiguousarray(numbers, np.min_scalar_type(int(numbers.max(initial=0)))).data
