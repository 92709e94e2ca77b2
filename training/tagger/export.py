"""Writes a trained network as an int8 ONNX graph.

ONNX Runtime scales the input of an int8 product by the largest value in the whole batch, so a sentence's parse
would depend on its neighbours. Every such input therefore gets two anchor units, one that always holds the largest
possible value and one the smallest.
"""

from pathlib import Path

import numpy as np
import onnx
import torch
from onnx import TensorProto, helper, numpy_helper

from nlpkit.stages.tagging.features import SPELLING_FEATURES
from nlpkit.stages.tagging.trees import LONGEST_SENTENCE
from training.tagger.network import OUTPUTS, Network, distance_buckets

WORD_STEP, SPELLING_STEP = 1 / 24, 1 / 64
WEIGHT_LEVELS = 63  # with 127, the products overflow on processors that lack VNNI
SATURATED = 30.0
CONTRIBUTED = "com.microsoft"


class Graph:
    def __init__(self) -> None:
        self.nodes: list[onnx.NodeProto] = []
        self.constants: list[TensorProto] = []

    def add(self, operator: str, *inputs: object, name: str = "", **attributes: object) -> str:
        """Adds a node and returns its output's name. An input that is not a name becomes a constant."""
        return self.add_many(operator, *inputs, names=[name or f"{operator}{len(self.nodes)}"], **attributes)[0]

    def add_many(self, operator: str, *inputs: object, names: list[str], **attributes: object) -> list[str]:
        given = [value if isinstance(value, str) else self._constant(value) for value in inputs]
        self.nodes.append(helper.make_node(operator, given, names, **attributes))
        return names

    def _constant(self, value: object) -> str:
        array = np.asarray(value)
        array = array.astype(np.float32) if array.dtype == np.float64 else array
        self.constants.append(numpy_helper.from_array(array, f"constant{len(self.constants)}"))
        return self.constants[-1].name


@torch.no_grad()
def export(network: Network, path: Path) -> None:
    network.eval()
    graph = Graph()
    states = _embed(graph, network)
    for depth, layer in enumerate(network.layers):
        output = _recur(graph, layer, states, directions_in=2 if depth else 1)
        states = graph.add("Add", states, output) if depth else output
    weights, scales = _quantize(_skip_anchors(network.outputs.weight.numpy().T, directions=2))
    states = graph.add("Transpose", states, perm=[1, 0, 2])
    bias = network.outputs.bias.numpy()
    outputs = graph.add("DynamicQuantizeMatMul", states, weights, scales, "", bias, domain=CONTRIBUTED)
    names = ["tag_scores", "mark_scores", "distances", "as_child", "as_head", "child_role", "head_role"]
    graph.add_many("Split", outputs, OUTPUTS, names=names, axis=2)
    found = [_best(graph, "tag_scores"), _best(graph, "mark_scores"), _choose_heads(graph)]
    graph.add("Concat", *found, _label(graph, network, found[-1]), axis=1, name="choices")
    sentences = ["sentences", "words"]
    inputs = [
        helper.make_tensor_value_info("features", TensorProto.INT32, [*sentences, 1 + SPELLING_FEATURES]),
        helper.make_tensor_value_info("fixed_heads", TensorProto.INT64, None),
    ]
    results = [
        helper.make_tensor_value_info("choices", TensorProto.INT64, ["sentences", "four_a_word"]),
        helper.make_tensor_value_info("arcs", TensorProto.FLOAT, [*sentences, "words"]),
    ]
    operators = [helper.make_opsetid("", 17), helper.make_opsetid(CONTRIBUTED, 1)]
    body = helper.make_graph(graph.nodes, "tagger", inputs, results, graph.constants)
    onnx.save(helper.make_model(body, opset_imports=operators, ir_version=8), path)


def _embed(graph: Graph, network: Network) -> str:
    words = network.words(torch.arange(len(network.words.knowledge))).clamp(-1, 1).numpy()
    spelling = _steps(network.spelling.weight.numpy(), SPELLING_STEP)
    spelling = np.hstack([spelling, np.tile(np.int8([127, -127]), (len(spelling), 1))])
    features = graph.add("Transpose", "features", perm=[1, 0, 2])
    word_rows, spelling_rows = graph.add_many("Split", features, [1, SPELLING_FEATURES], names=["word", "hash"], axis=2)
    word = graph.add("Cast", graph.add("Gather", _steps(words, WORD_STEP), word_rows), to=TensorProto.FLOAT)
    hashed = graph.add("Cast", graph.add("Gather", spelling, spelling_rows), to=TensorProto.FLOAT)
    parts = graph.add("Mul", word, WORD_STEP), graph.add("Mul", graph.add("ReduceSum", hashed, [2]), SPELLING_STEP)
    return graph.add("Clip", graph.add("Squeeze", graph.add("Concat", *parts, axis=3), [2]), -1.0, 1.0)


def _recur(graph: Graph, layer: torch.nn.LSTM, states: str, directions_in: int) -> str:
    def stacked(name: str) -> np.ndarray:
        return np.stack([_gates(getattr(layer, f"{name}_l0{side}").numpy()) for side in ("", "_reverse")])

    inward, inward_scales = _quantize(_skip_anchors(stacked("weight_ih").transpose(0, 2, 1), directions_in))
    onward, onward_scales = _quantize(_skip_anchors(stacked("weight_hh").transpose(0, 2, 1), directions=1))
    hidden = layer.hidden_size + 2
    bias = (stacked("bias_ih") + stacked("bias_hh")).reshape(2, 4, hidden)
    bias[:, :, -2:] = SATURATED  # gates wide open: the anchors' cells grow as fast as any cell can
    bias[:, 3, -1] = -SATURATED
    bias = np.hstack([bias.reshape(2, -1), np.zeros((2, 4 * hidden))])
    zeros = np.zeros_like(inward_scales, np.int8)
    inputs = (states, inward, onward, bias, "", "", "", "", inward_scales, zeros, onward_scales, zeros)
    output = graph.add(
        "DynamicQuantizeLSTM", *inputs, domain=CONTRIBUTED, direction="bidirectional", hidden_size=hidden
    )
    return graph.add("Reshape", graph.add("Transpose", output, perm=[0, 2, 1, 3]), [0, 0, -1])


def _choose_heads(graph: Graph) -> str:
    """Each word's likeliest head, with only the likeliest root as a root, unless the caller fixes the heads."""
    pairs = graph.add("MatMul", "as_child", graph.add("Transpose", "as_head", perm=[0, 2, 1]))
    shape, size = graph.add("Shape", pairs), graph.add("Shape", pairs, start=1)
    buckets = graph.add("Slice", distance_buckets(LONGEST_SENTENCE).numpy().astype(np.int32), [0, 0], size)
    by_distance = graph.add("GatherElements", "distances", graph.add("Expand", buckets, shape), axis=2)
    arcs = graph.add("LogSoftmax", graph.add("Add", pairs, by_distance), axis=2, name="arcs")
    diagonal = graph.add("Slice", np.eye(LONGEST_SENTENCE), [0, 0], size)
    root = graph.add("Hardmax", graph.add("ReduceSum", graph.add("Mul", arcs, diagonal), [2]), axis=1)
    push = graph.add("Mul", graph.add("Mul", graph.add("Sub", root, 0.5), 1e4), diagonal)
    likeliest = _best(graph, graph.add("Add", arcs, push))
    return graph.add("Where", graph.add("Less", "fixed_heads", 0), likeliest, "fixed_heads")


def _label(graph: Graph, network: Network, heads: str) -> str:
    """The best label for each arc. ROOT, the first label, goes to the root and to nothing else."""
    head_roles = graph.add("GatherND", "head_role", graph.add("Unsqueeze", heads, [2]), batch_dims=1)
    roles = graph.add("Relu", graph.add("Add", "child_role", head_roles))
    bias = network.labeller.bias.numpy().copy()
    bias[0] = -1e4
    labels = _best(graph, graph.add("Add", graph.add("MatMul", roles, network.labeller.weight.numpy().T), bias))
    places = graph.add("Slice", np.arange(LONGEST_SENTENCE), [0], graph.add("Shape", heads, start=1))
    return graph.add("Where", graph.add("Equal", heads, places), 0, labels)


def _best(graph: Graph, scores: str) -> str:
    return graph.add("ArgMax", scores, axis=2, keepdims=0)


def _gates(weights: np.ndarray) -> np.ndarray:
    """From PyTorch's order of gates to ONNX's, with empty rows for the anchors."""
    entry, forget, cell, output = np.split(weights, 4)
    anchors = np.zeros((2, *weights.shape[1:]), np.float32)
    return np.concatenate([entry, anchors, output, anchors, forget, anchors, cell, anchors])


def _skip_anchors(weights: np.ndarray, directions: int) -> np.ndarray:
    """Adds rows of zeros for the anchors in a layer's input."""
    width = weights.shape[-2] // directions
    return np.insert(weights, np.repeat(np.arange(1, directions + 1) * width, 2), 0, axis=-2)


def _quantize(weights: np.ndarray) -> tuple[np.ndarray, np.ndarray]:
    scales = np.maximum(np.abs(weights).max(-2), 1e-6) / WEIGHT_LEVELS
    return _steps(weights, scales[..., None, :]), scales


def _steps(values: np.ndarray, step: float | np.ndarray) -> np.ndarray:
    return np.clip(np.rint(values / step), -127, 127).astype(np.int8)
