"""Trains the model of TREC's question types: python -m training.questions.answer_types --help"""

import argparse
import re
from collections import Counter
from itertools import chain
from pathlib import Path

import numpy as np
import wordfreq
from nltk.corpus import wordnet
from scipy import sparse
from sklearn.feature_extraction import DictVectorizer

from qtypes.lexicon import DATA, shipped_lexicon
from qtypes.model import TypeModel
from qtypes.training import Example, Meanings, fit, measure, text_features
from training.questions.vectors import word_vectors
from training.questions.written import head_words, written_examples
from training.tagger import corpora

FOLDS = 5
VOCABULARY, COMMON_WORDS = 60_000, 4000
SENSE_WEIGHTS = (1.0, 0.5, 0.3)
SMALLEST_CLASS = 12
DEPENDS_ON_CASE = re.compile(r"[A-Z]{2}|^Wh\w+ (is|was|are) [A-Z]")


def trec_examples(data: Path) -> list[Example]:
    lines = (data / "trec" / "train.txt").read_text("utf-8", "replace").splitlines()
    return [Example(line.split()[0], text) for line, text in zip(lines, corpora.trec(data), strict=True)]


def own_examples() -> list[Example]:
    examples = [Example(label, text, 0.5) for label, text in written_examples("types.txt")]
    examples += [Example(label, text, 0.4) for label, text in written_examples("trivia.txt")]
    classes = shipped_lexicon().classes
    for label, words in head_words().items():
        template = "What is the {} of it?" if label.startswith(("NUM", "DESC", "ABBR")) else "What {} is it?"
        examples += [Example(label, template.format(word), 0.3) for word in words if classes.get(word, "n") in "nmsy"]
    return examples


def as_chat(example: Example) -> Example:
    return Example(example.label, re.sub(r'[?!.,;:"]+(?=\s|$)', "", example.text.lower()), example.weight / 2)


def hypernyms(word: str) -> dict[str, float]:
    senses = [sense for sense in wordnet.synsets(word, "n") if not sense.instance_hypernyms()]
    found: dict[str, float] = {}
    for sense, weight in zip(senses, SENSE_WEIGHTS, strict=False):
        for name in (sense.lexname(), *(kind.name() for path in sense.hypernym_paths() for kind in path)):
            found.setdefault(name, weight)
    return found


def word_meanings(vectors: Path) -> Meanings:
    """For each role of a word: its vector, its WordNet classes and the types that it is listed under."""
    lexicon, lists = shipped_lexicon(), head_words().values()
    frequent = [word for word in wordfreq.top_n_list("en", VOCABULARY) if lexicon.classes.get(word, "P").islower()]
    words = list(dict.fromkeys([*(word for word in frequent if word not in lexicon.lemmas), *chain(*lists)]))
    classes = np.array([lexicon.classes.get(word, "n") for word in words])
    common = np.arange(len(words)) < COMMON_WORDS
    kinds = DictVectorizer().fit_transform(map(hypernyms, words)).tocsc()
    kinds = kinds[:, np.diff(kinds.indptr) >= SMALLEST_CLASS]
    listed = sparse.csr_matrix(np.array([np.isin(words, heads) for heads in lists], float).T)
    long, short = (sparse.csr_matrix(word_vectors(vectors, words, size)) for size in (128, 64))
    roles = {
        "head": (np.isin(classes, list("nmsy")) | common, sparse.hstack([1.4 * long, 0.3 * kinds, listed])),
        "modifier": (np.isin(classes, list("nmjg")) & common, 0.5 * sparse.hstack([short, listed])),
        "about": (np.isin(classes, list("nm")) & common, 0.7 * short),
        "verb": (np.isin(classes, list("vm")), 0.9 * short),
        "word": (common, 0.45 * sparse.hstack([short, listed])),
    }
    features = [f"{role} {word}" for role, (chosen, _) in roles.items() for word in np.array(words)[chosen]]
    return Meanings(features, sparse.block_diag([block.tocsr()[chosen] for chosen, block in roles.values()]).tocsr())


def train(examples: list[Example], meanings: Meanings) -> TypeModel:
    typed = [as_chat(example) for example in examples if DEPENDS_ON_CASE.search(example.text)]
    return fit([*examples, *typed], meanings, min_count=2)


def cross_validate(examples: list[Example], own: list[Example], meanings: Meanings) -> float:
    """Prints the accuracy over all folds, and returns the factor that calibrates the confidence."""
    right: Counter[str] = Counter()
    factors = []
    for fold in range(FOLDS):
        model = train([*(example for line, example in enumerate(examples) if line % FOLDS != fold), *own], meanings)
        factors.append(measure(model, examples[fold::FOLDS])[1])
        for example in examples[fold::FOLDS]:
            found, typed = (model.predict(text_features(case.text))[0] for case in (example, as_chat(example)))
            right["50 types"] += found == example.label
            right["6 types"] += found.partition(":")[0] == example.label.partition(":")[0]
            right["50 types, as chat"] += typed == example.label
    print("; ".join(f"{name}: {count / len(examples):.3f}" for name, count in right.items()))
    return float(np.mean(factors))


def main() -> None:
    parser = argparse.ArgumentParser(description="Needs WordNet among NLTK's corpora.")
    parser.add_argument("--data", type=Path, required=True, help="the folder that holds trec/train.txt")
    parser.add_argument("--vectors", type=Path, required=True, help="the folder of spaCy's en_core_web_lg")
    arguments = parser.parse_args()
    examples, own, meanings = trec_examples(arguments.data), own_examples(), word_meanings(arguments.vectors)
    factor = cross_validate(examples, own, meanings)
    model = train([*examples, *own], meanings)
    model.scale *= factor
    model.save(DATA / "types.npz")


if __name__ == "__main__":
    main()
