"""Capitals, in both directions."""

from __future__ import annotations

from nlpkit.english.phrasing import join_list
from nlpkit.reasoning.interface import Answer, Context
from nlpkit.reasoning.things.frames import Frame, Phrase
from nlpkit.reasoning.things.world import atlas
from nlpkit.reasoning.things.world.atlas import find_city, fold
from nlpkit.reasoning.things.world.mentions import named_territory, source_of, tell


def answer_capital(frame: Frame, context: Context) -> Answer | None:
    owners = frame.marked("of") or ([frame.phrases[-1]] if frame.has("'s") else [])
    if not owners and len(frame.phrases) == 1 and frame.asks == "what" and frame.has("of", "have"):
        name = frame.phrases[0].text  # "Lima is the capital of what?"
        found = [place for place in atlas.territories().values() if _is_same_city(name, place.capital)]
        if not (found := [place for place in found if place.kind == "country"] or found):
            return None
        text = f"{found[0].capital} is the capital of {join_list(map(str, found))}"
        return tell(text, join_list(place.name for place in found), text, source_of(found[0]))
    if len(owners) != 1 or not (known := _capital_of(owners[0], context)):
        return None
    place, capital, source = known
    text = f"the capital of {place} is {capital}"
    offered = [phrase.text for phrase in frame.phrases if phrase is not owners[0]]
    if place == "Georgia" and source == "GeoNames":
        return tell("the capital of the country Georgia is Tbilisi, and of the US state Atlanta", capital, text)
    if frame.asks == "what" or frame.has("or"):
        return tell(text, capital, text, source) if frame.has("or") == bool(offered) else None
    if len(offered) != 1:
        return None
    city = find_city(offered[0])
    if _is_same_city(offered[0], capital) or (city and _is_same_city(city.name, capital)):
        return tell(f"yes, {text}", "yes", text, source)
    return tell(f"no, {text}", "no", text, source) if fold(offered[0]) in atlas.cities() else None


def _capital_of(phrase: Phrase, context: Context) -> tuple[str, str, str] | None:
    """The place, its capital and the source."""
    place = named_territory(phrase, context)
    for edge in context.knowledge.stated(place.name.lower() if place else phrase.text):
        if edge.relation == "HasCapital" and not edge.negated:
            return str(place or phrase.text.title()), edge.end.title(), "the author's facts"
    return (str(place), place.capital, source_of(place)) if place and place.capital else None


def _is_same_city(name: str, capital: str) -> bool:
    """Both "Washington" and "Washington DC" are "Washington, D.C."."""
    asked, full = (fold(text).replace(",", "").replace(".", "") for text in (name, capital))
    return asked in (full, fold(capital).partition(",")[0])
