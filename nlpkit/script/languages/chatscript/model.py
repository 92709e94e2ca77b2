"""The statements of a `.top` file, and the rules and topics that they compile to."""

from __future__ import annotations

from dataclasses import dataclass

from nlpkit.script.diagnostics import Malformed
from nlpkit.script.leading.model import Move
from nlpkit.script.nodes import Node

TOPIC_FLAGS = ("system", "random", "nostay", "keep", "repeat")


class Unsupported(Malformed):
    """Valid ChatScript that nlpkit does not run. Its rule is left out with a warning."""


@dataclass(frozen=True, slots=True)
class Declaration(Node):
    """One statement as written. They are compiled when all files are read, since macros may be in any of them."""

    head: str
    text: str
    line: int


@dataclass(frozen=True, slots=True)
class Macro:
    parameters: tuple[str, ...]
    body: str


@dataclass(frozen=True, slots=True)
class ChatTopic(Node):
    name: str
    flags: tuple[str, ...] = ()
    keywords: tuple[str, ...] = ()


@dataclass(frozen=True, slots=True)
class ChatRule(Move):
    key: str = ""  # names it among the erased rules; a reworded one is fresh again
    letter: str = ""  # the level of its rejoinders, unless a choice names another
    wordings: tuple[str, ...] = ()

    def place(self, letter: str = "") -> str:
        return f"{self.handle}:{letter or self.letter}"
