"""What is wrong with a script, where, and how to mend it."""

from __future__ import annotations

from collections.abc import Iterable
from dataclasses import dataclass
from typing import Literal

from nlpkit.errors import ScriptError
from nlpkit.script.nodes import Node

# An error stops a script from loading. "untrusted" is a warning unless the bot trusts its scripts.
Severity = Literal["error", "warning", "untrusted"]


@dataclass(frozen=True, slots=True)
class Diagnostic(Node):
    severity: Severity
    file: str
    line: int | None
    cause: str
    fix: str = ""

    def __str__(self) -> str:
        return str(self.as_error())

    def as_error(self) -> ScriptError:
        return ScriptError(f"{self.cause}; {self.fix}" if self.fix else self.cause, self.file, self.line)


class Malformed(Exception):
    """Raised while one line or rule is read. The reader records it with the place, and goes on."""

    def __init__(self, cause: str, fix: str = "") -> None:
        super().__init__(cause)
        self.cause, self.fix = cause, fix


def nearest(name: str, known: Iterable[str], otherwise: str) -> str:
    """The fix for an unknown name."""
    from difflib import get_close_matches

    close = get_close_matches(name, list(known), 1, 0.7)
    return f"did you mean {close[0]!r}?" if close else otherwise
