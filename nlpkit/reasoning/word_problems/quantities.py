"""Reads a sentence into quantities: how many of what, and who does what with them."""

from __future__ import annotations

from dataclasses import dataclass, replace
from fractions import Fraction
from typing import NamedTuple

from nlpkit.annotations import NumberMention
from nlpkit.english.inflection import singular
from nlpkit.english.word_lists import word_set
from nlpkit.message import Message
from nlpkit.phrases.times import SPAN_NAMES
from nlpkit.reasoning.word_problems.sentence import CASH, CLAUSE_OPENERS, Sentence, Things
from nlpkit.reasoning.word_problems.verbs import CHANGING, LEAVING, PARTICLES, WISHING

VAGUE = word_set("some several few many all rest them more lot lots bunch")
EACH = word_set("each every per apiece")
EXTRA = word_set("more another additional extra")
FEWER = word_set("fewer less younger shorter smaller lighter cheaper slower lower")


@dataclass(frozen=True, slots=True)
class Quantity:
    """A number in a story. `value` is `None` for "some"."""

    value: Fraction | None
    things: Things
    verb: str
    subject: str  # empty when the things are the subject themselves: "3 flew away"
    said: frozenset[str]  # the words of its clause
    possessor: str  # of the subject, as in "Ann's cat had 5 kittens"
    recipient: str
    source: str
    place: str
    lead: int  # 1 for "more than", -1 for "fewer than"
    rival: str  # who follows "than" or "as"
    per: str | None  # what a rate is for each of; empty in "$2 each"
    is_extra: bool  # "3 more"
    doubted: bool  # denied, wished or needed
    is_indirect: bool = False  # a share of something else, or the size of a "20 dollar bill"
    share: Fraction | None = None


class Place(NamedTuple):
    """Where a number starts and stops, and where its noun phrase ends."""

    first: int
    stop: int
    end: int


def quantities(sentence: Sentence, question: range = range(0)) -> list[Quantity]:
    """Each number of a sentence in its clause, and an unknown for each change that has no number."""
    found: dict[int, Quantity] = {}
    numberless = set(sentence.verbs) - set(question)
    for mention in _counted(sentence.message):
        things, place = _counted_things(sentence, mention)
        verb_at = _verb_of(sentence, place)
        numberless.discard(verb_at)
        quantity = _quantity(sentence, verb_at, place, Fraction(mention.value), things)
        of_others = sentence.words[place.stop] == "of" and sentence.words[place.stop + 1] not in ("a", "an")
        is_share = mention.unit == "%" or (mention.value < 1 and (of_others or not things.head))
        is_size = sentence.words[place.stop - 1] == "dollar" and sentence.is_noun(place.stop)
        share = Fraction(mention.value) / (100 if mention.unit == "%" else 1) if is_share else None
        found[place.first] = replace(quantity, is_indirect=is_share or is_size, share=share)
    for at in range(sentence.size):
        if sentence.words[at] == "twice" and sentence.words[at + 1] == "as":
            place = Place(at, at + 1, at + 1)
            numberless.discard(verb_at := _verb_of(sentence, place))
            found[at] = _quantity(sentence, verb_at, place, Fraction(2), Things("time"))
    found |= {verb_at: vague for verb_at in numberless if (vague := _vague(sentence, verb_at))}
    return [found[at] for at in sorted(found)]


def _counted(message: Message) -> list[NumberMention]:
    """The numbers that count or measure: no ordinals, and none inside a date such as "May 5" or "at 3 pm"."""
    dated = [d for d in message.date_mentions if SPAN_NAMES.keys().isdisjoint(message.raw[d.start : d.end].split())]
    return [m for m in message.number_mentions if not m.ordinal and not any(d.start <= m.start < d.end for d in dated)]


def _counted_things(sentence: Sentence, mention: NumberMention) -> tuple[Things, Place]:
    tokens = sentence.message.tokens
    inside = [at for at, token in enumerate(tokens) if token.end > mention.start and token.start < mention.end]
    things, end = sentence.things(inside[-1] + 1)
    if mention.unit not in ("", "%"):
        things = CASH
    elif things.words and not things.head and sentence.words[end] in ("and", ",") and sentence.tags[end + 1] == "CD":
        head = sentence.things(end + 2)[0].head  # "3 red and 4 blue cars"
        things = Things(head, things.words | {head})
    return things, Place(inside[0], inside[-1] + 1, end)


def _verb_of(sentence: Sentence, place: Place) -> int:
    """The verb after a number that is a subject, otherwise the verb before it."""
    before, after = [at for at in sentence.verbs if at < place.first], [at for at in sentence.verbs if at >= place.end]
    if not (before and after):
        return before[-1] if before else after[0] if after else -1
    opener = place.first - 1 - (sentence.words[place.first - 1] in ("only", "another", "just"))
    leads_verb = all(tag[:2] in ("VB", "MD", "RB") for tag in sentence.tags[place.end : after[0]])
    is_subject = sentence.words[opener] in CLAUSE_OPENERS and leads_verb
    describes = sentence.tags[place.end] in ("VBN", "VBG") and sentence.lemmas[place.end] not in LEAVING
    return after[0] if is_subject and not describes else before[-1]


def _quantity(sentence: Sentence, verb_at: int, place: Place, value: Fraction | None, things: Things) -> Quantity:
    words, tags, clause = sentence.words, sentence.tags, sentence.clause(verb_at)
    # Where one verb has several numbers, what follows each belongs to it alone: "gave 7 to Tim and 4 to Jo".
    next_numbers = (at for at in range(place.end, clause.stop) if tags[at] == "CD")
    tail = range(place.end, next((at for at in next_numbers if words[at - 1] in ("and", ",", "at", "$")), clause.stop))
    subject, possessor = ("", "") if verb_at > place.first else sentence.subject(verb_at)
    has_indirect_object = verb_at + 1 < place.first and tags[verb_at + 1][:2] in ("PR", "NN")
    owner = words[place.stop + 1] if words[place.stop] == "of" and tags[place.stop + 2] == "POS" else ""
    than = next((at for at in range(place.stop, tail.stop) if _introduces_rival(words, at)), 0)
    return Quantity(
        value,
        things,
        verb=sentence.verb(verb_at, clause.stop) if verb_at >= 0 else "",
        subject=subject,
        said=frozenset(words[clause.start : clause.stop]),
        possessor=possessor,
        recipient=sentence.object_of(("to", "with"), tail) or (sentence.person(verb_at + 1) * has_indirect_object),
        source=sentence.object_of(("from",), tail) or owner,
        place=sentence.object_of(("in", "on", "into", "inside", "at", "of"), tail),
        lead=0 if not than else 1 if FEWER.isdisjoint(words[place.stop : than]) else -1,
        rival=sentence.person(than + 1) if than else "",
        per=_per(sentence, range(clause.start, tail.stop), place),
        is_extra=not EXTRA.isdisjoint(words[max(place.first - 1, 0) : place.end + 1]),
        doubted=any(
            lemma in WISHING or lemma in ("not", "never") for lemma in sentence.lemmas[clause.start : verb_at + 1]
        ),
    )


def _introduces_rival(words: list[str], at: int) -> bool:
    return words[at] == "than" or (words[at] == "as" and "as" in words[max(at - 3, 0) : at])


def _per(sentence: Sentence, clause: range, place: Place) -> str | None:
    """What a number is for each of: "5 a day", "each box holds 6", "bags of 4"."""
    words, tags = sentence.words, sentence.tags
    if words[place.end] in ("a", "an") and (words[place.end + 1] in SPAN_NAMES or words[place.first] == "$"):
        return words[place.end + 1]
    if words[place.first - 1] == "of" and tags[place.first - 2] == "NNS":
        return singular(words[place.first - 2])
    earlier = [at for at in range(clause.start, place.first) if tags[at] == "CD"]
    later = [at for at in range(place.end, clause.stop) if tags[at] == "CD"]
    for at in range(earlier[-1] + 1 if earlier else clause.start, later[0] if later else clause.stop):
        if words[at] not in EACH:
            continue
        opens_clause = words[at - 1] in ("and", ",")
        ends_earlier = at < place.first and earlier and sentence.is_noun(at + 1) and not opens_clause
        leads_later = at >= place.end and later and (opens_clause or not sentence.is_noun(at + 1))
        if not (ends_earlier or leads_later):
            return sentence.things(at + 1)[0].head
    return None


def _vague(sentence: Sentence, verb_at: int) -> Quantity | None:
    """The "some" of "she gave some away", or the 1 of "she ate an apple"."""
    stop = sentence.clause(verb_at).stop
    for at in range(verb_at + 1, stop) if sentence.verb(verb_at, stop) in CHANGING else ():
        word = sentence.words[at]
        is_one = word in ("a", "an", "another", "one") and sentence.words[at + 1] not in VAGUE
        if is_one or word in VAGUE or sentence.tags[at] == "NNS":
            things, end = sentence.things(at + (sentence.tags[at] != "NNS" or word in VAGUE))
            quantity = _quantity(sentence, verb_at, Place(at, at + 1, end), Fraction(1) if is_one else None, things)
            return None if word == "a" and not things.head else quantity
        if sentence.tags[at] in ("IN", "TO") and word not in PARTICLES:
            break
    return None
