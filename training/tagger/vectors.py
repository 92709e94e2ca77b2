"""The pretrained vectors of en_core_web_lg."""

from pathlib import Path

import numpy as np
import spacy


class Vectors:
    def __init__(self, model: Path) -> None:
        vocab = spacy.load(model, enable=[]).vocab
        self.rows = {vocab.strings[key]: row for key, row in vocab.vectors.key2row.items()}
        self.ranks = {word: rank for rank, word in enumerate(self.rows)}  # commonest first
        self.data: np.ndarray = vocab.vectors.data

    def is_usually_capitalized(self, word: str, margin: float) -> bool:
        title = self.ranks.get(word.title())
        return title is not None and margin * title < self.ranks.get(word, float("inf"))
