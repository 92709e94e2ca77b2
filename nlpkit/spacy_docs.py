"""Between a message and a spaCy `Doc`."""

from __future__ import annotations

from bisect import bisect_left
from functools import cache
from typing import TYPE_CHECKING

import spacy
from spacy.tokens import Doc

if TYPE_CHECKING:
    from spacy.vocab import Vocab

    from nlpkit.message import Message


@cache
def _english() -> Vocab:
    return spacy.blank("en").vocab


def message_to_doc(message: Message) -> Doc:
    tokens = message.tokens
    words, spaces = [token.text for token in tokens], [bool(token.space) for token in tokens]
    if not tokens or not tokens[0].dep:
        firsts = {segment.first for segment in message.segments}
        return Doc(_english(), words, spaces, sent_starts=[index in firsts for index in range(len(tokens))])
    return Doc(
        _english(),
        words,
        spaces,
        tags=[token.tag for token in tokens],
        lemmas=[token.lemma for token in tokens],
        heads=[token.head for token in tokens],
        deps=[token.dep for token in tokens],
        ents=_entity_tags(message),
    )


def _entity_tags(message: Message) -> list[str]:
    starts = [token.start for token in message.tokens]
    tags = ["O"] * len(starts)
    for entity in message.entities:
        first = bisect_left(starts, entity.start)
        for index in range(first, bisect_left(starts, entity.end)):
            tags[index] = f"{'B' if index == first else 'I'}-{entity.label}"
    return tags
