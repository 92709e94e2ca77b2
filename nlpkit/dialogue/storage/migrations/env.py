"""Alembic runs this, on the connection that `connecting.py` has locked."""

from alembic import context

from nlpkit.dialogue.storage.tables import VERSION_TABLE

context.configure(connection=context.config.attributes["connection"], version_table=VERSION_TABLE)
context.run_migrations()
