"""Compiles qtypes' word classes: python -m training.questions.lexicon --help"""

import argparse
from collections import Counter, defaultdict
from collections.abc import Iterator
from pathlib import Path

import nltk
import wordfreq
from nltk.corpus import wordnet

from qtypes.lexicon import DATA, Lexicon
from training.questions.written import head_words
from training.tagger import corpora

VOCABULARY = 60_000
TAG_CLASSES = {
    "NN": "n",
    "NNS": "s",
    "NNP": "p",
    "NNPS": "p",
    "JJ": "j",
    "JJR": "c",
    "JJS": "t",
    "RB": "r",
    "RBR": "c",
    "RBS": "t",
    "VB": "v",
    "VBP": "v",
    "VBZ": "z",
    "VBD": "d",
    "VBN": "d",
    "VBG": "g",
    "UH": "r",
    "CD": "#",
}
RANKING = "first second third fourth fifth sixth seventh eighth ninth tenth last only main top favorite".split()
ADVERBS = "worldwide nowadays".split()
REQUESTS = {"name": "m", "list": "m", "define": "v", "describe": "v", "tell": "v"}
VERB_SHARE = (0.06, 0.9)  # a word whose share of verb uses lies between these may be either noun or verb


def tagged_words(data: Path) -> Iterator[tuple[str, str]]:
    for sentence in corpora.ewt_train(data, held_out=False):
        yield from sentence
    for path in sorted(Path(nltk.data.find("corpora/masc_tagged")).glob("*/*.txt")):
        for pair in path.read_text(encoding="utf-8", errors="replace").split():
            word, _, tag = pair.rpartition("_")
            yield word, tag


def wordnet_uses(word: str) -> Iterator[tuple[str, str, float]]:
    """Each class that WordNet allows the word, with its lemma and how common that use is."""
    for pos in "nvar":
        for stem in wordnet._morphy(word, pos):
            for lemma in wordnet.lemmas(stem, pos):
                if stem != word and ((len(stem) < 3 and pos != "v") or word.endswith("ss")):
                    continue
                letter = _inflected_class(word, pos) if stem != word else {"a": "j"}.get(pos, pos)
                if pos == "n" and lemma.name()[0].isupper() and lemma.synset().instance_hypernyms():
                    letter = "p"
                yield letter, stem, (lemma.count() + 0.5) * (0.25 if stem != word else 0.5)


def _inflected_class(word: str, pos: str) -> str:
    if pos == "v":
        return "z" if word.endswith("s") else "g" if word.endswith("ing") else "d"
    return "s" if pos == "n" else "t" if word.endswith("st") else "c"


def word_class(uses: Counter[str]) -> str:
    letter = uses.most_common(1)[0][0]
    if letter == "p" and uses["n"] + uses["s"] > 0.25 * uses["p"]:  # "river" and "president" are often part of a name
        letter = max("ns", key=uses.__getitem__)
    for noun, verb, either in ("nvm", "szy"):
        if letter in (noun, verb) and VERB_SHARE[0] < uses[verb] / (uses[noun] + uses[verb]) < VERB_SHARE[1]:
            return either
    return letter


def build(data: Path) -> Lexicon:
    uses: defaultdict[str, Counter[str]] = defaultdict(Counter)
    for word, tag in tagged_words(data):
        if tag in TAG_CLASSES:
            uses[word.lower()][TAG_CLASSES[tag]] += 1
    classes, lemmas = {}, {}
    for word in filter(str.isalpha, wordfreq.top_n_list("en", VOCABULARY)):
        stems: defaultdict[str, Counter[str]] = defaultdict(Counter)
        for letter, stem, count in wordnet_uses(word):
            uses[word][letter] += count  # type: ignore[assignment]
            stems[letter][stem] += count  # type: ignore[assignment]
        if not uses[word] or (not stems and uses[word].total() < 5):
            continue
        letter = classes[word] = word_class(uses[word])
        if letter in "syzd" and (found := stems["s" if letter == "y" else letter]):
            lemmas[word] = found.most_common(1)[0][0]
    classes |= {word: "n" for words in head_words().values() for word in words if classes.get(word, "p") == "p"}
    classes |= dict.fromkeys(RANKING, "t") | dict.fromkeys(ADVERBS, "r") | REQUESTS
    lexicon = Lexicon({word: letter for word, letter in classes.items() if letter != "p"}, {})
    lexicon.lemmas = {word: stem for word, stem in lemmas.items() if lexicon.classes[word].islower()}
    return lexicon


def main() -> None:
    parser = argparse.ArgumentParser(description="Needs WordNet and masc_tagged among NLTK's corpora.")
    parser.add_argument("--data", type=Path, required=True, help="the folder that holds ud/")
    build(parser.parse_args().data).save(DATA / "lexicon.txt")


if __name__ == "__main__":
    main()
