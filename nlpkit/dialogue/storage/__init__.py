"""Where a bot keeps what it remembers."""

import os

from nlpkit.dialogue.storage.store import Store


def open_store(place: str | os.PathLike[str] | None) -> Store:
    """A store in memory, in a SQLite file or at a database URL."""
    if place is None or place == ":memory:":
        return Store()
    from nlpkit.dialogue.storage.database import DatabaseStore  # late: SQLAlchemy is slow to import

    return DatabaseStore(os.fspath(place))
