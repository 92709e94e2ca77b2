"""Three-way sentiment on TweetEval's validation set, and speed, beside VADER (vaderSentiment) and TextBlob."""

import argparse
from pathlib import Path

import numpy as np
from sklearn.metrics import recall_score
from textblob import TextBlob
from timing import chat_lines, compare, each, per_line
from vaderSentiment.vaderSentiment import SentimentIntensityAnalyzer

from nlpkit import Pipeline
from nlpkit.stages.normalizer import Normalizer
from nlpkit.stages.questions import Questions
from nlpkit.stages.sentiment import Sentiment
from nlpkit.stages.tokenizer import Tokenizer

VADER_NEUTRAL_BELOW = 0.05  # as its authors advise


def main(data: Path) -> None:
    pipeline, analyzer = Pipeline([Tokenizer(), Normalizer(), Questions(), Sentiment()]), SentimentIntensityAnalyzer()

    def vader(text: str) -> float:
        score = analyzer.polarity_scores(text)["compound"]
        return score if abs(score) >= VADER_NEUTRAL_BELOW else 0.0

    peers = {"VADER": each(vader), "TextBlob": each(lambda text: TextBlob(text).sentiment.polarity)}
    texts = (data / "sentiment/tweeteval-val-text.txt").read_text("utf-8").strip("\n").split("\n")
    wanted = np.loadtxt(data / "sentiment/tweeteval-val-labels.txt") - 1
    for name, score in {"nlpkit": each(lambda text: pipeline(text).sentiment), **peers}.items():
        recalls = recall_score(wanted, np.sign(score(texts)), average=None)
        print(f"{name:<9} mean recall {recalls.mean():.3f}; negative, neutral, positive {recalls.round(2)}")

    lines = chat_lines(data, 6000)
    messages = dict(zip(lines, pipeline.pipe(lines), strict=True))
    bare, stage = Pipeline([Tokenizer(), Sentiment()]), Sentiment()
    alone, tokenized, *theirs = per_line([each(lambda line: stage(messages[line])), each(bare), *peers.values()], lines)
    for name, seconds in zip(peers, theirs, strict=True):
        compare("the stage alone", alone, seconds, name)
        compare("with the tokenizer", tokenized, seconds, name)


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--data", type=Path, required=True, help="the folder with sentiment/ and chat/")
    main(parser.parse_args().data)
