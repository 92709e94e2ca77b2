import os
import secrets

import pytest
from sqlalchemy import create_engine

from nlpkit.dialogue.storage.connecting import database_url


@pytest.fixture
def postgres():
    """The URL of a new database on the server that NLPKIT_TEST_POSTGRES names."""
    if "NLPKIT_TEST_POSTGRES" not in os.environ:
        pytest.skip("set NLPKIT_TEST_POSTGRES to a PostgreSQL URL")
    url, name = database_url(os.environ["NLPKIT_TEST_POSTGRES"]), f"nlpkit_test_{secrets.token_hex(4)}"
    engine = create_engine(url, isolation_level="AUTOCOMMIT")
    with engine.connect() as connection:
        connection.exec_driver_sql(f"CREATE DATABASE {name}")
        yield url.set(database=name).render_as_string(hide_password=False)
        connection.exec_driver_sql(f"DROP DATABASE {name} WITH (FORCE)")
    engine.dispose()


@pytest.fixture(params=["sqlite", "postgres"])
def place(request, tmp_path):
    return str(tmp_path / "bot.db") if request.param == "sqlite" else request.getfixturevalue("postgres")


@pytest.fixture(params=["memory", "sqlite", "postgres"])
def any_place(request, tmp_path):
    if request.param == "postgres":
        return request.getfixturevalue("postgres")
    return None if request.param == "memory" else str(tmp_path / "bot.db")
