"""Identifies the place that a noun phrase names."""

from __future__ import annotations

from nlpkit.english.phrasing import capitalize_sentence
from nlpkit.reasoning.interface import Answer, Context
from nlpkit.reasoning.things.catalog import lookup
from nlpkit.reasoning.things.frames import Frame, Phrase
from nlpkit.reasoning.things.world.atlas import Place, find_city, find_territory
from normalizer_data import is_first_name, is_name, is_word

FAMOUS_CITY = 400_000
QUANTIFIERS = frozenset({"some", "any", "all", "these", "other"})


def named_place(phrase: Phrase, context: Context, is_expected: bool = False) -> Place | None:
    territory = named_territory(phrase, context)
    if territory and not (is_expected and territory.name == "New York"):
        return territory
    return _city(phrase, context, is_expected)


def named_territory(phrase: Phrase, context: Context) -> Place | None:
    if phrase.article in ("a", "an") or (phrase.text == "us" and not phrase.article and phrase.tokens[0].text != "US"):
        return None
    return None if context.facts.mentions(phrase.text) and is_first_name(phrase.text) else find_territory(phrase.text)


def only_territory(frame: Frame, context: Context) -> Place | None:
    return named_territory(frame.phrases[0], context) if len(frame.phrases) == 1 and frame.asks == "what" else None


def source_of(place: Place) -> str:
    return "model-written table" if place.kind == "region" else "GeoNames"


def tell(text: str, value: str | None, fact: str, source: str = "GeoNames") -> Answer:
    return Answer(capitalize_sentence(text) + ("" if text.endswith(".") else "."), value, (f"{fact} ({source})",))


def _city(phrase: Phrase, context: Context, is_expected: bool) -> Place | None:
    """A city. Unless the question expects one, Sandra and "reading" are taken for a person and a word."""
    text = phrase.text
    if phrase.article or len(phrase.tokens) > 4 or any(token.kind != "word" for token in phrase.tokens):
        return None
    if not is_expected and (context.facts.mentions(text) or (lookup(text) and not phrase.tokens[0].text.istitle())):
        return None
    if not is_expected and (phrase.words[0] in QUANTIFIERS or (is_word(text) and not is_name(text))):
        return None  # not worth reading the cities for
    city = find_city(text)
    is_doubtful = not is_expected and (is_first_name(text) or is_word(text))
    return None if city and is_doubtful and city.population < FAMOUS_CITY else city
