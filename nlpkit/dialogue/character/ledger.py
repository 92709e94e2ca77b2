"""Whom the bot trusts, what it wonders about and what it has been taught, as records of its shared memory.

Each record names the one user whom it came from, so erasing that user removes it.
"""

from __future__ import annotations

from dataclasses import dataclass
from datetime import datetime
from hashlib import blake2b
from typing import TYPE_CHECKING, Any

from nlpkit.errors import InputError
from nlpkit.state import Records, UserState

if TYPE_CHECKING:
    from nlpkit.dialogue.storage.store import Store

TRUSTED, QUESTION, CLAIM, CHECK = "trust/user/", "trust/question/", "trust/claim/", "trust/check/"
MOST_QUESTIONS, MOST_FROM_ONE_USER = 200, 5  # past either, the oldest is dropped
MOST_CLAIMS = 5000  # past this it asks for no more


@dataclass(frozen=True, slots=True)
class SharedFact:
    """It holds for every user once it `is_confirmed`. `confirmed_by` is `None` when the author did that."""

    id: str
    text: str
    source: str
    told: str
    is_confirmed: bool
    confirmed_by: str | None


@dataclass(frozen=True, slots=True)
class OpenQuestion:
    id: str
    text: str
    asked: str


def records(shared: Records, prefix: str) -> dict[str, dict[str, Any]]:
    """The records of one kind by id, oldest first."""
    found = [(key[len(prefix) :], value) for key, value in shared.rows.items() if key.startswith(prefix)]
    return dict(sorted(found, key=lambda pair: (pair[1]["time"], pair[0])))


def _record(user: str | None, now: datetime, **content: object) -> dict[str, object]:
    return {"user": user, "time": now.isoformat(timespec="seconds"), **content}


def note_question(shared: Records, user: str, text: str, now: datetime) -> bool:
    id = blake2b(text.lower().encode(), digest_size=4).hexdigest()
    if QUESTION + id in shared or CLAIM + id in shared:
        return False
    waiting = {other: note for other, note in records(shared, QUESTION).items() if CLAIM + other not in shared}
    own = [other for other, note in waiting.items() if note["user"] == user]
    if len(own) >= MOST_FROM_ONE_USER or len(waiting) >= MOST_QUESTIONS:
        del shared[QUESTION + (own[0] if len(own) >= MOST_FROM_ONE_USER else next(iter(waiting)))]
    shared[QUESTION + id] = _record(user, now, text=text)
    return True


def note_claim(shared: Records, id: str, user: str, text: str, facts: list[dict[str, Any]], now: datetime) -> None:
    shared.pop(CHECK + id, None)  # it was for an earlier claim, whose user has been erased
    shared[CLAIM + id] = _record(user, now, text=text, facts=facts)


def note_check(shared: Records, id: str, user: str | None, now: datetime) -> None:
    shared[CHECK + id] = _record(user, now)
    shared.pop(QUESTION + id, None)


def drop(shared: Records, id: str, *prefixes: str) -> None:
    for prefix in prefixes:
        shared.pop(prefix + id, None)


class Trust:
    """The author's side of learning by trust, as `bot.trust`. Nothing that a user says can do any of this.

    >>> import nlpkit
    >>> bot = nlpkit.Bot()
    >>> bot.trust.grant("ann")
    >>> bot.trust.users(), bot.trust.facts()
    (['ann'], [])
    """

    def __init__(self, store: Store) -> None:
        self._store = store

    def grant(self, user: str) -> None:
        self._store.change(user, lambda _, shared: shared.setdefault(TRUSTED + user, _record(user, datetime.now())))

    def revoke(self, user: str) -> None:
        """Their unconfirmed answers go too. Confirmed ones stay until they are retracted."""

        def revoke(_: UserState, shared: Records) -> None:
            if shared.pop(TRUSTED + user, None) is None:
                raise InputError(f"{user!r} is not trusted")
            for id, claim in records(shared, CLAIM).items():
                if claim["user"] == user and CHECK + id not in shared:
                    drop(shared, id, CLAIM)

        self._store.change(user, revoke)

    def users(self) -> list[str]:
        return sorted(self._store.read_shared(lambda shared: records(shared, TRUSTED)))

    def questions(self) -> list[OpenQuestion]:
        """What it could not answer, and has had no answer to since."""

        def collect(shared: Records) -> list[OpenQuestion]:
            notes = records(shared, QUESTION).items()
            return [OpenQuestion(id, note["text"], note["time"]) for id, note in notes if CLAIM + id not in shared]

        return self._store.read_shared(collect)

    def facts(self) -> list[SharedFact]:
        """What trusted users have answered, oldest first."""

        def collect(shared: Records) -> list[SharedFact]:
            checkers = {id: check["user"] for id, check in records(shared, CHECK).items()}
            return [
                SharedFact(id, claim["text"], claim["user"], claim["time"], id in checkers, checkers.get(id))
                for id, claim in records(shared, CLAIM).items()
            ]

        return self._store.read_shared(collect)

    def confirm(self, id: str) -> None:
        """Stands in for the second trusted user."""
        fact = self._find(id)
        if not fact.is_confirmed:
            self._store.change(fact.source, lambda _, shared: note_check(shared, id, None, datetime.now()))

    def retract(self, id: str) -> None:
        self._store.change(self._find(id).source, lambda _, shared: drop(shared, id, CLAIM, CHECK, QUESTION))

    def _find(self, id: str) -> SharedFact:
        if fact := next((fact for fact in self.facts() if fact.id == id), None):
            return fact
        raise InputError(f"there is no shared fact with the id {id!r}; `nlpkit trust facts` lists them")
