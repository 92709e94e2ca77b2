"""Which questions may be put to another user, and what a reply to one of them teaches."""

from __future__ import annotations

from nlpkit.dialogue.character.tact import any_delicate
from nlpkit.english.phrasing import capitalize_sentence
from nlpkit.message import Message
from nlpkit.reasoning.facts.asking import ask
from nlpkit.reasoning.facts.base import FactBase
from nlpkit.reasoning.facts.learning import learn
from nlpkit.reasoning.facts.meaning import Fact, Query, Term
from nlpkit.reasoning.facts.people import is_person
from nlpkit.reasoning.facts.reading.sentences import read_sentence
from nlpkit.reasoning.facts.wording import Voice
from nlpkit.reasoning.interface import Context
from nlpkit.script.concepts import members
from nlpkit.state import Records
from normalizer_data import is_first_name

LONGEST_QUESTION, LONGEST_ANSWER, LONGEST_WORD = 10, 25, 20
# The past of these is public: "Who invented the zipper?"
MAKING = frozenset("invent discover write paint compose build found design direct".split())
PARTICULAR = frozenset({"the", "this", "that", "these", "those", "there", "here", "now", "today"})
OF_KINDS = MAKING | {"a", "an", "come", "make"}  # or a plural; "come" and "make" ask about stuff
POINTING = frozenset({"PRP", "PRP$", "POS"})
PRIVATE = frozenset(
    "password pin secret address salary account debt loan divorce affair symptom pregnancy dose pill lawyer".split()
)
DENIALS = ("that is not ", "that is wrong ", "wrong ", "it is not ", "not ", "false ", "incorrect ")
AGREEMENTS = ("that is right", "that is correct", "that is true", "correct", "true", "it is")
UNSURE = ("not know", "no idea", "not sure", "no clue", "dunno", "never heard", "beats me", "not say", "not remember")


def public_question(message: Message, context: Context) -> str | None:
    """The question in plain form, if it is about a kind of thing and could not tell anyone about its asker."""
    words = [token for token in message.tokens if token.kind != "punctuation"]
    if not 2 < len(words) <= LONGEST_QUESTION or words[0].tag[:1] != "W":
        return None
    if any(token.kind != "word" or token.tag in POINTING or len(token.text) > LONGEST_WORD for token in words):
        return None
    lemmas = [token.lemma for token in words]
    if MAKING.isdisjoint(lemmas) and any(token.tag == "NNP" or token.lemma in PARTICULAR for token in words):
        return None
    if not any(token.tag == "NNS" or token.lemma in OF_KINDS for token in words):
        return None
    reading = read_sentence(message)
    query = reading.query
    if not query or not query.gap or len(query.patterns) > 1 or query.restrictions or query.options:
        return None
    if reading.suppositions or not PRIVATE.isdisjoint(lemmas) or any_delicate(lemmas, context.graph):
        return None
    pattern = query.pattern
    is_history = pattern.tense == "past" and pattern.verb in MAKING
    terms = [term for term in pattern.terms() if term.sort != "gap"]
    if not is_history and (pattern.tense != "present" or pattern.aspect or pattern.modal not in ("", "can")):
        return None
    if not any(term.sort != "quality" for term in terms) or query.asks in ("why", "whose"):
        return None
    if not all(_is_public(term, is_history, context) for term in terms):
        return None
    return capitalize_sentence(" ".join(token.text for token in words)) + "?"


def _is_public(term: Term, is_history: bool, context: Context) -> bool:
    graph, name = context.graph, " ".join(term.words)
    if term.owner or is_person(term) or context.facts.mentions(term.head) or (term.modifiers and name not in graph):
        return False
    if graph.category(name) == "person" and term.sort != "name":
        return False
    if term.sort == "quality":
        return name in graph
    if is_history:
        return name in graph and not (term.sort == "name" and is_first_name(term.head))
    if not term.is_general or term.head in ("thing", "people", "way", "one"):
        return False
    if term.determiner or term.plural:
        return name in graph or not is_first_name(term.head)
    return graph.category(name) in ("food", "substance", "plant")


def lesson(question: str, reply: Message, context: Context) -> tuple[str, list[Fact]] | None:
    """The statement that a reply makes and its facts, if they answer the question and speak of no one present."""
    asked = context.parse(question)
    query, words = read_sentence(asked).query, reply.words
    if query is None or reply.is_question or not 0 < len(words) <= LONGEST_ANSWER:
        return None
    for statement in _statements(query, reply):
        message, base = context.parse(statement), FactBase(Records())
        facts = learn(message, base).added
        is_personal = any(term.belongs_to(who) for f in facts for term in f.terms() for who in ("i", "we", "you"))
        if is_personal or any_delicate((token.lemma for token in message.tokens), context.graph):
            continue
        if (answer := ask(asked, context, base)) and answer.value:
            return Voice().sentence(*facts), facts
    return None


def _statements(query: Query, reply: Message) -> list[str]:
    """The reply as it stands, with "it" spelled out, or as the missing part of the question."""
    pattern, text = query.pattern, reply.sentences[0].text.rstrip(".! ")
    text = text.removeprefix("I think ").removeprefix("i think ")
    first, _, rest = text.partition(" ")
    topic = next(term for term in pattern.terms() if term.sort != "gap")
    if first.lower() in ("it", "they", "that", "those"):
        be, _, what = rest.partition(" ")
        return [f"{topic.text} {rest}.", *([_filled(query, what)] if be in ("is", "are", "was") else [])]
    tags = [token.tag for token in reply.sentences[0].tokens]
    is_fragment = not any(tag in ("VBZ", "VBP", "VBD", "MD", "UH", "PRP") for tag in tags)
    is_thing = any(tag[:2] in ("NN", "CD") for tag in tags) and verdict(reply) is None
    return [f"{text}.", *([_filled(query, text)] if is_fragment and is_thing else [])]


def _filled(query: Query, text: str) -> str:
    pattern, gap = query.pattern, query.gap
    assert gap is not None
    first = text.partition(" ")[0]
    text = text[0].lower() + text[1:] if first.lower() in ("a", "an", "the", "in", "on", "at", "some") else text
    if gap.determiner in ("where", "when", "how"):
        pattern = pattern._replace(
            roles=tuple(("how" if term == gap else label, term) for label, term in pattern.roles)
        )
    return Voice().sentence(pattern.replacing(gap, Term(text, text, "wording")))


def verdict(reply: Message) -> str | None:
    """What a reply says of a claim: yes, no or unsure. A yes with a reservation is none of them."""
    said = " ".join(reply.words).lower() + " "
    if any(phrase in said for phrase in UNSURE):
        return "unsure"
    if reply.is_question:
        return None
    if said.startswith((*DENIALS, *(f"{word.lower()} " for word in members("no", {})))):
        return "no"
    agrees = said.strip() in AGREEMENTS or said.startswith(tuple(f"{word.lower()} " for word in members("yes", {})))
    return "yes" if agrees and " but " not in said and " not " not in said else None
