"""WordNet's definitions, from the copy that NLTK's downloader has put on the machine, if it has.

The files are read directly: importing NLTK and opening its reader would hold up a turn for seconds.
"""

from __future__ import annotations

import os
import re
import sys
import zipfile
from collections.abc import Iterator
from functools import lru_cache
from pathlib import Path

from conceptnet_loader import Graph
from conceptnet_loader.senses import MAIN

FILES = {"n": "noun", "v": "verb", "a": "adj", "r": "adv"}
ASIDES = re.compile(r"\s*\([^)]*\)")


def _nltk_folders() -> Iterator[Path]:
    """Where `nltk.data.path` looks."""
    yield from map(Path, filter(None, os.environ.get("NLTK_DATA", "").split(os.pathsep)))
    prefixes = (sys.prefix, f"{sys.prefix}/share", f"{sys.prefix}/lib", "/usr/share", "/usr/local/share")
    for parent in (os.path.expanduser("~"), *prefixes, os.environ.get("APPDATA", sys.prefix)):
        yield Path(parent, "nltk_data")


@lru_cache(maxsize=1)
def installed_wordnet() -> Path | zipfile.Path | None:
    for corpora in (folder / "corpora" for folder in _nltk_folders()):
        if os.path.isdir(corpora / "wordnet"):
            return corpora / "wordnet"
        if zipfile.is_zipfile(corpora / "wordnet.zip"):
            return zipfile.Path(corpora / "wordnet.zip", "wordnet/")
    return None


@lru_cache(maxsize=256)
def gloss_of(graph: Graph, word: str, pos: str) -> str | None:
    """The definition of the word's everyday sense, up to its first semicolon and without asides."""
    folder = installed_wordnet()
    senses = [sense for sense in graph.lexicon.senses(word) if sense.pos == pos]
    place = next((place for place, sense in enumerate(senses) if sense.marks & MAIN), None)
    if folder is None or place is None:
        return None
    try:
        # An index line: the word, its part of speech, its number of senses, ..., and last each sense's offset.
        entry = _entry(folder / f"index.{FILES[pos]}", word.replace(" ", "_").encode())
        if not entry or int(entry[2]) != len(senses):
            return None  # another edition, whose senses are numbered otherwise
        with (folder / f"data.{FILES[pos]}").open("rb") as data:
            data.seek(int(entry[place - len(senses)]))
            gloss = data.readline().decode().partition("|")[2]
    except (OSError, ValueError):
        return None
    gloss = re.split('[;:"]', ASIDES.sub("", gloss))[0].strip(" \n,.")
    return gloss if gloss and not (pos == "n" and gloss.endswith(" of")) else None  # a fragment defines nothing


def _entry(index: Path | zipfile.Path, word: bytes) -> list[bytes]:
    text = _index_text(index)
    low, high = 0, len(text)
    while low < high:  # the lines are sorted, and the licence at the top begins with spaces
        start = text.rfind(b"\n", 0, (low + high) // 2) + 1
        stop = text.find(b"\n", start) % (len(text) + 1)
        key = text[start:stop].partition(b" ")[0]
        if key == word:
            return text[start:stop].split()
        low, high = (stop + 1, high) if key < word else (low, start)
    return []


def _index_text(index: Path | zipfile.Path) -> bytes:
    if str(index) not in _INDEXES:
        _INDEXES[str(index)] = index.read_bytes()
    return _INDEXES[str(index)]


_INDEXES: dict[str, bytes] = {}  # four files, of 6 MB in all
