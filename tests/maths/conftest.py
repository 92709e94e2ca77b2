import pytest

import nlpkit
from nlpkit.reasoning.builtin import REASONERS
from nlpkit.testing import NOW

PACKAGES = tuple(f"nlpkit.reasoning.{name}" for name in ("maths", "clock", "letters", "word_problems"))


@pytest.fixture
def bot():
    """A bot with no scripts, and only the reasoners that calculate."""
    reasoners = [reasoner for reasoner in REASONERS if reasoner.__module__.startswith(PACKAGES)]
    return nlpkit.Bot([], reasoners=reasoners, clock=lambda: NOW, seed=0)


def rows(table):
    return [[cell.strip() for cell in line.rsplit("=>", 1)] for line in table.strip().splitlines()]


@pytest.fixture
def answers(bot):
    """Checks rows of `said => bare answer`, each from a new user. `//` separates turns.

    `-` wants silence, and `~ words` wants a reply that holds the words but gives no answer.
    """

    def check(table):
        misses = []
        for user, (turns, wanted) in enumerate(rows(table)):
            for turn in turns.split(" // "):
                reply = bot.reply(turn, user=str(user))
            errors = [step.detail for step in reply.trace if step.kind == "error"]
            if wanted.startswith("~"):
                holds = reply.answer is None and wanted[1:].strip() in reply.text
            else:
                holds = reply.source == "fallback" if wanted == "-" else reply.answer == wanted
            if errors or not holds:
                misses.append(f"{turns}: wanted {wanted}, got {reply.answer} ({reply.text}) {errors or ''}")
        assert not misses, "\n".join(misses)

    return check


@pytest.fixture
def parses():
    """Checks rows of `text => what a function of the message gives`, where `-` is the empty string."""

    def check(table, show):
        found = [(text, wanted, show(nlpkit.parse(text, now=NOW)) or "-") for text, wanted in rows(table)]
        misses = [f"{text}: wanted {wanted}, got {got}" for text, wanted, got in found if got != wanted]
        assert not misses, "\n".join(misses)

    return check
