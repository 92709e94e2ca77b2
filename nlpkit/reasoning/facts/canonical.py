"""Rewrites the many ways to say a thing into one, for statements and questions alike.

"My dog's name is Rex", "Rex is my dog" and "my dog is called Rex" all become the fact: my dog, name, Rex.
"""

from __future__ import annotations

from nlpkit.english.scales import scale_of
from nlpkit.reasoning.facts import lexicon, verbs
from nlpkit.reasoning.facts.meaning import Fact, Term, gap
from nlpkit.reasoning.facts.people import PETS, is_person, takes_name
from normalizer_data import is_first_name, is_word

# Said of a name, and so not the name.
REMARKS = lexicon.word_set("secret private wrong right unknown irrelevant mud different same stupid cool odd")
OLDEST_AGE = 125


def canonical(fact: Fact) -> Fact:
    fact = _without_negative_words(fact)
    if fact.verb == "be" and not fact.stance:
        return _copula(fact)
    thing = fact.object
    if fact.verb in verbs.NAMING and thing and thing.sort == "gap" and (named := fact.role("to")):
        return Fact(named, "name", (("object", thing),))  # "What do they call me?"
    if fact.verb in ("cost", "weigh") and thing and thing.sort == "gap":
        asked = gap("how", "heavy" if fact.verb == "weigh" else "expensive")
        return fact._replace(verb="be", roles=(("quality", asked), *fact.without("object").roles))
    if fact.verb == "name":
        return fact._replace(modal="")
    if fact.verb == "work" and (job := fact.role("as")):
        return fact._replace(verb="be", aspect="", roles=(("object", job), *fact.without("as").roles))
    if fact.verb == "do" and thing and thing.sort == "gap" and _asks_for_job(fact):
        return Fact(fact.subject, "be", (("object", gap("what", "job")),))
    if fact.verb == "turn" and thing and _is_age(thing):
        return fact._replace(roles=(("quality", years_old(thing.value)), *fact.without("object").roles))
    if fact.verb == "come" and fact.role("from") and len(fact.roles) == 1 and fact.tense == "present":
        return fact._replace(verb="be")
    if fact.verb == "fear" and thing:
        return fact._replace(verb="be", roles=(("quality", Term("afraid", "afraid", "quality")), ("of", thing)))
    if fact.verb == "contain" and thing:
        return fact._replace(subject=thing, verb="be", roles=(("in", fact.subject),))
    if fact.verb in ("hold", "fit") and thing and fact.modal == "can" and not is_person(fact.subject):
        return fact._replace(subject=thing, verb="fit", modal="", roles=(("in", fact.subject),))
    if fact.verb == "fit":
        return fact._replace(modal="")
    if fact.verb in ("lie", "sit", "stand") and fact.role(*lexicon.DIRECTIONS):
        return fact._replace(verb="be", aspect="")
    return fact


def _without_negative_words(fact: Fact) -> Fact:
    """Moves the "no" of "I have no car" and "no fish can walk" to the verb."""
    if fact.subject.determiner == "no":
        subject = fact.subject._replace(text=fact.subject.text.removeprefix("no "), determiner="all")
        return fact._replace(subject=subject, negated=not fact.negated)
    thing = fact.object
    if thing and thing.determiner == "no" and not fact.negated:
        text = thing.text.removeprefix("no ")
        return fact.replacing(thing, thing._replace(text=f"any {text}", determiner="some"))._replace(negated=True)
    return fact


def _asks_for_job(fact: Fact) -> bool:
    purpose = fact.role("for")
    simple = fact.tense == "present" and not (fact.aspect or fact.stance or fact.modal)
    return simple and len(fact.roles) == 1 + bool(purpose) and (not purpose or purpose.head in ("work", "job"))


def _copula(fact: Fact) -> Fact:
    subject, thing = fact.subject, fact.object
    if thing and thing.owner and not subject.owner and subject.sort not in ("pronoun", "gap") and len(fact.roles) == 1:
        # "Rex is my dog" leaves room for other dogs, as "my dog is Rex" does not.
        subject, thing = thing._replace(determiner="a" if takes_name(thing.head) else "the"), subject
        fact = fact._replace(subject=subject, roles=(("object", thing),))
    if subject.head == "it" and (goal := fact.role("to")) and (distance := thing or fact.quality):
        return _distance(fact, goal, distance)
    if thing and thing.determiner == "how much" and not thing.head and not subject.owner:
        return fact._replace(roles=(("quality", gap("how", "expensive")),))
    if subject.owner and (rewritten := _detail(fact, subject.owner)):
        return rewritten
    if thing and thing.sort == "name" and _is_introduction(subject, thing):
        return fact._replace(verb="name", roles=(("object", thing),))
    if thing and _is_age(thing) and (subject.sort == "name" or is_person(subject) or subject.head in PETS):
        return fact._replace(roles=(("quality", years_old(thing.value)), *fact.without("object").roles))
    if thing and thing.sort == "gap" and thing.determiner == "what" and thing.head in lexicon.MEASURES:
        return fact._replace(roles=(("quality", gap("how", lexicon.MEASURES[thing.head])),))
    return fact


def _distance(fact: Fact, goal: Term, distance: Term) -> Fact:
    """Turns "it is 9 miles from here to Bath" into "Bath is 9 miles from here"."""
    if distance.sort not in ("amount", "gap"):
        return fact
    rest = fact.without("to")
    away = (("how", Term("away", "away", "wording")),) if distance.sort == "amount" and not fact.role("from") else ()
    return rest._replace(subject=goal, roles=(*rest.roles, *away))


def _is_introduction(subject: Term, name: Term) -> bool:
    if subject.head == "i":
        return is_first_name(name.words[0]) or (name.text[0].isupper() and not is_word(name.head))
    return subject.sort == "thing" and takes_name(subject.head) and "favorite" not in subject.modifiers


def _detail(fact: Fact, owner: Term) -> Fact | None:
    """Turns "my dog's color is brown" into "my dog is brown", and so for names, jobs and measures."""
    subject, value = fact.subject, fact.object or fact.quality
    if not value or (subject.modifiers and subject.modifiers != ("full",)):
        return None
    asked = value.sort == "gap"
    if asked and value.determiner not in ("what", "who", "how much"):
        return None
    about = fact._replace(subject=owner)
    if subject.head == "name" and (name := value if asked else _as_name(value, owner)):
        return about._replace(verb="name", roles=(("object", name),))
    if subject.head in ("color", "shape") and (asked or value.sort == "quality"):
        return about._replace(roles=(("object", gap("what", subject.head)) if asked else ("quality", value),))
    if lexicon.NOUN_SYNONYMS.get(subject.head) == "job" and (asked or value.sort == "thing"):
        return about._replace(roles=(("object", gap("what", "job") if asked else value),))
    if (adjective := lexicon.MEASURES.get(subject.head)) and asked:
        return about._replace(roles=(("quality", gap("how", adjective)),))
    if subject.head == "age" and _is_age(value):
        return about._replace(roles=(("quality", years_old(value.value)),))
    if adjective and value.sort == "amount":
        return about._replace(roles=(("object", value),))
    return None


def _as_name(term: Term, owner: Term) -> Term | None:
    if term.sort == "name":
        return term
    if term.determiner or (term.value and term.sort != "time") or term.sort == "pronoun" or term.head in REMARKS:
        return None
    if term.sort == "quality" and owner.head not in PETS and not is_first_name(term.head) and is_word(term.head):
        return None
    if term.sort == "quality" and scale_of(term.head) and term.text.islower() and owner.head not in PETS:
        return None
    return Term(term.text.title() if term.text.islower() else term.text, term.head, "name", term.modifiers)


def _is_age(term: Term) -> bool:
    is_years = term.head == "year" or term.head == term.value
    return term.sort == "amount" and is_years and term.value.isdigit() and int(term.value) <= OLDEST_AGE


def years_old(age: str) -> Term:
    return Term(f"{age} {'year' if age == '1' else 'years'} old", "old", "quality", ("year",), value=age)
