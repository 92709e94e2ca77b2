"""A script's own table of replacements, applied in one pass with the longest match first."""

from __future__ import annotations

import re
from collections.abc import Iterable
from itertools import groupby
from typing import NamedTuple

MAX_LENGTH = 200
CLUE = re.compile(r"[^\W_]+")


class Substitution(NamedTuple):
    old: str
    new: str
    before: str = r"(?<!\w)"  # what must hold at each edge, as a regular expression
    after: str = r"(?!\w)"


class Substitutions:
    """Letter case is ignored, and what one entry writes no other rewrites."""

    def __init__(self, entries: Iterable[Substitution]) -> None:
        usable = [entry._replace(old=entry.old.lower()) for entry in entries if 0 < len(entry.old) <= MAX_LENGTH]
        edges = sorted({entry.before for entry in usable}, reverse=True)
        groups = [{entry.old: entry for entry in usable if entry.before == edge} for edge in edges]
        self.tables = [{old: entry.new for old, entry in group.items()} for group in groups]
        branches = [
            f"{edge}({_trie(sorted((old, entry.after) for old, entry in group.items()))})"
            for edge, group in zip(edges, groups, strict=True)
        ]
        # Text that has none of these words needs no search, if every entry is of whole words.
        clues = [CLUE.findall(entry.old)[-1:] if entry.before and entry.after else [] for entry in usable]
        self.clues = frozenset(clue for (clue,) in clues) if all(clues) else None
        self.brought = {word for old, new, _, _ in usable for word in CLUE.findall(new.lower()) if word not in old}
        self.pattern = re.compile("|".join(branches), re.IGNORECASE) if branches else None

    def apply(self, text: str) -> str:
        return self.pattern.sub(self._replacement, text) if self.pattern else text

    def _replacement(self, found: re.Match[str]) -> str:
        return self.tables[(found.lastindex or 1) - 1].get(found[0].lower(), found[0])


def _trie(entries: list[tuple[str, str]]) -> str:
    """An expression for sorted texts and their ends. It shares their beginnings, so more texts cost little."""
    branches = [
        re.escape(first) + _trie([(text[1:], after) for text, after in group])
        for first, group in groupby((entry for entry in entries if entry[0]), key=lambda entry: entry[0][0])
    ]
    branches += [after for text, after in entries if not text]
    return branches[0] if len(branches) == 1 else f"(?:{'|'.join(branches)})"
