"""Turns what a sentence states into stored facts."""

from __future__ import annotations

from typing import NamedTuple

from nlpkit.english.word_lists import word_set
from nlpkit.errors import InputError
from nlpkit.message import Message
from nlpkit.reasoning.deduction.pronouns import settle_pronoun
from nlpkit.reasoning.facts import lexicon, verbs
from nlpkit.reasoning.facts.base import FactBase
from nlpkit.reasoning.facts.canonical import canonical
from nlpkit.reasoning.facts.corrections import amendment, is_remark, just_said, outdated_by
from nlpkit.reasoning.facts.meaning import SPEAKER, Fact, Term
from nlpkit.reasoning.facts.people import CONVERSE, RELATION, is_person
from nlpkit.reasoning.facts.reading.sentences import Reading, Statement, read_sentence
from nlpkit.reasoning.facts.referents import Referents, definite, has_pronoun, possessive
from nlpkit.reasoning.facts.substance import is_worth_keeping
from normalizer_data import is_first_name

NICKNAME = Term("my nickname", "nickname", owner=SPEAKER, determiner="the")
OWNING = word_set("have own buy adopt get wear drive keep")


class Lesson(NamedTuple):
    """What a sentence changed."""

    added: list[Fact]
    removed: list[Fact]


def learn(message: Message, base: FactBase, *, source: str = "", referents: Referents | None = None) -> Lesson:
    """Stores what a text states. Questions, wishes, conditions and claims about "you" are left out."""
    referents = referents or Referents()
    whole = Lesson([], [])
    for sentence in message.sentences:
        lesson = learn_reading(read_sentence(sentence), base, referents, source, message.now.isoformat()[:16])
        whole.added.extend(lesson.added)
        whole.removed.extend(lesson.removed)
    return whole


def correct(base: FactBase, id: int, message: Message) -> list[Fact]:
    """Puts what the text states in place of a fact. If it states nothing, the fact stays."""
    if base.refresh().get(id) is None:
        raise InputError(f"there is no fact with the id {id}")
    mark = len(base.records.changes)
    base.forget(id)  # first: a wrong fact was never true, so it must not be kept as the past
    added = learn(message, base).added
    if not added:
        base.records.undo(mark)
        base.refresh()
        raise InputError(
            f"no fact could be read from {message.raw[:80]!r}; write a plain statement such as 'I live in York.'"
        )
    return added


def learn_reading(reading: Reading, base: FactBase, referents: Referents, source: str, told: str) -> Lesson:
    lesson = Lesson([], [])
    stamp = {"statement": base.refresh().next_id, "turn": referents.turn, "told": told, "source": source}
    is_additional = any(statement.is_additional for statement in reading.statements)
    of_it = any(fact.subject.head == "it" for statement in reading.statements for fact in statement.facts)
    previous = next(base.newest(), None)
    amended = amendment(reading, previous, referents.turn) if reading.corrects and previous else None
    for fact in [amended] if amended else understand(reading.statements, referents, previous):
        if fact[:2] == (SPEAKER, "name") and any(earlier[:2] == fact[:2] for earlier in lesson.added):
            fact = fact._replace(subject=NICKNAME, verb="be")  # "I am John, but my friends call me Jack"
        fact = fact._replace(**stamp)  # type: ignore[arg-type]
        outdated = outdated_by(fact, base)
        if is_remark(fact, of_it) and not reading.corrects and not all(map(is_remark, outdated)):
            continue
        if reading.corrects and not (outdated or is_additional or lesson.added or fact.conditions):
            outdated = just_said(fact, base)
        for old in outdated:
            base.forget(old.id)
            if _is_former_home(old, fact, reading):
                base.add(old._replace(tense="past"))
        lesson.removed.extend(outdated)
        lesson.added.append(base.add(fact))
    return lesson


def _is_former_home(old: Fact, new: Fact, reading: Reading) -> bool:
    is_slip = reading.corrects and all(f.verb == "live" for statement in reading.statements for f in statement.facts)
    return old.verb == "live" and old.holds and old.tense == "present" and old.roles != new.roles and not is_slip


def understand(statements: list[Statement], referents: Referents, previous: Fact | None) -> list[Fact]:
    """The facts worth keeping, with pronouns resolved. `previous` is the fact that was stated before them."""
    found: list[Fact] = []
    for statement in statements:
        if statement.conditions:
            found += _rules(statement)
            continue
        namings = [Fact(description, "name", (("object", name),)) for description, name in statement.names]
        main = [_particular(canonical(part)) for fact in statement.facts for part in _parts(fact)]
        main = [done for fact in main for done in _resolved(fact, referents, found[-1] if found else previous)]
        asides = [*namings, *statement.asides, *_mutual(main)]
        for fact in list(main):
            if fact.verb == "be" and fact.holds and (kind := fact.object) and kind.determiner == "a":
                asides = [aside.replacing(kind, fact.subject) for aside in asides]  # "Tom is a vet who lives here"
            if owned := _owned_object(fact):
                main = [other.replacing(owned[0], owned[1]) if other is fact else other for other in main]
                asides = [aside.replacing(*owned) for aside in asides]
        asides = [canonical(done) for aside in asides for done in _resolve_aside(aside, main, referents)]
        referents.notice(main, [name for _, name in statement.names])
        found += [fact for fact in (*asides, *main) if is_worth_keeping(fact)]
        found += [home for fact in main if is_worth_keeping(fact) and (home := _new_home(fact))]
    return found


def _rules(statement: Statement) -> list[Fact]:
    """A pronoun in a rule stands for the subject of its condition. One about the past or about "you" is just talk."""
    first = canonical(statement.conditions[0])
    subject = next(iter(Referents().resolve(first)), first).subject

    def settled(fact: Fact) -> Fact:
        fact = canonical(fact)
        is_pronoun = fact.subject.sort == "pronoun" and fact.subject.head in lexicon.THIRD_PERSON
        return canonical(fact._replace(subject=subject)) if is_pronoun else fact

    conditions = tuple(map(settled, statement.conditions))
    rules = [settled(fact)._replace(conditions=conditions) for fact in statement.facts]
    for clause in (*conditions, *rules):
        is_talk = clause.tense == "past" or clause.doubted or any(term.belongs_to("you") for term in clause.terms())
        if is_talk or has_pronoun(clause) or not (clause.subject.is_any or is_worth_keeping(clause)):
            return []
    return rules


def _parts(fact: Fact) -> list[Fact]:
    """Splits "works at a bank as a clerk" into the job and the place."""
    job = fact.role("as") if fact.verb == "work" and len(fact.roles) > 1 and fact.holds else None
    return [fact._replace(roles=(("as", job),)), fact.without("as")] if job else _with_exception(fact)


def _with_exception(fact: Fact) -> list[Fact]:
    """Splits "all birds but penguins can fly" into the rule and its exception."""
    rule, exception = fact.without("except"), fact.role("except")
    if exception is None:
        return [fact]
    whole = next((term for term in rule.terms() if term.determiner == "all" or term.head.startswith("every")), None)
    return [rule, rule.replacing(whole, exception)._replace(negated=not fact.negated)] if whole else []


def _mutual(facts: list[Fact]) -> list[Fact]:
    """From "Ann and Tom are cousins", that Tom is Ann's cousin."""
    relation = facts[0].object if len(facts) == 2 and facts[0].verb == "be" and facts[0].holds else None
    if relation is None or relation != facts[1].object or relation.determiner or not relation.plural:
        return []
    other, name = sorted((fact.subject for fact in facts), key=lambda term: term.sort == "name")
    if name.sort != "name" or CONVERSE.get(RELATION.get(relation.head, "")) != RELATION.get(relation.head, "none"):
        return []
    role = Term(f"{possessive(other)} {relation.head}", relation.head, owner=other, determiner="a")
    return [Fact(role, "name", (("object", name),))]


def _resolved(fact: Fact, referents: Referents, previous: Fact | None) -> list[Fact]:
    if not has_pronoun(fact):
        return [fact]
    settled = settle_pronoun(fact, previous, referents)
    return [canonical(done) for done in (referents.resolve(fact) if settled is None else settled)]


def _resolve_aside(aside: Fact, main: list[Fact], referents: Referents) -> list[Fact]:
    if has_pronoun(aside):
        nearer = Referents(dict(referents.store), referents.turn)
        nearer.notice([fact._replace(roles=()) for fact in main])
        return nearer.resolve(aside)
    plain = canonical(aside)
    return [plain._replace(subject=definite(plain.subject))]


def _owned_object(fact: Fact) -> tuple[Term, Term] | None:
    """The dog of "I have a dog", and the same as mine."""
    thing, subject = fact.object, fact.subject
    if not thing or fact.verb not in OWNING or not fact.holds or subject.is_general or thing.owner:
        return None
    is_new = thing.sort == "thing" and (
        thing.determiner in ("a", "some")
        or (not thing.determiner and (bool(thing.value) or fact.verb in ("have", "wear")))
    )
    return (thing, thing._replace(owner=subject)) if is_new else None


def _particular(fact: Fact) -> Fact:
    """Tells "a cat is in the garden", which is of one cat, from "a cat is an animal"; and "art went home" from art."""
    subject = fact.subject
    if not subject.is_general or not (fact.tense != "present" or fact.aspect or verbs.place_of(fact)):
        return fact
    if subject.determiner == "a":
        return fact._replace(subject=subject._replace(determiner="the"))
    if not subject.determiner and is_first_name(subject.text):
        return fact._replace(subject=Term(subject.text.capitalize(), subject.head, "name"))
    return fact


def _new_home(fact: Fact) -> Fact | None:
    goal = fact.role("to")
    if fact.verb in ("move", "relocate") and fact.holds and not fact.object and goal and not goal.determiner:
        is_over = fact.tense == "past" or fact.aspect == "perfect"
        return Fact(fact.subject, "live", (("in", goal),)) if is_over and is_person(fact.subject) else None
    return None
