"""Causes, effects, reasons and wants."""

from __future__ import annotations

from nlpkit.english.inflection import gerund, third_person
from nlpkit.reasoning.interface import Answer
from nlpkit.reasoning.knowledge.abilities import ability
from nlpkit.reasoning.knowledge.clauses import Action, Clause, Noun
from nlpkit.reasoning.knowledge.inquiry import Finding, Inquiry, answer, doing, yes_or_no
from nlpkit.reasoning.knowledge.written import GRAPH, Fact, action_key, thing_key

LIKING = frozenset({"like", "want", "love", "enjoy", "need"})
SURE_VOTES = 8  # people were asked what anything might lead to, so most of their answers are far-fetched
AIMS = frozenset("rest relax learn survive live exercise celebrate communicate win unwind eat sleep".split())
STATES = frozenset(
    "hungry thirsty tired sleepy sad happy bored scared sick cold hot angry lonely curious dirty".split()
)


def reason(clause: Clause, inquiry: Inquiry) -> Answer | None:
    """ "Why do people sleep?", "Why do birds sing?"."""
    subject, action = clause.subject, clause.action
    if clause.asks != "why" or clause.negated or not subject or not action or action.then or action.stranded:
        return None
    if subject.is_personal or action.verb in ("be", "die") or action.passive:
        return None
    who = f"{subject.said} {action.text if subject.plural else third_person(action.text)}"
    if not subject.is_anyone:
        key = action_key(f"{subject.name} {action.key}")
        facts = inquiry.layers.written(key, "MotivatedByGoal") if inquiry.is_general(subject) else []
        return answer(who, inquiry.best(facts, lambda fact: _motive(fact, "they", inquiry)), conjunction="or")
    if action.object and action.object.determiner in ("my", "your"):
        return None
    pronoun = "we" if subject.name == "we" else "they"
    facts = inquiry.layers.about(action.key, "MotivatedByGoal")
    return answer(who, inquiry.best(facts, lambda fact: _motive(fact, pronoun, inquiry)), conjunction="or")


def _motive(fact: Fact, pronoun: str, inquiry: Inquiry) -> str | None:
    if fact.wording:
        wording = fact.wording.replace("they ", f"{pronoun} ").replace(
            "their ", "our " if pronoun == "we" else "their "
        )
        return wording if wording.startswith(("to ", "because ", "for ", "when ")) else f"for {wording}"
    name = fact.end.removeprefix("want ").removeprefix("need ").removeprefix("feel ")
    if name in STATES:
        return f"because {pronoun} are {name}"
    if name in ("fun", "money", "pleasure", "exercise", "entertainment", "enjoyment", "information"):
        return f"for {name}"
    action = inquiry.words.action(name) if " " in name or name in AIMS else None
    is_usable = (
        action
        and fact.weight >= 4
        and not action.endswith((" things", "yourself"))
        and name.split()[0] not in ("like", "love", "enjoy")
    )
    return f"to {action}" if is_usable and name.split()[0] != fact.start.split()[0] else None


def cause(clause: Clause, inquiry: Inquiry) -> Answer | None:
    subject, action = clause.subject, clause.action
    if action is None or clause.negated or clause.kind or clause.asks not in ("what", "name", ""):
        return None
    if subject and subject.of and action.verb == "be" and action.is_bare and clause.asks:
        finder = {"cause": _causes_of, "effect": _effects_of}.get(subject.name)
        return finder(subject.of, inquiry) if finder else None
    if action.verb == "happen" and action.then and not subject and not action.preposition and clause.asks:
        return _outcome(action.then, inquiry)
    if action.verb == "make" and action.object and not subject and clause.asks == "what" and not action.preposition:
        return _what_makes(action.object, action.then.verb if action.then else action.manner, inquiry)
    if action.verb != "cause" and not (action.verb == "lead" and action.preposition == "to"):
        return None
    effect = action.object or action.place
    if subject is None:
        return _causes_of(effect, inquiry) if effect and not (action.object and action.preposition) else None
    if action.passive:
        return _causes_of(subject, inquiry) if action.stranded == "by" and clause.asks else None
    if clause.asks:
        return _effects_of(subject, inquiry) if not effect else None
    if effect is None or not inquiry.is_general(subject) or (action.object and action.preposition):
        return None
    verdict = inquiry.check(subject.name, "Causes", effect.name)
    if verdict and verdict.facts[-1].source == GRAPH and (verdict.facts[-1].weight < 4 or len(verdict.facts) > 1):
        return None
    return yes_or_no(verdict, f"{subject.said} can {action.text}", doing(subject, action)[1])


def _what_makes(thing: Noun, effect: str, inquiry: Inquiry) -> Answer | None:
    """ "What makes bread rise?"."""
    facts = inquiry.layers.written(thing_key(f"{thing.name} {effect}"), "CausedBy") if effect else []
    return answer("", inquiry.best(facts, lambda fact: fact.wording), f"can make {thing.said} {effect}", "or")


def _event(fact: Fact, inquiry: Inquiry) -> str | None:
    is_noun = fact.wording or inquiry.graph.parts_of_speech(fact.end.rpartition(" ")[2]).startswith("n")
    return (
        inquiry.noun(fact, many=True)
        if is_noun and (fact.wording or not inquiry.words.action(fact.end) or " " not in fact.end)
        else None
    )


def _effects_of(thing: Noun, inquiry: Inquiry) -> Answer | None:
    facts = inquiry.layers.about(thing.name, "Causes") if inquiry.is_general(thing) else []
    return answer(f"{thing.said} can cause", inquiry.best(facts, lambda fact: _event(fact, inquiry)))


def _causes_of(effect: Noun, inquiry: Inquiry) -> Answer | None:
    if not inquiry.is_general(effect, allow_the=effect.plural):
        return None
    layers, opening = inquiry.layers, f"{effect.said} can be caused by"
    if written := inquiry.best(layers.written(effect.name, "CausedBy"), inquiry.noun):
        return answer(f"{effect.agreeing('is', 'are')} caused by", written)
    found = []
    for fact in layers.towards("Causes", effect.name):
        if not fact.negated and (fact.source != GRAPH or fact.weight >= SURE_VOTES):
            action = inquiry.words.action(fact.start) if fact.source == GRAPH else None
            is_noun = fact.source != GRAPH or inquiry.words.is_noun(fact.start)
            phrase = gerund(action) if action else (fact.subject or inquiry.words.many(fact.start)) if is_noun else ""
            found += [Finding(phrase, phrase, (fact,))] if phrase else []
    return answer(opening, found[:2], conjunction="or")


def _outcome(action: Action, inquiry: Inquiry) -> Answer | None:
    """ "What happens when you sleep?"."""

    def say(fact: Fact) -> str | None:
        return (
            inquiry.action(fact)
            if fact.wording or (fact.weight >= SURE_VOTES and not fact.end.startswith(action.verb))
            else None
        )

    if action.then or action.stranded or action.verb == "die":
        return None
    if written := inquiry.best(inquiry.layers.written(action.key, "HasSubevent"), lambda fact: fact.wording):
        return answer(f"When you {action.text},", written)
    found = inquiry.best(inquiry.layers.crowd(action.key, "Causes"), say)
    return answer(f"When you {action.text}, you may", found)


def desire(clause: Clause, inquiry: Inquiry) -> Answer | None:
    """ "What do dogs like?", "Do cats like milk?", "What do rabbits like to eat?"."""
    action = clause.action
    subject = inquiry.subject(clause) if action and action.verb in LIKING else None
    if action is None or subject is None or clause.kind or action.place or action.manner or action.alternative:
        return None
    if inquiry.is_a(subject.name, "person") and subject.name not in inquiry.layers.authored.names:
        return None  # tastes differ
    if action.then and action.then.is_bare and action.then.verb in ("eat", "drink") and not action.object:
        return ability(clause._replace(action=action.then), inquiry) if clause.asks else None
    relation = "Needs" if action.verb == "need" else "Desires"
    wish = action.then.key if action.then else action.object.name if action.object else ""
    if not clause.asks:
        if action.object and action.then:
            return None
        return yes_or_no(inquiry.check(subject.name, relation, wish) if wish else None, *doing(subject, action))
    is_open = action.is_bare or (
        action.then and action.then.is_bare and action.then.verb in ("do", "live", "grow", "survive")
    )
    if clause.asks != "what" or action.object or not is_open:
        return None

    def say(fact: Fact) -> str | None:
        if fact.wording:
            return fact.wording
        deed = inquiry.words.action(fact.end)
        return f"to {deed}" if deed else None if action and action.then else inquiry.noun(fact, many=True)

    found = inquiry.best_inherited(subject.name, relation, say)
    alike = [each for each in found if each.phrase.startswith("to ") == found[0].phrase.startswith("to ")]
    return answer(subject.agreeing(third_person(action.verb), action.verb), alike)
