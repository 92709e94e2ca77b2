"""Reads what a word problem asks."""

from __future__ import annotations

from dataclasses import dataclass

from nlpkit.english.inflection import singular
from nlpkit.english.word_lists import word_set
from nlpkit.reasoning.word_problems.sentence import AUXILIARIES, COMPARATIVE_TAGS, LEFT, Sentence, Things
from nlpkit.reasoning.word_problems.verbs import CHANGING, HOLDING

EXTENTS = word_set("many much far long tall high heavy deep wide fast")
AMOUNTS = word_set("fraction amount number weight length distance height cost sum total difference")
TOTALS = word_set("total altogether together overall combined both")
AT_START = word_set("originally initially start begin beginning before original")


@dataclass(frozen=True, slots=True)
class Question:
    span: range  # its tokens
    extent: str  # the word after "how"
    things: Things
    verb: str
    subject: str
    place: str
    said: frozenset[str]
    details: frozenset[str]  # its other nouns and adjectives, which may pick out one of several quantities
    compares: bool
    wants_total: bool
    wants_start: bool
    is_past: bool


def read_question(sentence: Sentence) -> Question | None:
    words, tags = sentence.words, sentence.tags
    first = next((at for at in range(sentence.size) if _asks(words, at)), None)
    if first is None:
        return None
    breaks = (at for at in range(first + 2, sentence.size) if words[at] in ("if", "when", "after", ","))
    stop = next(breaks, sentence.size)
    things, end = sentence.things(first + 2) if words[first + 1] in ("many", "much") else (Things(), first + 2)
    own = words[first if first > 4 else 0 : stop]  # with a short lead such as "In all,"
    said, text = frozenset(own), " ".join(own)
    verb_at = _main_verb(sentence, end, stop)
    helper = next((at for at in range(end, stop) if sentence.lemmas[at] in AUXILIARIES), None)
    subject = "" if helper is None else "they" if "and" in words[helper:verb_at] else sentence.person(helper + 1)
    content = {singular(words[at]) for at in range(end, stop) if tags[at][:2] in ("NN", "JJ") and at != verb_at}
    is_comparative = words[first + 2] in ("more", "fewer", "less") or tags[first + 2] in COMPARATIVE_TAGS
    return Question(
        span=range(first, stop),
        extent=words[first + 1] if words[first] == "how" else "much",
        things=things,
        verb="be" if verb_at is None else sentence.verb(verb_at, stop),
        subject=subject,
        place=sentence.object_of(("in", "on", "inside", "at"), range(end, stop)),
        said=said,
        details=frozenset(content - TOTALS - {subject, singular(subject)}),
        compares=is_comparative or not said.isdisjoint({"than", "difference"}),
        wants_total=not said.isdisjoint(TOTALS) or "in all" in text,
        wants_start=not said.isdisjoint(AT_START) or "at first" in text,
        is_past=helper is not None and words[helper] in ("did", "was", "were", "had"),
    )


def _asks(words: list[str], at: int) -> bool:
    if words[at] == "what":
        return not AMOUNTS.isdisjoint(words[at + 1 : at + 5])
    return words[at] == "how" and words[at + 1] in EXTENTS


def _main_verb(sentence: Sentence, start: int, stop: int) -> int | None:
    """The first verb that is no auxiliary; failing that, the last auxiliary."""
    helper = None
    for at in range(start, stop):
        word = sentence.words[at]
        if word in ("to", "before") or (word in LEFT and helper is not None):
            break
        is_known = word in CHANGING or word in HOLDING
        must_be_verb = (
            helper is not None and sentence.lemmas[helper] in ("do", "will") and sentence.tags[at - 1] in ("NNP", "PRP")
        )
        if sentence.lemmas[at] in AUXILIARIES:
            helper = at
        elif (sentence.is_verb(at) and not sentence.is_modifier(at)) or (is_known and must_be_verb):
            return at
    return helper
