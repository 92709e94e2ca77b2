"""A sentence's tokens as the words of the clause grammar.

Numbers, times and set phrases become one word each, and the lexicon overrules a tag that cannot be right.
"""

from __future__ import annotations

from dataclasses import dataclass
from functools import lru_cache
from typing import Literal

from nlpkit.annotations import Token
from nlpkit.english.inflection import positive
from nlpkit.english.scales import scale_of
from nlpkit.expression import format_number
from nlpkit.message import Message
from nlpkit.reasoning.facts import lexicon, times, verbs
from nlpkit.reasoning.facts.people import takes_name
from nlpkit.stages.tagging.lemmas import lemmatize
from normalizer_data import is_first_name, is_word
from normalizer_data.lexicon import NAME, VERB, entry

Kind = Literal[
    "noun", "adjective", "verb", "auxiliary", "adverb", "determiner", "possessive", "'s", "pronoun", "number", "time",
    "preposition", "not", "conjunction", "subordinator", "question", "comma", "other", "end",
]  # fmt: skip
OPEN_KINDS = frozenset({"noun", "adjective", "verb", "adverb", "other"})
KIND_OF_TAG: dict[str, Kind] = {"NN": "noun", "JJ": "adjective", "VB": "verb", "RB": "adverb", "RP": "adverb"}
SEPARATORS = frozenset({",", ";", ":", "-", "--", "–", "—", "(", ")"})
_CLOSED: tuple[tuple[Kind, frozenset[str]], ...] = (
    ("adverb", lexicon.FILLERS | lexicon.DOUBTS | lexicon.PLACE_ADVERBS | {"more", "less", "least"}),
    ("determiner", frozenset(lexicon.DETERMINERS)),
    ("possessive", frozenset(lexicon.POSSESSIVES)),
    ("pronoun", frozenset(lexicon.PRONOUNS)),
    ("preposition", lexicon.PREPOSITIONS),
    ("not", lexicon.NEGATIONS),
    ("conjunction", lexicon.CONJUNCTIONS),
    ("subordinator", lexicon.SUBORDINATORS),
    ("question", lexicon.QUESTION_WORDS),
    ("auxiliary", lexicon.MODALS | frozenset(lexicon.BE_FORMS) | {"do", "does", "did", "have", "has", "had"}),
    ("'s", frozenset({"'s", "'", "’s", "’"})),
)
CLOSED_WORDS: dict[str, Kind] = {word: kind for kind, words in _CLOSED for word in words}
SET_PHRASES = frozenset(word for word in (*CLOSED_WORDS, *lexicon.OPENERS) if " " in word)
PHRASE_STARTS = frozenset(tuple(phrase.split()[:2]) for phrase in SET_PHRASES)
LONGEST_PHRASE = 5


@dataclass(slots=True)
class Word:
    text: str
    lower: str
    kind: Kind
    tag: str = ""
    lemma: str = ""
    value: str = ""  # of a number or a time
    is_name: bool = False
    is_root: bool = False  # of the dependency parse
    governor: int = -1  # where its head in the dependency parse starts
    start: int = -1

    @property
    def is_verb(self) -> bool:
        return self.kind == "verb" or self.kind == "auxiliary"

    def make_verb(self) -> None:
        self.kind, self.is_name = "verb", False
        self.lemma, self.tag = verb_reading(self.lower) or (self.lower, "VB")


END = Word("", "", "end")


def read_words(message: Message) -> list[Word]:
    words = _join_phrases(_words(message))
    while words and words[-1].kind == "comma":
        words.pop()
    for first, stop in reversed(times.find_times([(word.lower, word.kind == "number") for word in words])):
        words[first:stop] = [_time(words[first:stop], message)]
    shouted = message.raw.isupper() or (len(words) > 3 and message.raw.istitle())
    for index, word in enumerate(words):
        before = words[index - 1] if index else END
        after = words[index + 1] if index + 1 < len(words) else END
        _repair(word, before, after, capital=index > 0 and word.text[0].isupper() and not shouted)
    return words


@lru_cache(maxsize=20_000)
def verb_reading(word: str) -> tuple[str, str] | None:
    """The lemma and tag that a word has if it is a verb."""
    endings = (("ing", "VBG"), ("ed", "VBD"), ("s", "VBZ"), ("", "VB"), ("", "VBD"))
    for ending, tag in endings:
        if word.endswith(ending):
            lemma = word if tag == "VB" else lemmatize(word, tag)
            if (tag == "VB" or lemma != word) and (lemma in verbs.COMMON or entry(lemma).flags & VERB):
                return lemma, tag
    return None


@lru_cache(maxsize=20_000)
def degree_of(word: str) -> str:
    """Gives "more" for a comparative on a known scale, "most" for a superlative, and nothing for other words."""
    plain = positive(word)
    if plain == word or not scale_of(plain) or word in ("more", "most", "less", "least"):
        return ""
    return "most" if word.endswith("st") else "more"


def _words(message: Message) -> list[Word]:
    tokens, words = message.tokens, []
    numbers = {mention.start: mention for mention in message.number_mentions if not mention.ordinal}
    index = 0
    while index < len(tokens):
        token = tokens[index]
        stop = index + 1
        if mention := numbers.get(token.start):
            while stop < len(tokens) and tokens[stop].end <= mention.end:
                stop += 1
        else:
            while (
                stop + 1 < len(tokens) and tokens[stop].text == "-" and not tokens[stop - 1].space + tokens[stop].space
            ):
                stop += 2
        text = token.text if stop == index + 1 else "".join([t.text + t.space for t in tokens[index:stop]]).rstrip()
        if mention:
            words.append(Word(text, text.lower(), "number", value=format_number(mention.value), start=token.start))
        elif word := _word(text, tokens[stop - 1], tokens):
            words.append(word)
        index = stop
    return words


def _word(text: str, token: Token, tokens: list[Token]) -> Word | None:
    lower = text.lower()
    kind = CLOSED_WORDS.get(lower)
    if token.kind != "word" and not kind:
        if lower in SEPARATORS:
            return Word(text, ",", "comma")
        if token.kind in ("punctuation", "emoji"):
            return None
        kind = "number" if token.kind == "number" else "other" if token.kind == "symbol" else "noun"
    elif kind == "'s" and token.tag != "POS" and len(lower) == 1:
        return None  # a quotation mark
    kind = kind or KIND_OF_TAG.get(token.tag[:2]) or ("preposition" if token.tag == "IN" else "other")
    tag = lexicon.BE_FORMS.get(lower, token.tag)
    lemma = token.lemma if text is token.text else lower
    return Word(text, lower, kind, tag, lemma, "", False, token.dep == "ROOT", tokens[token.head].start, token.start)


def _join_phrases(words: list[Word]) -> list[Word]:
    index = 0
    while index + 1 < len(words):
        word = words[index]
        if word.lower in lexicon.CURRENCY_SIGNS and words[index + 1].kind == "number":
            words[index + 1].text = word.text + words[index + 1].text
            del words[index]
        elif word.text[1:] == "." and len(words[index + 1].text) == 1:  # "A is above B. B is above C" has no initial
            words[index : index + 1] = [Word(word.text[0], word.lower[0], "noun"), Word(",", ",", "comma")]
        elif (word.lower, words[index + 1].lower) in PHRASE_STARTS:
            for stop in range(min(index + LONGEST_PHRASE, len(words)), index + 1, -1):
                phrase = " ".join([word.lower for word in words[index:stop]])
                if phrase in SET_PHRASES and _stands_alone(phrase, words[index - 1] if index else END, words[stop:]):
                    words[index:stop] = [Word(phrase, phrase, CLOSED_WORDS.get(phrase, "other"))]
                    break
        index += 1
    return words


def _stands_alone(phrase: str, before: Word, rest: list[Word]) -> bool:
    """Not "I think" in "what do I think", nor "after that" in "after that film"."""
    if phrase.startswith(("i ", "you ")):
        return before.kind in ("end", "comma", "conjunction") or before.lower in lexicon.OPENERS
    if phrase.endswith((" that", " this")):
        return before.kind in ("end", "comma", "conjunction") or not rest
    return True


def _time(words: list[Word], message: Message) -> Word:
    text = " ".join([word.text for word in words]).replace(" ,", ",")
    starts = [word.start for word in words]
    dates = [date.value for date in message.date_mentions if any(date.start <= at < date.end for at in starts)]
    moment = times.moment([word.lower for word in words], dates[0] if dates else None, message.now)
    return Word(times.tidy(text), text.lower(), "time", value=moment)


def _repair(word: Word, before: Word, after: Word, capital: bool) -> None:
    lower = word.lower
    if word.kind == "auxiliary":
        _repair_auxiliary(word, before, after, capital)
    elif lower == "then" and after is not END and (degree_of(before.lower) or before.tag == "JJR"):
        word.kind, word.lower = "preposition", "than"
    elif (
        lower in lexicon.BY_HOW_MUCH
        and before.lower != "how"
        and (after.lower in ("more", "less") or degree_of(after.lower))
    ):
        word.kind, word.lower = "adverb", "much"
    elif lower == "a" and after.kind in ("auxiliary", "end", "comma", "conjunction") and after.lower != "can":
        word.kind, word.is_name = "noun", True
    elif lower == "so" and before.kind in ("auxiliary", "not") and after.kind in ("adjective", "adverb"):
        word.kind = "adverb"
    elif lower == "pretty" and after.kind not in ("adjective", "adverb"):
        word.kind = "adjective"
    elif lower == "her" and after.kind not in ("noun", "adjective", "number"):
        word.kind, word.lower = "pronoun", "she"
    elif lower == "like" and (before.kind in ("pronoun", "not") or before.lower in lexicon.FILLERS):
        word.make_verb()
    elif lower in ("home", "back") and before.kind in ("possessive", "determiner", "preposition", "'s"):
        word.kind = "noun"
    elif word.kind in OPEN_KINDS and lower not in CLOSED_WORDS:
        _repair_open_word(word, before, after, capital)


def _repair_auxiliary(word: Word, before: Word, after: Word, capital: bool) -> None:
    lower = word.lower
    if lower in ("will", "may", "can") and (
        capital
        or _starts_clause(before, after)
        or before.kind in ("determiner", "possessive")
        or before.lower in ("is", "than", "called", "named")
    ):
        word.kind, word.is_name = "noun", lower != "can"
    else:
        word.lemma = "be" if lower in lexicon.BE_FORMS else {"d": "do", "h": "have"}.get(lower[0], lower)


def _repair_open_word(word: Word, before: Word, after: Word, capital: bool) -> None:
    lower = word.lower
    after_determiner = before.kind in ("possessive", "'s") or before.lower in ("the", "a", "an", "every")
    if (
        (degree_of(lower) and not capital and not (word.kind == "noun" and after_determiner and after.kind != "end"))
        or (before.lower in ("more", "less", "least", "most", "as", "too", "very") and scale_of(lower))
        or (before.lemma == "be" and after.kind != "noun" and _is_nationality(word))
    ):
        word.kind = "adjective"
    elif capital or _looks_like_name(word, before, after):
        word.is_name = not (word.kind == "adjective" and not is_first_name(lower))
        word.kind = "noun" if word.is_name else word.kind
    elif (lower in lexicon.COLORS and (after.kind == "noun" or not after_determiner)) or (
        lower in lexicon.PREDICATIVES and before.kind != "pronoun" and (word.kind != "verb" or lower != "made")
    ):
        word.kind = "adjective"
    elif word.kind in ("verb", "other", "adverb") and after_determiner and after.kind != "adjective":
        word.kind = "adjective" if after.kind == "noun" and word.tag in ("VBN", "VBG", "VBD") else "noun"
    elif word.kind == "verb" and word.tag != "VBG" and before.kind == "preposition" and before.lower != "to":
        word.kind = "noun"
    elif lower.endswith("ing") and (before.is_name or before.kind == "pronoun") and verb_reading(lower):
        word.make_verb()
    elif word.kind == "noun" and before.kind == "end" and lower not in lexicon.OPENERS:
        word.text = word.text if word.text[1:] != lower[1:] else lower  # its capital only began the sentence


def _looks_like_name(word: Word, before: Word, after: Word) -> bool:
    lower = word.lower
    if lower in lexicon.OPENERS or takes_name(lower):
        return False
    if (
        before.kind == "auxiliary"
        and is_first_name(lower)
        and (after.lower in lexicon.PREDICATIVES or degree_of(after.lower))
    ):
        return True
    if lower in lexicon.COLORS:
        return word.tag == "NNP" and is_first_name(lower) and _starts_clause(before, after)
    if before.kind == "determiner" and before.lower not in ("that", "both"):
        return False
    if not is_word(lower) and lower.isalpha():
        # A made-up word in the plural is a kind of thing; in the place of a verb or an adjective, it is one.
        return (
            is_first_name(lower) or (word.kind == "noun" and not lower.endswith("s")) or _starts_clause(before, after)
        )
    if not is_first_name(lower):
        return word.tag == "NNP" and before.kind == "end" and not lower.endswith("s")
    if before.lower in ("than", "named", "called", "do", "does", "did") and after.kind != "noun":
        return before.lower != "do"
    return word.tag == "NNP" or _starts_clause(before, after)


def _starts_clause(before: Word, after: Word) -> bool:
    """Whether the word between these two is a subject, going by the verb or the "and" after it."""
    if (
        before.kind not in ("end", "conjunction", "comma", "subordinator", "time")
        and before.lower not in lexicon.FILLERS
    ):
        return False
    if after.lower == "and":
        return before.kind == "end"
    return after.tag in ("VBZ", "VBD", "VBN") or (verb_reading(after.lower) or ("", ""))[1] == "VBD"


def _is_nationality(word: Word) -> bool:
    found = entry(word.lower)
    looks_so = found.word_class == "adjective" or word.lower.endswith(("ian", "ean", "can", "ish", "ese"))
    return word.tag == "NNP" and looks_so and bool(found.flags & NAME) and not is_first_name(word.lower)
