"""Messages as features for scikit-learn."""

from __future__ import annotations

from collections import Counter
from collections.abc import Callable, Iterable, Iterator, Sequence
from itertools import pairwise
from typing import Any, Self

from sklearn.base import BaseEstimator, TransformerMixin
from sklearn.feature_extraction import DictVectorizer
from sklearn.utils.validation import check_is_fitted

from nlpkit.errors import InputError
from nlpkit.message import NOT_WORDS, Message
from nlpkit.pipeline import Pipeline, default_pipeline


def _lemmas(message: Message) -> list[str]:
    return [token.lemma for token in message.tokens if token.kind not in NOT_WORDS]


COUNTED: dict[str, Callable[[Message], Iterable[str]]] = {
    "lemma": _lemmas,
    "pair": lambda message: map(" ".join, pairwise(_lemmas(message))),
    "tag": lambda message: [token.tag for token in message.tokens],
    "role": lambda message: [f"{t.dep} {t.lemma}" for t in message.tokens if t.dep in ("ROOT", "nsubj", "dobj")],
    "entity": lambda message: [entity.label for entity in message.entities],
    "concept": lambda message: message.concepts,
    "question": lambda message: [q.subtype, q.qtype] if (q := message.question) else [],
}
FEATURES = (*COUNTED, "sentiment")


class MessageVectorizer(TransformerMixin, BaseEstimator):  # type: ignore[misc]
    """Turns texts into a sparse matrix with no negative value, as `CountVectorizer` does.

    >>> MessageVectorizer(["lemma"]).fit(["teh cats ran"]).get_feature_names_out().tolist()
    ['lemma=cat', 'lemma=run', 'lemma=the']
    """

    def __init__(self, features: Sequence[str] = FEATURES, pipeline: Pipeline | None = None) -> None:
        self.features, self.pipeline = features, pipeline

    def fit(self, texts: Iterable[str], y: object = None) -> Self:
        self.fit_transform(texts)
        return self

    def fit_transform(self, texts: Iterable[str], y: object = None) -> Any:
        self.vectorizer_ = DictVectorizer()
        return self.vectorizer_.fit_transform(self._read(texts))

    def transform(self, texts: Iterable[str]) -> Any:
        check_is_fitted(self)
        return self.vectorizer_.transform(self._read(texts))

    def get_feature_names_out(self, input_features: object = None) -> Any:
        check_is_fitted(self)
        return self.vectorizer_.get_feature_names_out()

    def _read(self, texts: Iterable[str]) -> Iterator[dict[str, float]]:
        if unknown := set(self.features) - set(FEATURES):
            raise InputError(f"no feature is named {unknown.pop()!r}; the features are {', '.join(FEATURES)}")
        if getattr(texts, "ndim", 1) != 1:
            raise InputError("give one column of texts, as in frame['text'], not a table")
        kinds = [kind for kind in self.features if kind in COUNTED]
        for message in (self.pipeline or default_pipeline()).pipe(texts):
            values: dict[str, float] = {
                **Counter(f"{kind}={item}" for kind in kinds for item in COUNTED[kind](message))
            }
            if "sentiment" in self.features:
                score = message.sentiment
                values |= {"positive": max(score, 0), "negative": max(-score, 0), "subjectivity": message.subjectivity}
            yield values
