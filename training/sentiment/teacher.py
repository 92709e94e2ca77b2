"""What DistilBERT, fine-tuned on SST-2, makes of each word: python -m training.sentiment.teacher --help"""

import argparse
from pathlib import Path

import numpy as np
import torch
import wordfreq
from transformers import AutoModelForSequenceClassification, AutoTokenizer

TEACHER = "distilbert/distilbert-base-uncased-finetuned-sst-2-english"
VOCABULARY = 30_000
BATCH = 256


def main() -> None:
    parser = argparse.ArgumentParser(description="Writes the teacher's view of the commonest words.")
    parser.add_argument("output", type=Path, help="an .npz file, for training.sentiment.valences")
    output = parser.parse_args().output
    words = [word for word in wordfreq.top_n_list("en", VOCABULARY) if word.isascii() and word.isalpha()]
    tokenizer = AutoTokenizer.from_pretrained(TEACHER)
    model = AutoModelForSequenceClassification.from_pretrained(TEACHER, dtype=torch.bfloat16).eval()
    words.sort(key=lambda word: len(tokenizer.tokenize(word)))  # less padding
    states = []
    for first in range(0, len(words), BATCH):
        with torch.no_grad():
            inputs = tokenizer(words[first : first + BATCH], padding=True, return_tensors="pt")
            states.append(model(**inputs, output_hidden_states=True).hidden_states[-1][:, 0].float().numpy())
    np.savez(output, words=words, states=np.concatenate(states).astype(np.float16))


if __name__ == "__main__":
    main()
