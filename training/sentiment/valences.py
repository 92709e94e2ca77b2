"""Builds the sentiment stage's table: python -m training.sentiment.valences --help

The model-written seeds are spread over the vocabulary by word vectors, a teacher and TextBlob's polarity. Then the
texts that people rated for VADER, model-labelled posts and texts that the teacher rated correct the result.
"""

import argparse
import json
import re
from dataclasses import dataclass
from pathlib import Path

import numpy as np
import wordfreq
from nltk.corpus import wordnet
from numpy.typing import NDArray
from scipy import sparse
from sklearn.decomposition import PCA
from sklearn.kernel_ridge import KernelRidge
from sklearn.linear_model import Ridge

from nlpkit import Pipeline
from nlpkit.stages.normalizer import Normalizer
from nlpkit.stages.questions import Questions
from nlpkit.stages.sentiment import NEGATED_BLAME, NEGATED_PRAISE, is_asking, total_valence
from nlpkit.stages.sentiment_lexicon import VALENCES, Valences, textblob_ratings
from nlpkit.stages.sentiment_terms import CUES, find_terms, term_keys, with_phrases
from nlpkit.stages.tokenizer import Tokenizer
from qtypes.lexicon import shipped_lexicon
from training.questions.vectors import word_vectors
from training.questions.written import head_words
from training.sentiment.ratings import SOURCES, Rating, read_posts, read_ratings

Floats = NDArray[np.float64]
SOURCE_WEIGHTS = {"tweets": 1.0, "nytEditorialSnippets": 0.7, "movieReviewSnippets": 0.15, "posts": 2.0, "teacher": 0.5}
RATING_SCALE = 3.5  # a rating of 2, "moderately", is about one plain opinion word
NEUTRAL_RATING = 0.5
COMMONEST = 1200  # those of these that no seed lists are taken to be neutral
GAIN = 1.5  # regression pulls its estimates towards 0, and this undoes it
STIFFNESS = 20
FAINTEST = 0.06
STRONG = 0.35


@dataclass(frozen=True, slots=True)
class Seeds:
    values: dict[str, float]
    opinions: set[str]
    negated: dict[str, float]


@dataclass(frozen=True, slots=True)
class Rated:
    source: str
    rating: float
    held_out: bool
    sentences: list[tuple[list[str], bool]]  # the keys of each, and whether it asks


def read_seeds(words: list[str]) -> Seeds:
    seeds = Seeds({}, set(), {})
    kind, value = "", 0.0
    for line in (Path(__file__).parent / "seeds.txt").read_text("utf-8").splitlines():
        if heading := re.fullmatch(r"\[(\w+) (\S+)\]", line):
            kind, value = heading[1], float(heading[2])
        elif not line.startswith("# "):
            terms = [re.sub(r"(?<=[a-z])_", " ", term) for term in line.split()]
            terms += [term.replace("cannot", "can not") for term in terms if "cannot" in term]
            (seeds.negated if kind == "negated" else seeds.values).update(dict.fromkeys(terms, value))
            seeds.opinions.update(terms if kind == "opinion" else ())
    for word in words:
        stems = [stem for pos in "vn" for stem in wordnet._morphy(word, pos) if len(stem) > 2]
        for table in (seeds.values, seeds.negated):
            if word not in table and (stem := next((stem for stem in stems if stem in table), None)):
                table[word] = table[stem]
                seeds.opinions.update([word] if stem in seeds.opinions and table is seeds.values else ())
    return seeds


def analysed(ratings: list[Rating]) -> list[Rated]:
    messages = Pipeline([Tokenizer(), Normalizer(), Questions()]).pipe(rating.text for rating in ratings)
    rated = []
    for rating, message in zip(ratings, messages, strict=True):
        keyed = [(segment, term_keys(message.tokens[segment.first : segment.stop])) for segment in message.segments]
        sentences = [(keys, is_asking(segment, keys)) for segment, keys in keyed]
        rated.append(Rated(rating.source, rating.value, rating.held_out, sentences))
    return rated


def taught_ratings(teacher: Path) -> list[Rating]:
    return [Rating("teacher", *pair) for pair in json.loads((teacher / "texts.json").read_bytes()).items()]


def word_features(teacher: Path, vectors: Path) -> tuple[list[str], Floats]:
    with np.load(teacher / "words.npz") as arrays:
        words, values, states = arrays["words"].tolist(), arrays["values"], arrays["states"].astype(np.float32)
    taught = PCA(24, random_state=0).fit_transform(states)
    taught *= 0.6 / np.sqrt(taught.var(axis=0).sum())
    polarity = [textblob_ratings("polarity").get(word, 0.0) for word in words]
    return words, np.column_stack([word_vectors(vectors, words, 200), taught, values / 2, polarity])


def spread(seeds: Seeds, words: list[str], features: Floats) -> Floats:
    """A first valence for every word, from the seeds that it resembles."""
    plain = [*wordfreq.top_n_list("en", COMMONEST), *(word for heads in head_words().values() for word in heads)]
    known = dict.fromkeys(plain, 0.0) | seeds.values
    # Most words are neutral, so a sample of the rest pulls gently towards 0.
    rows = [row for row, word in enumerate(words) if word in known or row % 20 == 0]
    model = KernelRidge(alpha=0.5, kernel="rbf", gamma=0.3)
    model.fit(
        features[rows],
        [known.get(words[row], 0.0) for row in rows],
        [1 if words[row] in known else 0.15 for row in rows],
    )
    return np.concatenate([model.predict(part) for part in np.array_split(features, 10)])


def corrected(first: dict[str, float], seeds: Seeds, features: Floats, rated: list[Rated]) -> dict[str, float]:
    """Moves the valences, word by word and along the features, so that their sums come nearer the ratings."""
    valences = Valences.of(first, seeds.opinions, seeds.negated)
    columns = {term: column for column, term in enumerate(first)}
    uses = sparse.dok_matrix((len(rated), len(first)))
    errors = np.array([text.rating / RATING_SCALE for text in rated])
    for row, text in enumerate(rated):
        found = [term for keys, _ in text.sentences for term in find_terms(with_phrases(keys, valences), valences)]
        # Ratings level off: three kind words are not three times as kind.
        damping = max(1.0, sum(abs(first.get(term, 0.0)) for term, _, _ in found)) ** -0.6
        for term, weight, negated in found:
            if negated and term in seeds.negated:
                errors[row] -= damping * weight * seeds.negated[term]
            else:
                reversal = NEGATED_PRAISE if first[term] >= 0 else NEGATED_BLAME
                uses[row, columns[term]] += damping * weight * (reversal if negated else 1)
    values = np.array(list(first.values()))
    free = np.array([term not in seeds.values for term in first])
    shared = np.vstack([features, np.zeros((len(first) - len(features), features.shape[1]))]) * free[:, None]
    uses = uses.tocsr()
    inputs = sparse.hstack([uses, uses @ shared]).tocsr()
    importance = [SOURCE_WEIGHTS[text.source] for text in rated]
    moves = Ridge(alpha=STIFFNESS, fit_intercept=False).fit(inputs, errors - uses @ values, importance).coef_
    return dict(zip(first, values + moves[: len(first)] + shared @ moves[len(first) :], strict=True))


def build(seeds: Seeds, words: list[str], features: Floats, rated: list[Rated]) -> Valences:
    classes = shipped_lexicon().classes
    first = (
        dict(zip(words, spread(seeds, words, features), strict=True)) | seeds.values | {"!": 0.0}
    )  # "!" soaks up the cheer of exclamations
    terms, opinions = {}, set(seeds.opinions)
    for term, value in corrected(first, seeds, features, rated).items():
        if term in seeds.values:  # the ratings may temper a seed, but not overturn it
            value = np.clip(value, *sorted((0.8 * seeds.values[term], 1.2 * seeds.values[term])))
        elif (
            abs(value := GAIN * value) < FAINTEST
            or term in CUES
            or classes.get(term, "p").isupper()
            or len(term) < 3
            or not term.isalpha()
        ):
            continue
        elif abs(value) >= STRONG and classes.get(term) in ("j", "r", "g"):
            opinions.add(term)
        if (value or " " in term) and term not in CUES:
            terms[term] = round(float(np.clip(value, -1, 1)), 2)
    return Valences.of(terms, opinions & terms.keys(), seeds.negated)


def report(valences: Valences, rated: list[Rated], thresholds: tuple[float, ...]) -> None:
    """Prints the mean recall over negative, neutral and positive for each width of the neutral band."""
    for source in (*SOURCES, "posts"):
        texts = [text for text in rated if text.source == source]
        wanted = np.array([np.sign(text.rating) * (abs(text.rating) >= NEUTRAL_RATING) for text in texts])
        totals = [np.array([total_valence(keys, valences, asks) for keys, asks in text.sentences]) for text in texts]
        for threshold in thresholds:
            found = np.array([np.sign(np.tanh(total)[abs(total) >= threshold].sum()) for total in totals])
            recalls = [(found[wanted == sign] == sign).mean() for sign in (-1, 0, 1)]
            print(f"{source}, neutral below {threshold}: {np.mean(recalls):.3f} {np.round(recalls, 2)}")


def main() -> None:
    parser = argparse.ArgumentParser(description="Needs WordNet among NLTK's corpora.")
    parser.add_argument("--data", type=Path, required=True, help="the folder that holds sentiment/*_GroundTruth.txt")
    parser.add_argument("--vectors", type=Path, required=True, help="the folder of spaCy's en_core_web_lg")
    parser.add_argument("--teacher", type=Path, required=True, help="the folder from training.sentiment.teacher")
    parser.add_argument("--validate", action="store_true", help="report on a held-out third, and save nothing")
    arguments = parser.parse_args()
    words, features = word_features(arguments.teacher, arguments.vectors)
    seeds = read_seeds(words)
    rated = analysed([*read_ratings(arguments.data), *read_posts(), *taught_ratings(arguments.teacher)])
    if arguments.validate:
        valences = build(seeds, words, features, [text for text in rated if not text.held_out])
        report(valences, [text for text in rated if text.held_out], (0.15, 0.2, 0.25, 0.3))
        return
    valences = build(seeds, words, features, rated)
    table = {"terms": valences.terms, "opinions": sorted(valences.opinions), "negated": valences.negated}
    partial = VALENCES.with_suffix(".partial")
    partial.write_text(json.dumps(table, ensure_ascii=False, separators=(",", ":"), sort_keys=True), "utf-8")
    partial.replace(VALENCES)


if __name__ == "__main__":
    main()
