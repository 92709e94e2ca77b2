"""The store in SQLite or PostgreSQL. Recent users stay in memory, and each turn checks that they are current."""

from __future__ import annotations

import json
import secrets
import time
from collections import OrderedDict
from collections.abc import Iterator
from contextlib import contextmanager
from datetime import datetime
from functools import cache
from importlib import import_module
from threading import Lock, local
from typing import Any

from sqlalchemy import Connection, Insert, Table, bindparam, delete, func, insert, select, update
from sqlalchemy.exc import IntegrityError, SQLAlchemyError

from nlpkit.dialogue.reply import FALLBACK
from nlpkit.dialogue.storage import tables
from nlpkit.dialogue.storage.connecting import database_url, migrate, open_engine
from nlpkit.dialogue.storage.flushing import Flusher
from nlpkit.dialogue.storage.store import Conflict, Entry, Shared, Store, check_user
from nlpkit.dialogue.storage.tables import bot, facts, turns, users
from nlpkit.errors import StoreError
from nlpkit.state import HISTORY_LENGTH, Exchange, Records, UserState, to_json

CACHED_USERS = 1000
THIS_USER = users.c.id == bindparam("user")
VERSIONS = select(bot.c.version, select(users.c.version).where(THIS_USER).scalar_subquery())
ADD_USER, ADD_TURN = insert(users), insert(turns)
SAVE_USER = update(users).where(THIS_USER, users.c.version == bindparam("seen"))
STAMP_SHARED = update(bot).where(bot.c.version == bindparam("seen"))


class DatabaseStore(Store):
    def __init__(self, place: str) -> None:
        super().__init__()
        self._recent: OrderedDict[str, Entry] = OrderedDict()
        self._recent_lock, self._held = Lock(), local()
        url = database_url(place)
        self.name = url.database if url.get_backend_name() == "sqlite" else url.set(query={}).render_as_string()
        try:
            self.engine = open_engine(url)
            self._flusher = Flusher(self.engine)
            migrate(self.engine)
        except (SQLAlchemyError, OSError) as error:
            raise self._failure(error) from error

    def users(self, limit: int = 100) -> list[str]:
        with self._connection() as connection:
            return list(connection.scalars(select(users.c.id).order_by(users.c.id).limit(limit)))

    def unanswered(self, limit: int = 50) -> list[tuple[str, int]]:
        said, count = func.lower(turns.c.said), func.count()
        query = select(said, count).where(turns.c.source == FALLBACK).group_by(said).order_by(count.desc(), said)
        with self._connection() as connection:
            return [(text, number) for text, number in connection.execute(query.limit(limit))]

    def close(self) -> None:
        self._flusher.stop()
        self.engine.dispose()

    def _failure(self, error: Exception) -> StoreError:
        cause = str(getattr(error, "orig", None) or error).strip().partition("\n")[0]
        return StoreError(f"cannot use the store {self.name}: {cause}")

    @contextmanager
    def _connection(self) -> Iterator[Connection]:
        """The connection that holds the locks, if this thread has one. What is not committed is rolled back."""
        try:
            if held := getattr(self._held, "connection", None):
                yield held
            else:
                with self.engine.connect() as connection:
                    yield connection
        except (SQLAlchemyError, UnicodeError) as error:
            raise self._failure(error) from error

    @contextmanager
    def _exclusive(self, user: str) -> Iterator[None]:
        with self._connection() as connection:
            connection.execute(update(bot).values(version=bot.c.version))
            connection.execute(update(users).where(users.c.id == user).values(version=users.c.version))
            outer, self._held.connection = getattr(self._held, "connection", None), connection
            try:
                yield
            finally:
                self._held.connection = outer

    def _entry(self, user: str) -> Entry:
        check_user(user)
        with self._recent_lock:
            entry = self._recent[user] = self._recent.pop(user, None) or Entry()
            if len(self._recent) > CACHED_USERS:
                self._recent.popitem(last=False)
        return entry

    def _refresh(self, user: str, entry: Entry) -> Shared:
        # Versions are read before what they stamp, so a write in between shows as a conflict at commit.
        with self._connection() as connection:
            shared_version, version = connection.execute(VERSIONS, {"user": user}).one()
            if (version or 0) != entry.version:
                entry.state = _load_user(connection, user)
                entry.document, entry.version = entry.state.document(), version or 0
            shared = self._shared
            if shared_version != shared.version:
                shared = self._shared = Shared(shared_version, _load_records(connection, tables.shared))
        return shared

    def _write(
        self, user: str, entry: Entry, document: str, exchange: Exchange | None, base: Shared, shared: Records
    ) -> None:
        version, state = secrets.randbits(62) + 1, entry.state
        with self._connection() as connection:
            if shared.changes:
                _require_row(connection.execute(STAMP_SHARED, {"seen": base.version, "version": version}).rowcount)
                _save_records(connection, tables.shared, shared)
            _save_user(connection, user, entry.version, {"version": version, "state": document})
            if state.facts.changes:
                _save_records(connection, facts, state.facts, user_id=user)
            if exchange:
                said, replied, source, moment = exchange
                row = {"said": said, "replied": replied, "source": source, "time": moment.isoformat()}
                connection.execute(ADD_TURN, {"user_id": user, "number": state.turns, **row})
            connection.commit()
        entry.version = version
        self._flusher.flush_soon()
        if shared.changes:
            self._shared = Shared(version, shared.rows)

    def _exchanges(self, user: str, state: UserState) -> list[Exchange]:
        with self._connection() as connection:
            return _load_turns(connection, user, None)[0]

    def _delete(self, user: str) -> None:
        with self._writing, self._connection() as connection:
            for column in (users.c.id, facts.c.user_id, turns.c.user_id):
                connection.execute(delete(column.table).where(column == user))
            connection.commit()
            if self.engine.dialect.name == "sqlite":
                connection.exec_driver_sql("PRAGMA wal_checkpoint(TRUNCATE)")  # the log still holds the old pages


def _require_row(count: int) -> None:
    if not count:
        raise Conflict


def _save_user(connection: Connection, user: str, seen: int, row: dict[str, object]) -> None:
    if seen:
        _require_row(connection.execute(SAVE_USER, {"user": user, "seen": seen, **row}).rowcount)
        return
    try:
        connection.execute(ADD_USER, {"id": user, **row})
    except IntegrityError:
        raise Conflict from None


def _load_user(connection: Connection, user: str) -> UserState:
    state = UserState(facts=Records(_load_records(connection, facts, user_id=user)))
    if document := connection.scalar(select(users.c.state).where(users.c.id == user)):
        state.restore(document)
    state.history, state.turns = _load_turns(connection, user, HISTORY_LENGTH)
    return state


def _load_turns(connection: Connection, user: str, limit: int | None) -> tuple[list[Exchange], int]:
    """The last turns, oldest first, and how many there have been."""
    rows = connection.execute(select(turns).filter_by(user_id=user).order_by(turns.c.number.desc()).limit(limit)).all()
    history = [Exchange(row.said, row.replied, row.source, datetime.fromisoformat(row.time)) for row in reversed(rows)]
    return history, rows[0].number if rows else 0


def _load_records(connection: Connection, table: Table, **owner: str) -> dict[str, Any]:
    query = select(table.c.key, table.c.value).filter_by(**owner).order_by(table.c.position)
    return {key: json.loads(value) for key, value in connection.execute(query)}


def _save_records(connection: Connection, table: Table, records: Records, **owner: str) -> None:
    """Keeps the mapping's order: a new key goes last, and an assigned one stays where it was."""
    position = time.time_ns()
    for key in records.changed():
        if key not in records:
            connection.execute(delete(table).filter_by(key=key, **owner))
            continue
        try:
            value = to_json(records[key])
        except (TypeError, ValueError) as error:
            raise StoreError(f"the record {key!r} must be JSON data: {error}") from error
        position += 1
        connection.execute(
            _upsert(connection.dialect.name, table), {**owner, "key": key, "position": position, "value": value}
        )


@cache
def _upsert(dialect: str, table: Table) -> Insert:
    statement = import_module(f"sqlalchemy.dialects.{dialect}").insert(table)
    upsert: Insert = statement.on_conflict_do_update(
        index_elements=list(table.primary_key), set_={"value": statement.excluded.value}
    )
    return upsert
