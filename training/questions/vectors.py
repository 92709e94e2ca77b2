"""Word vectors for training, from a spaCy model such as en_core_web_lg."""

from collections.abc import Sequence
from pathlib import Path

import numpy as np
from numpy.typing import NDArray
from spacy.vocab import Vocab


def word_vectors(model: Path, words: Sequence[str], size: int) -> NDArray[np.float32]:
    """Vectors of length 1 along the `size` main axes; zeros for an unknown word."""
    vocab = Vocab().from_disk(model / "vocab")
    vectors = _unit(np.array([vocab.get_vector(word) for word in words]))
    known = vectors.any(axis=1)
    vectors[known] -= vectors[known].mean(axis=0)
    axes = np.linalg.eigh(vectors.T @ vectors)[1][:, -size:]
    return _unit(vectors @ axes)


def _unit(vectors: NDArray[np.float32]) -> NDArray[np.float32]:
    return vectors / np.maximum(np.linalg.norm(vectors, axis=1, keepdims=True), 1e-9)
