"""Points of the RiveScript working draft, AIML 1.0.1 and ChatScript's manual that their test suites leave out."""

import pytest

from nlpkit import Bot

AIML = "<aiml><category><pattern>*</pattern><template>{}</template></category></aiml>"
TOP = "topic: ~pets keep repeat (cat)\nu: ({}) Yes.\nu: () No."


@pytest.mark.parametrize(
    ("language", "source", "dialogue"),
    [
        ("rive", "+ *\n- {sentence}one thing. two! 2.5 more{/sentence}", {"hi": "One thing. Two! 2.5 more"}),
        ("aiml", AIML.format("<sentence>one thing. two things</sentence>"), {"hi": "One thing. Two things"}),
        ("rive", "+ good\n^ \\sday\n- Hi.", {"good day": "Hi."}),
        (
            "rive",
            "! sub what's = what is\n+ <reply>\n- You echo.\n+ *\n- What's up?",
            {"hi": "What's up?", "what's up": "You echo."},
        ),
        ("top", TOP.format("<< cat dog >> !fish"), {"dog cat": "Yes.", "dog cat fish": "No.", "fish dog cat": "No."}),
        ("top", TOP.format("cat * !fish dog"), {"fish cat and dog": "Yes.", "cat fish and dog": "No."}),
    ],
)
def test_a_script_behaves_as_its_specification_says(language, source, dialogue):
    bot = Bot([], reasoners=[])
    bot.load_text(source, language)
    assert {said: bot.reply(said).text for said in dialogue} == dialogue
