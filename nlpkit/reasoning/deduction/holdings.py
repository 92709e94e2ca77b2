"""Who has what now, after things were taken, given and put down."""

from __future__ import annotations

from nlpkit.english.phrasing import join_list
from nlpkit.reasoning.deduction.trails import handlings, holder_after, is_same_thing
from nlpkit.reasoning.facts import verbs
from nlpkit.reasoning.facts.meaning import Fact, Query, Term
from nlpkit.reasoning.facts.search import Search
from nlpkit.reasoning.interface import Answer

MOST_EVENTS = 60
MOST_LISTED = 10
NOTHING = Term("nothing", "nothing", "pronoun")


def holdings(query: Query, search: Search) -> Answer | None:
    pattern, thing = query.pattern, query.pattern.object
    if verbs.verb_class(pattern.verb) != "have" or thing is None or len(pattern.roles) > 1 or len(query.patterns) > 1:
        return None
    if pattern.tense != "present" or not pattern.holds or pattern.subject.is_general:
        return None
    if query.gap == pattern.subject:
        return _holder(pattern, thing, search)
    events = [fact for fact in search.involving(pattern.subject, "#holding", MOST_EVENTS) if verbs.handling(fact)]
    if all(verbs.handling(fact) == "have" for fact in events):
        return None  # nothing changed hands, so this is plain recall
    if thing.sort == "gap" or thing.head == "something":
        return _inventory(query, events, search)
    return _verify(pattern, thing, events, search) if query.gap is None else None


def _last_handling(thing: Term, search: Search) -> Fact | None:
    return next((fact for fact in handlings(search, thing, 10) if fact.holds), None)


def _holder(pattern: Fact, thing: Term, search: Search) -> Answer | None:
    last = _last_handling(thing, search)
    if last is None or verbs.handling(last) == "have" or thing.determiner != "the":
        return None
    if holder := holder_after(last):
        return search.answer(search.voice.sentence(pattern._replace(subject=holder)), search.voice.bare(holder), [last])
    return search.answer(f"Nobody: {search.voice.clause(last)}.", "nobody", [last])


def _held(pattern: Fact, events: list[Fact], search: Search) -> list[Fact]:
    """For each thing that the subject still has, the fact that brought it, oldest first."""
    seen: list[Term] = []
    held = []
    for fact in events:
        thing = fact.object
        if (
            thing is None
            or fact.doubted
            or fact.tense == "future"
            or any(is_same_thing(search, thing, t) for t in seen)
        ):
            continue
        if fact.negated and verbs.handling(fact) != "have":
            continue
        seen.append(thing)
        holder = holder_after(fact)
        is_owned_only = pattern.verb in ("carry", "hold") and fact.verb in ("have", "own") and thing.owner
        was_only = fact.verb in ("have", "own") and fact.tense == "past" and events[0] is fact
        is_theirs = holder and search.fits(pattern.subject, holder) and not is_owned_only and not was_only
        if is_theirs and (thing.determiner != "the" or _last_handling(thing, search) == fact):
            held.append(fact)
        if len(held) > MOST_LISTED:
            break
    return held[::-1]


def _inventory(query: Query, events: list[Fact], search: Search) -> Answer | None:
    pattern, kind = query.pattern, query.gap.head if query.gap else ""
    if query.asks not in ("what", "how many", ""):
        return None
    concerned = [
        f for f in events if (thing := f.object) and (not kind or thing.sort == "amount" or search.is_a(thing, kind))
    ]
    is_counted = any(
        thing.value or (thing.plural and thing.determiner != "the") for f in concerned if (thing := f.object)
    )
    if not concerned or (is_counted and (query.asks == "how many" or any(holder_after(f) is None for f in concerned))):
        return None  # sums of stated numbers are word problems
    held = _held(pattern, concerned, search)
    things = [thing for fact in held if (thing := fact.object)]
    text = search.voice.sentence(*(pattern._replace(roles=(("object", thing),)) for thing in things or [NOTHING]))
    if query.asks == "how many":
        value = str(len(things)) if len(things) <= MOST_LISTED and len(events) < MOST_EVENTS else None
    else:
        value = join_list(map(search.voice.bare, things or [NOTHING])) if query.gap else "yes" if things else "no"
    return search.answer(text, value, held or concerned[:1])


def _verify(pattern: Fact, thing: Term, events: list[Fact], search: Search) -> Answer | None:
    concerned = [fact for fact in events if (found := fact.object) and search.fills(thing, found)]
    if not concerned or any((found := fact.object) and found.value for fact in concerned):
        return None
    if held := _held(pattern, concerned, search):
        return search.answer(f"Yes, {search.voice.clause(held[-1])}.", "yes", held[-1:])
    last = _last_handling(thing, search) or concerned[0]
    if verbs.handling(last) == "have" and last.tense == "past":
        return None
    return search.answer(f"No, {search.voice.clause(last)}.", "no", [last])
