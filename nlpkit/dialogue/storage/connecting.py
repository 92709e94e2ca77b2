"""Opens a database and brings it to the current format."""

import sqlite3
import time
from pathlib import Path

from sqlalchemy import URL, Connection, Engine, column, create_engine, event, inspect, make_url, select, table
from sqlalchemy.exc import ArgumentError

from nlpkit.dialogue.storage.tables import FORMAT, VERSION_TABLE
from nlpkit.errors import StoreError

LOCK_WAIT_SECONDS = 30
CONNECT_SECONDS = 10
MIGRATION_LOCK = 0x6E6C706B  # any number that all of nlpkit's processes agree on


def database_url(place: str) -> URL:
    if "://" not in place:
        return URL.create("sqlite", database=str(Path(place).expanduser().absolute()))
    try:
        url = make_url(place)
    except (ArgumentError, ValueError):
        raise StoreError("the store's URL is malformed; it looks like postgresql://user:password@host/name") from None
    if url.drivername in ("postgres", "postgresql"):
        return url.set(drivername="postgresql+psycopg")
    if url.get_backend_name() not in ("sqlite", "postgresql"):
        raise StoreError(f"a store is SQLite or PostgreSQL, not {url.get_backend_name()!r}")
    if url.get_backend_name() == "sqlite" and url.database in (None, "", ":memory:"):
        raise StoreError("a SQLite URL must name a file; store=None keeps state in memory")
    return url


def open_engine(url: URL) -> Engine:
    # Parameters are hidden because errors are logged, and they hold what users said.
    if url.get_backend_name() == "sqlite":
        path = Path(url.database or "")
        if not path.exists():
            path.touch(mode=0o600)
        synchronous = str(url.query.get("synchronous", "normal")).upper()
        if synchronous not in ("NORMAL", "FULL"):
            raise StoreError(f"synchronous is 'normal' or 'full', not {synchronous.lower()!r}")
        url = url.difference_update_query(["synchronous"])
        engine = create_engine(
            url, connect_args={"timeout": LOCK_WAIT_SECONDS}, hide_parameters=True, paramstyle="named"
        )
        event.listen(engine, "connect", lambda connection, _: _prepare_sqlite(connection, synchronous))
        return engine
    try:
        # Under a stricter default level, a lost race would be an error and not a row that has changed.
        arguments = {"connect_timeout": CONNECT_SECONDS, "client_encoding": "utf8"}
        return create_engine(url, connect_args=arguments, isolation_level="READ COMMITTED", hide_parameters=True)
    except ImportError as error:
        raise StoreError(f"PostgreSQL needs nlpkit's 'postgres' extra: {error}") from error


def _prepare_sqlite(connection: sqlite3.Connection, synchronous: str) -> None:
    deadline = time.monotonic() + LOCK_WAIT_SECONDS
    while True:
        try:
            connection.execute("PRAGMA journal_mode=WAL")
            break
        except sqlite3.OperationalError as error:  # SQLite does not wait for the lock that this switch needs
            if error.sqlite_errorcode != sqlite3.SQLITE_BUSY or time.monotonic() > deadline:
                raise
            time.sleep(0.01)
    connection.execute(f"PRAGMA synchronous={synchronous}")
    connection.execute("PRAGMA secure_delete=ON")
    connection.create_function("lower", 1, str.lower, deterministic=True)  # SQLite's own knows only ASCII


def empty_log(connection: Connection) -> None:
    """Takes the old pages out of SQLite's log. A checkpoint that is held up says so in its row, and raises nothing."""
    deadline = time.monotonic() + LOCK_WAIT_SECONDS
    while connection.exec_driver_sql("PRAGMA wal_checkpoint(TRUNCATE)").scalar():
        if time.monotonic() > deadline:
            raise StoreError("the rows are deleted, but a long read keeps them in SQLite's log; erase again after it")
        time.sleep(0.01)


def migrate(engine: Engine) -> None:
    with engine.connect() as connection:
        if _format(connection) == FORMAT:
            return
    from alembic import command
    from alembic.config import Config
    from alembic.script import ScriptDirectory

    config = Config()
    config.set_main_option("script_location", str(Path(__file__).parent / "migrations").replace("%", "%%"))
    known = {script.revision for script in ScriptDirectory.from_config(config).walk_revisions()}
    with engine.begin() as connection:
        on_sqlite = engine.dialect.name == "sqlite"
        connection.exec_driver_sql(
            "BEGIN IMMEDIATE" if on_sqlite else f"SELECT pg_advisory_xact_lock({MIGRATION_LOCK})"
        )
        found = _format(connection)
        if found is not None and found not in known:
            raise StoreError(f"the store has format {found}, and this nlpkit reads up to {FORMAT}; upgrade nlpkit")
        config.attributes["connection"] = connection
        command.upgrade(config, "head")


def _format(connection: Connection) -> str | None:
    if not inspect(connection).has_table(VERSION_TABLE):
        return None
    found: str | None = connection.scalar(select(table(VERSION_TABLE, column("version_num"))))
    return found
