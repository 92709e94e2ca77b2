"""A generated 16,000-rule ChatScript bot's whole reply, beside spaCy only parsing the line.

python benchmarks/chatscript.py --data FOLDER [--spacy en_core_web_sm]

FOLDER holds chat/user-lines.txt and bots/chatscript/ (ChatScript's stock topics).
The rules are made from the words of other chat lines than those that are timed, so that many of them match.
"""

import argparse
import logging
import re
import tempfile
from collections import Counter
from collections.abc import Callable, Iterator
from itertools import count
from pathlib import Path
from random import Random

from timing import chat_lines, compare, cpu_seconds, each, per_line

import nlpkit
from nlpkit.script.engine import Scripts

TOPICS, QUIBBLES, CONCEPTS = 130, 3000, 200
GAMBITS, RESPONDERS = 25, 50  # in each topic, with a rejoinder to each gambit
TURNS_PER_USER = 40
FUNCTION_WORDS = 120  # the commonest words, which make no keywords


class Author:
    def __init__(self, lines: list[str]) -> None:
        self.random, self.numbers = Random(0), count()
        self.lines = [words for line in lines if len(words := re.findall("[a-z]{2,}", line.lower())) > 2]
        counts = Counter(word for words in self.lines for word in words)
        self.content = [word for word, _ in counts.most_common()[FUNCTION_WORDS:]]

    def words(self, number: int) -> str:
        return " ".join(self.random.sample(self.content, number))

    def pattern(self) -> str:
        words = self.random.choice(self.lines)
        start = self.random.randrange(len(words) - 2)
        a, b, c = words[start : start + 3]
        concept = f"~set{self.random.randrange(CONCEPTS)}"
        return self.random.choice(
            [
                *(f"<< {a} {b} {c} >>", f"!~qwords << you {concept} {c} >>", f"{a} {b} {c}", f"{a} * {b} * {c}"),
                *(f"!not I * _{concept}", f"{a} [{b} {self.words(3)}] *~2 {c}", f"< {a} {b} _*"),
            ]
        )

    def output(self) -> str:
        return self.random.choice(["Line {0} of my story.", "[I like line {0}.] [So is line {0} a dog?]"]).format(
            next(self.numbers)
        )

    def script(self) -> Iterator[str]:
        for number in range(CONCEPTS):
            yield f"concept: ~set{number} ({self.words(15)})"
        for number in range(TOPICS):
            yield f"topic: ~topic{number} ({self.words(20)})"
            for _ in range(GAMBITS):
                yield f"t: {self.output()}"
                yield f"a: ({self.random.choice(['~yes', '~no', '~why', f'[{self.words(4)}]'])}) {self.output()}"
            yield from self.responders(RESPONDERS)
        yield "topic: ~quibbles system random ()"
        yield from self.responders(QUIBBLES)

    def responders(self, number: int) -> Iterator[str]:
        return (f"{self.random.choice('s?u')}: ({self.pattern()}) {self.output()}" for _ in range(number))


def conversing(bot: nlpkit.Bot, sources: Counter[str]) -> Callable[[str], None]:
    turns = count()

    def reply(line: str) -> None:
        sources[bot.reply(line, f"user {next(turns) // TURNS_PER_USER}").source] += 1

    return reply


def measure(name: str, path: Path, parse: Callable[[str], object], lines: list[str]) -> None:
    bot, sources = nlpkit.Bot([], reasoners=[], seed=0), Counter[str]()
    loading = cpu_seconds(lambda: bot.load(path))
    ours, theirs = per_line([each(conversing(bot, sources)), each(parse)], lines)
    compare(f"{name}, {len(bot.scripts.languages['top'].book.rules):,} rules", ours, theirs, "spaCy")
    print(f"  loads in {loading:.1f} s; a rule answers {1 - sources['fallback'] / sources.total():.0%} of the lines")


def main() -> None:
    import spacy

    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--data", type=Path, required=True)
    parser.add_argument("--spacy", default="en_core_web_sm")
    options = parser.parse_args()
    logging.disable(logging.WARNING)
    lines, parse, stock = chat_lines(options.data, 4800), spacy.load(options.spacy), options.data / "bots/chatscript"
    timed = lines[::4]
    with tempfile.TemporaryDirectory() as folder:
        path = Path(folder, "generated.top")
        path.write_text("\n".join(Author([line for line in lines if line not in timed]).script()))
        measure("generated", path, parse, timed)
    measure("stock", stock, parse, timed)
    scripts = Scripts(strict=False)
    scripts.load(stock)
    written = sum(len(re.findall(r"(?m)^\s*[a-u?]:", path.read_text())) for path in stock.glob("*.top"))
    loaded = len(scripts.languages["top"].book.rules)
    print(f"  {loaded:,} of {written:,} rules load, with {len(scripts.diagnostics)} diagnostics")


if __name__ == "__main__":
    main()
