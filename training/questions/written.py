"""Expands the model-written example files beside this one.

A file has `[label]` headings, then one template a line. `(a|b)` is a choice, `{slot}` is a choice from the line
`slot = a|b`, and a template yields at most `PER_TEMPLATE` different texts.
"""

import random
import re
from collections.abc import Iterator
from pathlib import Path

PER_TEMPLATE = 12
CHOICE = re.compile(r"\(([^()]*\|[^()]*)\)|\{(\w+)\}")


def labelled_lines(path: Path) -> Iterator[tuple[str, str]]:
    """Each line of a file, with the `[label]` above it."""
    label = ""
    for line in path.read_text("utf-8").splitlines():
        if heading := re.fullmatch(r"\[(.+)\]", line):
            label = heading[1]
        elif line and not line.startswith("# "):
            yield label, line


def written_examples(name: str | Path, per_template: int = PER_TEMPLATE) -> Iterator[tuple[str, str]]:
    """Each (label, text) of a file."""
    slots: dict[str, str] = {}
    rng = random.Random(0)

    def filled(template: str) -> str:
        while match := CHOICE.search(template):
            choice = rng.choice((match[1] or slots[match[2]]).split("|"))
            template = template[: match.start()] + choice + template[match.end() :]
        return " ".join(template.split())

    for label, line in labelled_lines(Path(__file__).parent / name):
        if slot := re.fullmatch(r"(\w+) = (.*)", line):
            slots[slot[1]] = slot[2]
        else:
            yield from ((label, text) for text in dict.fromkeys(filled(line) for _ in range(per_template)))


def head_words() -> dict[str, list[str]]:
    """The words that ask for each type."""
    lines = (Path(__file__).parent / "heads.txt").read_text("utf-8").splitlines()
    return {label: words for label, *words in (line.split() for line in lines if not line.startswith("# "))}
