"""The normalizer beside SymSpell: misspellings put right, names and ordinary words left alone, and speed.

python benchmarks/spelling.py --data FOLDER

FOLDER holds spelling/toefl-even.tsv (TOEFL-Spell), spelling/lexnorm2015-train.json (W-NUT 2015),
ud/en_ewt-ud-dev.conllu (the English Web Treebank) and chat/user-lines.txt (ChatScript). Needs symspellpy.
"""

import argparse
import json
import re
import time
from collections.abc import Callable, Iterable
from importlib.resources import files
from pathlib import Path
from statistics import fmean

Corrector = Callable[[str], str]


def load_nlpkit() -> Corrector:
    from nlpkit import normalize

    normalize("teh lawmower")  # opens all of the data
    return normalize


def load_symspell() -> Corrector:
    from symspellpy import SymSpell, Verbosity

    speller = SymSpell()
    speller.load_dictionary(str(files("symspellpy") / "frequency_dictionary_en_82_765.txt"), 0, 1)

    def correct(match: re.Match[str]) -> str:
        return speller.lookup(match[0], Verbosity.TOP, include_unknown=True)[0].term

    return lambda text: re.sub(r"\b[a-z]{3,}\b(?!')", correct, text)


def misspellings(data: Path) -> list[tuple[str, str]]:
    rows = [line.split("\t") for line in (data / "spelling/toefl-even.tsv").read_text("utf-8").splitlines()[1:]]
    return [
        (typo, meant.lower()) for *_, typo, kind, meant in rows if kind == "M" and typo.isalpha() and typo.islower()
    ]


def sentences_with_names(data: Path) -> Iterable[tuple[str, list[str]]]:
    for block in (data / "ud/en_ewt-ud-dev.conllu").read_text("utf-8").strip().split("\n\n"):
        rows = [line.split("\t") for line in block.splitlines() if line[0].isdigit()]
        if names := [row[1].lower() for row in rows if row[4] == "NNP" and row[1].isalpha() and len(row[1]) > 3]:
            yield block.split("# text = ")[1].splitlines()[0].lower(), names


def tweets_with_standard_words(data: Path) -> Iterable[tuple[str, list[str]]]:
    """Each tweet, and those of its words that the annotators left as they were."""
    for tweet in json.loads((data / "spelling/lexnorm2015-train.json").read_bytes()):
        pairs = zip(tweet["input"], tweet["output"], strict=True)
        yield " ".join(tweet["input"]), [meant for typed, meant in pairs if typed.lower() == meant and meant.isalpha()]


def share_kept(correct: Corrector, cases: Iterable[tuple[str, list[str]]]) -> float:
    outcomes = []
    for text, words in cases:
        found = set(re.findall(r"\w+", correct(text).lower()))
        outcomes += [word in found for word in words]
    return fmean(outcomes)


def seconds(correct: Corrector, texts: list[str]) -> float:
    started = time.process_time()
    for text in texts:
        correct(text)
    return time.process_time() - started


def measure(load: Callable[[], Corrector], data: Path) -> dict[str, str]:
    started = time.process_time()
    correct = load()
    loading = time.process_time() - started
    lines = (data / "chat/user-lines.txt").read_text("utf-8").splitlines()
    per_line = seconds(correct, lines) / len(lines)  # first, while no word has been seen
    text = "\n".join(lines)
    found = [(correct(typo).lower(), typo, meant) for typo, meant in misspellings(data)]
    return {
        "misspellings put right": f"{fmean(word == meant for word, _, meant in found):.1%}",
        "made into a wrong word": f"{fmean(word not in (typo, meant) for word, typo, meant in found):.1%}",
        "lower-case proper nouns kept": f"{share_kept(correct, sentences_with_names(data)):.1%}",
        "standard words of tweets kept": f"{share_kept(correct, tweets_with_standard_words(data)):.1%}",
        "import and load": f"{loading * 1e3:.0f} ms",
        "a chat line": f"{per_line * 1e6:.0f} us",
        "10,000 characters": f"{seconds(correct, [text[:10_000]]) * 1e3:.1f} ms",
        "100,000 characters": f"{seconds(correct, [text[:100_000]]) * 1e3:.1f} ms",
    }


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("--data", type=Path, required=True)
    data = parser.parse_args().data
    ours, peer = measure(load_nlpkit, data), measure(load_symspell, data)
    print(f"{'':32}{'nlpkit':>10}{'SymSpell':>10}")
    for name in ours:
        print(f"{name:32}{ours[name]:>10}{peer[name]:>10}")


if __name__ == "__main__":
    main()
