"""The stage that gives each token its tag, lemma and place in the parse, and finds the named entities."""

from __future__ import annotations

import os
from collections.abc import Iterable, Iterator, Sequence
from functools import cache, partial

from nlpkit.annotations import Entity, Token
from nlpkit.errors import InputError
from nlpkit.message import Message
from nlpkit.stages.base import Stage
from nlpkit.stages.tagging.cache import WordCache
from nlpkit.stages.tagging.lemmas import MODEL_FOLDER, lemmatize
from nlpkit.stages.tagging.parse import Model, Parse
from nlpkit.stages.tagging.pieces import parse_any_length


class Tagger(Stage):
    """The shipped model, or the spaCy English model with the given name or folder.

    >>> Tagger().tag(["My", "name", "is", "Bill"])
    ['PRP$', 'NN', 'VBZ', 'NNP']
    """

    name = "tagger"
    needs = ("tokens",)
    adds = ("tags", "dependencies", "entities")

    def __init__(self, model: str | os.PathLike[str] | None = None) -> None:
        self.model = None if model is None else os.fspath(model)
        if self.model is not None:
            _load(self.model)  # a wrong name fails here, not at the first message

    def __call__(self, message: Message) -> Message:
        return self.batch([message])[0]

    def batch(self, messages: Sequence[Message]) -> list[Message]:
        places, sentences = [], []
        for message in messages:
            message.entities = []
            for segment in message.segments:
                if tokens := message.tokens[segment.first : segment.stop]:
                    places.append((message, segment.first, tokens))
                    sentences.append([token.text for token in tokens])
        for (message, first, tokens), parse in zip(places, parse_any_length(_load(self.model), sentences), strict=True):
            _annotate(tokens, first, parse)
            if parse.marks.count("O") < len(tokens):
                message.entities += _entities(message.raw, tokens, parse.marks)
        return list(messages)

    def tag(self, words: Iterable[str]) -> list[str]:
        """Penn tags for the words of one sentence."""
        sentence = list(words) if isinstance(words, Iterable) and not isinstance(words, str) else None
        if sentence is None or not all(isinstance(word, str) for word in sentence):
            raise InputError("tag takes a list of words; for a text, use nlpkit.parse(text).tagged_words")
        return parse_any_length(_load(self.model), [sentence])[0].tags if sentence else []


@cache
def _load(name: str | None) -> Model:
    """Each model is loaded once in a process, and is no part of a pickled stage."""
    if name is None:
        from nlpkit.stages.tagging.onnx_model import OnnxModel

        return OnnxModel(MODEL_FOLDER)
    from nlpkit.stages.tagging.spacy_model import SpacyModel

    return SpacyModel(name)


_LEMMAS = WordCache(lambda tag: WordCache(partial(lemmatize, tag=tag)))


def _annotate(tokens: list[Token], first: int, parse: Parse) -> None:
    for token, tag, head, dep in zip(tokens, parse.tags, parse.heads, parse.deps, strict=True):
        token.tag, token.head, token.dep = tag, first + head, dep
        token.lemma = _LEMMAS[tag][token.text]


def _entities(raw: str, tokens: list[Token], marks: list[str]) -> Iterator[Entity]:
    """An entity runs on over every I mark after its first word, whose label it takes. Emoji are in none."""
    marks = ["O" if token.kind == "emoji" else mark for token, mark in zip(tokens, marks, strict=True)]
    stop = 0
    for first, mark in enumerate(marks):
        if first >= stop and mark != "O" and tokens[first].kind != "punctuation":
            stop = first + 1
            while stop < len(marks) and marks[stop][0] == "I":
                stop += 1
            start, end = tokens[first].start, tokens[stop - 1].end
            yield Entity(raw[start:end], mark[2:], start, end)
