"""Capitals, and where countries and cities are, how large, and what is spoken and spent there."""

from __future__ import annotations

import math
from collections.abc import Callable

from nlpkit.english.phrasing import join_list
from nlpkit.message import Message
from nlpkit.reasoning.interface import Answer, Context
from nlpkit.reasoning.things import atlas
from nlpkit.reasoning.things.atlas import Place, countries, find_city, find_territory, fold
from nlpkit.reasoning.things.catalog import lookup
from nlpkit.reasoning.things.frames import Frame, Phrase, Vocabulary, read_frame, words
from nlpkit.reasoning.things.units import bare, rounded, spoken
from normalizer_data import is_first_name, is_word

EARTH_RADIUS = 6371  # kilometers
KILOMETERS_IN_MILE = 1.609344
FAMOUS_CITY = 400_000
LARGER = {"larger": 1, "bigger": 1, "largest": 1, "biggest": 1, "smaller": -1, "smallest": -1}
Handler = Callable[[Frame, Context], Answer | None]


def places(message: Message, context: Context) -> Answer | None:
    """Answers "What is the capital of Peru?", "Which country is Lisbon in?" and the like."""
    if not message.is_question and message.tokens and message.tokens[0].text.lower() not in OPENINGS:
        return None
    frame = read_frame(message, VOCABULARY, atlas.long_names)
    if frame is None or not 1 <= len(frame.phrases) <= 8 or frame.is_past:
        return None
    cues = set(frame.cues) - LINKS
    for topic, extras, handler in TOPICS:
        if cues & topic and cues <= topic | extras:
            return handler(frame, context)
    return _is_within(frame, context) if not cues and frame.asks == "whether" else None


def _say(text: str, value: str | None, fact: str, source: str = "GeoNames") -> Answer:
    return Answer(text[0].upper() + text[1:] + ("" if text.endswith(".") else "."), value, (f"{fact} ({source})",))


def _territory(phrase: Phrase, context: Context) -> Place | None:
    if phrase.article in ("a", "an") or (phrase.text == "us" and not phrase.article and phrase.tokens[0].text != "US"):
        return None
    return None if context.facts.mentions(phrase.text) and is_first_name(phrase.text) else find_territory(phrase.text)


def _city(phrase: Phrase, context: Context, is_expected: bool) -> Place | None:
    """A city. Unless the question expects one, Sandra and "reading" are taken for a person and a word."""
    text = phrase.text
    if phrase.article or len(phrase.tokens) > 4 or any(token.kind != "word" for token in phrase.tokens):
        return None
    if not is_expected and (context.facts.mentions(text) or (lookup(text) and not phrase.tokens[0].text.istitle())):
        return None
    city = find_city(text)
    is_doubtful = not is_expected and (is_first_name(text) or is_word(text))
    return None if city and is_doubtful and city.population < FAMOUS_CITY else city


def _place(phrase: Phrase, context: Context, is_expected: bool = False) -> Place | None:
    territory = _territory(phrase, context)
    if territory and not (is_expected and territory.name == "New York"):
        return territory
    return _city(phrase, context, is_expected)


def _only_territory(frame: Frame, context: Context) -> Place | None:
    return _territory(frame.phrases[0], context) if len(frame.phrases) == 1 and frame.asks == "what" else None


def _source(place: Place) -> str:
    return "model-written table" if place.kind == "region" else "GeoNames"


def _capital_of(phrase: Phrase, context: Context) -> tuple[str, str, str] | None:
    """The place, its capital and the source."""
    place = _territory(phrase, context)
    for edge in context.knowledge.stated(place.name.lower() if place else phrase.text):
        if edge.relation == "HasCapital" and not edge.negated:
            return str(place or phrase.text.title()), edge.end.title(), "the author's facts"
    return (str(place), place.capital, _source(place)) if place and place.capital else None


def _is_same_city(one: str, other: str) -> bool:
    return fold(one).replace(",", "").replace(".", "") in (
        fold(other).replace(",", "").replace(".", ""),
        fold(other).split(",")[0],
    )


def _capital(frame: Frame, context: Context) -> Answer | None:
    owners = frame.marked("of") or ([frame.phrases[-1]] if frame.has("'s") else [])
    if not owners and len(frame.phrases) == 1 and frame.asks == "what" and frame.has("of", "have"):
        name = frame.phrases[0].text  # "Lima is the capital of what?"
        found = [place for place in atlas.territories().values() if _is_same_city(name, place.capital)]
        if not (found := [place for place in found if place.kind == "country"] or found):
            return None
        text = f"{found[0].capital} is the capital of {join_list(map(str, found))}"
        return _say(text, join_list(place.name for place in found), text, _source(found[0]))
    if len(owners) != 1 or not (known := _capital_of(owners[0], context)):
        return None
    place, capital, source = known
    text = f"the capital of {place} is {capital}"
    offered = [phrase.text for phrase in frame.phrases if phrase is not owners[0]]
    if place == "Georgia" and source == "GeoNames":
        return _say("the capital of the country Georgia is Tbilisi, and of the US state Atlanta", capital, text)
    if frame.asks == "what" or frame.has("or"):
        return _say(text, capital, text, source) if frame.has("or") == bool(offered) else None
    if len(offered) != 1:
        return None
    city = find_city(offered[0])
    if _is_same_city(offered[0], capital) or (city and _is_same_city(city.name, capital)):
        return _say(f"yes, {text}", "yes", text, source)
    return _say(f"no, {text}", "no", text, source) if fold(offered[0]) in atlas.cities() else None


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


def _location(frame: Frame, context: Context) -> Answer | None:
    asked = next((cue for cue in frame.cues if cue in ("state", "country", "continent")), None)
    if (
        len(frame.phrases) != 1
        or frame.asks != "what"
        or not frame.has("where", "what", "which")
        or not frame.has("be", "do")
    ):
        return None
    if asked and not frame.has("in", "on", "of", "to", "located"):
        return None
    place = _place(frame.phrases[0], context, is_expected=bool(asked))
    if place is None or not (containers := _containers(place)):
        return None
    if asked is None:
        shown = [containers[level] for level in ("state", "country") if level in containers] or [
            containers["continent"]
        ]
    elif asked in containers:
        shown = [containers[asked]]
    else:
        return None
    text = f"{place} is in {', in '.join(shown)}"
    return _say(text, shown[0].removeprefix("the "), text, _source(place))


def _is_within(frame: Frame, context: Context) -> Answer | None:
    if len(frame.phrases) != 2 or frame.phrases[1].marker != "in" or not frame.has("be") or frame.has("or"):
        return None
    outer = _territory(frame.phrases[1], context)
    if outer is None or (inner := _place(frame.phrases[0], context)) is None or inner.kind == "continent":
        return None
    level = outer.kind if outer.kind != "region" else "state" if outer.country == "US" else "country"
    actual = _containers(inner).get(level)
    if actual is None or (outer.kind == "region" and outer.country == inner.country != "US"):
        return None
    text = f"{inner} is in {actual}"
    if str(outer) in actual.split(" and ") or str(outer) == actual:
        return _say(f"yes, {text}", "yes", text)
    has_namesake = inner.kind == "city" and outer.country and find_city(inner.name, outer.country) not in (None, inner)
    return None if has_namesake or inner.name == "Georgia" else _say(f"no, {text}", "no", text)


def _currency(frame: Frame, context: Context) -> Answer | None:
    place = _only_territory(frame, context)
    if place is None or not place.country or not (currency := countries()[place.country].currency.lower()):
        return None
    return _say(f"the currency of {place} is the {currency}", currency, f"{place.name}: currency {currency}")


def _language(frame: Frame, context: Context) -> Answer | None:
    place = _only_territory(frame, context)
    if place is None or not place.country or not (spoken_there := countries()[place.country].languages):
        return None
    verb = "languages of {} are" if " and " in spoken_there else "language of {} is"
    return _say(f"the main {verb.format(place)} {spoken_there}", spoken_there, f"{place.name}: language {spoken_there}")


def _population(frame: Frame, context: Context) -> Answer | None:
    if len(frame.phrases) != 1 or frame.asks != "what" or not (frame.has("population") or frame.has("many")):
        return None
    place = _place(frame.phrases[0], context, is_expected=frame.has("population"))
    if place is None or not place.population:
        return None
    count = rounded(place.population, 2)
    return _say(f"{place} has about {spoken(count)} people", bare(count), f"{place.name}: {place.population} people")


def _area(frame: Frame, context: Context) -> Answer | None:
    place = _only_territory(frame, context)
    if place is None or place.area < 10 or not frame.has("how", "what"):
        return None
    area, miles = rounded(place.area, 2), rounded(place.area / KILOMETERS_IN_MILE**2, 2)
    text = f"{place} covers about {spoken(area)} square kilometers ({spoken(miles)} square miles)"
    return _say(text, f"{bare(area)} square kilometers", f"{place.name}: {place.area:.0f} km²", _source(place))


def _neighbors(frame: Frame, context: Context) -> Answer | None:
    found = [_territory(phrase, context) for phrase in frame.phrases]
    place, *others = [place for place in found if place and place.kind == "country"] or [None]
    if place is None or len(found) != 1 + len(others) or len(others) != (frame.asks == "whether"):
        return None
    neighbors = sorted((countries()[code] for code in place.neighbors), key=lambda country: country.name)
    text = f"{place} borders {join_list(map(str, neighbors)) or 'no other country by land'}"
    if others:
        verdict = "yes" if others[0] in neighbors else "no"
        return _say(f"{verdict}, {text}", verdict, text)
    return _say(text, join_list(country.name for country in neighbors) or "none", text)


def _distance(frame: Frame, context: Context) -> Answer | None:
    if len(frame.phrases) != 2 or frame.asks != "what" or not frame.has("from", "between", "to", "apart"):
        return None
    one, other = (_place(phrase, context, is_expected=True) for phrase in frame.phrases)
    if not (one and one.position and other and other.position) or one == other:
        return None
    north, east, other_north, other_east = map(math.radians, (*one.position, *other.position))
    haversine = math.sin((north - other_north) / 2) ** 2
    haversine += math.cos(north) * math.cos(other_north) * math.sin((east - other_east) / 2) ** 2
    distance = 2 * EARTH_RADIUS * math.asin(math.sqrt(haversine))
    kilometers, miles = rounded(distance, 2), rounded(distance / KILOMETERS_IN_MILE, 2)
    text = f"{one} is about {spoken(kilometers)} kilometers ({spoken(miles)} miles) from {other}, in a straight line"
    return _say(text, f"{bare(kilometers)} kilometers", f"{one} is at {one.position} and {other} at {other.position}")


def _larger(frame: Frame, context: Context) -> Answer | None:
    word = next(cue for cue in frame.cues if cue in LARGER)
    if len(frame.phrases) == 1:
        return _largest_within(frame, context) if word in ("largest", "biggest") else None
    if not frame.has("or", "than") or frame.has("than") != (frame.asks == "whether" and not frame.has("or")):
        return None
    found: list[Place] = []
    for phrase in frame.phrases:
        is_thing = lookup(phrase.text) is not None and not any(place.kind == "country" for place in found)
        if not (place := _territory(phrase, context) if is_thing else _place(phrase, context)):
            return None
        found.append(place)
    by_people = frame.has("population") or all(place.kind == "city" for place in found)
    sizes = {place: place.population if by_people else place.area for place in found}
    best, second, *_ = [*sorted(sizes, key=sizes.__getitem__, reverse=LARGER[word] > 0), found[0]]
    if not all(sizes.values()) or 1 / 1.15 < sizes[best] / sizes[second] < 1.15:
        return None
    rank = f"{word[:-3]}er" if word.endswith("est") else word
    text = f"{best} is {rank} than {join_list(str(p) for p in found if p != best)} by {'population' if by_people else 'area'}"
    fact = ", ".join(f"{place.name} {size:.0f}" for place, size in sizes.items())
    if frame.has("or"):
        return _say(text, best.name, fact)
    verdict = "yes" if best == found[0] else "no"
    return _say(f"{verdict}, {text}", verdict, fact) if len(found) == 2 else None


def _largest_within(frame: Frame, context: Context) -> Answer | None:
    place = _only_territory(frame, context)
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
    return _say(text, ranked[0].name, text)


LINKS = words("what which be do of 's in or , name called if whether have")
# The cues that bring up a topic, the others that may go with them, and who answers.
TOPICS: tuple[tuple[frozenset[str], frozenset[str], Handler], ...] = (
    (words("capital"), words("city country state"), _capital),
    (frozenset(LARGER), words("than country city state population by area"), _larger),
    (words("currency money"), words("use used uses people official"), _currency),
    (words("language languages speak"), words("spoken people official main"), _language),
    (words("population people inhabitants"), words("how many live there big large"), _population),
    (words("area big large size"), words("how"), _area),
    (words("border borders bordering neighbors"), words("country countries with share"), _neighbors),
    (words("far distance"), words("how from to between and apart it away"), _distance),
    (words("where country continent state"), words("located on part belong to city"), _location),
)
OPENINGS = words("tell name capital population currency where")
VOCABULARY = Vocabulary(
    triggers=frozenset().union(*(topic for topic, _, _ in TOPICS), ("in",)),
    cues=LINKS.union(*(topic | extras for topic, extras, _ in TOPICS)),
)
