"""Labels the training text with the teacher: python -m training.tagger.label --help"""

import argparse
import random
import re
import time
from collections.abc import Callable, Iterable
from pathlib import Path

import torch

from nlpkit.english.phrasing import capitalize_sentence
from training.tagger import corpora
from training.tagger.examples import write_examples
from training.tagger.teacher import Teacher, as_example
from training.tagger.templates import Templates
from training.tagger.vectors import Vectors
from training.tagger.wordnet import WordNet

MAX_WORDS = 64
NOT_NAMES = {"hi", "oh", "hey", "don"}
QUESTION_OPENING = re.compile(
    r"(who|what|when|where|why|which|whose|how|(do|does|did|is|are|am|was|were|can|could|will|would|should) )", re.I
)


def restore(line: str, vectors: Vectors) -> str:
    """Gives a line the capitals and final mark that the teacher expects."""

    def usual_case(word: str) -> str:
        is_name = word not in NOT_NAMES and vectors.is_usually_capitalized(word, margin=2.5)
        return word.title() if is_name or word == "i" else word

    if line.islower():
        line = re.sub(r"\b(?<!')[a-z]+", lambda word: usual_case(word[0]), line)
    if line[-1].isalnum():
        line += "?" if QUESTION_OPENING.match(line) else "."
    return capitalize_sentence(line)


def label_treebank(teacher: Teacher, data: Path, work: Path) -> None:
    """Writes the treebank with the teacher's parse, and fits the teacher's second tag head to its tags."""
    examples, states = teacher.label_gold(corpora.ewt_train(data, held_out=False))
    write_examples(work / "ewt.jsonl", examples)
    teacher.fit_tag_head(examples, states)
    torch.save(teacher.tag_head.state_dict(), work / "tag-head.pt")
    write_examples(work / "ewt.held.jsonl", teacher.label_gold(corpora.ewt_train(data, held_out=True))[0])


def label_unseen_chat(teacher: Teacher, data: Path, work: Path) -> None:
    """The teacher's own reading of held-out lines as they were typed, for measuring."""
    docs = teacher.nlp.pipe(teacher.split(line) for line in sorted(corpora.chat(data, held_out=True), key=len))
    write_examples(work / "chat-as-typed.held.jsonl", (as_example(doc, (t.tag_ for t in doc)) for doc in docs))


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--data", type=Path, required=True, help="holds ud/, trec/ and chat/")
    parser.add_argument("--corpora", type=Path, required=True, help="nltk_data/corpora")
    parser.add_argument("--teacher", type=Path, required=True, help="en_core_web_trf")
    parser.add_argument("--vectors", type=Path, required=True, help="en_core_web_lg")
    parser.add_argument("--work", type=Path, required=True, help="where the labelled files go")
    parser.add_argument("--bfloat16", action="store_true", help="much faster where the processor has it")
    parser.add_argument("--only", nargs="+", help="the sources to label; by default all that are not yet labelled")
    options = parser.parse_args()
    data, work = options.data, options.work
    work.mkdir(parents=True, exist_ok=True)
    torch.manual_seed(0)
    teacher, vectors = Teacher(options.teacher, options.bfloat16), Vectors(options.vectors)
    templates = Templates(WordNet(options.corpora / "wordnet"), vectors.ranks, random.Random(0))
    if not (work / "tag-head.pt").exists():
        label_treebank(teacher, data, work)
        label_unseen_chat(teacher, data, work)
    teacher.tag_head.load_state_dict(torch.load(work / "tag-head.pt"))
    sources: dict[str, Callable[[], Iterable[str]]] = {
        "chat": lambda: (restore(line, vectors) for line in corpora.chat(data, held_out=False) if line.strip()),
        "chat.held": lambda: (restore(line, vectors) for line in corpora.chat(data, held_out=True) if line.strip()),
        "trec": lambda: corpora.trec(data),
        "wordnet": lambda: (restore(line, vectors) for line in corpora.wordnet(options.corpora)),
        "templates": lambda: templates.sentences(50_000),
        "masc": lambda: corpora.masc(options.corpora),
        "reviews": lambda: corpora.reviews(options.corpora),
        "framenet": lambda: corpora.framenet(options.corpora, 45_000),
    }
    for name in options.only or [name for name in sources if not (work / f"{name}.jsonl").exists()]:
        started = time.process_time()
        docs = [teacher.split(text) for text in dict.fromkeys(sources[name]()) if 0 < len(text.split()) <= MAX_WORDS]
        write_examples(work / f"{name}.jsonl", teacher.label(docs))
        print(f"{name}: {sum(map(len, docs)):,} tokens in {time.process_time() - started:.0f} s", flush=True)


if __name__ == "__main__":
    main()
