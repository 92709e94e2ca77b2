"""Sentences of any length, read in pieces that a model can take."""

from collections.abc import Iterator, Sequence
from itertools import islice

from nlpkit.stages.tagging.parse import Model, Parse
from nlpkit.stages.tagging.trees import LONGEST_SENTENCE

BREAKS = (frozenset(".!?;:"), frozenset({","}), frozenset({"and", "but", "so", "then"}))  # best first


def parse_any_length(model: Model, sentences: Sequence[Sequence[str]]) -> list[Parse]:
    if max(map(len, sentences), default=0) <= LONGEST_SENTENCE:
        return model.parse(sentences)
    pieces = [list(_cut(words)) for words in sentences]
    parses = iter(model.parse([piece for sentence in pieces for piece in sentence]))
    return [_join(list(islice(parses, len(sentence)))) for sentence in pieces]


def _cut(words: Sequence[str]) -> Iterator[Sequence[str]]:
    first = 0
    while len(words) - first > LONGEST_SENTENCE:
        stops = range(first + LONGEST_SENTENCE * 3 // 4, first + LONGEST_SENTENCE // 4, -1)
        stop = next((stop for marks in BREAKS for stop in stops if words[stop - 1] in marks), stops[0])
        yield words[first:stop]
        first = stop
    yield words[first:]


def _join(pieces: list[Parse]) -> Parse:
    """The first piece's root is the sentence's; the other roots hang from it."""
    whole, *others = pieces
    root = whole.deps.index("ROOT")
    for piece in others:
        first = len(whole.tags)
        whole.tags.extend(piece.tags)
        whole.marks.extend(piece.marks)
        whole.heads.extend(root if head == word else first + head for word, head in enumerate(piece.heads))
        whole.deps.extend("dep" if dep == "ROOT" else dep for dep in piece.deps)
    return whole
