"""Where SQLite and PostgreSQL do not behave as one might assume."""

import multiprocessing
import sqlite3
import subprocess
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing

import pytest

from nlpkit import Bot, StoreError
from nlpkit.dialogue.storage import connecting, flushing, open_store

fork = multiprocessing.get_context("fork")
pytestmark = pytest.mark.filterwarnings("ignore:.*fork.*:DeprecationWarning")


def count(state, shared):
    state.memory["n"], shared["n"] = state.memory.get("n", 0) + 1, shared.get("n", 0) + 1
    return state.memory["n"]


def administer(url, statement):
    store = open_store(url)
    with store.engine.connect() as connection:
        connection.exec_driver_sql(statement.format(database=store.engine.url.database))
        connection.commit()
    store.close()


def start_reading(file):
    reader = sqlite3.connect(file)
    reader.executescript("BEGIN; SELECT * FROM nlpkit_bot")
    return closing(reader)


def test_workers_forked_from_an_open_store_keep_apart(place):
    store = open_store(place)
    store.change("parent", count)

    def work(user):
        assert [store.change(user, count) for _ in range(30)] == list(range(1, 31))

    workers = [fork.Process(target=work, args=[f"u{number}"], daemon=True) for number in range(3)]
    for worker in workers:
        worker.start()
    store.close()
    for worker in workers:
        worker.join(20)
        worker.kill()
    assert [worker.exitcode for worker in workers] == [0, 0, 0]
    assert store.read_shared(lambda shared: shared["n"]) == 91
    store.close()


def test_a_connection_dropped_while_idle_costs_no_turn(postgres):
    store = open_store(postgres)
    store.change("ann", count)
    others = "pg_stat_activity WHERE datname = current_database() AND pid <> pg_backend_pid()"
    administer(postgres, f"SELECT pg_terminate_backend(pid, 5000) FROM {others}")
    assert store.change("ann", count) == 2
    store.close()


@pytest.mark.parametrize("setting", ["default_transaction_isolation = serializable", "client_encoding = latin1"])
def test_the_servers_defaults_make_no_difference(postgres, setting):
    administer(postgres, f"ALTER DATABASE {{database}} SET {setting}")
    stores = [open_store(postgres) for _ in range(3)]
    with ThreadPoolExecutor(3) as pool:
        counts = pool.map(lambda store: [store.change("李", count) for _ in range(20)], stores)
    assert sorted(number for numbers in counts for number in numbers) == list(range(1, 61))
    for store in stores:
        store.close()


def test_an_erasure_that_leaves_pages_in_the_log_says_so(tmp_path, monkeypatch):
    monkeypatch.setattr(connecting, "LOCK_WAIT_SECONDS", 0.05)
    with Bot([], reasoners=[], store=tmp_path / "bot.db") as bot:
        bot.reply("I collect sousaphones", "ann")
        with start_reading(tmp_path / "bot.db"), pytest.raises(StoreError, match="erase again"):
            bot.erase_user("ann")
        assert bot.export_user("ann")["turns"] == []
        bot.erase_user("ann")
        assert not any(b"sousaphones" in file.read_bytes() for file in tmp_path.iterdir())


def test_a_flush_that_a_reader_held_back_is_tried_again(tmp_path, monkeypatch):
    monkeypatch.setattr(flushing, "FLUSH_SECONDS", 0.02)
    with Bot([], reasoners=[], store=tmp_path / "bot.db") as bot:
        with start_reading(tmp_path / "bot.db"):
            bot.reply("I collect sousaphones")
            time.sleep(0.1)
        for _ in range(200):
            if b"sousaphones" in subprocess.check_output(["cat", tmp_path / "bot.db"]):
                return
            time.sleep(0.02)
        pytest.fail("the turn is only in the log")


def test_unanswered_inputs_are_counted_in_any_letter_case(tmp_path):
    with Bot([], reasoners=[], store=tmp_path / "bot.db") as bot:
        bot.reply("ÇA VA"), bot.reply("ça va")
        assert bot.store.unanswered() == [("ça va", 2)]
