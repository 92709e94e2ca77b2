from datetime import datetime, timedelta

import pytest

import nlpkit


class Clock:
    def __init__(self):
        self.now = datetime(2025, 3, 12, 14, 30)

    def __call__(self):
        return self.now

    def wait(self, **span):
        self.now += timedelta(**span)


@pytest.fixture
def clock():
    return Clock()


@pytest.fixture
def bot_of(clock):
    def make(source, language="ss", **options):
        bot = nlpkit.Bot([], **{"reasoners": [], "seed": 0, "clock": clock} | options)
        bot.load_text(source, language)
        return bot

    return make


@pytest.fixture
def talk():
    """Says each line, and gives the last reply's text."""
    return lambda bot, *lines, user="default": [bot.reply(line, user).text for line in lines][-1]
