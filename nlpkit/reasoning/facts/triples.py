"""Facts about whole kinds, in the relations of the common-sense graph."""

from nlpkit.reasoning.facts import verbs
from nlpkit.reasoning.facts.meaning import Fact, Term

PARTICIPLES = {("made", "of"): "MadeOf", ("made", "from"): "MadeOf", ("used", "for"): "UsedFor"}


def as_triple(fact: Fact) -> tuple[str, str, str, bool] | None:
    """Start, relation, end and whether it holds; `None` for a fact that the graph has no relation for."""
    subject = fact.subject
    if fact.doubted or fact.stance or fact.tense != "present" or not (subject.is_general or subject.sort == "name"):
        return None
    edge = _edge(fact)
    return (_concept(subject), *edge, not fact.negated) if edge else None


def _edge(fact: Fact) -> tuple[str, str] | None:
    thing, quality = fact.object, fact.quality
    if quality and len(fact.roles) == 2:
        label, term = fact.roles[1]
        if quality.head == "used" and term.sort == "wording":
            return "UsedFor", term.head.partition(" ")[2]
        relation = PARTICIPLES.get((quality.head, label))
        return (relation, _concept(term)) if relation else None
    if len(fact.roles) > 1:
        return None
    if fact.verb in ("be", "live") and (place := verbs.place_role(fact)):
        return "AtLocation", _concept(place[1])
    if fact.verb == "be" and quality and not quality.determiner and not quality.value:
        return "HasProperty", quality.head
    if fact.verb in ("be", "have"):
        return ("IsA" if fact.verb == "be" else "HasA", thing.head) if thing and thing.sort == "thing" else None
    if fact.verb != "name" and not fact.aspect and (thing or not fact.roles):
        return "CapableOf", f"{fact.verb} {_concept(thing)}" if thing else fact.verb
    return None


def _concept(term: Term) -> str:
    return " ".join(term.words)
