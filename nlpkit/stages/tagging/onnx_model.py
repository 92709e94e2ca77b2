"""The shipped model, run by ONNX Runtime."""

import os
from collections.abc import Sequence
from functools import partial
from pathlib import Path

import marisa_trie
import numpy as np
from numpy.typing import NDArray

from nlpkit.stages.tagging.cache import WordCache
from nlpkit.stages.tagging.features import word_features
from nlpkit.stages.tagging.labels import DEPENDENCIES, ENTITY_MARKS, TAGS
from nlpkit.stages.tagging.parse import Parse
from nlpkit.stages.tagging.trees import break_cycles, find_cycle

WORDS_A_RUN = 600  # keeps the working memory in the processor's cache
FREE_HEADS = np.array(-1, np.int64)


class OnnxModel:
    def __init__(self, folder: Path) -> None:
        # Its official builds otherwise keep a device id and report to Microsoft. This must precede the import.
        os.environ.setdefault("ORT_DISABLE_TELEMETRY", "1")
        import onnxruntime

        options = onnxruntime.SessionOptions()
        options.intra_op_num_threads = options.inter_op_num_threads = 1
        options.graph_optimization_level = onnxruntime.GraphOptimizationLevel.ORT_DISABLE_ALL  # fused at export
        options.enable_mem_pattern = False  # it would keep a plan for every shape of input
        self._session = onnxruntime.InferenceSession(folder / "tagger.onnx", options, ["CPUExecutionProvider"])
        self._features = WordCache(partial(word_features, marisa_trie.Trie().mmap(str(folder / "words.marisa"))))

    def parse(self, sentences: Sequence[Sequence[str]]) -> list[Parse]:
        """Sentences of one length run together, so nothing is padded and none affects another."""
        if len(sentences) == 1:
            return self._parse_alike(sentences)
        by_length: dict[int, list[int]] = {}
        for index, words in enumerate(sentences):
            by_length.setdefault(len(words), []).append(index)
        parses: dict[int, Parse] = {}
        for length, indexes in by_length.items():
            size = WORDS_A_RUN // length
            for first in range(0, len(indexes), size):
                group = indexes[first : first + size]
                parses.update(zip(group, self._parse_alike([sentences[index] for index in group]), strict=True))
        return [parses[index] for index in range(len(sentences))]

    def _parse_alike(self, sentences: Sequence[Sequence[str]]) -> list[Parse]:
        known, length = self._features, len(sentences[0])
        packed = b"".join([known[word] for words in sentences for word in words])
        features = np.frombuffer(packed, np.int32).reshape(len(sentences), length, -1)
        choices, arcs = self._run(features, FREE_HEADS)
        parses = []
        for row, (tags, marks, heads, deps) in enumerate(choices):
            if find_cycle(heads):  # rare; the labels depend on the heads, so the sentence runs again
                heads = break_cycles(heads, arcs[row].tolist())
                deps = self._run(features[row : row + 1], np.array([heads], np.int64))[0][0][-1]
            parses.append(
                Parse([TAGS[n] for n in tags], [ENTITY_MARKS[n] for n in marks], heads, [DEPENDENCIES[n] for n in deps])
            )
        return parses

    def _run(
        self, features: NDArray[np.int32], heads: NDArray[np.int64]
    ) -> tuple[list[list[list[int]]], NDArray[np.float32]]:
        choices, arcs = self._session.run(["choices", "arcs"], {"features": features, "fixed_heads": heads})
        return choices.reshape(len(features), len(Parse._fields), -1).tolist(), arcs
