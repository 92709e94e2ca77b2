"""Text as RiveScript's triggers see it: lower case, with punctuation deleted."""

from __future__ import annotations

import re
import unicodedata
from collections.abc import Container

from nlpkit.script.languages.whole_words import ADDRESS, LETTER, LINK, NUMBER

WHOLE = re.compile(rf"""[("'\[$€£]{{0,3}}({LINK}|{ADDRESS}|{NUMBER})[)"'\]%.,;:!?]{{0,6}}""")
IS_LETTER = re.compile(LETTER).match


def lowered(text: str) -> str:
    return text.lower() if text.isascii() else unicodedata.normalize("NFC", text.replace("’", "'")).lower()


def forms_of(text: str, symbols: Container[str] = ()) -> list[str]:
    """The words of lower-case text. `symbols`, such as the emoji that triggers use, count as letters."""
    forms = [word if word.isalnum() else _cleaned(word, symbols) for word in text.split()]
    return [form for form in forms if form] if "" in forms else forms


def _cleaned(word: str, symbols: Container[str]) -> str:
    if whole := WHOLE.fullmatch(word):
        return whole[1]
    return "".join([character for character in word if IS_LETTER(character) or character in symbols])
