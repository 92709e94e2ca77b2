"""What things are like. Colors, shapes and sizes have tables and reasoners of their own."""

from __future__ import annotations

from nlpkit.english.inflection import third_person
from nlpkit.english.scales import opposites
from nlpkit.reasoning.interface import Answer
from nlpkit.reasoning.knowledge.clauses import Action, Clause, Noun
from nlpkit.reasoning.knowledge.inquiry import Finding, Inquiry, Verdict, answer, are_many, yes_or_no
from nlpkit.reasoning.knowledge.written import GRAPH, Fact

OPINIONS = frozenset(
    "good bad nice great fun funny important beautiful pretty ugly cute cool boring interesting stupid smart dumb evil"
    " wrong right real true false better best worse necessary useful useless annoying wonderful awesome tasty delicious"
    " yummy gross legal illegal healthy unhealthy safe expensive cheap free popular easy difficult pleasant enjoyable"
    " lovely old new young happy sad open closed available ready busy full empty dead male female".split()
)
LOOKS = frozenset(
    "red orange yellow green blue purple pink brown black white gray silver gold golden violet round square flat"
    " rectangular circular spherical oval triangular cylindrical".split()
)
TASTES = frozenset("sweet sour bitter salty spicy savory".split())
SURE_VOTES = 4


def property_(clause: Clause, inquiry: Inquiry) -> Answer | None:
    action = clause.action
    if action is None or clause.negated or action.then or action.place:
        return None
    subject = inquiry.subject(clause)
    if subject and not action.object and clause.asks in ("what", "how") and not clause.kind:
        return _describe(subject, action, inquiry)
    quality = action.object
    if action.verb != "be" or quality is None or quality.determiner or action.preposition or quality.name in LOOKS:
        return None
    if clause.subject is None and (clause.asks == "name" or clause.kind) and quality.name not in OPINIONS:
        things = inquiry.starts(inquiry.layers.towards("HasProperty", quality.name), clause.kind, clause.wanted)
        return answer("", things, f"{'are' if are_many(things) else 'is'} {quality.said}")
    if subject is None or clause.asks or not inquiry.graph.lexicon.main(quality.name, "a"):
        return None
    is_it = subject.agreeing("is", "are")
    verdict = _judge(subject.name, quality.name, inquiry)
    if other := action.alternative:
        verdicts = [(quality, verdict), (other, _judge(subject.name, other.name, inquiry))]
        true = [Finding(noun.said, noun.said, verdict.facts) for noun, verdict in verdicts if verdict and verdict.holds]
        return answer(is_it, true) if len(true) == 1 else None
    instead = verdict.facts[-1].end if verdict and not verdict.facts[-1].negated else f"not {quality.said}"
    return yes_or_no(verdict, f"{is_it} {quality.said}", f"{is_it} {instead}")


def _judge(name: str, quality: str, inquiry: Inquiry) -> Verdict | None:
    """Yes by the quality and no by its opposite. When the crowd says both, the thing may be either."""
    found = [(word, inquiry.check(name, "HasProperty", word)) for word in (quality, *opposites(quality))]
    known = [(word, v) for word, v in found if v and (v.holds or word == quality)]
    written = [(word, verdict) for word, verdict in known if verdict.facts[-1].source != GRAPH]
    if written:
        word, verdict = min(written, key=lambda pair: len(pair[1].facts))
    elif len(known) == 1 and quality not in OPINIONS and not inquiry.is_a(name, "person"):
        word, verdict = known[0]
        last = verdict.facts[-1]
        if len(verdict.facts) > 1 or last.end != word or last.weight < (3 if word == quality else SURE_VOTES):
            return None
    else:
        return None
    return verdict if word == quality else Verdict(False, verdict.facts)


def _describe(subject: Noun, action: Action, inquiry: Inquiry) -> Answer | None:
    """ "What is ice like?", "How does a lemon taste?"."""
    is_like = "like" in (action.manner, action.preposition)
    is_taste = action.verb == "taste" and (is_like or action.is_bare)
    if not is_taste and not (is_like and action.verb in ("be", "feel")):
        return None
    if not inquiry.layers.is_local(subject.name) and (
        inquiry.is_a(subject.name, "person", "abstraction", "location") or subject.name == "weather"
    ):
        return None

    def say(fact: Fact) -> str | None:
        if is_taste:
            return fact.end if fact.end in TASTES else None
        is_plain = inquiry.graph.parts_of_speech(fact.end).startswith("a") and fact.end not in OPINIONS | LOOKS
        return fact.wording or (fact.end if is_plain else None)

    found = inquiry.best(inquiry.layers.about(subject.name, "HasProperty"), say, 1 if is_taste else 3)
    return answer(
        subject.agreeing(third_person("taste"), "taste") if is_taste else subject.agreeing("is", "are"), found
    )
