"""Measures the reasoners about things against CoDa and VerbPhysics: things.py --data FOLDER

Only totals are printed, so that the tables are never fitted to these sets.
"""

import argparse
import csv
import json
import re
from collections import Counter, defaultdict
from pathlib import Path

from timing import each, per_line

import nlpkit

COLORS = ("black", "blue", "brown", "gray", "green", "orange", "pink", "purple", "red", "white", "yellow")


def color_questions(data: Path) -> dict[str, str]:
    """CoDa's objects for which one color has most of the votes."""
    votes: dict[str, Counter[str]] = defaultdict(Counter)
    for row in map(json.loads, (data / "commonsense/coda-annotations.jsonl").read_text("utf-8").splitlines()):
        if row["included"] and row["action"] == "submitted":
            votes[row["class_id"]].update({color: row[color] for color in COLORS})
    things = map(json.loads, (data / "commonsense/coda-objects.jsonl").read_text("utf-8").splitlines())
    return {
        f"What color {thing['areis_pl']} {thing['object_pl']}?": color
        for thing in things
        for color, count in votes[thing["class_id"]].items()
        if 2 * count > votes[thing["class_id"]].total()
    }


def pair_questions(data: Path, column: str, adjective: str) -> dict[str, str]:
    """VerbPhysics' pairs that all three raters put in the same order."""
    rows = csv.DictReader((data / "commonsense/verbphysics-dev.csv").read_text("utf-8").splitlines())
    return {
        f"Which is {adjective}, the {row['obj1']} or the {row['obj2']}?": row[winner]
        for row in rows
        if row[f"{column}-agree"] == "3" and (winner := {"1": "obj1", "-1": "obj2"}.get(row[f"{column}-maj"]))
    }


def is_right(answer: str, wanted: str) -> bool:
    named = set(re.findall(r"\w+", answer)).intersection(COLORS)
    return named == {wanted} if wanted in COLORS else answer.lower() == wanted


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--data", type=Path, required=True)
    data = parser.parse_args().data
    sets = {
        "color": color_questions(data),
        "size": pair_questions(data, "size", "larger"),
        "weight": pair_questions(data, "weight", "heavier"),
    }
    for name, questions in sets.items():
        bot = nlpkit.Bot(scripts=[])
        answers = {question: bot.reply(question, user=question).answer for question in questions}
        verdicts = Counter(is_right(answer, questions[question]) for question, answer in answers.items() if answer)
        parse, turn = per_line([each(nlpkit.parse), each(nlpkit.Bot(scripts=[]).reply)], list(questions))
        print(
            f"{name:<7}{len(questions):5} questions   right {verdicts[True] / len(questions):.1%}   "
            f"wrong {verdicts[False] / len(questions):.1%}   a turn takes {turn / parse:.1f}x the parse"
        )


if __name__ == "__main__":
    main()
