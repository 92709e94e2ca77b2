"""Phrase grammars whose rules are data.

A pattern is a row of words, `(one|or another)`, `[optional parts]` and `<slots>`. `<number>` reads with the rule or
reader of that name and passes the value to the rule's function as `number`; `<base:number>` passes it as `base`.
A sign that the notation uses is written with a backslash. A function that returns `None` rejects the reading.
"""

from __future__ import annotations

import re
from collections.abc import Callable, Iterable, Iterator, Mapping
from dataclasses import dataclass
from functools import cached_property
from typing import Any, TypeVar

from nlpkit.phrases.words import Words

Reading = tuple[Any, int]  # a value, and the place after it
Reader = Callable[[Words, int], Iterable[Reading]]
State = tuple[int, tuple[tuple[str, Any], ...]]  # a place, and the slots filled so far
Action = TypeVar("Action", bound=Callable[..., Any])

NOTATION = re.compile(r"\\.|<[\w:]+>|[()\[\]|]|[^\s()\[\]|<\\]+")
ANY_WORD, DIGITS = "<any word>", "<digits>"  # among first words
PAUSES = frozenset({",", ":", ";", '"', "'"})


@dataclass(frozen=True, slots=True)
class Slot:
    name: str
    reader: str


@dataclass(frozen=True, slots=True)
class Choice:
    rows: tuple[Row, ...]


Row = tuple[frozenset[str] | Slot | Choice, ...]


@dataclass(frozen=True, slots=True)
class Production:
    row: Row
    action: Callable[..., Any]

    def build(self, slots: Iterable[tuple[str, Any]], given: Mapping[str, Any]) -> Any:
        """Calls the function with the slots, and with those of the given values that it has parameters for."""
        code = self.action.__code__
        wanted = {name: given[name] for name in code.co_varnames[: code.co_argcount] if name in given}
        return self.action(**wanted, **dict(slots))


class Rule:
    """The ways of saying one kind of phrase, compiled on first use and indexed by their first words."""

    def __init__(self, readers: Mapping[str, Reader], loose: bool) -> None:
        self.readers, self.loose = readers, loose
        self.patterns: list[tuple[str, Callable[..., Any]]] = []

    @cached_property
    def index(self) -> dict[str, list[Production]]:
        productions = [Production((_parse(iter(NOTATION.findall(text))),), action) for text, action in self.patterns]
        starts = [self._first_words(production.row) for production in productions]
        return {
            word: [p for p, first in zip(productions, starts, strict=True) if word in first or ANY_WORD in first]
            for word in {ANY_WORD}.union(*starts)
        }

    @property
    def first(self) -> Iterable[str]:
        return [word for word, productions in self.index.items() if productions]

    def _first_words(self, row: Row) -> set[str]:
        if not row:
            return {ANY_WORD}
        if isinstance(row[0], Slot):
            return set(getattr(self.readers[row[0].reader], "first", [ANY_WORD]))
        if isinstance(row[0], frozenset):
            return set(row[0])
        return set[str]().union(*(self._first_words(option + row[1:]) for option in row[0].rows))

    def starting_with(self, word: str) -> list[Production]:
        index = self.index
        return index.get(DIGITS if word[-1:].isdecimal() else word) or index[ANY_WORD]

    def __call__(self, words: Words, at: int) -> list[Reading]:
        """Every reading from a place, longest first."""
        productions = self.starting_with(words.text[at])
        readings: list[Reading] | None = words.memo.get((self, at)) if productions else []
        if readings is None:
            readings = words.memo[self, at] = []
            words.descend()
            for production in productions:
                for stop, slots in self.match(production.row, words, [(at, ())]):
                    if (value := production.build(slots, {"words": words})) is not None:
                        readings.append((value, stop))
            words.depth -= 1
            readings.sort(key=lambda reading: -reading[1])
        return readings

    def match(self, row: Row, words: Words, states: list[State]) -> list[State]:
        text = words.text
        for part in row:
            if isinstance(part, Choice):
                states = [state for option in part.rows for state in self.match(option, words, states)]
            else:
                if self.loose:
                    states = states + [
                        past for state in states if text[state[0]] in PAUSES for past in _past_pauses(text, state)
                    ]
                if isinstance(part, Slot):
                    read = self.readers[part.reader]
                    states = [
                        (stop, (*slots, (part.name, value))) for at, slots in states for value, stop in read(words, at)
                    ]
                else:
                    states = [(at + 1, slots) for at, slots in states if text[at] in part]
            if not states:
                break
        return states


class Grammar:
    """Named rules and readers. A `loose` grammar steps over commas, colons and quotes between its parts.

    >>> import nlpkit
    >>> grammar = Grammar(pet=table({"cat": 4, "guinea pig": 4, "hen": 2}))
    >>> @grammar.rule("legs", "[the] legs (of|on) a <pet>")
    ... def legs(pet):
    ...     return pet
    >>> grammar.read("legs", Words(nlpkit.parse("legs of a guinea pig")), 0)
    [(4, 5)]
    """

    def __init__(self, *, loose: bool = False, **readers: Reader) -> None:
        self.loose, self.readers = loose, readers
        self.rules: dict[str, Rule] = {}

    def rule(self, name: str, *patterns: str) -> Callable[[Action], Action]:
        """Adds ways of saying `name`. The function is also given `words` if it has a parameter of that name."""

        def add(action: Action) -> Action:
            rule = self.readers[name] = self.rules.setdefault(name, Rule(self.readers, self.loose))
            rule.patterns += [(pattern, action) for pattern in patterns]
            return action

        return add

    def read(self, name: str, words: Words, at: int) -> list[Reading]:
        """Every reading of a rule from a place, longest first."""
        return self.rules[name](words, at)

    def whole(self, name: str, words: Words, start: int, stop: int, **given: Any) -> Any:
        """The value of the first production that covers `start` to `stop` or further, or `None`."""
        rule = self.rules[name]
        for production in rule.starting_with(words.text[start]):
            for end, slots in rule.match(production.row, words, [(start, ())]):
                if end >= stop and (value := production.build(slots, {"words": words, **given})) is not None:
                    return value
        return None


def starting(*first: str) -> Callable[[Action], Action]:
    """Declares the words that a reader can start at, so that rules need not try it anywhere else."""

    def declare(reader: Action) -> Action:
        vars(reader)["first"] = first
        return reader

    return declare


def table(entries: Mapping[str, Any]) -> Reader:
    """A reader of a table's keys, which may be several words long, that gives their values."""
    by_first_word: dict[str, list[tuple[list[str], Any]]] = {}
    for phrase in sorted(entries, key=len, reverse=True):
        by_first_word.setdefault(phrase.split()[0], []).append((phrase.split(), entries[phrase]))

    @starting(*by_first_word)
    def read(words: Words, at: int) -> list[Reading]:
        options = by_first_word.get(words.text[at], ())
        return [(value, at + len(parts)) for parts, value in options if words.text[at : at + len(parts)] == parts]

    return read


def synonyms(groups: Mapping[Any, str]) -> Reader:
    """A `table` from each value and its phrases, which are separated by bars."""
    return table({phrase.strip(): value for value, phrases in groups.items() for phrase in phrases.split("|")})


def _past_pauses(text: list[str], state: State) -> Iterator[State]:
    at, slots = state
    for step in (1, 2):
        if text[at + step - 1] in PAUSES:
            yield at + step, slots


def _parse(symbols: Iterator[str]) -> Choice:
    """Reads options up to the closing bracket, or the end of the pattern."""
    rows: list[list[frozenset[str] | Slot | Choice]] = [[]]
    for symbol in symbols:
        if symbol in ")]":
            break
        if symbol == "|":
            rows.append([])
        elif symbol in "([":
            inner = _parse(symbols)
            rows[-1] += (
                [Choice((*inner.rows, ()))] if symbol == "[" else inner.rows[0] if len(inner.rows) == 1 else [inner]
            )
        elif symbol.startswith("<"):
            name, _, reader = symbol[1:-1].partition(":")
            rows[-1].append(Slot(name, reader or name))
        else:
            rows[-1].append(frozenset({symbol.removeprefix("\\")}))
    single = [row[0] for row in rows if len(row) == 1 and isinstance(row[0], frozenset)]
    longer = [tuple(row) for row in rows if not (len(row) == 1 and isinstance(row[0], frozenset))]
    return Choice((*([(frozenset[str]().union(*single),)] if single else []), *longer))
