"""Scores each sentence's sentiment and subjectivity."""

from math import tanh

from nlpkit.annotations import Sentence
from nlpkit.message import Message
from nlpkit.stages.base import Stage
from nlpkit.stages.sentiment_lexicon import Valences, shipped_valences, textblob_ratings
from nlpkit.stages.sentiment_terms import CLAUSE_ENDS, NEGATORS, find_terms, term_keys, with_phrases
from qtypes.lexicon import AUXILIARIES, FUNCTION_WORDS, WH_WORDS

NEUTRAL_BELOW = 0.2
NEGATED_PRAISE, NEGATED_BLAME = -0.75, -0.35  # "not good" is bad, but "not awful" is hardly good
EXCLAIMED, CHEER = 1.3, 0.15  # an exclamation mark strengthens a feeling, and leans to the cheerful
SWEARING = -0.58
QUESTION_OPENERS = frozenset(word for letter in WH_WORDS + AUXILIARIES for word in FUNCTION_WORDS[letter].split())
REQUEST_WORDS = frozenset({"please", "kindly"})
PERSONAL = frozenset("why my our your i me we this so such".split())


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
    if not asking:
        total = _stated(keys, valences)
        return total * EXCLAIMED + CHEER * (total > 0) if "!" in keys else total
    if keys[0] not in QUESTION_OPENERS:
        for place in range(1, len(keys) - 1):
            if keys[place] in CLAUSE_ENDS and keys[place + 1] in QUESTION_OPENERS:  # "lovely, where is it"
                return _stated(keys[:place], valences) + _asked(keys[place + 1 :], valences)
    return _asked(keys, valences)


def _stated(keys: list[str], valences: Valences) -> float:
    terms = find_terms(with_phrases(keys, valences), valences)
    return sum([weight * _value(term, negated, valences) for term, weight, negated in terms])


def _asked(keys: list[str], valences: Valences) -> float:
    """Asking "is it good" praises nothing and "is salt bad" blames nothing; "why is my phone slow" complains."""
    if keys[1:2] == ["not"]:  # "isn't it nice" denies nothing
        keys = [keys[0], *keys[2:]]
    joined = with_phrases(keys, valences)
    if valences.opinions.isdisjoint(joined) and NEGATORS.isdisjoint(joined):
        return 0.0
    personal = not PERSONAL.isdisjoint(keys) or "you" in keys[:4]
    total = 0.0
    for term, weight, negated in find_terms(joined, valences):
        if term in valences.opinions or (negated and term in valences.negated):
            value = _value(term, negated, valences)
            if value < (0 if personal else SWEARING) or not term[0].isalpha() or term.startswith("thank"):
                total += weight * value
    return total


def _value(term: str, negated: bool, valences: Valences) -> float:
    if not negated:
        return valences.terms[term]
    if term in valences.negated:
        return valences.negated[term]
    return valences.terms[term] * (NEGATED_PRAISE if valences.terms[term] > 0 else NEGATED_BLAME)
