"""Each feature through the library, the command line and HTTP, on small and large inputs, beside its peer.

No peer reasons, so a turn is set beside spaCy's small model only parsing the same text. The library and the command
line are timed in CPU seconds, and HTTP by the clock, one request after another.
"""

import argparse
import http.client
import json
import os
import random
import sys
import tempfile
import time
from collections.abc import Callable
from functools import cache
from pathlib import Path
from typing import NamedTuple

from peers import PEERS, alice_folder
from server_load import NLPKIT, running, running_server
from timing import chat_lines, compare, each, per_line, process_seconds

import nlpkit

PEER = [sys.executable, str(Path(__file__).with_name("peers.py"))]
LINES = 600
THINGS = "spoon ladder goat piano truck lemon pillow hammer canoe candle wolf onion kettle bench saw".split()
NAMES = "Ivan Mira Tom Leila Hugo Nina Omar Sara Felix Ada".split()


class Feature(NamedTuple):
    name: str
    lines: list[str]
    peer: str = "spaCy"
    scripts: Path | None = None  # with scripts, the bot has no reasoners
    parses_only: bool = False


def features(data: Path) -> list[Feature]:
    chat, pick = chat_lines(data, LINES), random.Random(0)

    def drawn(*templates: str) -> list[str]:
        fillers = ((*pick.sample(THINGS, 2), *pick.sample(NAMES, 2), *pick.sample(range(2, 999), 2)) for _ in chat)
        return [pick.choice(templates).format(*words) for words in fillers]

    return [
        Feature("parse", chat, parses_only=True),
        Feature("starter bot", chat),
        Feature("mathematics", drawn("What is {4} times {5}?", "Is {4} a prime?", "Convert {4} feet to meters.")),
        Feature("common sense", drawn("What is a {0} for?", "Which is heavier, a {0} or a {1}?", "What is a {0}?")),
        Feature(
            "facts", drawn("{2} gave the {0} to {3}.", "Who has the {0}?", "{2} is older than {3}.", "Is {2} old?")
        ),
        Feature("ALICE", chat, "python-aiml", alice_folder()),
    ]


def paragraphs(lines: list[str]) -> list[str]:
    """Inputs of 50 sentences each."""
    ended = [line if line[-1] in ".?!" else f"{line}." for line in lines]
    return [" ".join(ended[start : start + 50]) for start in range(0, len(ended), 50)]


@cache
def loaded(peer: str) -> Callable[[str], object]:
    return PEERS[peer]()


def library(feature: Feature) -> None:
    for size, texts in (("a line", feature.lines), ("50 lines", paragraphs(feature.lines))):
        bot = nlpkit.Bot(feature.scripts, reasoners=[] if feature.scripts else None)
        ours = (lambda text: nlpkit.parse(text).to_dict()) if feature.parses_only else bot.reply
        compare(f"  library, {size}", *per_line([each(ours), each(loaded(feature.peer))], texts), feature.peer)


def bot_options(feature: Feature) -> list[str]:
    return [str(feature.scripts), "--no-reasoners"] if feature.scripts else []


def command_line(feature: Feature) -> None:
    with tempfile.TemporaryDirectory() as folder:
        for size, lines in (("a line", feature.lines[:1]), (f"{LINES} lines", feature.lines)):
            typed = "\n".join(lines) + "\n"
            command = [NLPKIT, "chat", *bot_options(feature), "--store", f"{folder}/bot.db"]
            if feature.parses_only:
                Path(folder, "in.txt").write_text(typed, "utf-8")
                many = [NLPKIT, "batch", f"{folder}/in.txt", f"{folder}/out.jsonl"]
                command = many if len(lines) > 1 else [NLPKIT, "parse", "-"]
            theirs = process_seconds(*PEER, feature.peer, "lines", typed=typed, tries=1)
            compare(f"  command, {size}", process_seconds(*command, typed=typed, tries=2), theirs, feature.peer)


def request_seconds(base: str, path: str, texts: list[str]) -> float:
    connection = http.client.HTTPConnection(base.removeprefix("http://"))
    times = []
    for text in texts:
        start = time.perf_counter()
        body = json.dumps({"text": text, "user": str(len(texts))}).encode()
        connection.request("POST", path, body, {"Content-Type": "application/json"})
        with connection.getresponse() as response:
            assert response.read() and response.status == 200
        times.append(time.perf_counter() - start)
    warm = times[len(times) // 6 :]
    return sum(warm) / len(warm)


def over_http(feature: Feature) -> None:
    path = "/v1/parse" if feature.parses_only else "/v1/reply"
    with running_server(*bot_options(feature)) as ours, running(*PEER, feature.peer, "serve") as theirs:
        for size, texts in (("a line", feature.lines), ("50 lines", paragraphs(feature.lines))):
            seconds = request_seconds(ours, path, texts), request_seconds(theirs, "/", texts)
            compare(f"  HTTP, {size}", *seconds, feature.peer)


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--data", type=Path, required=True)
    parser.add_argument("--spacy", default="en_core_web_sm")
    parser.add_argument("--only", help="one feature's name")
    arguments = parser.parse_args()
    os.environ["SPACY_MODEL"] = arguments.spacy
    for chosen in features(arguments.data):
        if arguments.only in (None, chosen.name):
            print(chosen.name)
            for interface in (library, command_line, over_http):
                interface(chosen)
