"""A whole stored turn beside spaCy only parsing the line; and how a store bears many users and a long history."""

import argparse
import tempfile
import time
from itertools import cycle, islice
from pathlib import Path

from timing import chat_lines, compare, cpu_seconds, each, peak_megabytes, per_line

import nlpkit


def beside_spacy(store: str, lines: list[str], model: str) -> None:
    import spacy

    works = each(nlpkit.Bot().reply), each(nlpkit.Bot(store=store).reply), each(spacy.load(model))
    # Each bot gets lines of its own, so that neither finds the other's words in a cache.
    in_memory, _ = per_line(works[::2], lines[::2])
    stored, theirs = per_line(works[1:], lines[1::2])
    compare("a turn in memory", in_memory, theirs, "spaCy")
    compare("a stored turn", stored, theirs, "spaCy")
    start = time.perf_counter()
    works[1](lines[:500])
    print(f"{500 / (time.perf_counter() - start):.0f} stored turns a second by the clock, waiting for the disk")


def growth(store: str, lines: list[str], turns: int, users: int) -> None:
    """A one-rule bot, so that only the store is measured."""
    bot, said = nlpkit.Bot([], reasoners=[], store=store), enumerate(cycle(lines))
    bot.load_text("+ *\n- <set last=<star>>Noted.", "rive")

    def talk(count: int) -> None:
        for number, line in islice(said, count):
            bot.reply(line, f"{users}-{number % users}")

    for part in range(1, 5):
        seconds = cpu_seconds(lambda: talk(turns // 4)) / (turns // 4)
        print(f"{users:,} users, {part * turns // 4:,} turns: {seconds * 1e6:.0f} µs each, {peak_megabytes():.0f} MB")


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--data", type=Path, required=True)
    parser.add_argument("--spacy", default="en_core_web_sm")
    parser.add_argument("--store", help="a database URL; by default, a temporary SQLite file")
    parser.add_argument("--growth", action="store_true", help="measure 100,000 users and a long history instead")
    arguments = parser.parse_args()
    chat = chat_lines(arguments.data, 3000)
    with tempfile.TemporaryDirectory() as folder:
        place = arguments.store or f"{folder}/bot.db"
        if arguments.growth:
            growth(place, chat, turns=20_000, users=1)
            growth(place, chat, turns=100_000, users=100_000)
        else:
            beside_spacy(place, chat, arguments.spacy)
