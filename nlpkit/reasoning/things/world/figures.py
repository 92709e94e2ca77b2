"""How large a place is, and what is spoken and spent there."""

from __future__ import annotations

from nlpkit.english.phrasing import join_list
from nlpkit.reasoning.interface import Answer, Context
from nlpkit.reasoning.things.catalog import lookup
from nlpkit.reasoning.things.frames import Frame
from nlpkit.reasoning.things.units import KILOMETERS_IN_MILE, bare, rounded, spoken
from nlpkit.reasoning.things.world import atlas
from nlpkit.reasoning.things.world.atlas import Place, countries
from nlpkit.reasoning.things.world.mentions import named_place, named_territory, only_territory, source_of, tell

LARGER = {"larger": 1, "bigger": 1, "largest": 1, "biggest": 1, "smaller": -1, "smallest": -1}


def answer_currency(frame: Frame, context: Context) -> Answer | None:
    place = only_territory(frame, context)
    if place is None or not place.country or not (currency := countries()[place.country].currency.lower()):
        return None
    return tell(f"the currency of {place} is the {currency}", currency, f"{place.name}: currency {currency}")


def answer_language(frame: Frame, context: Context) -> Answer | None:
    place = only_territory(frame, context)
    if place is None or not place.country or not (spoken_there := countries()[place.country].languages):
        return None
    verb = "languages of {} are" if " and " in spoken_there else "language of {} is"
    return tell(f"the main {verb.format(place)} {spoken_there}", spoken_there, f"{place.name}: language {spoken_there}")


def answer_population(frame: Frame, context: Context) -> Answer | None:
    if len(frame.phrases) != 1 or frame.asks != "what" or not (frame.has("population") or frame.has("many")):
        return None
    place = named_place(frame.phrases[0], context, is_expected=frame.has("population"))
    if place is None or not place.population:
        return None
    count = rounded(place.population, 2)
    return tell(f"{place} has about {spoken(count)} people", bare(count), f"{place.name}: {place.population} people")


def answer_area(frame: Frame, context: Context) -> Answer | None:
    place = only_territory(frame, context)
    if place is None or place.area < 10 or not frame.has("how", "what"):
        return None
    area, miles = rounded(place.area, 2), rounded(place.area / KILOMETERS_IN_MILE**2, 2)
    text = f"{place} covers about {spoken(area)} square kilometers ({spoken(miles)} square miles)"
    return tell(text, f"{bare(area)} square kilometers", f"{place.name}: {place.area:.0f} km²", source_of(place))


def answer_larger(frame: Frame, context: Context) -> Answer | None:
    word = next(cue for cue in frame.cues if cue in LARGER)
    if len(frame.phrases) == 1:
        return _largest_within(frame, context) if word in ("largest", "biggest") else None
    if not frame.has("or", "than") or frame.has("than") != (frame.asks == "whether" and not frame.has("or")):
        return None
    found: list[Place] = []
    for phrase in frame.phrases:
        is_thing = lookup(phrase.text) is not None and not any(place.kind == "country" for place in found)
        if not (place := named_territory(phrase, context) if is_thing else named_place(phrase, context)):
            return None
        found.append(place)
    by_people = frame.has("population") or all(place.kind == "city" for place in found)
    sizes = {place: place.population if by_people else place.area for place in found}
    best, second, *_ = [*sorted(sizes, key=sizes.__getitem__, reverse=LARGER[word] > 0), found[0]]
    if not all(sizes.values()) or 1 / 1.15 < sizes[best] / sizes[second] < 1.15:
        return None
    rank = f"{word[:-3]}er" if word.endswith("est") else word
    rivals = join_list(str(place) for place in found if place != best)
    text = f"{best} is {rank} than {rivals} by {'population' if by_people else 'area'}"
    fact = ", ".join(f"{place.name} {size:.0f}" for place, size in sizes.items())
    if frame.has("or"):
        return tell(text, best.name, fact)
    verdict = "yes" if best == found[0] else "no"
    return tell(f"{verdict}, {text}", verdict, fact) if len(found) == 2 else None


def _largest_within(frame: Frame, context: Context) -> Answer | None:
    place = only_territory(frame, context)
    if place is None:
        return None
    if frame.has("country") and place.kind == "continent" and not frame.has("population"):
        kind, sizes = "country", {c: c.area for c in countries().values() if c.within.startswith(place.name)}
    elif frame.has("city") and (place.kind == "country" or place.country == "US"):
        state = place.name if place.kind == "region" else None
        inside = (c for rivals in atlas.cities().values() for c in rivals if c.country == place.country)
        kind, sizes = "city", {atlas.as_place(c): c.population for c in inside if state in (None, c.state)}
    else:
        return None
    ranked = sorted(sizes, key=sizes.__getitem__, reverse=True)
    if not ranked or (ranked[1:] and sizes[ranked[0]] < sizes[ranked[1]] * (1.1 if kind == "city" else 1.01)):
        return None
    text = f"the largest {kind} in {place} is {ranked[0]}"
    return tell(text, ranked[0].name, text)
