"""The words of the clause grammar, and their kinds."""

from __future__ import annotations

from dataclasses import dataclass
from functools import lru_cache
from typing import Literal

from nlpkit.english.inflection import positive
from nlpkit.english.scales import scale_of
from nlpkit.reasoning.facts import lexicon, verbs
from nlpkit.stages.tagging.lemmas import lemmatize
from normalizer_data.lexicon import VERB, entry

Kind = Literal[
    "noun", "adjective", "verb", "auxiliary", "adverb", "determiner", "possessive", "'s", "pronoun", "number", "time",
    "preposition", "not", "conjunction", "subordinator", "question", "comma", "other", "end",
]  # fmt: skip
OPEN_KINDS = frozenset({"noun", "adjective", "verb", "adverb", "other"})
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


@dataclass(slots=True)
class Word:
    text: str
    lower: str
    kind: Kind
    tag: str = ""
    lemma: str = ""  # of a number, its currency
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
