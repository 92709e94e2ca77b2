"""Text to and from a terminal or a pipe."""

import io
import re
import shutil
import sys
import time
from collections.abc import Sequence
from typing import Any, TextIO

CONTROLS = re.compile(r"[\x00-\x08\x0b-\x1f\x7f-\x9f]")


def read_as_utf8() -> TextIO:
    """Standard input, where a stray byte costs one character and not the conversation."""
    return io.TextIOWrapper(sys.stdin.buffer, encoding="utf-8-sig", errors="replace")


def play(keystrokes: Sequence[Sequence[Any]], column: int = 0) -> None:
    """Types a line. A terminal cannot erase across a wrap, so a slip near the right edge is not shown."""
    width, typed = shutil.get_terminal_size().columns, list[int]()
    for at, (key, _) in enumerate(keystrokes):
        typed.pop() if key == "\b" and typed else typed.append(at)
    kept, shown = set(typed), list[bool]()
    for at, (key, seconds) in enumerate(keystrokes):
        time.sleep(seconds)
        if key != "\b":
            shown.append(at in kept or 0 < column % width < width - 1)
            output = plain(key) * shown[-1]
            column = 0 if key == "\n" else column + len(output)
        else:
            output = "\b \b" * bool(shown and shown.pop())
            column -= bool(output)
        print(output, end="", flush=True)
    print()


def plain(text: str) -> str:
    """Without control characters: a reply may quote a user, and a terminal would obey them."""
    return CONTROLS.sub(" ", text)
