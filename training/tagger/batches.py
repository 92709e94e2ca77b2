"""Examples as tensors, in groups of one length so that nothing is padded."""

import random
from collections import defaultdict
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from functools import lru_cache, partial

import marisa_trie
import numpy as np
import torch

from nlpkit.stages.tagging.features import UNKNOWN_ROW, word_features
from nlpkit.stages.tagging.labels import DEPENDENCIES, ENTITY_MARKS, TAGS
from training.tagger.examples import Example
from training.tagger.names import Names
from training.tagger.retyping import retype

GROUP_WORDS = 800
LONGEST_EXAMPLE = 72
# How often a pass over the data meets each sentence of a source.
WEIGHTS = {"ewt": 3.5, "chat": 3, "trec": 2, "templates": 1, "wordnet": 1, "masc": 1, "framenet": 0.6, "reviews": 1}
TAG_IDS, DEP_IDS, MARK_IDS = ({name: n for n, name in enumerate(names)} for names in (TAGS, DEPENDENCIES, ENTITY_MARKS))
# How often a word with each tag is hidden from the model, which then has only its spelling and context.
HIDING = torch.tensor([0.07 if tag[:3] == "NNP" else 0.035 if tag[:2] in ("NN", "JJ", "VB") else 0.005 for tag in TAGS])


@dataclass(frozen=True)
class Group:
    features: torch.Tensor
    tags: torch.Tensor
    heads: torch.Tensor
    deps: torch.Tensor
    entities: torch.Tensor


class Batcher:
    def __init__(self, vocabulary: marisa_trie.Trie) -> None:
        self.features = lru_cache(400_000)(partial(word_features, vocabulary))

    def group(self, examples: list[Example]) -> Group:
        packed = b"".join([self.features(word) for example in examples for word in example.words])
        features = np.frombuffer(packed, np.int32).reshape(len(examples), len(examples[0].words), -1)
        labels = [
            [[TAG_IDS[tag] for tag in example.tags] for example in examples],
            [example.heads for example in examples],
            [[DEP_IDS[dep] for dep in example.deps] for example in examples],
            [[MARK_IDS[mark] for mark in example.entities] for example in examples],
        ]
        return Group(torch.from_numpy(features.astype(np.int64)), *torch.from_numpy(np.array(labels)))

    def groups(self, examples: Iterable[Example]) -> Iterator[Group]:
        waiting = defaultdict(list)
        for example in examples:
            if (length := len(example.words)) <= LONGEST_EXAMPLE:
                waiting[length].append(example)
                if len(waiting[length]) >= min(GROUP_WORDS // length, 200):
                    yield self.group(waiting.pop(length))
        yield from map(self.group, waiting.values())

    def training_groups(self, sources: dict[str, list[Example]], names: Names, rng: random.Random) -> Iterator[Group]:
        for group in self.groups(_endless(sources, names, rng)):
            group.features[..., 0][torch.rand(group.tags.shape) < HIDING[group.tags]] = UNKNOWN_ROW
            yield group


def _endless(sources: dict[str, list[Example]], names: Names, rng: random.Random) -> Iterator[Example]:
    while True:
        drawn = [
            (example, 0.9 if source == "templates" else 0.3)
            for source, examples in sources.items()
            for example in examples
            for _ in range(int(WEIGHTS[source] + rng.random()))
        ]
        rng.shuffle(drawn)
        yield from (retype(example, names, renaming, rng) for example, renaming in drawn)
