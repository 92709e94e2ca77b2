"""What holds of a thing because of its kind: rules, their exceptions, and induction from others like it."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterator
from dataclasses import replace

from nlpkit.english.inflection import plural
from nlpkit.english.phrasing import capitalize_sentence
from nlpkit.reasoning.facts.base import role_key
from nlpkit.reasoning.facts.meaning import Fact, Query, Term
from nlpkit.reasoning.facts.recall import recall_facts
from nlpkit.reasoning.facts.search import Search
from nlpkit.reasoning.interface import Answer

MOST_KINDS = 20
MOST_PEERS = 12
# Others of a kind share these, as they do not share names, ages or homes.
TYPICAL = frozenset({"color", "shape"})


def inherit(query: Query, search: Search) -> Answer | None:
    """Answers from the nearest kind of which something was said, so that an exception beats its rule."""
    subject = query.pattern.subject
    if subject.sort == "gap":
        return _members(query, search)
    if query.pattern.verb == "name" or (
        query.gap
        and query.pattern.verb == "be"
        and query.pattern.roles == (("object", query.gap),)
        and not query.gap.head
    ):
        return None
    kinds = list(_kinds(search, subject))
    if not kinds or recall_facts(query, search):
        return None
    for kind, chain in kinds:
        if answer := recall_facts(_asked_of(query, subject, kind), search):
            return _by_rule(answer, chain, query, search)
    return _induce(query, kinds, search)


def _by_rule(answer: Answer, chain: list[Fact], query: Query, search: Search) -> Answer:
    """Gives the steps before the rule: "Yes, Fep is a wug, and all wugs are blue."."""
    verdict, _, rule = (
        answer.text.partition(", ") if query.gap is None and not query.is_choice else ("", "", answer.text)
    )
    rule = rule[0].lower() + rule[1:]
    value = answer.value
    if verdict and rule.startswith("most "):
        verdict, value = "Probably" if value == "yes" else "Probably not", "maybe"
    steps = [step for step in (verdict, *map(search.voice.clause, chain)) if step]
    text = capitalize_sentence(", ".join([*steps, f"and {rule}" if chain else rule]))
    return Answer(text, value, (*search.voice.evidence(chain), *answer.evidence))


def _asked_of(query: Query, subject: Term, other: Term) -> Query:
    return query._replace(patterns=tuple(pattern.replacing(subject, other) for pattern in query.patterns))


def _whole_kind(term: Term) -> Term:
    return Term(plural(" ".join(term.words)), term.head, modifiers=term.modifiers, determiner="all", plural=True)


def _kinds(search: Search, term: Term) -> Iterator[tuple[Term, list[Fact]]]:
    """Each kind that the term is of, nearest first, with the facts that say so."""
    waiting: list[tuple[Term, list[Fact]]] = [(term, [])]
    seen = {term.key} if term.is_general else set()
    for current, chain in waiting:
        found = [(kind, [*chain, fact]) for kind, fact in search.kinds(current)]
        if current.sort == "name":
            found += [(fact.subject, [*chain, fact]) for fact in search.descriptions(current)]
        elif current.sort == "thing":  # "my old dog" is an old dog, and a dog
            found = [(current, chain), (current._replace(modifiers=()), chain), *found]
        for kind, facts in found:
            whole = _whole_kind(kind)
            if kind.sort == "thing" and whole.key not in seen and len(seen) < MOST_KINDS:
                seen.add(whole.key)
                waiting.append((whole, facts))
                yield whole, facts


def _peers(search: Search, kind: Term) -> list[Fact]:
    """The facts that put something in a kind, newest first."""
    facts = search.base.find([role_key(kind.head, "be")], limit=MOST_PEERS)
    return [f for f in facts if f.holds and f.verb == "be" and (said := f.object) and search.says(kind, said)]


def _members(query: Query, search: Search) -> Answer | None:
    """Who is so by a rule: "Who is mortal?" when all men are."""
    if query.asks != "who" or query.pattern.negated:
        return None
    for view, rule in search.matches(query.pattern):
        if not rule.subject.is_general or (not view.holds and not view.modal):
            return None
        for member in _peers(search, _whole_kind(rule.subject)):
            asked = Query((query.pattern._replace(subject=member.subject),))
            if not member.subject.is_general and (answer := inherit(asked, search)) and answer.value == "yes":
                return replace(
                    answer, text=search.voice.sentence(asked.pattern), value=search.voice.bare(member.subject)
                )
    return None


def _induce(query: Query, kinds: list[tuple[Term, list[Fact]]], search: Search) -> Answer | None:
    subject = query.pattern.subject
    kind, chain = next(((kind, chain) for kind, chain in kinds if chain), (None, []))
    if kind is None or query.gap is None or query.gap.head not in TYPICAL:
        return None
    peers = [fact for fact in _peers(search, kind) if not search.fits(subject, fact.subject)]
    answers = [(fact, recall_facts(_asked_of(query, subject, fact.subject), search)) for fact in peers]
    values = Counter(answer.value for _, answer in answers if answer and answer.value)
    if not values:
        return None
    value = values.most_common(1)[0][0]  # on a tie, that of the peer mentioned last
    fact, answer = next((fact, answer) for fact, answer in answers if answer and answer.value == value)
    likely = f"{search.voice.name(subject)} {'are' if subject.plural else 'is'} probably {value}"
    text = f"{capitalize_sentence(likely)}, like {search.voice.name(fact.subject)}, another {kind.head}."
    return Answer(text, value, (*search.voice.evidence([*chain, fact]), *answer.evidence))
