"""Forces SQLite's commits onto the disk soon after they are made.

A commit is handed to the operating system, so it survives any crash of the program. Waiting for the disk each time
would cost several turns; this bounds what a power cut can take instead.
"""

import logging
from threading import Timer

from sqlalchemy import Engine
from sqlalchemy.exc import SQLAlchemyError

FLUSH_SECONDS = 0.5


class Flusher:
    def __init__(self, engine: Engine) -> None:
        self.engine, self.needed = engine, engine.dialect.name == "sqlite"
        self.timer: Timer | None = None
        self._dirty = False

    def flush_soon(self) -> None:
        self._dirty = self.needed
        if self.needed and self.timer is None:
            self.timer = timer = Timer(FLUSH_SECONDS, self._flush)
            timer.daemon = True
            timer.start()

    def stop(self) -> None:
        """SQLite flushes when its last connection closes."""
        self._dirty = False
        if timer := self.timer:
            timer.cancel()
            timer.join()
        self.timer = None

    def _flush(self) -> None:
        self._dirty = False
        try:
            with self.engine.connect() as connection:
                connection.exec_driver_sql("PRAGMA wal_checkpoint(PASSIVE)")  # syncs the log before it copies it
        except SQLAlchemyError as error:
            logging.getLogger("nlpkit").warning("the store was not flushed to disk: %s", getattr(error, "orig", error))
        self.timer = None
        if self._dirty:
            self.flush_soon()
