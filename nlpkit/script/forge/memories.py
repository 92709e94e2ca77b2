"""Named memories of up to ten texts, or of one whole number: a user's, or the bot's own."""

from __future__ import annotations

from typing import Any

from nlpkit.state import Records, UserState

MEMORIES = "memories"  # their key in the user's memory
CAPACITY = 10
MAX_LENGTH = 500
LARGEST = 10**18


class Memories:
    """A name holds texts, oldest first, or a number. Words given to a number, and sums done on words, do nothing."""

    def read(self, name: str) -> list[str] | int | None:
        raise NotImplementedError

    def write(self, name: str, value: list[str] | int | None) -> None:
        raise NotImplementedError

    def texts(self, name: str) -> list[str]:
        value = self.read(name)
        return [str(value)] if isinstance(value, int) else value or []

    def number(self, name: str) -> int | None:
        """Zero when the memory does not exist; `None` when it holds words."""
        value = self.read(name)
        return value if isinstance(value, int) else whole_number(value[-1]) if value else 0

    def remember(self, name: str, text: str, *, only: bool = False) -> bool:
        value = self.read(name)
        if isinstance(value, int) or not 0 < len(text) <= MAX_LENGTH:
            return False
        self.write(name, [text] if only else [*_without(value or [], text), text][-CAPACITY:])
        return True

    def forget(self, name: str, text: str | None = None) -> None:
        if isinstance(value := self.read(name), list):
            self.write(name, None if text is None else _without(value, text) or None)


class UserMemories(Memories):
    def __init__(self, memories: dict[str, Any]) -> None:
        self.memories = memories

    @classmethod
    def of(cls, state: UserState) -> UserMemories:
        return cls(state.memory.setdefault(MEMORIES, {}))

    def read(self, name: str) -> list[str] | int | None:
        return self.memories.get(name)

    def write(self, name: str, value: list[str] | int | None) -> None:
        if value is None:
            self.memories.pop(name, None)
        else:
            self.memories[name] = value


class SelfMemories(Memories):
    """Each text is a record of its own that names the user it came from, so that it is erased with them."""

    def __init__(self, shared: Records, source: str | None) -> None:
        self.shared, self.source = shared, source

    def read(self, name: str) -> list[str] | int | None:
        number: int | None = self.shared.get(f"self/{name}")
        return [record["text"] for record in self._records(name)] or None if number is None else number

    def write(self, name: str, value: list[str] | int | None) -> None:
        known = {record["text"]: record for record in self._records(name)}
        texts = value if isinstance(value, list) else []
        records = [known.get(text) or {"text": text, "user": self.source} for text in texts]
        self._put(f"self/{name}", value if isinstance(value, int) else None)
        for slot in range(CAPACITY):
            self._put(f"self/{name}/{slot}", records[slot] if slot < len(records) else None)

    def _records(self, name: str) -> list[dict[str, Any]]:
        rows = self.shared.rows
        return [rows[key] for slot in range(CAPACITY) if (key := f"self/{name}/{slot}") in rows]

    def _put(self, key: str, value: object) -> None:
        if value is None:
            self.shared.pop(key, None)
        elif self.shared.get(key) != value:
            self.shared[key] = value


def whole_number(text: str) -> int | None:
    digits = text.strip().removeprefix("-")
    return int(text) if digits.isdecimal() and len(digits) <= len(str(LARGEST)) else None


def _without(texts: list[str], text: str) -> list[str]:
    return [other for other in texts if other.casefold() != text.casefold()]
