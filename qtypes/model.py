"""The linear model that gives a question its type."""

from __future__ import annotations

from collections.abc import Sequence
from functools import cache
from math import exp
from os import PathLike
from pathlib import Path
from zipfile import BadZipFile

import numpy as np
from numpy.typing import NDArray

from qtypes.errors import QtypesError
from qtypes.lexicon import DATA

FORMAT = 1
NEGLIGIBLE_LOG_ODDS = 12


class TypeModel:
    """One row of weights per feature and one column per label. `scale` turns their sums into log-odds.

    Row 0 is all zeros and belongs to no feature, so `filter(None, rows)` drops only the unknown ones.
    """

    def __init__(self, labels: Sequence[str], features: Sequence[str], weights: NDArray[np.int8], scale: float) -> None:
        self.labels, self.weights, self.scale = tuple(labels), weights, scale
        self.rows = dict(zip(features, range(len(weights)), strict=True))

    def predict(self, features: Sequence[str]) -> tuple[str, float]:
        """The likeliest label and its probability."""
        rows = list(filter(None, map(self.rows.get, features)))
        # Between other stages NumPy's code is out of the processor's cache, so each call to it is slow.
        scores: list[int] = self.weights.take(rows, 0).sum(0).tolist()
        best, scale = max(scores), self.scale
        least = best - NEGLIGIBLE_LOG_ODDS / scale
        total = sum([exp((score - best) * scale) for score in scores if score > least])
        return self.labels[scores.index(best)], round(1 / total, 3)

    def predict_many(self, questions: Sequence[Sequence[str]]) -> list[tuple[str, float]]:
        """The same as `predict` on each."""
        if not questions:
            return []
        rows: list[int] = []
        starts = []
        for features in questions:
            starts.append(len(rows))
            rows.append(0)
            rows += filter(None, map(self.rows.get, features))
        scores = np.add.reduceat(self.weights.take(rows, 0), starts, 0, np.int32)
        log_odds = (scores - scores.max(1, keepdims=True)) * self.scale
        totals = np.exp(log_odds).sum(1, where=log_odds > -NEGLIGIBLE_LOG_ODDS)
        bests = scores.argmax(1).tolist()
        return [(self.labels[best], round(1 / total, 3)) for best, total in zip(bests, totals.tolist(), strict=True)]

    def save(self, path: str | PathLike[str]) -> None:
        """Writes the model, whole or not at all."""
        target = Path(path)
        partial = target.with_name(target.name + ".partial")
        features = np.frombuffer("\n".join(self.rows).encode(), np.uint8)
        try:
            with partial.open("wb") as file:
                np.savez(
                    file,
                    format=FORMAT,
                    labels=self.labels,
                    features=features,
                    weights=self.weights,
                    scale=self.scale,
                )
            partial.replace(target)
        except OSError as error:
            partial.unlink(missing_ok=True)
            raise QtypesError(f"cannot write {target}: {error.strerror}") from error

    @classmethod
    def load(cls, path: str | PathLike[str]) -> TypeModel:
        try:
            with open(path, "rb") as file, np.load(file) as arrays:
                if arrays["format"] == FORMAT:
                    features = arrays["features"].tobytes().decode().split("\n")
                    return cls(arrays["labels"].tolist(), features, arrays["weights"], float(arrays["scale"]))
        except OSError as error:
            raise QtypesError(f"cannot read {path}: {error.strerror}") from error
        except (ValueError, KeyError, TypeError, EOFError, BadZipFile) as error:
            raise QtypesError(f"{path} is not a qtypes model") from error
        raise QtypesError(f"{path} was trained by another version of qtypes; train it again")


@cache
def shipped_model() -> TypeModel:
    return TypeModel.load(DATA / "types.npz")
