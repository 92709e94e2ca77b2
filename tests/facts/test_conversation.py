from datetime import timedelta

import pytest

import nlpkit
from nlpkit.testing import NOW

SCRIPT = "+ hello\n- Hi. How are you?\n\n+ *\n- Go on.\n"


class Clock:
    def __init__(self):
        self.now = NOW

    def __call__(self):
        return self.now


def talk(*lines, minutes_apart=1):
    clock = Clock()
    bot = nlpkit.Bot([], clock=clock)
    bot.load_text(SCRIPT, "ss")
    for line in lines:
        reply = bot.reply(line)
        clock.now += timedelta(minutes=minutes_apart)
    return reply


@pytest.mark.parametrize(
    ("question", "answer"),
    [
        ("What did I say first?", "Hello"),
        ("what was the first thing i said", "Hello"),
        ("Do you remember the very first thing that I told you?", "Hello"),
        ("What was my first question?", "Is it far?"),
        ("What was my second message?", "Is it far?"),
        ("What did I just say?", "Nice day."),
        ("Can you tell me what I said last?", "Nice day."),
        ("What did I ask you?", "Is it far?"),
        ("What did you say first?", "Hi. How are you?"),
        ("What was your last question?", "Hi. How are you?"),
        ("What did you just say?", "Go on."),
        ("How long have we talked?", "3 minutes"),
        ("how long have we been chatting for", "3 minutes"),
        ("When did we start talking?", "2:30 PM"),
        ("How many messages have I sent?", "4"),
        ("What did Tom say first?", None),
        ("How long have they been talking?", None),
        ("What do you say to a picnic?", None),
    ],
)
def test_questions_about_the_conversation(question, answer):
    assert talk("Hello", "Is it far?", "Nice day.", question).answer == answer


@pytest.mark.parametrize("request_", ["Repeat that.", "Could you say that again, please?", "Pardon?", "Come again?"])
def test_repeating(request_):
    assert talk("Hello", request_).text == "Hi. How are you?"


def test_the_first_words_outlast_the_history():
    lines = ["Hello", *(f"Nice day number {number}." for number in range(70))]
    assert talk(*lines, "What did I say first?").answer == "Hello"
    assert talk(*lines, "How long have we talked?").answer == "1 hour and 11 minutes"
    assert talk(*lines, "What was my second message?").text == "That is further back than I remember."


def test_a_long_pause_starts_a_new_conversation():
    assert talk("Hello", "How long have we talked?", minutes_apart=600).answer == "less than a minute"


def test_there_is_nothing_to_quote_at_the_start():
    assert talk("What did I just say?").text == "You hadn't said anything before that."
