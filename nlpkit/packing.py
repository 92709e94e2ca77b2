"""A message as plain tuples, which cross between processes several times faster than its objects."""

from dataclasses import fields
from itertools import starmap
from operator import attrgetter
from typing import Any

from nlpkit.annotations import ConceptMention, DateMention, Entity, NumberMention, Rewrite, Sentence, Token
from nlpkit.message import Message

KINDS = (Token, Sentence, Rewrite, Entity, NumberMention, DateMention, ConceptMention)  # in the order of its fields
AS_TUPLE = [attrgetter(*(field.name for field in fields(kind))) for kind in KINDS]
LISTS = attrgetter(*[field.name for field in fields(Message)][2:-1])


def pack(message: Message) -> tuple[Any, ...]:
    lists = [items and list(map(as_tuple, items)) for as_tuple, items in zip(AS_TUPLE, LISTS(message), strict=True)]
    return message.raw, message.now, lists, message.extras


def unpack(packed: tuple[Any, ...]) -> Message:
    raw, now, lists, extras = packed
    parts: list[Any] = [rows and list(starmap(kind, rows)) for kind, rows in zip(KINDS, lists, strict=True)]
    return Message(raw, now, *[*parts, extras])
