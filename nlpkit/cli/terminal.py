"""Text to and from a terminal or a pipe."""

import io
import re
import sys
from typing import TextIO

CONTROLS = re.compile(r"[\x00-\x08\x0b-\x1f\x7f-\x9f]")


def read_as_utf8() -> TextIO:
    """Standard input, where a stray byte costs one character and not the conversation."""
    return io.TextIOWrapper(sys.stdin.buffer, encoding="utf-8-sig", errors="replace")


def plain(text: str) -> str:
    """Without control characters: a reply may quote a user, and a terminal would obey them."""
    return CONTROLS.sub(" ", text)
