from itertools import count

import pytest

import nlpkit
from nlpkit.reasoning.builtin import REASONERS

USERS = count()


@pytest.fixture(scope="session")
def ask():
    """Puts a question, as a new user, to a bot that has only the reasoners about things."""
    reasoners = [reasoner for reasoner in REASONERS if ".things." in reasoner.__module__]
    bot = nlpkit.Bot(scripts=[], reasoners=reasoners)

    def reply(question):
        found = bot.reply(question, user=f"user {next(USERS)}")
        assert not [step for step in found.trace if step.kind == "error"]
        return found

    return reply
