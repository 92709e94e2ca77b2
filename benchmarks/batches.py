"""How batches scale: two processes against one, and memory over a million lines."""

import argparse
import tempfile
import time
from collections import deque
from collections.abc import Iterator
from itertools import cycle, islice
from pathlib import Path

import psutil
from timing import chat_lines

import nlpkit
from nlpkit.batch import annotate_file
from nlpkit.batch.files import Progress


def texts(lines: list[str], count: int) -> Iterator[str]:
    """All different, and with new words all along, so that no cache gets an easy time."""
    return (f"{line} {number}" for number, line in enumerate(islice(cycle(lines), count)))


def scaling(lines: list[str], count: int, folder: Path) -> None:
    (folder / "in.txt").write_text("\n".join(texts(lines, count)), "utf-8")
    ways = {
        "file": lambda processes: annotate_file(folder / "in.txt", folder / "out.jsonl", processes=processes),
        "pipe": lambda processes: deque(nlpkit.Pipeline().pipe(texts(lines, count), processes=processes), 0),
    }
    for name, run in ways.items():
        rates = []
        for processes in (1, 2):
            start = time.perf_counter()
            run(processes)
            rates.append(count / (time.perf_counter() - start))
        print(f"{name}: {rates[0]:,.0f} lines a second, {rates[1]:,.0f} with two processes, {rates[1] / rates[0]:.2f}x")


def memory(lines: list[str], count: int, folder: Path) -> None:
    with (folder / "in.txt").open("w", encoding="utf-8") as file:
        file.writelines(f"{text}\n" for text in texts(lines, count))
    marks, start = list(range(count, 0, -count // 5)), time.perf_counter()

    def report(progress: Progress, _: object) -> None:
        if marks and progress.rows >= marks[-1]:
            marks.pop()
            sizes = [process.memory_info().rss >> 20 for process in (psutil.Process(), *psutil.Process().children())]
            print(f"{progress.rows:,} lines, {time.perf_counter() - start:.0f} s, MB in each process: {sizes}")

    annotate_file(folder / "in.txt", folder / "out.parquet", processes=2, report=report)


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--data", type=Path, required=True)
    parser.add_argument("--memory", action="store_true", help="run a million lines instead")
    arguments = parser.parse_args()
    chat = chat_lines(arguments.data, 20_000)
    with tempfile.TemporaryDirectory() as scratch:
        memory(chat, 1_000_000, Path(scratch)) if arguments.memory else scaling(chat, 100_000, Path(scratch))
