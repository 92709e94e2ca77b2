"""Teaches SST-2's DistilBERT a graded scale, and has it rate words and texts: python -m training.sentiment.teacher"""

import argparse
import json
import random
from collections.abc import Iterator, Sequence
from pathlib import Path

import nltk
import numpy as np
import torch
import wordfreq
from numpy.typing import NDArray
from transformers import AutoModel, AutoTokenizer

from training.questions.openings import web_texts
from training.sentiment.ratings import Rating, read_ratings
from training.tagger import corpora

PRETRAINED = "distilbert/distilbert-base-uncased-finetuned-sst-2-english"
VOCABULARY = 30_000
MOVIE_REVIEWS = 1000  # the model knows this kind of text already
LEARNING_RATE = 5e-5


class Teacher(torch.nn.Module):
    def __init__(self) -> None:
        super().__init__()
        self.tokenizer, self.encoder = AutoTokenizer.from_pretrained(PRETRAINED), AutoModel.from_pretrained(PRETRAINED)
        self.encoder.embeddings.requires_grad_(False)
        self.scale = torch.nn.Linear(self.encoder.config.dim, 1)

    def forward(self, texts: list[str]) -> tuple[torch.Tensor, torch.Tensor]:
        inputs = self.tokenizer(texts, padding=True, truncation=True, max_length=64, return_tensors="pt")
        with torch.autocast("cpu", torch.bfloat16):
            states = self.encoder(inputs.input_ids, inputs.attention_mask).last_hidden_state[:, 0].float()
        return self.scale(states)[:, 0], states

    def batches(self, texts: Sequence[str], size: int) -> Iterator[list[int]]:
        """Places in `texts`, grouped by length to save padding."""
        order = np.argsort(list(map(len, self.tokenizer(list(texts)).input_ids)), kind="stable").tolist()
        return (order[first : first + size] for first in range(0, len(order), size))

    def learn(self, ratings: list[Rating]) -> None:
        batches = list(self.batches([rating.text for rating in ratings], 32))
        random.Random(0).shuffle(batches)
        optimizer = torch.optim.AdamW(self.parameters(), fused=True)
        schedule = torch.optim.lr_scheduler.OneCycleLR(optimizer, LEARNING_RATE, len(batches), pct_start=0.1)
        for batch in batches:
            found, _ = self([ratings[place].text for place in batch])
            torch.nn.functional.mse_loss(found, torch.tensor([ratings[place].value for place in batch])).backward()
            optimizer.step()
            optimizer.zero_grad()
            schedule.step()

    @torch.no_grad()
    def rate(self, texts: Sequence[str]) -> tuple[NDArray[np.float32], NDArray[np.float16]]:
        values, states = np.zeros(len(texts), np.float32), np.zeros((len(texts), self.scale.in_features), np.float16)
        for batch in self.batches(texts, 128):
            values[batch], states[batch] = (part.numpy() for part in self([texts[place] for place in batch]))
        return values, states


def main() -> None:
    parser = argparse.ArgumentParser(description="Needs masc_tagged among NLTK's corpora.")
    parser.add_argument("--data", type=Path, required=True, help="the folder with sentiment/, ud/ and chat/")
    parser.add_argument("output", type=Path, help="a folder, for training.sentiment.valences to read")
    arguments = parser.parse_args()
    torch.manual_seed(0)
    teacher, ratings = Teacher(), read_ratings(arguments.data)
    lessons = [rating for rating in ratings if not rating.held_out]
    reviews = [rating for rating in lessons if rating.source == "movieReviewSnippets"]
    others = [rating for rating in lessons if rating.source != "movieReviewSnippets"]
    teacher.learn(others + random.Random(0).sample(reviews, MOVIE_REVIEWS))

    words = [word for word in wordfreq.top_n_list("en", VOCABULARY) if word.isascii() and word.isalpha()]
    values, states = teacher.rate(words)
    arguments.output.mkdir(exist_ok=True)
    np.savez(arguments.output / "words.npz", words=words, values=values, states=states)
    masc = corpora.masc(Path(nltk.data.find("corpora/masc_tagged")).parent)
    chat = [line for line in corpora.chat(arguments.data, held_out=False) if not line.endswith("?")]
    texts = [text for text in dict.fromkeys([*web_texts(arguments.data), *masc, *chat]) if 2 < len(text.split()) < 30]
    rated = dict(zip(texts, teacher.rate(texts)[0].tolist(), strict=True))
    (arguments.output / "texts.json").write_text(json.dumps(rated))


if __name__ == "__main__":
    main()
