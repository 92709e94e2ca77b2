"""What the stages find in a text. Every `start` and `end` is a character offset into `Message.raw`."""

from __future__ import annotations

from dataclasses import dataclass
from datetime import date, datetime
from fractions import Fraction
from typing import TYPE_CHECKING, Literal

if TYPE_CHECKING:
    from nlpkit.expression import Expression
    from qtypes import Question

TokenKind = Literal["word", "number", "punctuation", "symbol", "emoji", "link", "code"]


@dataclass(slots=True)
class Token:
    """A normalized word or mark. Tokens that expand one typed word, as "y'all" does, may share its span."""

    text: str
    start: int
    end: int
    kind: TokenKind = "word"
    space: str = ""  # what follows it in `Message.text`
    lemma: str = ""  # lower case
    tag: str = ""  # Penn Treebank
    head: int = -1  # an index into `Message.tokens`; a root points at itself
    dep: str = ""  # spaCy's English labels


@dataclass(slots=True)
class Sentence:
    """The tokens `first` up to `stop` of a message, and what holds for them as a whole."""

    first: int
    stop: int
    question: Question | None = None
    sentiment: float = 0.0
    subjectivity: float = 0.0
    expression: Expression | None = None


@dataclass(frozen=True, slots=True)
class Rewrite:
    """One change that the normalizer made."""

    typed: str
    replacement: str
    kind: str
    start: int
    end: int


@dataclass(frozen=True, slots=True)
class Entity:
    """A named thing as typed, with one of spaCy's English labels."""

    text: str
    label: str
    start: int
    end: int


@dataclass(frozen=True, slots=True)
class NumberMention:
    """An exact number. `unit` is a currency code, "%" or empty."""

    value: int | Fraction
    start: int
    end: int
    unit: str = ""
    ordinal: bool = False


@dataclass(frozen=True, slots=True)
class DateMention:
    """A day, or a moment when the text gives a time."""

    value: date | datetime
    start: int
    end: int


@dataclass(frozen=True, slots=True)
class ConceptMention:
    """A concept of the graph, under the graph's name for it."""

    name: str
    start: int
    end: int
