"""Answers a question from the facts as they were told."""

from __future__ import annotations

from nlpkit.english.phrasing import join_list
from nlpkit.reasoning.facts import lexicon, verbs
from nlpkit.reasoning.facts.counting import count
from nlpkit.reasoning.facts.gaps import filler
from nlpkit.reasoning.facts.identity import all_about, identify, name_of
from nlpkit.reasoning.facts.meaning import Fact, Query, Term
from nlpkit.reasoning.facts.search import Search
from nlpkit.reasoning.facts.verifying import verify
from nlpkit.reasoning.facts.views import activity
from nlpkit.reasoning.interface import Answer

MOST_LISTED = 8


def recall_facts(query: Query, search: Search) -> Answer | None:
    pattern, gap = query.pattern, query.gap
    if gap is None:
        return verify(query, search)
    if query.asks == "about":
        return all_about(pattern.subject, search)
    if pattern.verb == "name":
        return name_of(query, search)
    if query.asks == "how many":
        return count(query, search)
    if pattern.verb == "do" and pattern.object == gap:
        return _deed(pattern, search)
    if pattern.verb == "be" and pattern.roles == (("object", gap),):
        if gap.head in ("color", "shape"):
            return fill(query, search) or _described(pattern.subject, gap.head, search)
        if not gap.head or query.asks == "whose":
            return identify(query, search)
    return fill(query, search)


def fillers(query: Query, pattern: Fact, search: Search) -> list[tuple[Term, Fact]]:
    """What fills the gap, with its fact, oldest first. Of things that happen, only the last time counts."""
    found: dict[str, tuple[Term, Fact]] = {}
    denied: set[str] = set()
    newest: Fact | None = None
    for view, fact in search.matches(pattern):
        if newest and fact.statement != newest.statement and not _accumulates(query, newest, fact):
            break
        term = filler(query.gap, pattern, view, search) if query.gap else None
        if term is None or (query.options and not any(search.fits(option, term) for option in query.options)):
            continue
        if view.negated != pattern.negated:
            denied.add(term.key)
        elif term.key not in denied and (
            pattern.tense != "past" or fact.tense == "past" or not _has_past(pattern, search)
        ):
            found.setdefault(term.key, (term, view if fact.verb == "be" or verbs.is_event(fact) else fact))
            newest = newest or fact
            if len(found) == MOST_LISTED:
                break
    return list(found.values())[::-1]


def _accumulates(query: Query, newest: Fact, older: Fact) -> bool:
    is_state = newest.tense == older.tense == "present" and not newest.aspect and not verbs.is_event(newest)
    is_job = query.gap is not None and query.gap.head == "job"
    return is_state and query.asks in ("who", "what", "what kind", "whose") and not is_job


def _has_past(pattern: Fact, search: Search) -> bool:
    return any(fact.tense == "past" for _, fact in search.matches(pattern))


def fill(query: Query, search: Search) -> Answer | None:
    found = [pair for pattern in query.patterns for pair in fillers(query, pattern, search)]
    if not found:
        return None
    facts = [fact for _, fact in found]
    values = dict.fromkeys(bare_value(term, search) for term, _ in found)
    is_sure = not any(fact.doubted for fact in facts)
    return search.answer(search.voice.sentence(*facts), join_list(values) if is_sure else None, facts)


def bare_value(term: Term, search: Search) -> str:
    if term.sort == "quality" and term.head == "old" and term.modifiers == ("year",):
        return term.value
    if term.sort == "quality" and term.value:
        return term.text.rpartition(" ")[0]
    if term.sort == "time":
        first, _, rest = term.text.partition(" ")
        return (
            rest
            if first in ("on", "at", "in") and rest.split()[-1].removesuffix("s") not in lexicon.UNITS
            else term.text
        )
    return search.voice.bare(term).removeprefix("to ")


def _deed(pattern: Fact, search: Search) -> Answer | None:
    """What someone did, is doing or likes to do."""
    wanted = pattern.without("object")
    for fact in search.about(pattern.subject, limit=60):
        is_deed = (verbs.meaning(fact.verb) not in verbs.STATES and fact.verb != "name") or bool(fact.stance)
        same_time = (fact.tense, fact.aspect, fact.modal) == (pattern.tense, pattern.aspect, pattern.modal)
        if is_deed and same_time and fact.negated == pattern.negated and bool(fact.stance) == bool(pattern.stance):
            if any(found is fact for _, found in search.matches(wanted._replace(verb=fact.verb))):
                value = search.voice.say(activity(fact._replace(stance="like to")).text).removeprefix("to ")
                return search.answer(search.voice.sentence(fact), value, [fact])
    return None


def _described(thing: Term, kind: str, search: Search) -> Answer | None:
    """The color in "I drive a red car", for "What color is my car?"."""
    if thing.is_general:
        return None
    for fact in search.involving(thing, limit=40):
        for term in fact.terms():
            if search.fits(thing, term) and not fact.negated and not fact.stance:
                if found := [word for word in term.modifiers if search.word_is_a(word, kind)]:
                    stated = [Fact(thing, "be", (("quality", Term(word, word, "quality")),)) for word in found]
                    return search.answer(search.voice.sentence(*stated), join_list(found), [fact])
    return None
