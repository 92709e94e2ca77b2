"""How many: a number that was stated, or a count of things that were mentioned one by one."""

from __future__ import annotations

from fractions import Fraction
from itertools import islice

from nlpkit.expression import format_number
from nlpkit.reasoning.facts import verbs
from nlpkit.reasoning.facts.base import role_key, subject_key
from nlpkit.reasoning.facts.gaps import filler
from nlpkit.reasoning.facts.meaning import Fact, Query, Term
from nlpkit.reasoning.facts.people import takes_name
from nlpkit.reasoning.facts.search import Search
from nlpkit.reasoning.interface import Answer

MOST_COUNTED = 30


def count(query: Query, search: Search) -> Answer | None:
    pattern, gap = query.pattern, query.gap
    if gap is None or not gap.head or len(query.patterns) > 1:
        return None
    found: dict[str, tuple[Term, Fact]] = {}
    for view, fact in search.matches(pattern):
        term = filler(gap, pattern, view, search)
        if term is None or not set(gap.modifiers) <= set(term.modifiers):
            continue
        if view.negated and not found and term.head == gap.head and not term.modifiers and not term.value:
            return search.answer(search.voice.sentence(fact), "0", [fact])
        if (term.key in found and term.value) or len(found) == MOST_COUNTED:
            return None  # several numbers for one thing make a word problem
        if not view.negated and not view.doubted:
            found.setdefault(term.key, (term, fact))
    named = _named(pattern, gap, search)
    if len(named) > len(found) and not any(term.value for term, _ in found.values()):
        return search.answer(search.voice.sentence(*named), str(len(named)), named)
    facts = [fact for _, fact in found.values()][::-1]
    if (
        not facts
        or any(term.plural and not term.value for term, _ in found.values())
        or _changed_since(facts[0], gap, search)
    ):
        return None
    total = sum(Fraction(term.value or 1) for term, _ in found.values())
    return search.answer(search.voice.sentence(*facts), format_number(total), facts)


def _named(pattern: Fact, gap: Term, search: Search) -> list[Fact]:
    if pattern.verb != "have" or not takes_name(gap.head) or pattern.subject == gap:
        return []
    return search.namings(Term(gap.head, gap.head, owner=pattern.subject, determiner="the"))[::-1]


def _changed_since(first: Fact, gap: Term, search: Search) -> bool:
    """Whether some were later gained, lost or used, so that the number that was stated no longer holds."""
    following = (search.base.get(id) for id in range(first.id + 1, first.id + MOST_COUNTED))
    about_them = search.base.find([role_key(gap.head), subject_key(gap.head)], limit=MOST_COUNTED)
    for fact in (*islice(search.base.newest(), MOST_COUNTED), *about_them, *filter(None, following)):
        if fact.id <= first.id:
            continue
        is_change = verbs.meaning(fact.verb) != verbs.meaning(first.verb) and fact.verb not in ("be", "name", "like")
        if is_change and any(t.head == gap.head or (t.sort == "amount" and t.head == t.value) for t in fact.terms()):
            return True
    return False
