"""A position in one line of a script."""

from __future__ import annotations

import re

from nlpkit.script.book import Script, check_nesting
from nlpkit.script.diagnostics import Malformed


class Cursor:
    def __init__(self, text: str, script: Script) -> None:
        self.text, self.script, self.at, self.depth = text, script, 0, 0

    @property
    def done(self) -> bool:
        return self.at >= len(self.text)

    def take(self, token: re.Pattern[str]) -> re.Match[str] | None:
        found = token.match(self.text, self.at)
        if found:
            self.at = found.end()
        return found

    def sees(self, *texts: str) -> bool:
        return self.text.startswith(texts, self.at)

    def skip(self, text: str) -> bool:
        """Steps over spaces, and then over the text if it is there."""
        while self.sees(" "):
            self.at += 1
        found = self.sees(text)
        self.at += len(text) * found
        return found

    def open(self) -> None:
        self.depth += 1
        check_nesting(self.depth)

    def close(self, closing: str, opening: str) -> None:
        if not self.skip(closing):
            raise Malformed(
                f"{opening!r} is never closed", f"add {closing!r}, or write \\{opening[0]} for the character"
            )
        self.depth -= 1
