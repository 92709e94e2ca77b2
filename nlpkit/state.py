"""What a bot remembers between turns, as JSON data."""

from __future__ import annotations

from collections.abc import Iterator, MutableMapping
from dataclasses import dataclass, field
from datetime import datetime
from typing import Any, NamedTuple

HISTORY_LENGTH = 20
ABSENT: Any = object()


class Exchange(NamedTuple):
    """One finished turn."""

    said: str
    replied: str
    source: str
    time: datetime


class Records(MutableMapping[str, Any]):
    """JSON values by key, for collections that grow: only the keys that were assigned or deleted are saved.

    Changing a value in place is not noticed; assign a new one.
    """

    def __init__(self, rows: dict[str, Any] | None = None) -> None:
        self.rows = rows or {}
        self.changes: list[tuple[str, Any]] = []  # each key with its earlier value, oldest first

    def __getitem__(self, key: str) -> Any:
        return self.rows[key]

    def __setitem__(self, key: str, value: Any) -> None:
        self.changes.append((key, self.rows.get(key, ABSENT)))
        self.rows[key] = value

    def __delitem__(self, key: str) -> None:
        self.changes.append((key, self.rows.pop(key)))

    def __contains__(self, key: object) -> bool:
        return key in self.rows

    def __iter__(self) -> Iterator[str]:
        return iter(self.rows)

    def __len__(self) -> int:
        return len(self.rows)

    def undo(self, keep: int = 0) -> None:
        """Takes back all but the first `keep` unsaved changes."""
        while len(self.changes) > keep:
            key, earlier = self.changes.pop()
            if earlier is ABSENT:
                del self.rows[key]
            else:
                self.rows[key] = earlier


@dataclass(slots=True)
class UserState:
    """One user's state. `variables`, `memory` and `conversation` are saved whole every turn, so keep them small."""

    variables: dict[str, str] = field(default_factory=dict)  # script variables
    memory: dict[str, Any] = field(default_factory=dict)  # lasts as long as the user; a key for each feature
    conversation: dict[str, Any] = field(default_factory=dict)  # topic, referents, last result; a key for each feature
    facts: Records = field(default_factory=Records)
    history: list[Exchange] = field(default_factory=list)  # the last HISTORY_LENGTH turns, oldest first
    turns: int = 0  # how many are finished
    cache: dict[str, Any] = field(default_factory=dict)  # never saved, and emptied when the rest is reloaded or undone
