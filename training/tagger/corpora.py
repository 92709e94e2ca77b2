"""The texts that the teacher labels."""

import html
import random
import re
from collections.abc import Iterator
from pathlib import Path

from training.tagger.examples import is_held_out

GoldSentence = list[tuple[str, str]]


def treebank(paths: list[Path], held_out: bool | None = None) -> list[GoldSentence]:
    """The (word, Penn tag) pairs of CoNLL-U files: all, or the documents on one side of the held-out split."""
    sentences, document = [], ""
    for path in paths:
        for block in path.read_text(encoding="utf-8").strip().split("\n\n"):
            if named := re.search(r"^# newdoc id = (.*)", block, re.M):
                document = named[1]
            rows = [line.split("\t") for line in block.splitlines()]
            if held_out in (None, is_held_out(document)):
                sentences.append([(row[1], row[4]) for row in rows if row[0].isdigit()])
    return sentences


def ewt_train(data: Path, held_out: bool) -> list[GoldSentence]:
    return treebank(sorted((data / "ud").glob("en_ewt-ud-train*.conllu")), held_out)


def chat(data: Path, held_out: bool) -> list[str]:
    lines = (data / "chat" / "user-lines.txt").read_text(encoding="utf-8").splitlines()
    return [line for line in dict.fromkeys(lines) if is_held_out(line) == held_out]


def trec(data: Path) -> Iterator[str]:
    for line in (data / "trec" / "train.txt").read_text(encoding="utf-8", errors="replace").splitlines():
        yield _detokenize(line.split(" ", 1)[1])


def wordnet(corpora: Path) -> Iterator[str]:
    """The examples in WordNet's glosses. Most are phrases, so those with a few words are left out."""
    for part in ("verb", "noun", "adj", "adv"):
        examples = re.findall(r'"([^"\n]+)"', (corpora / "wordnet" / f"data.{part}").read_text(encoding="utf-8"))
        yield from (example for example in examples if example.count(" ") >= 3)


def masc(corpora: Path) -> Iterator[str]:
    """MASC's text. Its own tags are automatic and weaker than the teacher's."""
    for path in sorted((corpora / "masc_tagged").glob("*/*.txt")):
        for line in path.read_text(encoding="utf-8", errors="replace").splitlines():
            yield _detokenize(" ".join(pair.rpartition("_")[0] for pair in line.split()))


def framenet(corpora: Path, count: int) -> list[str]:
    """A sample of FrameNet's example sentences, which were picked to cover the vocabulary."""
    sentences: set[str] = set()
    for path in (corpora / "framenet_v17" / "lu").glob("*.xml"):
        sentences.update(re.findall(r"<text>([^<]{20,170})</text>", path.read_text(encoding="utf-8")))
    return [_detokenize(html.unescape(text)) for text in random.Random(0).sample(sorted(sentences), count)]


def reviews(corpora: Path) -> Iterator[str]:
    """Product reviews, for informal web prose. A line is its opinion labels, "##" and a sentence."""
    for path in sorted((corpora / "product_reviews_2").glob("*.txt")):
        for line in path.read_text(encoding="utf-8", errors="replace").splitlines():
            if path.stem != "README":
                yield _detokenize(line.partition("##")[2])


def _detokenize(text: str) -> str:
    text = re.sub(r"(?:``|`) ?", '"', text).replace(" ''", '"')
    text = re.sub(r" (?=(?:n't|'(?:s|m|d|re|ve|ll)|[.,;:?!%)])(?: |$))", "", text)
    return re.sub(r"(?<=[($]) ", "", text).strip()
