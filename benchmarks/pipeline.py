"""A whole message beside spaCy's small model: one at a time, in a batch, from a cold start; growth and memory."""

import argparse
from itertools import cycle, islice
from pathlib import Path

from timing import chat_lines, compare, cpu_seconds, each, peak_megabytes, per_line, python_seconds

import nlpkit


def memory(lines: list[str]) -> None:
    texts = (f"{line} {number}" for number, line in enumerate(islice(cycle(lines), 100_000)))
    count = sum(1 for _ in nlpkit.Pipeline().pipe(texts))
    print(f"peak memory after {count:,} different messages: {peak_megabytes():.0f} MB")


def growth(lines: list[str]) -> None:
    text = " ".join(lines)
    for name, whole in (("punctuated", text), ("one sentence", " ".join(filter(str.isalpha, text.lower().split())))):
        nlpkit.parse(whole[:100_000])
        short, long = (cpu_seconds(lambda t=whole[:size]: nlpkit.parse(t).to_dict()) for size in (10_000, 100_000))
        print(f"{name}: 10,000 characters {short * 1000:.0f} ms, 100,000 characters {long * 1000:.0f} ms")


def beside_spacy(data: Path, model: str) -> None:
    import spacy

    ours, theirs = nlpkit.Pipeline(), spacy.load(model)
    single = each(lambda line: ours(line).to_dict()), each(theirs)
    compare("one at a time", *per_line(single, chat_lines(data, 1500)), "spaCy")
    batch = (lambda lines: [m.to_dict() for m in ours.pipe(lines)]), (lambda lines: list(theirs.pipe(lines)))
    compare("in a batch", *per_line(batch, chat_lines(data, 4500)), "spaCy")
    starts = "import nlpkit; nlpkit.parse({1!r}).to_dict()", "import spacy; spacy.load({0!r})({1!r})"
    compare("cold start", *(python_seconds(code.format(model, "Is teh shop open?")) for code in starts), "spaCy")


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--data", type=Path, required=True)
    parser.add_argument("--spacy", default="en_core_web_sm")
    parser.add_argument("--memory", action="store_true", help="measure memory instead, in a process without spaCy")
    arguments = parser.parse_args()
    if arguments.memory:
        memory(chat_lines(arguments.data, 100_000))
    else:
        beside_spacy(arguments.data, arguments.spacy)
        growth(chat_lines(arguments.data, 10_000))
