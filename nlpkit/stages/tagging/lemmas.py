"""The dictionary form of a tagged word: from WordNet's table where it has the word, by rule where it has not."""

import re
from functools import cache
from pathlib import Path

import marisa_trie

from nlpkit.english.inflection import gerund, positive, singular
from nlpkit.stages.tagging.features import vocabulary_key

MODEL_FOLDER = Path(__file__).with_name("model")
# By the tag's first two letters. Pronouns follow spaCy, so that either tagger gives a reasoner the same lemmas.
CLOSED_CLASSES = {
    "VB": {
        **dict.fromkeys(("am", "is", "are", "was", "were", "been", "being", "'m", "'s", "'re", "m", "s", "ai"), "be"),
        "'ve": "have",
        "ve": "have",
        "'d": "have",
        "gon": "go",
        "wan": "want",
        "does": "do",
    },
    "MD": {"ca": "can", "wo": "will", "'ll": "will", "ll": "will", "'d": "would", "sha": "shall"},
    "PR": {"me": "i", "him": "he", "us": "we", "'s": "we", "them": "they"},
    "RB": {"n't": "not", "nt": "not", "better": "well", "best": "well"},
    "TO": {"na": "to", "ta": "to"},
}
INFLECTED_VERBS = frozenset({"VBD", "VBN", "VBG", "VBZ"})
DEGREES = frozenset({"JJR", "JJS", "RBR", "RBS"})
QUANTIFIERS = frozenset({"more", "most", "less", "least"})


def lemmatize(word: str, tag: str) -> str:
    """The lower-case dictionary form of a word that has the given Penn tag.

    >>> lemmatize("saw", "VBD"), lemmatize("saws", "NNS"), lemmatize("Heavier", "JJR")
    ('see', 'saw', 'heavy')
    """
    word = word.lower().replace("’", "'")
    if word in (closed := CLOSED_CLASSES.get(tag[:2], {})):
        return closed[word]
    if tag == "PRP" and word == "her":
        return "she"
    if tag == "NNS":
        return _listed("N", word) or singular(word)
    if tag in INFLECTED_VERBS:
        return _listed("V", word) or _guess_verb(word)
    if tag in DEGREES and word not in QUANTIFIERS:
        return _listed("J", word) or positive(word)
    return word


def _listed(part: str, word: str) -> str | None:
    found: list[bytes] | None = _table().get(part + vocabulary_key(word))
    return found[0].decode() if found else None


@cache
def _table() -> marisa_trie.BytesTrie:
    return marisa_trie.BytesTrie().mmap(str(MODEL_FOLDER / "lemmas.marisa"))


def _guess_verb(word: str) -> str:
    if word.endswith("s"):
        return singular(word)
    if word.endswith("ied") and len(word) > 4:
        return word[:-3] + "y"
    stem = word[:-2] if word.endswith("ed") else word.removesuffix("ing")
    if stem == word or len(stem) < 3:
        return word
    if stem[-1] == stem[-2] and stem[-1] not in "flsz":
        return stem[:-1]
    would_double = gerund(stem) != stem + "ing" and stem[-1] != "e"
    return (
        stem + "e" if would_double or re.search(r"([cuv]|[^aeioulr]l|[^n]g|[^s]s|[^z]z|[^aeo]at)$", stem[-3:]) else stem
    )
