"""Finds the few rules that may match a sentence, in a time that does not grow with the number of rules.

It is a trie over the outlines of the patterns, made of plain dictionaries so that the cache loads it as JSON.
"""

from __future__ import annotations

from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass
from typing import Any

from nlpkit.script.matcher import ANY, MEMBER, NEXT_PART, SOME, URGENT_ANY, URGENT_SOME, URGENT_WORD, Outline
from nlpkit.script.words import Words

# A node maps each word or symbol to a child. Under RULES it has the number, or the list of numbers, of the
# rules that end there, and under KINDS a bit for each kind of symbol among its edges.
Branch = dict[str, Any]
RULES, KINDS = "\tr", "\tk"

_URGENT_WORD, _URGENT_ANY, _URGENT_SOME, _MEMBER, _ANY, _SOME, _NEXT_PART, _VARIANTS = (1 << bit for bit in range(8))
_URGENT, _OTHER_FORMS = _URGENT_WORD | _URGENT_ANY | _URGENT_SOME, _VARIANTS | _MEMBER
_NOT_ONLY_GAPS = _URGENT_WORD | _OTHER_FORMS
_BRANCHING = _URGENT | _OTHER_FORMS | _ANY | _SOME
_BITS = {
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
    groups: dict[str, Branch]

    @classmethod
    def build(cls, entries: Iterable[tuple[str, Outline, int]]) -> Index:
        index = cls({})
        index.add(entries)
        return index

    def add(self, entries: Iterable[tuple[str, Outline, int]]) -> None:
        """Takes the group, an outline and the number of each rule."""
        for group, outline, number in entries:
            node = self.groups.setdefault(group, {})
            for symbol in outline:
                if symbol not in node:
                    node[symbol] = {}
                    if symbol[0] == "\t":
                        node[KINDS] = node.get(KINDS, 0) | _BITS[symbol[:2]]
                node = node[symbol]
            known = node.setdefault(RULES, number)
            if isinstance(known, list):
                known.append(number)
            elif known != number:
                node[RULES] = [known, number]

    def find(self, group: str, words: Words, parts: Parts | None = None, *, first: bool = False) -> list[int]:
        """The rules of a group with an outline that fits, or with `first` only those of the first such outline.

        They come depth first from the left, which is AIML's order: an urgent word, urgent gaps, a word,
        a list's member, other gaps; and a gap takes as few words as it can.
        """
        found: list[int] = []
        if group in self.groups:
            _Walk(words, parts, 0, found, first).visit(self.groups[group], 0)
        return found

    def words(self) -> Iterator[str]:
        """Those of all the patterns, with repeats."""
        pending = list(self.groups.values())
        for node in pending:
            pending += [child for child in node.values() if isinstance(child, dict)]
            yield from (symbol for symbol in node if symbol[0] != "\t")


class _Walk:
    """Each method returns whether the search is over."""

    __slots__ = ("always", "end", "first", "floors", "forms", "found", "part", "parts", "seen", "words")

    def __init__(self, words: Words, parts: Parts | None, part: int, found: list[int], first: bool) -> None:
        self.words = words
        self.forms = words.forms
        self.end = len(words.forms)
        self.parts = parts
        self.part = part
        self.found = found
        self.first = first
        self.always = _VARIANTS if words.variants else 0
        self.floors: dict[int, int] = {}  # for each gap, the place from which all of its ends have been tried
        self.seen: set[tuple[int, int]] | None = None

    def visit(self, node: Branch, at: int) -> bool:
        forms, end = self.forms, self.end
        kinds = node.get(KINDS, 0) | self.always
        while not kinds:  # no choice to come back to
            if at == end:
                return self.arrive(node)
            if forms[at] not in node:
                return False
            node = node[forms[at]]
            kinds = node.get(KINDS, 0)
            at += 1
        if at == end:
            return (
                self.arrive(node)
                or (kinds & _URGENT_ANY != 0 and self.gap(node[URGENT_ANY], at))
                or (kinds & _ANY != 0 and self.gap(node[ANY], at))
            )
        form = forms[at]
        if kinds == _SOME:  # by far the commonest choice
            return (form in node and self.visit(node[form], at + 1)) or self.gap(node[SOME], at + 1)
        if kinds & _URGENT and (
            (kinds & _URGENT_WORD and self.follow(node.get(URGENT_WORD + form), at + 1))
            or (kinds & _URGENT_ANY and self.gap(node[URGENT_ANY], at))
            or (kinds & _URGENT_SOME and self.gap(node[URGENT_SOME], at + 1))
        ):
            return True
        if form in node and self.visit(node[form], at + 1):
            return True
        if kinds & _OTHER_FORMS and self.other_forms(node, at, kinds):
            return True
        return (kinds & _ANY != 0 and self.gap(node[ANY], at)) or (kinds & _SOME != 0 and self.gap(node[SOME], at + 1))

    def other_forms(self, node: Branch, at: int, kinds: int) -> bool:
        steps = [(form, at + 1) for form in self.words.variants[at]] if self.words.variants else []
        if kinds & _MEMBER:
            steps += [(MEMBER + name, end) for name, end in self.words.marks(at)]
        return bool(steps) and any(self.follow(node.get(symbol), end) for symbol, end in steps)

    def follow(self, node: Branch | None, at: int) -> bool:
        if node is None:
            return False
        if self.seen is None:
            self.seen = set()
        if (id(node), at) in self.seen:
            return False
        self.seen.add((id(node), at))
        return self.visit(node, at)

    def gap(self, node: Branch, start: int) -> bool:
        if self.first and len(node) == 1 and RULES in node:
            return self.arrive(node)
        forms, floors, name = self.forms, self.floors, id(node)
        stop = floors.get(name, self.end + 1)
        if start >= stop:
            return False
        floors[name] = start
        kinds = node.get(KINDS, 0) | self.always
        if kinds & _BRANCHING:
            if kinds & _NOT_ONLY_GAPS:
                return any(self.visit(node, at) for at in range(start, stop))
            if self.visit(node, start):  # one visit tries all the ends of the gaps below, and leaves only the words
                return True
            if (start := start + 1) > self.end:
                return False
        for form in filter(node.__contains__, forms[start:stop]):
            start = forms.index(form, start) + 1
            if self.visit(node[form], start):
                return True
        return stop > self.end and (RULES in node or NEXT_PART in node) and self.arrive(node)

    def arrive(self, node: Branch) -> bool:
        """At the end of the words. Rules that also ask about the next part come first."""
        if NEXT_PART in node and self.parts:
            onward, words = node[NEXT_PART], self.parts(self.part + 1)
            may_fit = KINDS in onward or not words.forms or words.forms[0] in onward or words.variants
            if may_fit and _Walk(words, self.parts, self.part + 1, self.found, self.first).visit(onward, 0):
                return True
        if RULES not in node:
            return False
        rules = node[RULES]
        self.found += rules if type(rules) is list else (rules,)
        return self.first
