"""The first stored format."""

from alembic import op
from sqlalchemy import BigInteger, Column, Integer, String, Text

revision = "1"
down_revision = None


def upgrade() -> None:
    op.create_table("nlpkit_bot", Column("version", BigInteger, primary_key=True, autoincrement=False))
    op.execute("INSERT INTO nlpkit_bot (version) VALUES (0)")
    op.create_table(
        "nlpkit_shared",
        Column("key", Text, primary_key=True),
        Column("position", BigInteger, nullable=False),
        Column("value", Text, nullable=False),
    )
    op.create_table(
        "nlpkit_users",
        Column("id", String(255), primary_key=True),
        Column("version", BigInteger, nullable=False),
        Column("state", Text, nullable=False),
    )
    op.create_table(
        "nlpkit_facts",
        Column("user_id", String(255), primary_key=True),
        Column("key", Text, primary_key=True),
        Column("position", BigInteger, nullable=False),
        Column("value", Text, nullable=False),
        sqlite_with_rowid=False,
    )
    op.create_table(
        "nlpkit_turns",
        Column("user_id", String(255), primary_key=True),
        Column("number", Integer, primary_key=True, autoincrement=False),
        Column("said", Text, nullable=False),
        Column("replied", Text, nullable=False),
        Column("source", Text, nullable=False),
        Column("time", Text, nullable=False),
        sqlite_with_rowid=False,
    )
