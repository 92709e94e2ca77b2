"""What follows from "if" rules, and from rules for part of a kind, such as "dogs that bark are noisy"."""

from __future__ import annotations

from dataclasses import replace

from nlpkit.reasoning.deduction.kinds import inherit
from nlpkit.reasoning.facts import lexicon
from nlpkit.reasoning.facts.meaning import Fact, Query, Term
from nlpkit.reasoning.facts.people import is_person
from nlpkit.reasoning.facts.recall import recall_facts
from nlpkit.reasoning.facts.search import Search
from nlpkit.reasoning.interface import Answer

MOST_RULES = 12  # the latest
LONGEST_CHAIN = 3


def conclude(query: Query, search: Search) -> Answer | None:
    """Answers from the rules whose conditions are met. What was stated outright comes before them."""
    if not search.base.has_topic("#rule") or recall_facts(query, search):
        return None
    rules = search.base.find(["#rule"], limit=MOST_RULES)
    waiting = {rule: case for rule in rules if (case := _applied_to(query.pattern.subject, rule, search))}
    drawn: list[Fact] = []
    evidence: list[str] = []
    for _ in range(LONGEST_CHAIN):
        with search.base.supposing(drawn):
            met = {rule: proof for rule, case in waiting.items() if (proof := _proof(case, search))}
        if not met:
            break
        drawn += [waiting.pop(rule)._replace(conditions=(), turn=0) for rule in met]
        evidence += [line for rule, proof in met.items() for line in (*proof, *search.voice.evidence([rule]))]
    with search.base.supposing(drawn):
        answer = recall_facts(query, search) if drawn else None
    return answer and replace(answer, evidence=tuple(dict.fromkeys([*evidence, *answer.evidence])))


def _applied_to(asked: Term, rule: Fact, search: Search) -> Fact | None:
    """The rule, with the one who is asked about in place of its "someone" or its kind."""
    open_term = rule.conditions[0].subject
    if not rule.is_about_any:
        return rule
    if asked.sort == "gap" or asked.is_general:
        return None
    is_anyone = open_term.sort == "pronoun" or (open_term.head in lexicon.PEOPLE and is_person(asked))
    if not is_anyone and (open_term.modifiers or not search.is_a(asked, open_term.head)):
        return None
    asked = search.known_as(asked) or asked
    conditions = tuple(condition.replacing(open_term, asked) for condition in rule.conditions)
    return rule.replacing(open_term, asked)._replace(conditions=conditions)


def _proof(rule: Fact, search: Search) -> list[str]:
    """The evidence that every condition is met, or nothing."""
    evidence: list[str] = []
    for condition in rule.conditions:
        query = Query((condition._replace(negated=False),))
        answer = recall_facts(query, search) or inherit(query, search)
        if answer is None or answer.value != ("no" if condition.negated else "yes"):
            return []
        evidence += answer.evidence
    return evidence
