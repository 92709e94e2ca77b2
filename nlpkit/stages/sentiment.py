"""Scores each sentence's sentiment and subjectivity."""

from math import tanh

from nlpkit.annotations import Sentence
from nlpkit.message import Message
from nlpkit.stages.base import Stage
from nlpkit.stages.sentiment_lexicon import Valences, shipped_valences, textblob_ratings
from nlpkit.stages.sentiment_terms import find_terms, term_keys

NEUTRAL_BELOW = 0.2
NEGATED_PRAISE, NEGATED_BLAME = -0.75, -0.35  # "not good" is bad, but "not awful" is hardly good
EXCLAIMED = 1.25
USUAL_LENGTH, TOPIC_FALLOFF = 14, 0.35
PERSONAL = frozenset("why my our your i me we this so such".split())
PERSONAL_REACH = 12
REQUEST_WORDS = frozenset({"please", "kindly"})


class Sentiment(Stage):
    """Gives each sentence a sentiment from -1 to 1, exactly 0 when neutral, and a subjectivity from 0 to 1.

    >>> import nlpkit
    >>> [nlpkit.parse(text).sentiment < 0 for text in ("It isn’t good", "It never arrived", "Is it good?")]
    [True, True, False]
    """

    name = "sentiment"
    needs = ("tokens",)
    adds = ("sentiment",)

    def __call__(self, message: Message) -> Message:
        valences, subjectivities = shipped_valences(), textblob_ratings("subjectivity")
        for segment in message.segments:
            keys = term_keys(message.tokens[segment.first : segment.stop])
            total = total_valence(keys, valences, is_asking(segment, keys))
            segment.sentiment = round(tanh(total), 3) if abs(total) >= NEUTRAL_BELOW else 0.0
            rated = [subjectivities[key] for key in keys if key in subjectivities]
            # TextBlob's lexicon is mostly adjectives; a feeling shown in other words is subjective too.
            segment.subjectivity = max(round(sum(rated) / len(rated), 3) if rated else 0.0, abs(segment.sentiment))
        return message


def is_asking(segment: Sentence, keys: list[str]) -> bool:
    """Whether the sentence is a question or a polite request. A tag question states its view."""
    if segment.question:
        return segment.question.subtype != "TG"
    return keys[-1:] == ["?"] or not REQUEST_WORDS.isdisjoint(keys[:2])


def total_valence(keys: list[str], valences: Valences, asking: bool) -> float:
    if asking and keys[1:2] == ["not"]:  # "isn't it nice" denies nothing
        keys = [keys[0], *keys[2:]]
    opinion = topic = 0.0
    for term, weight, negated in find_terms(keys, valences):
        value = valences.terms.get(term, 0.0)
        is_opinion = term in valences.opinions
        if negated and term in valences.negated:
            value, is_opinion = valences.negated[term], True
        elif negated:
            value *= NEGATED_PRAISE if value > 0 else NEGATED_BLAME
        if not is_opinion:
            topic += weight * value
        elif not asking or _shows_through_asking(term, value, keys):
            opinion += weight * value
    if topic and not asking:
        # One faint association says little, and in a long sentence they pile up without meaning more.
        opinion += topic * min(len(keys) / USUAL_LENGTH, USUAL_LENGTH / len(keys)) ** TOPIC_FALLOFF
    return opinion * EXCLAIMED if opinion and keys[-1] == "!" else opinion


def _shows_through_asking(term: str, value: float, keys: list[str]) -> bool:
    """Asking "is it good" praises nothing and "is salt bad" blames nothing; "why is my phone slow" complains."""
    if not term[0].isalpha() or term.startswith("thank"):
        return True
    return value < 0 and (not PERSONAL.isdisjoint(keys[:PERSONAL_REACH]) or "you" in keys[:4])
