"""Identifies the kind of thing that a noun phrase stands for."""

from __future__ import annotations

from dataclasses import dataclass, replace

from nlpkit.english.inflection import is_plural, singular, third_person
from nlpkit.english.phrasing import capitalize_sentence, indefinite_article, is_mass_noun
from nlpkit.reasoning.interface import Answer, Context
from nlpkit.reasoning.things.authored import SOURCE, authored
from nlpkit.reasoning.things.catalog import senses
from nlpkit.reasoning.things.frames import Phrase
from nlpkit.reasoning.things.inheritance import inherit
from nlpkit.reasoning.things.thing import Thing
from normalizer_data import is_first_name


@dataclass(frozen=True, slots=True)
class Subject:
    """A thing, and the words for it in a reply."""

    senses: tuple[Thing, ...]
    noun: str  # singular or plural, as it was asked
    article: str
    is_plural: bool

    @property
    def thing(self) -> Thing:
        return self.senses[0]

    def __str__(self) -> str:
        return f"{self.article} {self.noun}".lstrip()

    def verb(self, base: str) -> str:
        """The verb in agreement with this subject."""
        return ("are" if base == "be" else base) if self.is_plural else third_person(base)

    def meaning(self, thing: Thing) -> Subject:
        return replace(self, senses=(thing,))

    def fact(self, detail: str) -> str:
        """A line of evidence."""
        source = self.thing.source
        origin = source if source == SOURCE else "model-written table" + (f", as {source}" if source else "")
        return f"{self.thing.name}: {detail} ({origin})"


def say(text: str, value: str | None, *evidence: str) -> Answer:
    return Answer(capitalize_sentence(text) + ".", value, evidence)


def subject_for(thing: Thing) -> Subject:
    """A thing that the question did not name."""
    return _worded((thing,), thing.name, "")


def identify(phrase: Phrase, context: Context) -> Subject | None:
    """The kind of thing that is meant; `None` if it is unknown, or may be a person or a thing that the user told of."""
    text = phrase.text
    name = singular(text)
    found = senses(text)
    if not found and not all(token.kind == "word" and token.tag[:2] != "VB" for token in phrase.tokens[:-1]):
        return None
    first = found[0] if found else inherit(name, context.graph)
    if (first := authored(name, first, context.knowledge)) is None:
        return None
    if not found and first.kind == "person" and not phrase.article and not is_plural(text):
        return None  # the graph knows famous people, and each is "a person"
    if not first.is_named and phrase.article not in ("a", "an") and not phrase.typical:
        is_counted = not is_plural(text) and "mass" not in first.traits
        if not phrase.article and not is_plural(text) and _is_name(phrase, is_counted):
            return None
        if (phrase.article == "the" or is_counted) and context.facts.mentions(name.rpartition(" ")[2]):
            return None
    return _worded((first, *found[1:]), text, phrase.article)


def identify_kind(phrase: Phrase, is_past: bool, context: Context, tables: tuple[str, ...] = ()) -> Subject | None:
    """As `identify`, for a question about one thing, where "the house" is some house but "the cheetah" is any.

    `tables` names further tables whose things are alike enough for "the" to mean any of them.
    """
    subject = identify(phrase, context)
    if subject is None or phrase.article != "the" or phrase.typical or subject.thing.is_named:
        return subject
    thing = subject.thing
    is_general = thing.table in ("animals", "food", "abstract", *tables) or thing.kind in ("body part", "instrument")
    return subject if (is_general and not is_past) or "human" in thing.name or thing.source == SOURCE else None


def _is_name(phrase: Phrase, is_counted: bool) -> bool:
    first = phrase.tokens[0]
    if first.text.istitle() and first.start > 0:
        return is_counted or is_first_name(phrase.text)
    return is_counted and first.tag == "NNP" and is_first_name(phrase.text)


def _worded(found: tuple[Thing, ...], text: str, article: str) -> Subject:
    thing = found[0]
    many = is_plural(text) and not thing.name.istitle()
    noun = text if many and not is_plural(thing.name) else thing.name
    if "the" in thing.traits and article not in ("a", "an") and not many:
        return Subject(found, noun, "the", False)
    is_uncounted = "mass" in thing.traits or (is_mass_noun(noun) and article not in ("a", "an"))
    return Subject(found, noun, "" if many or is_uncounted or thing.name.istitle() else indefinite_article(noun), many)
