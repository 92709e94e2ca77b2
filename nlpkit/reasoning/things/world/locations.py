"""Where a place is, and what is near it."""

from __future__ import annotations

import math

from nlpkit.english.phrasing import join_list
from nlpkit.reasoning.interface import Answer, Context
from nlpkit.reasoning.things.frames import Frame
from nlpkit.reasoning.things.units import KILOMETERS_IN_MILE, bare, rounded, spoken
from nlpkit.reasoning.things.world import atlas
from nlpkit.reasoning.things.world.atlas import Place, countries, find_city, find_territory, fold
from nlpkit.reasoning.things.world.mentions import named_place, named_territory, source_of, tell

EARTH_RADIUS = 6371  # kilometers


def answer_location(frame: Frame, context: Context) -> Answer | None:
    asked = next((level for level in ("continent", "country", "state", "city") if frame.has(level)), None)
    if len(frame.phrases) != 1 or not frame.has("where", "what", "which") or not frame.has("be", "belong"):
        return None
    if asked and not frame.has("in", "on", "of", "to", "located"):
        return None
    if landmark := atlas.landmarks().get(fold(frame.phrases[0].text)):
        return _landmark(*landmark, asked)
    place = named_place(frame.phrases[0], context, is_expected=bool(asked))
    containers = _containers(place) if place else {}
    levels = ["state", "country"] if "country" in containers else ["continent"]
    if asked and not frame.has("where"):
        levels = [asked]
    if place is None or not (shown := [containers[level] for level in levels if level in containers]):
        return None
    text = f"{place} is in {', in '.join(shown)}"
    return tell(text, ", ".join(name.removeprefix("the ") for name in shown), text, source_of(place))


def _landmark(name: str, where: str, asked: str | None) -> Answer | None:
    place = (find_territory(where) or find_city(where.partition(",")[0])) if asked else None
    if asked and not (place and place.kind == asked):
        where = _containers(place).get(asked, "") if place else ""
    text = f"{name} is in {where}"
    return tell(text, where.removeprefix("the "), text, "model-written table") if where else None


def answer_whether_in(frame: Frame, context: Context) -> Answer | None:
    if len(frame.phrases) != 2 or frame.phrases[1].marker != "in" or not frame.has("be") or frame.has("or"):
        return None
    outer = named_territory(frame.phrases[1], context)
    if outer is None or (inner := named_place(frame.phrases[0], context)) is None or inner.kind == "continent":
        return None
    level = outer.kind if outer.kind != "region" else "state" if outer.country == "US" else "country"
    actual = _containers(inner).get(level)
    if actual is None or (outer.kind == "region" and outer.country == inner.country != "US"):
        return None
    text = f"{inner} is in {actual}"
    if str(outer) in actual.split(" and ") or str(outer) == actual:
        return tell(f"yes, {text}", "yes", text)
    has_namesake = inner.kind == "city" and outer.country and find_city(inner.name, outer.country) not in (None, inner)
    return None if has_namesake or inner.name == "Georgia" else tell(f"no, {text}", "no", text)


def answer_neighbors(frame: Frame, context: Context) -> Answer | None:
    found = [named_territory(phrase, context) for phrase in frame.phrases]
    named = [place for place in found if place and place.kind == "country"]
    if not len(found) == len(named) == (2 if frame.asks == "whether" else 1):
        return None
    place, *others = named
    neighbors = sorted((countries()[code] for code in place.neighbors), key=lambda country: country.name)
    text = f"{place} borders {join_list(map(str, neighbors)) or 'no other country by land'}"
    if others:
        verdict = "yes" if others[0] in neighbors else "no"
        return tell(f"{verdict}, {text}", verdict, text)
    return tell(text, join_list(country.name for country in neighbors) or "none", text)


def answer_distance(frame: Frame, context: Context) -> Answer | None:
    if len(frame.phrases) != 2 or frame.asks != "what" or not frame.has("from", "between", "to", "apart"):
        return None
    one = named_place(frame.phrases[0], context, is_expected=True)
    other = one and named_place(frame.phrases[1], context, is_expected=True)
    if not (one and one.position and other and other.position) or one == other:
        return None
    north, east, other_north, other_east = map(math.radians, (*one.position, *other.position))
    haversine = math.sin((north - other_north) / 2) ** 2
    haversine += math.cos(north) * math.cos(other_north) * math.sin((east - other_east) / 2) ** 2
    distance = 2 * EARTH_RADIUS * math.asin(math.sqrt(haversine))
    kilometers, miles = rounded(distance, 2), rounded(distance / KILOMETERS_IN_MILE, 2)
    text = f"{one} is about {spoken(kilometers)} kilometers ({spoken(miles)} miles) from {other}, in a straight line"
    return tell(text, f"{bare(kilometers)} kilometers", f"{one} is at {one.position} and {other} at {other.position}")


def _containers(place: Place) -> dict[str, str]:
    """The state, country and continent that a place is in."""
    if place.kind == "continent":
        return {}
    country = countries()[place.country]
    if place.kind == "country":
        return {"continent": country.within}
    is_astride = " and " in country.within  # which side a city is on, we do not know
    state = {"state": place.within} if place.within else {}
    return state | {"country": str(country)} | ({} if is_astride else {"continent": country.within})
