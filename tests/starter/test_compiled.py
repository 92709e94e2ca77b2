import nlpkit
import normalizer_data
from nlpkit.script.languages.superscript.language import SuperScript
from nlpkit.testing import NOW

SAID = ["hi", "fine", "let's talk about pets", "a dog, and you?", "why?", "I like trains", "Mondays!", "who is Zed?"]


def test_the_cached_bot_talks_like_a_fresh_one(tmp_path, monkeypatch):
    monkeypatch.setenv("NLPKIT_CACHE", str(tmp_path))
    fresh = nlpkit.Bot(clock=lambda: NOW, seed=0)
    assert list(tmp_path.rglob("*.book"))
    cached = nlpkit.Bot(clock=lambda: NOW, seed=0)
    assert [cached.reply(line).text for line in SAID] == [fresh.reply(line).text for line in SAID]


def test_an_edit_to_the_normalizer_makes_a_book_stale(tmp_path, monkeypatch):
    monkeypatch.setattr(normalizer_data, "__file__", str(tmp_path / "__init__.py"))
    (tmp_path / "texting.txt").write_text("u you")
    before = SuperScript.variant()
    (tmp_path / "texting.txt").write_text("u you\nr are")
    assert SuperScript.variant() != before
