"""The shipped tagger beside a spaCy model: tags, agreement with the teacher on unseen chat, and speed.

python benchmarks/tagging.py --data FOLDER [--peer en_core_web_sm] [--teacher-labels FILE]

FOLDER holds ud/en_ewt-ud-dev.conllu (the English Web Treebank) and chat/user-lines.txt (ChatScript).
FILE is chat-as-typed.held.jsonl, which training/tagger/label.py writes.
"""

import argparse
import json
import time
from collections.abc import Callable
from pathlib import Path
from statistics import fmean, median

import spacy
from spacy.training import iob_to_biluo
from spacy.training.iob_utils import tags_to_entities

from nlpkit import Message, Pipeline, Tagger
from nlpkit.annotations import Sentence, Token
from nlpkit.stages.normalizer import Normalizer
from nlpkit.stages.tokenizer import Tokenizer

PUNCTUATION_TAGS = {".", ",", ":", "``", "''"}
Gold = list[list[tuple[str, str]]]
Figures = dict[str, str]


def read_treebank(path: Path) -> Gold:
    blocks = path.read_text(encoding="utf-8").strip().split("\n\n")
    tables = [[line.split("\t") for line in block.splitlines()] for block in blocks]
    return [[(row[1], row[4]) for row in rows if row[0].isdigit()] for rows in tables]


def tag_accuracy(tagger: Tagger, gold: Gold) -> Figures:
    chat = [[(word.lower(), tag) for word, tag in pairs if tag not in PUNCTUATION_TAGS] for pairs in gold]
    figures = {}
    for name, sentences in (("Penn tags, clean text", gold), ("Penn tags, typed as chat", chat)):
        messages = tagger.batch([as_message([word for word, _ in pairs]) for pairs in sentences])
        found = [token.tag for message in messages for token in message.tokens]
        wanted = [tag for pairs in sentences for _, tag in pairs]
        figures[name] = f"{fmean(a == b for a, b in zip(found, wanted, strict=True)):.1%}"
    return figures


def as_message(words: list[str]) -> Message:
    """One sentence whose spans count words, not characters."""
    tokens = [Token(word, index, index + 1) for index, word in enumerate(words)]
    return Message("", tokens=tokens, segments=[Sentence(0, len(tokens))])


def agreement(tagger: Tagger, examples: list[dict[str, list]]) -> Figures:
    messages = tagger.batch([as_message(example["words"]) for example in examples])
    arcs = [
        (token.head == head, token.dep == dep)
        for message, example in zip(messages, examples, strict=True)
        for token, head, dep in zip(message.tokens, example["heads"], example["deps"], strict=True)
        if dep != "punct"
    ]
    lowered = tagger.batch([as_message([word.lower() for word in example["words"]]) for example in examples])
    wanted = {
        (line, *entity)
        for line, example in enumerate(examples)
        for entity in tags_to_entities(iob_to_biluo(example["entities"]))
    }
    found, people = entities(messages), {entity for entity in wanted if entity[1] == "PERSON"}
    return {
        "Unlabelled attachment": f"{fmean(head for head, _ in arcs):.1%}",
        "Labelled attachment": f"{fmean(head and dep for head, dep in arcs):.1%}",
        f"Entity F1 ({len(wanted)})": f"{2 * len(found & wanted) / (len(found) + len(wanted)):.1%}",
        f"People found in lower case ({len(people)})": f"{len(entities(lowered) & people) / len(people):.1%}",
    }


def entities(messages: list[Message]) -> set[tuple[int, str, int, int]]:
    return {(line, e.label, e.start, e.end - 1) for line, message in enumerate(messages) for e in message.entities}


def microseconds(work: Callable[[list], object], items: list) -> str:
    """CPU time an item: the median of five slices, after a sixth as warm-up."""
    times = []
    for part in (items[first::6] for first in range(6)):
        started = time.process_time()
        work(part)
        times.append((time.process_time() - started) / len(part))
    return f"{median(times[1:]) * 1e6:,.0f} us"


def speed(peer: str, lines: list[str]) -> list[Figures]:
    tagger, nlp, split = Tagger(), spacy.load(peer), Pipeline([Tokenizer(), Normalizer()])
    alone, together = lines[::2], lines[1::2]
    ours = {
        "A chat line alone": microseconds(lambda part: list(map(tagger, part)), list(split.pipe(alone))),
        "A chat line in a batch": microseconds(tagger.batch, list(split.pipe(together))),
    }
    theirs = {
        "A chat line alone": microseconds(lambda part: list(map(nlp, part)), list(map(nlp.make_doc, alone))),
        "A chat line in a batch": microseconds(lambda part: list(nlp.pipe(part)), list(map(nlp.make_doc, together))),
    }
    run_on = " ".join(word for word in " ".join(lines).lower().split() if word.isalpha())
    for size in (10_000, 100_000):
        name, text = f"One sentence of {size:,} characters", run_on[:size]
        for figures, parse, given in ((ours, tagger, split(text)), (theirs, nlp, nlp.make_doc(text))):
            started = time.process_time()
            parse(given)
            figures[name] = f"{(time.process_time() - started) * 1e3:,.0f} ms"
    return [ours, theirs]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("--data", type=Path, required=True)
    parser.add_argument("--peer", default="en_core_web_sm")
    parser.add_argument("--teacher-labels", type=Path)
    options = parser.parse_args()
    gold = read_treebank(options.data / "ud" / "en_ewt-ud-dev.conllu")
    lines = list(dict.fromkeys((options.data / "chat" / "user-lines.txt").read_text(encoding="utf-8").splitlines()))
    ours, theirs = speed(options.peer, lines[::5])
    for figures, tagger in ((ours, Tagger()), (theirs, Tagger(options.peer))):
        figures |= tag_accuracy(tagger, gold)
        if options.teacher_labels:
            figures |= agreement(tagger, list(map(json.loads, options.teacher_labels.read_text("utf-8").splitlines())))
    print(f"{'':38}{'nlpkit':>10}{'spaCy':>10}")
    for name in ours:
        print(f"{name:38}{ours[name]:>10}{theirs[name]:>10}")


if __name__ == "__main__":
    main()
