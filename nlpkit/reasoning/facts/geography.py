"""Whether one place lies in another, so that being in Paris rules out London but not France."""

from nlpkit.reasoning.facts.lexicon import WIDE_PLACES
from nlpkit.reasoning.facts.meaning import Term
from nlpkit.reasoning.things.world.atlas import Place, find_city, find_territory

KINDS = {"city": "city", "town": "city", "country": "country", "nation": "country", "continent": "continent"}


def on_the_map(term: Term) -> Place | None:
    return (find_territory(term.text) or find_city(term.text)) if not term.owner and not term.determiner else None


def lies_in(inner: Term, outer: Term) -> bool | None:
    """For two different places. `None` when the one may or may not contain the other."""
    if "name" not in (inner.sort, outer.sort):
        return None if any(term.head in WIDE_PLACES and not term.modifiers for term in (inner, outer)) else False
    one, other = on_the_map(inner), on_the_map(outer)
    if one is None or other is None:
        return None
    if one.kind == other.kind:
        return one == other
    if "continent" in (one.kind, other.kind):
        return None
    if one.country != other.country:
        return False
    return True if other.kind == "country" else None
