"""Trains the model that finds where a question opens: python -m training.questions.openings --help"""

import argparse
import json
import random
import zlib
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path

import nltk
import numpy as np
from sklearn.feature_extraction.text import CountVectorizer
from sklearn.linear_model import LogisticRegression

from qtypes.clauses import openings
from qtypes.forms import find_form
from qtypes.lexicon import DATA, Wording, shipped_lexicon
from qtypes.words import split_sentences
from training.questions.written import written_examples
from training.tagger import corpora

ROUNDS = 3
FLEXIBILITY = 1.5
JOINED_PAIRS = 6000
SMALLEST_WEIGHT = 0.15


@dataclass(frozen=True, slots=True)
class Case:
    """A sentence with no final mark. If it `asks`, the question opens at `earliest` or later."""

    words: tuple[str, ...]
    asks: bool
    weight: float = 1.0
    earliest: int = 0

    @property
    def wording(self) -> Wording:
        return shipped_lexicon().read(self.words)


def marked_cases(texts: Iterator[str] | list[str], weight: float) -> list[Case]:
    """The sentences whose final mark shows whether they ask."""
    # In some of the e-mails ".?" is a full stop and a garbled space.
    sentences = (words for text in texts for words in split_sentences(text) if words[-1].strip("?!") in ("", "."))
    sentences = (words for words in sentences if words[-1] not in (".?", ".??"))
    cases = (Case(tuple(words[:-1]), "?" in words[-1], weight) for words in sentences if 2 < len(words) < 32)
    return list(dict.fromkeys(cases))


def web_texts(data: Path) -> list[str]:
    lines = (line for path in sorted(data.glob("ud/*train*.conllu")) for line in path.read_text("utf-8").splitlines())
    return [line.removeprefix("# text = ") for line in lines if line.startswith("# text = ")]


def rated_texts(data: Path) -> list[str]:
    paths = sorted(data.glob("sentiment/*_GroundTruth.txt"))
    return [line.split("\t")[2] for path in paths for line in path.read_text("utf-8").splitlines()]


def as_chat(case: Case) -> Case:
    def bare(words: tuple[str, ...]) -> tuple[str, ...]:
        return tuple(word for word in words if word not in ",;:")

    return Case(bare(case.words), case.asks, case.weight, len(bare(case.words[: case.earliest])))


def run_ons(cases: list[Case], rng: random.Random) -> Iterator[Case]:
    """Two sentences typed as one, as in "i have a cat what is its name"."""
    short = [case for case in cases if len(case.words) < 11]
    statements = [case for case in short if not case.asks]
    for _ in range(JOINED_PAIRS):
        first, second = rng.choice(statements), rng.choice(rng.choice([short, statements]))
        joint = (*first.words, *rng.choice([(), (), (",",), (",",), ("so",), ("but",), ("and",)]))
        yield Case((*joint, *second.words), second.asks, 0.3, len(joint))


def train(cases: list[Case]) -> dict[str, float]:
    """Nothing says at which place a question opens, so each round learns from the places that the last one chose."""
    places: list[list[str]] = []
    weights, wanted, candidates = [], [], []
    for case in cases:
        wording = case.wording
        form = find_form(Wording(wording.typed, wording.words, wording.classes, "?"), {"bias": -1.0})
        possible = []
        for place, features in openings(wording):
            if case.asks and place >= case.earliest:
                if form and form[0] == "TG":
                    continue
                possible.append(len(places))
            places.append(features)
            weights.append(case.weight)
            wanted.append(case.asks and place >= case.earliest)
        if possible:
            candidates.append(possible)
    vectorizer = CountVectorizer(analyzer=list, min_df=2)
    inputs, labels = vectorizer.fit_transform(places), np.array(wanted)
    chosen = [possible[0] for possible in candidates]
    for _ in range(ROUNDS):
        used = ~labels
        used[chosen] = True
        model = LogisticRegression(C=FLEXIBILITY, solver="liblinear", intercept_scaling=5, random_state=0)
        scores = model.fit(inputs[used], labels[used], np.array(weights)[used]).decision_function(inputs)
        chosen = [max(possible, key=lambda place: min(scores[place], 2.0)) for possible in candidates]
    learned = zip(vectorizer.get_feature_names_out(), model.coef_[0], strict=True)
    kept = {feature: round(weight, 2) for feature, weight in learned if abs(weight) >= SMALLEST_WEIGHT}
    return {"bias": round(model.intercept_[0], 2), **kept}


def report(name: str, cases: list[Case], weights: dict[str, float]) -> None:
    pairs = [(case.asks, find_form(as_chat(case).wording, weights) is not None) for case in cases]
    right, found, wanted = (sum(column) for column in zip(*((a and b, b, a) for a, b in pairs), strict=True))
    print(f"{name}: precision {right / found:.3f}, recall {right / wanted:.3f}, F1 {2 * right / (found + wanted):.3f}")


def is_held_out(case: Case) -> bool:
    return zlib.crc32(" ".join(case.words).encode()) % 4 == 0


def sources(data: Path) -> dict[str, list[Case]]:
    # Chat and TREC are nearly all questions; their low weight keeps the model from expecting one everywhere.
    return {
        "web": marked_cases(web_texts(data), 1.5),
        "masc": marked_cases(corpora.masc(Path(nltk.data.find("corpora/masc_tagged")).parent), 1.0),
        "rated": marked_cases(rated_texts(data), 0.5),
        "chat": marked_cases(corpora.chat(data, held_out=False), 0.5),
        "trec": [case for case in marked_cases(corpora.trec(data), 0.3) if case.asks],
        "written": marked_cases([text for _, text in written_examples("sentences.txt")], 1.5),
        "forum": marked_cases([text for _, text in written_examples("forum.txt")], 1.0),
    }


def augmented(cases: list[Case]) -> list[Case]:
    cases = [*cases, *run_ons(cases, random.Random(0))]
    return list(dict.fromkeys([*cases, *map(as_chat, cases)]))


def main() -> None:
    parser = argparse.ArgumentParser(description="Needs masc_tagged among NLTK's corpora.")
    parser.add_argument("--data", type=Path, required=True, help="the folder with ud/, trec/, chat/ and sentiment/")
    parser.add_argument("--validate", action="store_true", help="report on a held-out quarter, and save nothing")
    arguments = parser.parse_args()
    named = sources(arguments.data)
    cases = [case for source in named.values() for case in source]
    weights = train(augmented([case for case in cases if not (arguments.validate and is_held_out(case))]))
    if arguments.validate:
        for name, source in named.items():
            report(name, list(filter(is_held_out, source)), weights)
    else:
        (DATA / "openings.json").write_text(json.dumps(weights, separators=(",", ":")))


if __name__ == "__main__":
    main()
