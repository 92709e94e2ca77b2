"""The student: a BiLSTM over word and spelling vectors, with heads for tags, entities, arcs and their labels."""

from dataclasses import dataclass

import torch
from torch import Tensor, nn

from nlpkit.stages.tagging.features import SPELLING_ROWS
from nlpkit.stages.tagging.labels import DEPENDENCIES, ENTITY_MARKS, TAGS

# Each width is two short of a multiple of 16: export adds two anchor units.
WORD_WIDTH, SPELLING_WIDTH = 80, 46
HIDDEN, LAYERS = 126, 3
ARC_WIDTH, LABEL_WIDTH = 48, 48
DISTANCE_STEPS = torch.tensor([0, 1, 2, 3, 4, 6, 9, 14])
DISTANCES = 2 * len(DISTANCE_STEPS) + 1
OUTPUTS = (len(TAGS), len(ENTITY_MARKS), DISTANCES, ARC_WIDTH, ARC_WIDTH, LABEL_WIDTH, LABEL_WIDTH)


@dataclass(frozen=True)
class Scores:
    tags: Tensor
    entities: Tensor
    arcs: Tensor  # [sentence, word, head]; the diagonal is the word as root
    labels: Tensor


def distance_buckets(length: int) -> Tensor:
    offsets = torch.arange(length)[None, :] - torch.arange(length)[:, None]
    return len(DISTANCE_STEPS) + offsets.sign() * torch.bucketize(offsets.abs(), DISTANCE_STEPS)


class WordVectors(nn.Module):
    """A small network over what is known of a word beforehand, plus a free vector for each common word.

    Export runs it once over the vocabulary, so words that training never met get good vectors at no cost.
    """

    def __init__(self, knowledge: Tensor, free_rows: Tensor) -> None:
        super().__init__()
        self.knowledge, self.free_rows = knowledge, free_rows
        self.reader = nn.Sequential(
            nn.Dropout(0.1), nn.Linear(knowledge.shape[1], 256), nn.GELU(), nn.Linear(256, WORD_WIDTH)
        )
        self.free = nn.Embedding(int(free_rows.max()) + 1, WORD_WIDTH, padding_idx=0)
        nn.init.zeros_(self.free.weight)

    def forward(self, rows: Tensor) -> Tensor:
        vectors = self.reader(self.knowledge[rows].float()) + self.free(self.free_rows[rows])
        return 0.45 * nn.functional.layer_norm(vectors, [WORD_WIDTH])  # mostly inside the clamp that follows


class Network(nn.Module):
    def __init__(self, words: WordVectors, dropout: float) -> None:
        super().__init__()
        self.words = words
        self.spelling = nn.EmbeddingBag(SPELLING_ROWS, SPELLING_WIDTH, mode="sum")
        nn.init.zeros_(self.spelling.weight)
        widths = [WORD_WIDTH + SPELLING_WIDTH] + [2 * HIDDEN] * (LAYERS - 1)
        self.layers = nn.ModuleList(nn.LSTM(width, HIDDEN, bidirectional=True) for width in widths)
        self.outputs = nn.Linear(2 * HIDDEN, sum(OUTPUTS))
        self.labeller = nn.Linear(LABEL_WIDTH, len(DEPENDENCIES))
        self.dropout = dropout

    def forward(self, groups: list[Tensor], heads: list[Tensor]) -> list[Scores]:
        """Each group is [sentence, word, feature] for sentences of one length. Labels are for the given heads."""
        features = torch.cat([group.flatten(0, 1) for group in groups])
        rows, places = features[:, 0].unique(return_inverse=True)
        words = nn.functional.embedding(places, self.words(rows))
        vectors = torch.cat([words, self.spelling(features[:, 1:])], -1).clamp(-1, 1)
        parts = vectors.split([group.shape[0] * group.shape[1] for group in groups])
        return [self._score(part.view(*given.shape, -1), given) for part, given in zip(parts, heads, strict=True)]

    def _score(self, vectors: Tensor, heads: Tensor) -> Scores:
        states = self.layers[0](self._drop(vectors.transpose(0, 1)))[0]
        for layer in self.layers[1:]:
            states = states + layer(self._drop(states))[0]
        outputs = self.outputs(self._drop(states)).transpose(0, 1).float()
        tags, entities, distances, as_child, as_head, child_role, head_role = outputs.split(OUTPUTS, -1)
        count, length = heads.shape
        arcs = as_child @ as_head.transpose(1, 2) + distances.gather(2, distance_buckets(length).expand(count, -1, -1))
        roles = child_role + head_role.gather(1, heads[..., None].expand_as(head_role))
        return Scores(tags, entities, arcs.float(), self.labeller(roles.relu()).float())

    def _drop(self, states: Tensor) -> Tensor:
        """One mask for all the words of a sentence."""
        if not self.training:
            return states
        kept = torch.rand(1, *states.shape[1:]) > self.dropout
        return states * (kept / (1 - self.dropout)).to(states.dtype)
