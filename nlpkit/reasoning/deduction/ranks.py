"""The places between the ends of an order: the second tallest, the one in the middle."""

from __future__ import annotations

from nlpkit.reasoning.deduction.comparisons import latest_order, scale_in
from nlpkit.reasoning.facts.meaning import Fact, Query, Term
from nlpkit.reasoning.facts.search import Search
from nlpkit.reasoning.interface import Answer

PLACES = {"second": 1, "2nd": 1, "third": 2, "3rd": 2, "fourth": 3, "4th": 3}
MOST_RANKED = 12


def rank(query: Query, search: Search) -> Answer | None:
    pattern = query.pattern
    if pattern.subject != query.gap or pattern.verb != "be" or pattern.negated or query.options:
        return None
    heads = [term.head for _, term in pattern.roles]
    is_middle = heads == ["middle"]
    if not is_middle and not (len(heads) == 2 and heads[0] in PLACES):
        return None
    compared = next(search.base.find(["#order"]), None) if is_middle else pattern
    scale = scale_in(compared) if compared else None
    order = latest_order(search, scale[0]) if scale else None
    if scale is None or order is None or len(order.terms) > MOST_RANKED or (is_middle and len(order.terms) % 2 == 0):
        return None
    rest: list[Term] = list(order.terms.values())
    facts: list[Fact] = []
    for _ in range(len(rest) // 2 + 1 if is_middle else PLACES[heads[0]] + 1):
        found = order.extreme(rest, scale[1]) if len(rest) > 1 else (rest[0], []) if rest else None
        if found is None:
            return None
        rest.remove(found[0])
        facts += found[1]
        winner = found[0]
    return search.answer(search.voice.sentence(pattern._replace(subject=winner)), search.voice.bare(winner), facts)
