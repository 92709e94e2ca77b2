"""The statements that a turn runs."""

from functools import cache
from importlib import import_module
from typing import NamedTuple

from sqlalchemy import ClauseElement, Table, bindparam, delete, insert, select, update

from nlpkit.dialogue.storage.tables import bot, turns, users
from nlpkit.state import HISTORY_LENGTH

THIS_USER = users.c.id == bindparam("user_id")
VERSIONS = select(bot.c.version, select(users.c.version).where(THIS_USER).scalar_subquery())
LOCK_SHARED = update(bot).values(version=bot.c.version)
LOCK_USER = update(users).where(THIS_USER).values(version=users.c.version)
STAMP_SHARED = update(bot).where(bot.c.version == bindparam("seen")).values(version=bindparam("stamp"))

LOAD_USER = select(users.c.state).where(THIS_USER)
ADD_USER = insert(users).values(id=bindparam("user_id"), version=bindparam("stamp"), state=bindparam("document"))
SAVE_USER = (
    update(users)
    .where(THIS_USER, users.c.version == bindparam("seen"))
    .values(version=bindparam("stamp"), state=bindparam("document"))
)

ADD_TURN = insert(turns)
ALL_TURNS = (
    select(turns.c.number, turns.c.said, turns.c.replied, turns.c.source, turns.c.time)
    .where(turns.c.user_id == bindparam("user_id"))
    .order_by(turns.c.number.desc())
)
RECENT_TURNS = ALL_TURNS.limit(HISTORY_LENGTH)


class RecordStatements(NamedTuple):
    load: ClauseElement
    save: ClauseElement
    delete: ClauseElement


@cache
def record_statements(table: Table, dialect: str) -> RecordStatements:
    """A new key goes last and an assigned one keeps its place, as in a dictionary."""
    owned = [table.c.user_id == bindparam("user_id")] if "user_id" in table.c else []
    adding = import_module(f"sqlalchemy.dialects.{dialect}").insert(table)
    return RecordStatements(
        select(table.c.key, table.c.value).where(*owned).order_by(table.c.position),
        adding.on_conflict_do_update(index_elements=list(table.primary_key), set_={"value": adding.excluded.value}),
        delete(table).where(*owned, table.c.key == bindparam("key")),
    )
