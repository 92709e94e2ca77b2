"""The model's vocabulary, what is known of each word before training, and the table of lemmas."""

import math
import re
from collections import Counter
from dataclasses import dataclass

import marisa_trie
import numpy as np
import torch

from nlpkit.english import inflection
from nlpkit.stages.tagging.features import vocabulary_key
from training.tagger.examples import Example
from training.tagger.names import Names
from training.tagger.vectors import Vectors
from training.tagger.wordnet import PARTS, WordNet

VOCABULARY_WORDS = 105_000
FREE_WORDS = 14_000
PLAIN_KEY = re.compile(r"[a-z][a-z'.&]*|[^a-z]{1,5}|0+[a-z]{1,2}|'[a-z]+")


@dataclass(frozen=True)
class Lexicon:
    words: marisa_trie.Trie  # a word's row is its id here plus one
    knowledge: torch.Tensor
    free_rows: torch.Tensor  # 0 for a word with no free vector
    lemmas: marisa_trie.BytesTrie


def build_lexicon(vectors: Vectors, wordnet: WordNet, names: Names, examples: list[Example]) -> Lexicon:
    spellings: dict[str, str] = {}  # each key's commonest spelling, commonest first
    for word in vectors.ranks:
        if PLAIN_KEY.fullmatch(key := vocabulary_key(word)):
            spellings.setdefault(key, word)
    uses = Counter(vocabulary_key(word) for example in examples for word in example.words)
    seen = [key for key, count in uses.items() if count >= 3]
    first, last = {name.lower() for name in names.first}, {name.lower() for name in names.last}
    words = marisa_trie.Trie([*list(spellings)[:VOCABULARY_WORDS], *seen, *(first & spellings.keys())])
    keys = [words.restore_key(index) for index in range(len(words))]
    rows = [
        np.concatenate(
            [_pretrained(key, spellings.get(key, key), vectors), _parts(key, wordnet), [key in first, key in last, 1]],
            dtype=np.float16,
        )
        for key in keys
    ]
    free = {key: row for row, key in enumerate(dict.fromkeys([*list(spellings)[:FREE_WORDS], *seen]), 1)}
    return Lexicon(
        words,
        torch.from_numpy(np.stack([np.zeros_like(rows[0]), *rows])),
        torch.tensor([0, *(free.get(key, 0) for key in keys)]),
        marisa_trie.BytesTrie(pair for key in keys if key.isalpha() for pair in _lemmas(key, wordnet)),
    )


def _pretrained(key: str, commonest: str, vectors: Vectors) -> np.ndarray:
    """The word's vectors in lower case and capitalized, and how common each case is: "bill" is also "Bill"."""
    found = []
    for spelling in (key, key.title()):
        row = vectors.rows.get(spelling, vectors.rows.get(commonest))
        vector = np.zeros(vectors.data.shape[1]) if row is None else vectors.data[row]
        found.append(vector * 8 / (np.linalg.norm(vector) + 1e-6))
    ranks = [math.log1p(vectors.ranks.get(spelling, 2e6)) for spelling in (key, key.title(), key.upper())]
    return np.concatenate([*found, [(rank - 11) / 2 for rank in ranks], [ranks[0] - ranks[1]]])


def _parts(key: str, wordnet: WordNet) -> list[float]:
    """How much the word is used as each part of speech, as a base form and as an inflected one."""
    plain = [wordnet.counts[part][key] for part in PARTS]
    inflected = [sum(wordnet.counts[part][base] for base in wordnet.bases(key, part)) for part in PARTS]
    return [math.log1p(count) / 2 + (count > 0) for count in plain + inflected]


def _lemmas(word: str, wordnet: WordNet) -> list[tuple[str, bytes]]:
    """Keys are the tag's first letter and the word. Of several bases, one that inflects back to the word wins."""
    forms = {
        "N": ("noun", [inflection.plural]),
        "V": ("verb", [inflection.past, inflection.participle, inflection.gerund, inflection.third_person]),
        "J": ("adj", [inflection.comparative, inflection.superlative]),
    }
    pairs = []
    for letter, (part, inflections) in forms.items():
        counts = wordnet.counts[part]
        if part == "noun" and inflection.singular(word) in counts:
            continue
        bases = wordnet.bases(word, part) or ([word] if part == "verb" and word in counts else [])
        ranked = [(any(inflect(base) == word for inflect in inflections), counts[base], base) for base in bases]
        if ranked:
            pairs.append((letter + word, max(ranked)[2].encode()))
    return pairs
