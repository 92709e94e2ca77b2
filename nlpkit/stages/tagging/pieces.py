"""Sentences of any length, read in pieces that a model can take."""

from collections.abc import Iterator, Sequence

from nlpkit.stages.tagging.parse import Model, Parse
from nlpkit.stages.tagging.trees import LONGEST_SENTENCE

BREAKS = (frozenset(".!?;:"), frozenset({","}), frozenset({"and", "but", "so", "then"}))  # best first
LONGEST_WORDLESS = 20  # a longer run of numbers and marks has no grammar for a model to find
MARK_TAGS = {**dict.fromkeys("([{", "-LRB-"), **dict.fromkeys(")]}", "-RRB-"), **dict.fromkeys(".!?", "."), ",": ","}


def parse_any_length(model: Model, sentences: Sequence[Sequence[str]]) -> list[Parse]:
    if max(map(len, sentences), default=0) <= LONGEST_WORDLESS:
        return model.parse(sentences)
    pieces = [[(piece, _parse_wordless(piece)) for piece in _cut(words)] for words in sentences]
    parses = iter(model.parse([piece for sentence in pieces for piece, parse in sentence if parse is None]))
    return [_join([parse or next(parses) for _, parse in sentence]) for sentence in pieces]


def _parse_wordless(words: Sequence[str]) -> Parse | None:
    if len(words) <= LONGEST_WORDLESS or any(len(word) > 1 and word.isalpha() for word in words):
        return None
    tags = [MARK_TAGS.get(word) or ("CD" if word[-1:].isdigit() else "SYM") for word in words]
    deps = ["ROOT", *("dep" if tag == "CD" else "punct" for tag in tags[1:])]
    return Parse(tags, ["O"] * len(words), [0] * len(words), deps)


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
