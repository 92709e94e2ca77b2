"""A store of each released format opens whole. The dumps are never regenerated."""

import sqlite3
from contextlib import closing
from pathlib import Path

from nlpkit import Bot
from nlpkit.testing import NOW


def test_format_1(tmp_path):
    with closing(sqlite3.connect(tmp_path / "bot.db")) as connection:
        connection.executescript(Path(__file__).with_name("format-1.sql").read_text())
    with Bot([], store=tmp_path / "bot.db", clock=lambda: NOW) as bot:
        bot.load_text("+ report\n- (mem-likes), (self-#-visits)", "ss")
        assert [turn["said"] for turn in bot.export_user("ada")["turns"]][::4] == [
            "My name is Ada.",
            "What is 6 times 7?",
        ]
        assert dict(bot.variables("ada")) == {"name": "Ada", "mood": "glad"}
        questions = ["Plus 8?", "Where do I live?", "What is my dog's name?", "Who is younger, Tom or Sue?"]
        assert [bot.reply(text, "ada").answer for text in questions] == ["50", "York", "Rex", "Sue"]
        assert bot.reply("report", "ada").text == "waffles, 1"
