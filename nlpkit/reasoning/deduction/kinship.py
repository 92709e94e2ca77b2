"""Relatives that nobody named as such: a father's daughter, a mother's brother."""

from __future__ import annotations

from nlpkit.english.phrasing import join_list
from nlpkit.reasoning.facts.meaning import Fact, Query, Term
from nlpkit.reasoning.facts.people import CHAINS, CONVERSE, GENDER, RELATION, gender_of
from nlpkit.reasoning.facts.search import Search
from nlpkit.reasoning.interface import Answer

Relative = tuple[Term, str, list[Fact]]  # who, their gender if known, and the facts that relate them


def kinship(query: Query, search: Search) -> Answer | None:
    pattern, role = query.pattern, query.pattern.subject
    if role.head not in RELATION or role.owner is None or role.modifiers or len(pattern.roles) != 1:
        return None
    if pattern.verb != "name" and not (pattern.verb == "be" and query.asks == "who" and pattern.object == query.gap):
        return None
    found = [] if search.namings(role) else _people(search, role)
    if not found:
        return None
    if query.gap is None:
        found = [relative for relative in found if pattern.object and search.fits(pattern.object, relative[0])]
    names = list({who.key: who for who, _, _ in found}.values())
    stated = [Fact(name, "be", (("object", role),)) for name in names]
    if not stated:
        return None
    facts = [fact for _, _, chain in found for fact in chain]
    if query.gap is None:
        return search.answer(f"Yes, {search.voice.clause(*stated)}.", "yes", facts)
    return search.answer(search.voice.sentence(*stated), join_list(map(search.voice.bare, names)), facts)


def _people(search: Search, term: Term) -> list[Relative]:
    """Whom a term stands for: a person, or the relatives that it describes."""
    if term.head not in RELATION or term.owner is None:
        return [(term, gender_of(term), [])]
    wanted = GENDER.get(term.head)
    owners = [(term.owner, "", []), *(_people(search, term.owner) if term.owner.owner else [])]
    return [
        (who, gender, [*before, *facts])
        for owner, _, before in owners
        for who, gender, facts in _relatives(search, owner, RELATION[term.head])
        if wanted in (None, gender) and (who.sort != "thing" or who.key != term.key)
    ]


def _relatives(search: Search, person: Term, relation: str) -> list[Relative]:
    found = _stated(search, person, relation)
    if relation in CHAINS:
        first, second = CHAINS[relation]
        go_betweens: list[tuple[Term, list[Fact]]] = [(_role(person, first), [])]
        go_betweens += [(who, facts) for who, _, facts in _relatives(search, person, first)]
        found += [
            (who, g, [*before, *facts]) for m, before in go_betweens for who, g, facts in _stated(search, m, second)
        ]
    elif relation == "sibling":
        for parent, _, before in _stated(search, person, "parent"):
            children = _stated(search, parent, "child")
            found += [(who, g, [*before, *facts]) for who, g, facts in children if not search.fits(person, who)]
    return found


def _role(owner: Term, head: str) -> Term:
    return Term(head, head, owner=owner, determiner="the")


def _stated(search: Search, person: Term, relation: str) -> list[Relative]:
    """The relatives that one fact gives, read in either direction."""
    found = [
        (name, GENDER.get(fact.subject.head) or gender_of(name), [fact])
        for fact in search.namings(_role(person, relation))
        if (name := fact.object)
    ]
    for name in (alias for alias in search.aliases(person) if alias.sort == "name"):
        for fact in search.descriptions(name):
            other = fact.subject.owner
            if other and RELATION.get(fact.subject.head) == CONVERSE.get(relation):
                found.append((other, gender_of(other), [fact]))
    return found
