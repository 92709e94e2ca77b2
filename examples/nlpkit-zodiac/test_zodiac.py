import importlib
from pathlib import Path

from nlpkit.testing import run_transcript


def test_star_signs(monkeypatch):
    monkeypatch.syspath_prepend(Path(__file__).parent)
    run_transcript(
        """
        > What star sign is January 5?
        = Capricorn
        > What is my star sign?
        = -
        > My birthday is August 23.
        > What is my star sign?
        = Virgo
        """,
        plugins=[importlib.import_module("nlpkit_zodiac").plugin],
    )
