"""Whether a fact can answer a question, going by the tense, modal and stance of each."""

from nlpkit.reasoning.facts import verbs
from nlpkit.reasoning.facts.meaning import Fact
from nlpkit.reasoning.facts.people import is_person


def same_mood(pattern: Fact, fact: Fact) -> bool:
    return _same_stance(pattern, fact) and _same_modal(pattern, fact) and _same_time(pattern, fact)


def _same_stance(pattern: Fact, fact: Fact) -> bool:
    """Who likes to fish does fish. Who fishes is a fair answer to "Who likes to fish?", though no proof of it."""
    asked, said = (verbs.meaning(clause.stance.removesuffix(" to")) for clause in (pattern, fact))
    if asked == said or (not asked and said in verbs.HABITS and not fact.negated):
        return True
    is_open = any(term.sort == "gap" for term in pattern.terms())
    return asked == "like" and not said and is_open and fact.tense == "present"


def _same_modal(pattern: Fact, fact: Fact) -> bool:
    """Who does, can; who cannot, does not; and what a whole kind can do, it does."""
    if (pattern.modal, fact.modal) == ("can", ""):
        return not fact.negated
    if (pattern.modal, fact.modal) == ("", "can"):
        return fact.negated or fact.subject.is_general
    return pattern.modal == fact.modal


def _same_time(pattern: Fact, fact: Fact) -> bool:
    tenses = (pattern.tense, fact.tense)
    if "future" in tenses and pattern.tense != fact.tense:  # "I am flying on Friday" is of the future too
        is_planned = "progressive" in (pattern.aspect, fact.aspect) or (
            pattern.tense == "present" and pattern.role("when")
        )
        return bool(is_planned) and "past" not in tenses
    if tenses != ("present", "past") or pattern.aspect == "perfect":
        return True
    # "Cost" does not show its tense, and a story's "the door was too narrow" still holds.
    quality = fact.quality
    is_trait = (
        fact.verb == "be"
        and quality is not None
        and not quality.value
        and not (is_person(fact.subject) or fact.subject.owner)
    )
    return is_trait or fact.verb == "cost"
