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
        self._dirty = self._stopping = False

    def flush_soon(self) -> None:
        self._dirty = self.needed
        if self.needed and self.timer is None:
            self.timer = timer = Timer(FLUSH_SECONDS, self._flush)
            timer.daemon = True
            timer.start()

    def stop(self) -> None:
        """SQLite flushes when its last connection closes."""
        self._stopping = True
        while (timer := self.timer) and timer.is_alive():
            timer.cancel()
            timer.join()
        self.timer, self._dirty, self._stopping = None, False, False

    def _flush(self) -> None:
        self._dirty = False
        try:
            with self.engine.connect() as connection:
                # It syncs the log before it copies it, but a reader or another checkpoint may hold it back.
                busy, logged, copied = connection.exec_driver_sql("PRAGMA wal_checkpoint(PASSIVE)").one()
            if busy or copied < logged:
                self._dirty = True
        except SQLAlchemyError as error:
            logging.getLogger("nlpkit").warning("the store was not flushed to disk: %s", getattr(error, "orig", error))
        self.timer = None
        if self._dirty and not self._stopping:
            self.flush_soon()
