"""Runs SQLAlchemy's statements on one driver connection.

Each is compiled once and given straight to the driver: SQLAlchemy's own execution would cost a third of a turn.
"""

from typing import Any

from sqlalchemy import ClauseElement, Engine, PoolProxiedConnection


class Session:
    """Not for two threads at once. It connects on first use, and again after `close`."""

    def __init__(self, engine: Engine) -> None:
        self.engine, self._is_sqlite = engine, engine.dialect.name == "sqlite"
        self._connection: PoolProxiedConnection | None = None
        self._cursor: Any = None
        self._compiled: dict[ClauseElement, tuple[str, dict[str, Any]]] = {}

    def run(self, statement: ClauseElement, parameters: dict[str, Any]) -> Any:
        """The cursor, whose rows are good until the next statement. The statement must be a constant."""
        if statement not in self._compiled:
            compiled = statement.compile(self.engine)
            self._compiled[statement] = str(compiled), dict(compiled.params or {})
        if self._connection is None:
            self._connection = self.engine.raw_connection()
            self._cursor = self._connection.cursor()
        sql, defaults = self._compiled[statement]
        return self._cursor.execute(sql, defaults | parameters)

    def begin(self) -> None:
        """SQLite's driver would do so by itself, but it compiles its own BEGIN and COMMIT anew each time."""
        if self._is_sqlite and self._connection is not None and not self._cursor.connection.in_transaction:
            self._cursor.execute("BEGIN")

    def commit(self) -> None:
        if self._is_sqlite:
            self._cursor.execute("COMMIT")
        else:
            self._cursor.connection.commit()

    def rollback(self) -> None:
        if self._connection is not None:
            self._cursor.connection.rollback()

    def close(self) -> None:
        """Drops the connection, and with it whatever was not committed."""
        connection, self._connection, self._cursor = self._connection, None, None
        if connection is not None:
            connection.invalidate()
