"""The tables of replacements: model-written text files, and tries compiled from public lists."""

from dataclasses import dataclass
from functools import cache
from typing import Any

import marisa_trie

from normalizer_data.lexicon import DATA

WRITTEN = ("contraction", "abbreviation", "texting", "misspelling")
COMPILED = ("british", "misspelling")
KINDS = tuple(dict.fromkeys(WRITTEN + COMPILED))


@dataclass(frozen=True, slots=True)
class Replacement:
    """The standard form of a word. `when` names the context that it needs, and is empty if any will do."""

    text: str
    kind: str
    when: str = ""


def replacements(word: str) -> tuple[Replacement, ...]:
    """What a word may stand for, in the order in which to try the contexts.

    >>> replacements("Colour")
    (Replacement(text='color', kind='british', when=''),)
    """
    word = word.lower().replace("’", "'")
    if written := _written().get(word):
        return written
    if word.isascii():
        for kind in COMPILED:
            for key in _compiled(kind).keys(word + "\t"):
                return (Replacement(key.partition("\t")[2], kind),)
    return ()


def table(kind: str) -> dict[str, str]:
    """Every entry of one kind that holds in any context.

    >>> table("texting")["pls"]
    'please'
    """
    if kind not in KINDS:
        raise ValueError(f"there is no {kind!r} table; the tables are {', '.join(KINDS)}")
    compiled = dict(key.split("\t") for key in _compiled(kind).keys("")) if kind in COMPILED else {}
    written = {word: first.text for word, (first, *_) in _written().items() if first.kind == kind and not first.when}
    return {word: text for word, text in compiled.items() if word not in _written()} | written


@cache
def _compiled(kind: str) -> Any:
    return marisa_trie.Trie().mmap(str(DATA / f"{kind}.marisa"))


@cache
def _written() -> dict[str, tuple[Replacement, ...]]:
    """A line is `typed typed = replacement`, with `;` between entries. A `[context]` holds for the lines below it."""
    entries: dict[str, tuple[Replacement, ...]] = {}
    for kind in WRITTEN:
        when = ""
        for line in (DATA / f"{kind}.txt").read_text("utf-8").splitlines():
            if line.startswith("["):
                when = line.strip("[]")
            elif line and not line.startswith("#"):
                for typed, text in (entry.split(" = ") for entry in line.split("; ")):
                    replacement = Replacement(text, kind, when)
                    for word in typed.split():
                        entries[word] = (*entries.get(word, ()), replacement)
    return entries
