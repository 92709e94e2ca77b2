"""spaCy's transformer model as the teacher, with a second tag head fitted to the treebank's gold tags."""

from collections.abc import Iterable, Iterator
from pathlib import Path

import numpy as np
import spacy
import torch
from spacy.tokens import Doc

from nlpkit.stages.tagging.labels import TAGS
from training.tagger.corpora import GoldSentence
from training.tagger.examples import Example

BATCH_PIECES = 1500
WIDTH = 768
TREEBANK_SHARE = 0.6  # of the vote on a tag; the rest is the teacher's own, in OntoNotes' conventions


class Teacher:
    def __init__(self, model: Path, bfloat16: bool) -> None:
        self.nlp = spacy.load(model, exclude=["lemmatizer", "attribute_ruler"])
        self.tag_head = torch.nn.Sequential(
            torch.nn.LayerNorm(WIDTH),
            torch.nn.Dropout(0.15),
            torch.nn.Linear(WIDTH, 384),
            torch.nn.GELU(),
            torch.nn.Linear(384, len(TAGS)),
        )
        self.transformer = self.nlp.get_pipe("transformer").model
        self.tagger = self.nlp.get_pipe("tagger")
        if bfloat16:
            (shim,) = (shim for node in self.transformer.walk() for shim in node.shims)
            for layer in shim._model.curated_encoder.layers:
                layer.to(torch.bfloat16)
                layer.register_forward_pre_hook(lambda _, inputs: (inputs[0].bfloat16(), *inputs[1:]))
                layer.register_forward_hook(lambda _, __, output: output.float())

    def sentence(self, words: list[str], spaces: list[bool] | None = None) -> Doc:
        """A document that the parser may not split."""
        return Doc(self.nlp.vocab, words, spaces, sent_starts=[True] + [False] * (len(words) - 1))

    def split(self, text: str) -> Doc:
        typed = self.nlp.tokenizer(" ".join(text.split()))
        return self.sentence([token.text for token in typed], [bool(token.whitespace_) for token in typed])

    def label(self, docs: list[Doc]) -> Iterator[Example]:
        """Labels in order of length."""
        columns = [TAGS.index(tag) for tag in self.tagger.labels]
        for batch in self._annotate(docs):
            for doc, own_scores in zip(batch, self.tagger.model.predict(batch), strict=True):
                with torch.no_grad():
                    votes = TREEBANK_SHARE * self.tag_head.eval()(_token_states(doc)).softmax(-1)
                votes[:, columns] += (1 - TREEBANK_SHARE) * torch.from_numpy(own_scores).softmax(-1)
                yield as_example(doc, [TAGS[index] for index in votes.argmax(-1)])

    def label_gold(self, sentences: list[GoldSentence]) -> tuple[list[Example], torch.Tensor]:
        """The gold tags with the teacher's parse, and the transformer's state at each token."""
        docs = [self.sentence([word for word, _ in gold], _likely_spaces(gold)) for gold in sentences]
        for doc, gold in zip(docs, sentences, strict=True):
            doc.user_data["tags"] = [tag for _, tag in gold]
        examples, states = [], []
        for batch in self._annotate(docs):
            examples += [as_example(doc, doc.user_data["tags"]) for doc in batch]
            states += [_token_states(doc) for doc in batch]
        return examples, torch.cat(states)

    def fit_tag_head(self, examples: list[Example], states: torch.Tensor, epochs: int = 6) -> None:
        wanted = torch.tensor([TAGS.index(tag) for example in examples for tag in example.tags])
        batches = [rows for _ in range(epochs) for rows in torch.randperm(len(wanted)).split(512)]
        optimizer = torch.optim.AdamW(self.tag_head.train().parameters(), weight_decay=0.1, fused=True)
        schedule = torch.optim.lr_scheduler.OneCycleLR(optimizer, 2e-3, total_steps=len(batches))
        for rows in batches:
            optimizer.zero_grad()
            torch.nn.functional.cross_entropy(self.tag_head(states[rows]), wanted[rows]).backward()
            optimizer.step()
            schedule.step()

    def _annotate(self, docs: list[Doc]) -> Iterator[list[Doc]]:
        """Batches hold documents with the same number of word pieces, so no time goes on padding."""
        encoder = self.transformer.get_ref("piece_encoder")
        sizes = [len(pieces.data) for pieces in encoder.predict(docs)]
        batch: list[Doc] = []
        for size, index in sorted(zip(sizes, range(len(docs)), strict=True)):
            batch.append(docs[index])
            if size * len(batch) >= BATCH_PIECES:
                yield from self._run(batch)
                batch = []
        if batch:
            yield from self._run(batch)

    def _run(self, batch: list[Doc]) -> Iterator[list[Doc]]:
        yield list(self.nlp.pipe(batch, batch_size=len(batch), disable=["tagger"]))
        for doc in batch:
            doc._.trf_data = None  # 3 kB a word piece


def as_example(doc: Doc, tags: Iterable[str]) -> Example:
    return Example(
        [token.text for token in doc],
        list(tags),
        [token.head.i for token in doc],
        [token.dep_ for token in doc],
        [f"{token.ent_iob_}-{token.ent_type_}" if token.ent_type_ else "O" for token in doc],
    )


def _token_states(doc: Doc) -> torch.Tensor:
    pieces = doc._.trf_data.last_hidden_layer_state
    sums = np.add.reduceat(pieces.data, np.cumsum(pieces.lengths) - pieces.lengths)
    return torch.from_numpy(sums / pieces.lengths[:, None]).float()


def _likely_spaces(gold: GoldSentence) -> list[bool]:
    closing, opening = {".", ",", "POS", "HYPH", "''", "-RRB-"}, {"HYPH", "``", "-LRB-", "$"}
    following = [*gold[1:], ("", ".")]
    return [
        not (tag in opening or next_tag in closing or next_word.lower() == "n't" or next_word.startswith("'"))
        for (_, tag), (next_word, next_tag) in zip(gold, following, strict=True)
    ]
