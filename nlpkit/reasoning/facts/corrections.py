"""Which earlier facts a new one puts right."""

from itertools import islice

from conceptnet_loader import shipped_graph
from nlpkit.english.inflection import plural, singular
from nlpkit.english.scales import scale_of
from nlpkit.reasoning.facts import lexicon, verbs
from nlpkit.reasoning.facts.base import FactBase, filing_words, role_key, subject_key
from nlpkit.reasoning.facts.meaning import Fact, Term
from nlpkit.reasoning.facts.people import GENDER, ONLY_ONE, family
from nlpkit.reasoning.facts.reading.sentences import Reading

RECENT = 30  # facts on one subject and verb that are checked for a conflict


def outdated_by(fact: Fact, base: FactBase) -> list[Fact]:
    """The stored facts that say the same as this one, deny it, or give another value where there is only one."""
    if fact.conditions or verbs.is_event(fact):
        return []
    topic = verbs.meaning(fact.verb)
    topics = ("like", "hate") if topic in ("like", "hate") else (topic,)
    cues = [[subject_key(word, topic) for topic in topics] for word in filing_words(fact.subject)]
    if not has_one_value(fact) and (thing := fact.object):
        cues.append([role_key(thing.head, topic) for topic in topics])
    return [
        old
        for old in base.find(*cues, limit=RECENT)
        if old.statement != fact.statement
        and _same_thing(old.subject, fact.subject)
        and verbs.meaning(old.verb) in topics
        and (old.tense, old.modal, old.stance) == (fact.tense, fact.modal, fact.stance)
        and (_content(old) == _content(fact) or (fact.holds and excludes(fact, old) and not old.negated))
    ]


def amendment(reading: Reading, previous: Fact, turn: int) -> Fact | None:
    """The last fact with the new value of "No, it's Jim" or "I mean York"."""
    value = reading.fragment
    if len(reading.statements) == 1 and len(facts := reading.statements[0].facts) == 1:
        said = facts[0]
        is_bare = said.subject.head == "it" and said.verb == "be" and said.holds and len(said.roles) == 1
        is_switch = said.verb in ("switch", "change") and said.holds and said.subject == previous.subject
        is_bare |= is_switch and [label for label, _ in said.roles] == ["to"]
        is_favorite = previous.subject.owner == said.subject and "favorite" in previous.subject.modifiers
        is_bare |= is_favorite and said.verb == "prefer" and said.holds and len(said.roles) == 1
        value = said.roles[0][1] if is_bare else _recount(said, previous)
    if value is None or previous.turn + 1 < turn or not previous.roles or previous.conditions:
        return None
    old = previous.roles[-1][1]
    if not _could_be_a_slip_for(old, value):
        return None
    return previous.replacing(old, value._replace(owner=old.owner))._replace(id=0)


def _recount(said: Fact, previous: Fact) -> Term | None:
    """The "3 dogs" that "Actually I have 3" means after "I have 2 dogs"."""
    count, things = said.object, previous.object
    if said[:2] != previous[:2] or not (count and things and things.value and said.holds) or count.head != count.value:
        return None
    noun = (singular if count.value == "1" else plural)(" ".join(things.words))
    return things._replace(text=f"{count.text} {noun}", value=count.value, plural=count.value != "1")


def _could_be_a_slip_for(old: Term, new: Term) -> bool:
    """Tea may be said for coffee and a dog for a cat, but "Sorry, I have a question" takes no dog back."""
    if old.sort != new.sort or dimension(old) != dimension(new):
        return False
    return old.sort != "thing" or shipped_graph().category(old.head) == shipped_graph().category(new.head)


def just_said(fact: Fact, base: FactBase) -> list[Fact]:
    """The facts of the last statement that "No, ..." takes back: those that differ from this one in one place."""
    earlier = [old for old in islice(base.newest(), RECENT) if old.statement != fact.statement]
    if not earlier or earlier[0].turn + 2 < fact.turn:
        return []
    alike = [
        old
        for old in earlier
        if old.statement == earlier[0].statement
        and verbs.topic_asked(verbs.verb_class(old.verb) or old.verb)
        == verbs.topic_asked(verbs.verb_class(fact.verb) or fact.verb)
        and [label for label, _ in old.roles] == [label for label, _ in fact.roles]
        and all(map(_could_be_a_slip_for, old.terms(), fact.terms()))
        and old.subject.key == fact.subject.key
        and not (old.negated or fact.negated)
        and (fact.verb != "be" or not fact.quality)
    ]
    return alike if len(alike) == 1 else []


def has_one_value(fact: Fact) -> bool:
    """Whether its subject can stand in this relation to only one thing at a time."""
    subject = fact.subject
    if fact.verb == "name":
        return subject.head in ONLY_ONE or subject.determiner != "a"
    if fact.verb == "be":
        return bool(subject.owner and ("favorite" in subject.modifiers or family(subject.head) in lexicon.DETAILS))
    return verbs.meaning(fact.verb) in verbs.ONE_AT_A_TIME


def is_remark(fact: Fact, of_it: bool = False) -> bool:
    """Whether it comments on a detail without giving its value, as "my favorite food is delicious" does.

    Said `of_it`, a description such as "it's a matter of taste" is a remark too.
    """
    if fact.verb != "be" or not fact.roles or not has_one_value(fact):
        return False
    label, value = fact.roles[0]
    if value.value or value.sort == "name" or dimension(value) == "color" or not value.text.islower():
        return False
    is_bare_noun = len(fact.roles) == 1 and not value.determiner and value.text == " ".join(value.words)
    return label == "quality" or (of_it and not (is_bare_noun and "favorite" in fact.subject.modifiers))


def excludes(fact: Fact, other: Fact) -> bool:
    """Whether two facts of one subject and verb cannot both hold, as they give two values for one thing."""
    if not fact.roles or not other.roles:
        return False
    (label, value), (other_label, other_value) = fact.roles[0], other.roles[0]
    if has_one_value(fact):
        return label == other_label or fact.verb == "be"
    if label == other_label == "quality":
        measure = dimension(value)
        return bool(measure) and measure == dimension(other_value) and _conflict(value, other_value)
    is_count = fact.verb == "have" and bool(value.value or other_value.value) and value.words == other_value.words
    return is_count and label == other_label and len(fact.roles) == len(other.roles) == 1


def dimension(quality: Term) -> str:
    """What a plain adjective tells: "color", or the name of its scale."""
    if quality.determiner:
        return ""
    if quality.head in lexicon.COLORS:
        return "color"
    return "shape" if quality.head in lexicon.SHAPES else scale[0] if (scale := scale_of(quality.head)) else ""


def _conflict(one: Term, other: Term) -> bool:
    if one.value or other.value:
        return bool(one.value and other.value) and one.value != other.value
    if dimension(one) in ("color", "shape"):
        return family(one.head) != family(other.head)
    return scale_of(one.head) != scale_of(other.head)


def _same_thing(one: Term, other: Term) -> bool:
    if one.key == other.key:
        return one.is_general == other.is_general
    # "My parents are ..." names them all, and so names my mother anew.
    same_gender = GENDER.get(one.head) == GENDER.get(other.head) or (other.plural and other.head not in GENDER)
    return family(one.head) == family(other.head) and same_gender and one._replace(head=other.head).key == other.key


def _content(fact: Fact) -> list[tuple[str, tuple[str, ...], str]]:
    return [(label, term.words, term.value + term.determiner * (term.sort == "quality")) for label, term in fact.roles]
