"""What a persona adds to a turn: python benchmarks/character.py --data FOLDER."""

import argparse
from pathlib import Path

from timing import chat_lines, each, per_line

import nlpkit
from nlpkit.dialogue.bot import STARTER_BOT


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--data", type=Path, required=True)
    lines = chat_lines(parser.parse_args().data, 6000)
    about_bot = {line for line in lines if {"you", "your", "u", "ur"} & set(line.lower().replace("?", " ").split())}
    for name, wanted in (("lines with 'you'", True), ("other lines", False)):
        bots = nlpkit.Bot([]), nlpkit.Bot([], persona=STARTER_BOT / "persona.toml")
        chosen = [line for line in lines if (line in about_bot) == wanted]
        for line in chosen:
            nlpkit.parse(line)  # so that neither bot pays for the other's word caches
        without, with_persona = per_line([each(bot.reply) for bot in bots], chosen)
        print(f"{name:<18} no persona {without * 1000:.2f} ms   with one {with_persona * 1000:.2f} ms")


if __name__ == "__main__":
    main()
