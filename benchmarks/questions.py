"""Finding and typing questions, beside a first-word rule and n-gram models in scikit-learn."""

import argparse
import re
from collections.abc import Callable, Sequence
from pathlib import Path

from sklearn.feature_extraction.text import TfidfVectorizer
from sklearn.metrics import accuracy_score, precision_recall_fscore_support
from sklearn.pipeline import make_pipeline
from sklearn.svm import LinearSVC
from timing import chat_lines, compare, each, per_line

import qtypes
from nlpkit import Pipeline
from nlpkit.stages.normalizer import Normalizer
from nlpkit.stages.questions import Questions
from nlpkit.stages.tokenizer import Tokenizer

PIPELINE = Pipeline([Tokenizer(), Normalizer(), Questions()])
FIRST_WORDS = re.compile(
    r"(wh(at|o|om|ose|ich|en|ere|y)|how|am|is|are|was|were|do|does|did|can|will|[cw]ould|should)\b"
)


def as_chat(text: str) -> str:
    return " ".join(re.sub(r"[?!.,;:\"]+(?=\s|$)|``|''", " ", text.lower()).split())


def ngram_model(texts: Sequence[str], labels: Sequence[object], **options: str) -> Callable[[Sequence[str]], list]:
    words = TfidfVectorizer(ngram_range=(1, 2), token_pattern=r"^|\w+")
    return make_pipeline(words, LinearSVC(**options)).fit(texts, labels).predict


def treebank(data: Path, part: str) -> tuple[list[str], list[bool]]:
    """The sentences of 4 to 25 tokens that have a final mark, typed as chat, and whether the mark was "?"."""
    blocks = "".join(path.read_text("utf-8") for path in sorted(data.glob(f"ud/*{part}*.conllu"))).strip().split("\n\n")
    sized = (block for block in blocks if 3 < len(re.findall(r"^\d+\t", block, re.M)) < 26)
    texts = [text for block in sized for text in re.findall(r"^# text = (.*[?.!])$", block, re.M)]
    return [as_chat(text) for text in texts], [text.endswith("?") for text in texts]


def trec(path: Path) -> tuple[list[str], list[str]]:
    rows = [line.split(" ", 1) for line in path.read_text("utf-8", "replace").splitlines()]
    return [re.sub(r" (?='s\b|n't|[?,.](?: |$))", "", text) for _, text in rows], [label for label, _ in rows]


def detection(data: Path) -> None:
    texts, wanted = treebank(data, "dev")
    for name, find in {
        "nlpkit": each(lambda text: PIPELINE(text).is_question),
        "first word": each(lambda text: bool(FIRST_WORDS.match(text))),
        "n-gram SVM": ngram_model(*treebank(data, "train"), class_weight="balanced"),
    }.items():
        precision, recall, f1, _ = precision_recall_fscore_support(wanted, find(texts), average="binary")
        print(f"{name:<12} finding questions: precision {precision:.3f}, recall {recall:.3f}, F1 {f1:.3f}")


def types_and_speed(data: Path) -> None:
    peer = ngram_model(*trec(data / "trec/train.txt"))
    texts, wanted = trec(data / "trec/test.txt")
    for name, classify in {"nlpkit": each(lambda text: PIPELINE(text).qtype or ""), "n-gram SVM": peer}.items():
        found = classify(texts)
        coarse = accuracy_score(*([label.partition(":")[0] for label in labels] for labels in (wanted, found)))
        fine, chat = accuracy_score(wanted, found), accuracy_score(wanted, classify(list(map(as_chat, texts))))
        print(f"{name:<12} TREC-50 {fine:.3f}, TREC-6 {coarse:.3f}, TREC-50 as chat {chat:.3f}")
    single = each(qtypes.classify), each(lambda line: peer([line]))
    compare("qtypes.classify, one at a time", *per_line(single, chat_lines(data, 3000)), "n-gram SVM")


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--data", type=Path, required=True, help="the folder with trec/, ud/ and chat/")
    folder = parser.parse_args().data
    detection(folder)
    types_and_speed(folder)
