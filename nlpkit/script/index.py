"""Finds the few rules that may match a sentence, in a time that does not grow with the number of rules.

It is a trie over the outlines of the patterns, kept as one flat table from path to number so that it
loads from the cache in a few hundredths of a second and gives the garbage collector nothing to visit.
"""

from __future__ import annotations

from collections.abc import Callable, Iterable
from dataclasses import dataclass
from itertools import accumulate, chain

from nlpkit.script.matcher import ANY, MEMBER, NEXT_PART, SOME, URGENT_ANY, URGENT_SOME, URGENT_WORD, Outline
from nlpkit.script.words import Words

# A node's number holds the kinds of edge that leave it and, above those bits, which leaf it is (0 for none).
_URGENT_WORD, _URGENT_ANY, _URGENT_SOME, _WORD, _MEMBER, _ANY, _SOME, _NEXT_PART = (1 << bit for bit in range(8))
_LEAF_SHIFT = 8
_URGENT = _URGENT_WORD | _URGENT_ANY | _URGENT_SOME
_ONWARD = _NEXT_PART - 1
_EDGES = {
    URGENT_WORD: _URGENT_WORD,
    URGENT_ANY: _URGENT_ANY,
    URGENT_SOME: _URGENT_SOME,
    MEMBER: _MEMBER,
    ANY: _ANY,
    SOME: _SOME,
    NEXT_PART: _NEXT_PART,
}

Parts = Callable[[int], Words]  # what is matched after the input: 1 is the bot's last reply, 2 is the topic


@dataclass(frozen=True, slots=True)
class Index:
    nodes: dict[str, int]
    ends: list[int]  # leaf n has rules[ends[n - 1] : ends[n]]
    rules: list[int]

    @classmethod
    def build(cls, entries: Iterable[tuple[str, Outline, int]]) -> Index:
        """From the group, an outline and the number of each rule."""
        nodes: dict[str, int] = {}
        leaves: dict[str, list[int]] = {}
        for group, outline, number in entries:
            path = " ".join((group, *outline))
            leaves.setdefault(path, []).append(number)
            if path in nodes:
                continue
            nodes[path] = 0
            for symbol in reversed(outline):
                path = path[: -len(symbol) - 1]
                known = nodes.get(path)
                nodes[path] = (known or 0) | _EDGES.get(symbol[:2], _WORD)
                if known is not None:
                    break
        for leaf, path in enumerate(leaves, 1):
            nodes[path] |= leaf << _LEAF_SHIFT
        return cls(nodes, [0, *accumulate(map(len, leaves.values()))], list(chain.from_iterable(leaves.values())))

    def find(self, group: str, words: Words, parts: Parts | None = None, *, first: bool = False) -> list[int]:
        """The rules of a group with an outline that fits, or with `first` only those of the first such outline.

        They come depth first from the left, which is AIML's order: an urgent word, urgent gaps, a word,
        a list's member, other gaps; and a gap takes as few words as it can.
        """
        if group not in self.nodes:
            return []
        found: list[int] = []
        _Walk(self, words, parts, 0, found, first).visit(group, self.nodes[group], 0)
        return found


class _Walk:
    """Each method returns whether the search is over."""

    __slots__ = ("first", "floors", "forms", "found", "index", "nodes", "part", "parts", "seen", "words")

    def __init__(self, index: Index, words: Words, parts: Parts | None, part: int, found: list[int], first: bool):
        self.index, self.nodes, self.words, self.forms = index, index.nodes, words, words.forms
        self.parts, self.part, self.found, self.first = parts, part, found, first
        self.floors: dict[str, int] = {}  # for each gap, the place from which all of its ends have been tried
        self.seen: set[tuple[str, int]] = set()

    def visit(self, path: str, node: int, at: int) -> bool:
        more = at < len(self.forms)
        if not more and self.arrive(path, node):
            return True
        if node & _URGENT and self.urgent(path, node, at):
            return True
        if more and node & _WORD:
            step = f"{path} {self.forms[at]}"
            if (child := self.nodes.get(step)) and self.visit(step, child, at + 1):
                return True
            if self.words.variants and any(self.follow(f"{path} {form}", at + 1) for form in self.words.variants[at]):
                return True
        if more and node & _MEMBER:
            for name, end in self.words.marks(at):
                if self.follow(f"{path} {MEMBER}{name}", end):
                    return True
        if node & _ANY and self.gap(f"{path} {ANY}", at):
            return True
        return more and node & _SOME != 0 and self.gap(f"{path} {SOME}", at + 1)

    def urgent(self, path: str, node: int, at: int) -> bool:
        more = at < len(self.forms)
        if more and node & _URGENT_WORD and self.follow(f"{path} {URGENT_WORD}{self.forms[at]}", at + 1):
            return True
        if node & _URGENT_ANY and self.gap(f"{path} {URGENT_ANY}", at):
            return True
        return more and node & _URGENT_SOME != 0 and self.gap(f"{path} {URGENT_SOME}", at + 1)

    def follow(self, path: str, at: int) -> bool:
        child = self.nodes.get(path)
        if not child or (path, at) in self.seen:
            return False
        self.seen.add((path, at))
        return self.visit(path, child, at)

    def gap(self, path: str, start: int) -> bool:
        forms, nodes = self.forms, self.nodes
        stop = self.floors.get(path, len(forms) + 1)
        if start >= stop:
            return False
        self.floors[path] = start
        node = nodes[path]
        if node & _ONWARD > _WORD or node & _URGENT or self.words.variants:
            return any(self.visit(path, node, at) for at in range(start, stop))
        if node & _WORD:  # the commonest case by far, and worth its own loop
            for at, form in enumerate(forms[start:stop], start + 1):
                step = f"{path} {form}"
                if step in nodes and self.visit(step, nodes[step], at):
                    return True
        return stop > len(forms) and self.arrive(path, node)

    def arrive(self, path: str, node: int) -> bool:
        """At the end of the words. Rules that also ask about the next part come first."""
        if node & _NEXT_PART and self.parts:
            step, part = f"{path} {NEXT_PART}", self.part + 1
            onward = _Walk(self.index, self.parts(part), self.parts, part, self.found, self.first)
            if onward.visit(step, self.nodes[step], 0):
                return True
        if leaf := node >> _LEAF_SHIFT:
            self.found += self.index.rules[self.index.ends[leaf - 1] : self.index.ends[leaf]]
            return self.first
        return False
