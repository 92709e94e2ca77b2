"""Marks the nouns that are used without "a" and without a plural, as WordNet's glosses use them."""

import re
from collections import Counter
from itertools import pairwise

from conceptnet_loader.readers.wordnet import WordNet
from conceptnet_loader.senses import MAIN, UNCOUNTED
from nlpkit.english.inflection import plural

BEFORE_BARE_NOUN = {"of", "with", "for", "without", "from", "by"}
AFTER_NOUN = {";", ",", "(", ")", "or", "and", "of", "in", "to", "that", "for", "with", "is", "was", "by", "on", "from"}
STUFF = {"substance", "feeling", "attribute", "state", "process", "phenomenon"}
UNCOUNTED_ENDINGS = ("ing", "ism", "ics", "ness", "ship", "hood", "ware", "wear")


def mark_uncounted(wordnet: WordNet, glosses: list[str]) -> None:
    words = re.findall(r"[a-z]+|[;,()]", " ; ".join(glosses).lower())
    seen = Counter(words)
    phrase_ends = Counter(pair for pair, after in zip(pairwise(words), words[2:], strict=False) if after in AFTER_NOUN)
    for word, senses in wordnet.senses.items():
        main = next((sense for sense in senses if sense.pos == "n" and sense.marks & MAIN), None)
        if main is None or " " in word:
            continue
        is_verb = any(sense.pos == "v" for sense in senses)  # then its plural may be a verb's form
        plurals = sum(phrase_ends[before, plural(word)] for before in (*BEFORE_BARE_NOUN, "the", "and", "or"))
        counted = phrase_ends["a", word] + phrase_ends["an", word] + (plurals if is_verb else seen[plural(word)] / 2)
        bare = sum(phrase_ends[before, word] for before in BEFORE_BARE_NOUN)
        leaning = 1 if main.category in STUFF or word.endswith(UNCOUNTED_ENDINGS) else -1
        if bare + leaning > counted * (0.5 if leaning > 0 else 0.8):
            wordnet.senses[word] = [s._replace(marks=s.marks | UNCOUNTED) if s.pos == "n" else s for s in senses]
