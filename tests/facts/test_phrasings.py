"""The tables in phrasings/: what is said, turn by turn, and the bare answer that the last turn must get."""

from pathlib import Path

import pytest

import nlpkit
from nlpkit.testing import NOW

ROWS = [
    line
    for path in sorted(Path(__file__).with_name("phrasings").glob("*.txt"))
    for line in path.read_text(encoding="utf-8").splitlines()
    if not line.startswith("#")
]


@pytest.fixture(scope="module")
def bot():
    return nlpkit.Bot([], clock=lambda: NOW)


@pytest.mark.parametrize("row", ROWS)
def test_phrasing(bot, row):
    said, wanted = row.rsplit(" = ", 1)
    replies = [bot.reply(text, user=row[:250]) for text in said.split(" / ")]
    assert [step for reply in replies for step in reply.trace if step.kind == "error"] == []
    assert (replies[-1].answer or "-").lower() == wanted.lower()
