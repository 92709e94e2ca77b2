"""Atomic changes to a user's state and the bot's shared memory, kept in memory.

A change runs without holding any lock but its user's. If it then finds that someone else wrote first,
it is undone and run again with the store locked.
"""

from __future__ import annotations

from collections import Counter
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field
from threading import RLock
from typing import Any, NamedTuple, TypeVar

from nlpkit.dialogue.reply import FALLBACK
from nlpkit.errors import InputError, StoreError
from nlpkit.state import Exchange, Records, SharedRecords, UserState

MAX_USER_LENGTH = 255
Result = TypeVar("Result")
Work = Callable[[UserState, Records], Result]


@dataclass(slots=True)
class Entry:
    """A user's live state, and what it was when last committed."""

    state: UserState = field(default_factory=UserState)
    document: str = "[{},{},{}]"
    version: int = 0  # 0 until it is in a database
    lock: RLock = field(default_factory=RLock)
    busy: bool = False


class Shared(NamedTuple):
    version: int
    rows: dict[str, Any]


class Conflict(Exception):
    """Someone else committed between this change's read and its write."""


class Store:
    def __init__(self) -> None:
        self._entries: dict[str, Entry] = {}
        self._shared = Shared(0, {})
        self._writing = RLock()

    def change(self, user: str, work: Work[Result]) -> Result:
        """Runs `work` on a user's state and the shared memory, and commits all that it changed, or nothing."""
        entry = self._entry(user)
        with entry.lock:
            try:
                return self._attempt(user, entry, work, commit=True)
            except Conflict:
                return self._change_alone(user, entry, work)

    def read(self, user: str, work: Work[Result]) -> Result:
        """Runs `work` and undoes whatever it changed."""
        entry = self._entry(user)
        with entry.lock:
            return self._attempt(user, entry, work, commit=False)

    def read_shared(self, work: Callable[[Records], Result]) -> Result:
        """Runs `work` on the shared memory alone, and drops whatever it changed."""
        return work(SharedRecords(self._refresh("", Entry()).rows))

    def _change_alone(self, user: str, entry: Entry, work: Work[Result]) -> Result:
        while True:
            try:
                with self._writing, self._exclusive(user):
                    return self._attempt(user, entry, work, commit=True)
            except Conflict:
                continue  # only a user who had no row to lock can lose twice

    def _attempt(self, user: str, entry: Entry, work: Work[Result], commit: bool) -> Result:
        if entry.busy:
            raise StoreError(f"a turn for {user!r} is under way; inside it, use the turn's own state")
        base = self._refresh(user, entry)
        state, shared = entry.state, SharedRecords(base.rows)
        history, turns = state.history, state.turns
        entry.busy, committed = True, False
        try:
            result = work(state, shared)
            if commit:
                document = _document(state)
                with self._writing:
                    self._write(user, entry, document, state.history[-1] if state.turns > turns else None, base, shared)
                entry.document, committed = document, True
                state.facts.changes.clear()
            return result
        finally:
            entry.busy = False
            if not committed:
                _undo(entry, history, turns)

    def export(self, user: str) -> dict[str, Any]:
        import copy

        def collect(state: UserState, shared: Records) -> dict[str, Any]:
            turns = [turn._asdict() | {"time": turn.time.isoformat()} for turn in self._exchanges(user, state)]
            kept = {"variables": state.variables, "memory": state.memory, "conversation": state.conversation}
            shares = {key: shared[key] for key in _shared_by(user, shared)}
            return copy.deepcopy({"user": user, **kept, "facts": state.facts.rows, "shared": shares, "turns": turns})

        return self.read(user, collect)

    def erase(self, user: str) -> None:
        def retract(state: UserState, shared: Records) -> None:
            for key in _shared_by(user, shared):
                del shared[key]

        entry = self._entry(user)
        with entry.lock:
            self.change(user, retract)
            self._delete(user)
            entry.state, entry.document, entry.version = UserState(), UserState().document(), 0

    def users(self, limit: int = 100) -> list[str]:
        """Some of the users who have spoken, in alphabetical order."""
        return sorted(user for user, entry in list(self._entries.items()) if entry.state.turns)[:limit]

    def unanswered(self, limit: int = 50) -> list[tuple[str, int]]:
        """The inputs that most often reached the fallback, with their counts."""
        turns = [turn for entry in list(self._entries.values()) for turn in entry.state.history]
        return Counter(turn.said.lower() for turn in turns if turn.source == FALLBACK).most_common(limit)

    def close(self) -> None:
        """There is nothing to close in memory."""

    # What a database does otherwise.

    def _entry(self, user: str) -> Entry:
        check_user(user)
        return self._entries.get(user) or self._entries.setdefault(user, Entry())

    def _refresh(self, user: str, entry: Entry) -> Shared:
        """Brings the entry up to date, and gives the shared memory."""
        return self._shared

    def _write(
        self, user: str, entry: Entry, document: str, exchange: Exchange | None, base: Shared, shared: Records
    ) -> None:
        if shared.changes:
            if self._shared is not base:
                raise Conflict
            self._shared = Shared(base.version + 1, shared.rows)

    @contextmanager
    def _exclusive(self, user: str) -> Iterator[None]:
        yield

    def _exchanges(self, user: str, state: UserState) -> list[Exchange]:
        return state.history

    def _delete(self, user: str) -> None:
        """The entry is all there is."""


def check_user(user: object) -> None:
    if not isinstance(user, str) or not 0 < len(user) <= MAX_USER_LENGTH or not user.isprintable():
        raise InputError(f"a user's id is printable text of 1 to {MAX_USER_LENGTH} characters, not {user!r:.80}")


def _document(state: UserState) -> str:
    try:
        return state.document()
    except (TypeError, ValueError) as error:
        raise StoreError(f"state must be JSON data: {error}") from error


def _undo(entry: Entry, history: list[Exchange], turns: int) -> None:
    state = entry.state
    state.history, state.turns = history, turns
    try:
        untouched = not state.facts.changes and state.document() == entry.document
    except (TypeError, ValueError):
        untouched = False
    if not untouched:  # restoring drops the indexes, which a mere read should keep
        state.facts.undo()
        state.restore(entry.document)


def _shared_by(user: str, shared: Records) -> list[str]:
    return [key for key, value in shared.items() if isinstance(value, dict) and value.get("user") == user]
