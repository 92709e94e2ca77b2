"""Text as AIML's patterns see it: sentences of words, with case and punctuation ignored."""

from __future__ import annotations

import re
import unicodedata
from collections.abc import Container, Iterator
from functools import cache
from importlib.util import find_spec
from threading import Lock
from typing import Any

from nlpkit.script.languages.whole_words import ADDRESS, LETTER, LINK, NUMBER
from nlpkit.script.words import Mark, WordLists, Words

WORD = re.compile(rf"[$€£]?({LINK}|{ADDRESS}|{NUMBER}(?!{LETTER})|{LETTER}+)%?|([^\w\s\x00-\x7f])")
SENTENCE_END = re.compile(r"(?<![.!?])[.!?]++[\"')]*+(?:\s+|$)|[。！？\n]+")
TAG = re.compile(r"<[^<>]*>")
KANA = re.compile(r"[\u3040-\u30ff]")
JAPANESE = re.compile(r"[\u3040-\u30ff\u3400-\u9fff]")
NO_BRACKETS = str.maketrans("<>", "  ")

_segmenting = Lock()


class SpanWords(Words):
    """Words whose captures keep the punctuation between them, but nothing that could open a tag in HTML."""

    __slots__ = ("source", "spans")

    def __init__(self, source: str, found: list[tuple[str, int, int]], lists: WordLists | None) -> None:
        typed = [word for word, _, _ in found]
        super().__init__(list(map(str.casefold, typed)), typed, lists)
        self.source, self.spans = source, found

    def text(self, start: int, end: int) -> str:
        if start == end:
            return ""
        return self.source[self.spans[start][1] : self.spans[end - 1][2]].translate(NO_BRACKETS)


class Sets(WordLists):
    """A bot's sets, and the built-in `number`."""

    def marks(self, words: Words, at: int) -> list[Mark]:
        found = super().marks(words, at)
        is_number = at < len(words.forms) and words.forms[at].isdecimal()
        return [*found, ("number", at + 1)] if is_number and ("number", at + 1) not in found else found


def words_of(text: str, lists: WordLists | None = None, symbols: Container[str] = (), japanese: bool = False) -> Words:
    """`symbols` are the emoji and the like that count as words, because some pattern has them."""
    if text.isascii() and text.replace(" ", "").isalnum():
        return Words(text.lower().split(), text.split(), lists)
    text = unicodedata.normalize("NFC", text)
    found = [(word[1] or word[2], *word.span()) for word in WORD.finditer(text) if word[1] or word[2] in symbols]
    return SpanWords(text, list(_segmented(found)) if japanese else found, lists)


def phrase(text: str) -> str:
    """A set's member or a map's key in the form in which it is looked up."""
    return " ".join(words_of(text).forms)


def sentences_of(text: str) -> list[str]:
    return [sentence for sentence in SENTENCE_END.split(text) if sentence and not sentence.isspace()]


def last_sentences(reply: str) -> list[str]:
    """A reply's sentences without markup, the last first."""
    return sentences_of(TAG.sub(" ", reply) if "<" in reply else reply)[::-1]


@cache
def has_segmenter() -> bool:
    return find_spec("janome") is not None


@cache
def _segmenter() -> Any:
    from janome.tokenizer import Tokenizer

    return Tokenizer(wakati=True)


def _segmented(found: list[tuple[str, int, int]]) -> Iterator[tuple[str, int, int]]:
    for word, start, end in found:
        if not JAPANESE.search(word):
            yield word, start, end
            continue
        with _segmenting:
            pieces = list(_segmenter().tokenize(word))
        for piece in pieces:
            yield piece, start, start + len(piece)
            start += len(piece)
