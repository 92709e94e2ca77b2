"""Relative positions, and routes between places."""

from __future__ import annotations

from itertools import pairwise

from nlpkit.english.word_lists import word_set
from nlpkit.reasoning.deduction.order import Link, Order, connected
from nlpkit.reasoning.facts import verbs
from nlpkit.reasoning.facts.lexicon import DIRECTIONS
from nlpkit.reasoning.facts.meaning import Fact, Query, Term
from nlpkit.reasoning.facts.search import Search
from nlpkit.reasoning.interface import Answer

STEPS = {
    ("north", 1): "north", ("north", -1): "south", ("east", 1): "east", ("east", -1): "west", ("up", 1): "up",
    ("up", -1): "down", ("right", 1): "right", ("right", -1): "left", ("front", 1): "forward", ("front", -1): "back",
}  # fmt: skip
COMPASS = word_set("north east")
ROUTES = word_set("way route path direction")


def _direction(fact: Fact) -> tuple[str, int, Term] | None:
    """The axis and the way along it in which the subject lies from another term."""
    if fact.verb != "be":
        return None
    return next(((*DIRECTIONS[label], term) for label, term in fact.roles if label in DIRECTIONS), None)


def _links(fact: Fact, axis: str | None = None) -> list[Link]:
    """A fact as an order along one axis. What is directly above a thing is level with it from left to right."""
    found = _direction(fact)
    if found is None or not fact.holds:
        return []
    own_axis, sign, other = found
    if axis and (own_axis in COMPASS) != (axis in COMPASS):
        return []
    high, low = (fact.subject, other) if sign > 0 else (other, fact.subject)
    return [Link(high, low, axis not in (None, own_axis), (fact,))]


def position(query: Query, search: Search) -> Answer | None:
    """Whether one thing is left of, above or north of another."""
    pattern = query.pattern
    found = _direction(pattern)
    if found is None or query.gap or len(query.patterns) > 1:
        return None
    axis, sign, anchor = found
    one, other = (search.known_as(term, "#direction") for term in (pattern.subject, anchor))
    if one is None or other is None:
        return None
    links = connected(search, [one], "#direction", lambda fact: _links(fact, axis))
    links.sort(key=lambda link: link.is_level)  # what was said outweighs what is assumed
    settled = Order(links, search.identity).compare(one, other)
    if settled is None:
        return Answer(f"I can't tell whether {search.voice.clause(pattern)}.")
    holds = settled[0] == sign
    clause = search.voice.clause(pattern._replace(negated=not holds))
    return search.answer(f"{'Yes' if holds else 'No'}, {clause}.", "yes" if holds else "no", settled[1])


def route(query: Query, search: Search) -> Answer | None:
    """How to go from one place to another."""
    ends = _ends(query)
    if ends is None:
        return None
    start, goal = (search.known_as(term, "#direction") for term in ends)
    if start is None or goal is None or search.identity(start) == search.identity(goal):
        return None
    import networkx  # late: it takes longer to import than all the reasoners

    graph = networkx.DiGraph()
    for link in reversed(connected(search, [start, goal], "#direction", _links)):
        fact = link.facts[0]
        axis = (_direction(fact) or ("",))[0]
        graph.add_edge(search.identity(link.low), search.identity(link.high), step=STEPS[axis, 1], fact=fact)
        graph.add_edge(search.identity(link.high), search.identity(link.low), step=STEPS[axis, -1], fact=fact)
    try:
        path = networkx.shortest_path(graph, search.identity(start), search.identity(goal))
    except (networkx.NetworkXNoPath, networkx.NodeNotFound):
        return Answer(f"I can't tell how to get from {search.voice.name(start)} to {search.voice.name(goal)}.")
    edges = [graph.edges[pair] for pair in pairwise(path)]
    steps = [edge["step"] for edge in edges]
    return search.answer(f"Go {', then '.join(steps)}.", ", ".join(steps), [edge["fact"] for edge in edges])


def _ends(query: Query) -> tuple[Term, Term] | None:
    pattern = query.pattern
    start, goal = pattern.role("from"), pattern.role("to") or (pattern.verb in verbs.ARRIVALS and pattern.object)
    if not query.gap or not start:
        return None
    if query.gap.head in ROUTES and not goal:  # "Which way is the park from the school?"
        return start, pattern.subject
    asks_how = query.asks == "how" and not query.gap.head and (verbs.verb_class(pattern.verb) in ("go", "get"))
    return (start, goal) if goal and (asks_how or query.gap.head in ROUTES or pattern.subject.head in ROUTES) else None
