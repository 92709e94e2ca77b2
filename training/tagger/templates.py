"""Sentences drawn from templates.txt."""

import random
import re
from collections.abc import Iterator
from pathlib import Path

from nlpkit.english import inflection
from nlpkit.english.phrasing import capitalize_sentence, indefinite_article
from training.tagger.wordnet import WordNet

# WordNet's lexicographer files for each open class, and how many of its commonest words to take.
OPEN_CLASSES = {
    "creature": ("noun", {5}, 350),
    "food": ("noun", {13}, 350),
    "object": ("noun", {6, 17, 20}, 2000),
    "action": ("verb", {30, 35, 36, 40}, 600),
    "quality": ("adj", {0}, 700),
}


class Templates:
    def __init__(self, wordnet: WordNet, ranks: dict[str, int], rng: random.Random) -> None:
        text = Path(__file__).with_name("templates.txt").read_text(encoding="utf-8").replace("\n  |", " |")
        self.rules = {name: body.split(" | ") for name, body in re.findall(r"^(\w+): (.*)", text, re.M)}
        for name, (part, files, count) in OPEN_CLASSES.items():
            words = [word for word in wordnet.words_mainly_in(part, files) if word in ranks and len(word) > 2]
            self.rules[name] = sorted(words, key=ranks.__getitem__)[:count]
        nouns, verbs = wordnet.counts["noun"], wordnet.counts["verb"]
        either = [word for word in self.rules["object"] + self.rules["creature"] if verbs[word] > 1]
        self.rules["thing_or_verb"] = either
        either = [
            word for word, uses in verbs.items() if word in ranks and uses > 7 and uses / 3 < nouns[word] < uses * 5
        ]
        self.rules["verb_or_noun"] = [word for word in either if word.isalpha() and not wordnet.bases(word, "verb")]
        self.rules["digits"] = [str(rng.randint(1, 10 ** rng.choice((1, 2, 2, 2, 3, 4)))) for _ in range(500)]
        self.rules["decimal"] = [f"{rng.uniform(0, 30):.{rng.randint(1, 2)}f}" for _ in range(100)]
        self.rng = rng

    def sentences(self, count: int) -> Iterator[str]:
        for _ in range(count):
            text = " ".join(self.expand("<start>").split())
            text = re.sub(r" (?=[,.?!:](?: |$))", "", text)
            yield capitalize_sentence(re.sub(r"\ba (?=([a-z]+))", lambda a: indefinite_article(a[1]) + " ", text))

    def expand(self, template: str) -> str:
        chosen = re.sub(r"\[([^][]*)]", lambda choice: self.rng.choice(choice[1].split("/")).strip(), template)
        return re.sub(r"<(\w+)(?:\.(\w+))?>", self._fill, chosen)

    def _fill(self, slot: re.Match[str]) -> str:
        name, form = slot.groups()
        words = self.expand(self.rng.choice(self.rules[name]))
        return getattr(inflection, form)(words) if form else words
