"""The tables as the newest migration leaves them."""

from sqlalchemy import BigInteger, Column, Integer, MetaData, String, Table, Text

FORMAT = "1"  # the newest migration's revision
VERSION_TABLE = "nlpkit_format"

metadata = MetaData()

# A version is a random stamp, not a counter: an erased user's new row can never look like the old one.
bot = Table("nlpkit_bot", metadata, Column("version", BigInteger, primary_key=True, autoincrement=False))
shared = Table(
    "nlpkit_shared",
    metadata,
    Column("key", Text, primary_key=True),
    Column("position", BigInteger, nullable=False),
    Column("value", Text, nullable=False),
)
users = Table(
    "nlpkit_users",
    metadata,
    Column("id", String(255), primary_key=True),
    Column("version", BigInteger, nullable=False),
    Column("state", Text, nullable=False),
)  # with a rowid, SQLite keeps a row of up to 4 KB in one page; without, only 1 KB
facts = Table(
    "nlpkit_facts",
    metadata,
    Column("user_id", String(255), primary_key=True),
    Column("key", Text, primary_key=True),
    Column("position", BigInteger, nullable=False),
    Column("value", Text, nullable=False),
    sqlite_with_rowid=False,
)
turns = Table(
    "nlpkit_turns",
    metadata,
    Column("user_id", String(255), primary_key=True),
    Column("number", Integer, primary_key=True, autoincrement=False),
    Column("said", Text, nullable=False),
    Column("replied", Text, nullable=False),
    Column("source", Text, nullable=False),
    Column("time", Text, nullable=False),
    sqlite_with_rowid=False,
)
