import json
import multiprocessing
import os
import random
import signal
import sqlite3
import subprocess
import time
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import pytest
from alembic.autogenerate import compare_metadata
from alembic.migration import MigrationContext
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st
from sqlalchemy import event

from nlpkit import Bot, InputError, Plugin, StoreError
from nlpkit.dialogue.storage import database, flushing, open_store, tables

fork = multiprocessing.get_context("fork")
pytestmark = pytest.mark.filterwarnings("ignore:.*fork.*:DeprecationWarning")


def count(turn):
    """Touches every kind of state, with a gap between reading and writing."""
    mine, everyones = turn.memory.get("n", 0) + 1, turn.shared.get("n", 0) + 1
    time.sleep(0.0005)
    turn.memory["n"], turn.shared["n"] = mine, everyones
    turn.state.facts[f"f{mine}"] = turn.input
    return mine


def counting_bot(place):
    bot = Bot([], reasoners=[], plugins=[Plugin("count", functions={"count": count})], store=place)
    bot.load_text("+ *\n- <call>count</call>", "rive")
    return bot


def counts(bot, user):
    """A user's count by each of its three records, and the shared count."""
    return bot.store.read(user, lambda s, shared: (s.memory.get("n", 0), len(s.facts), s.turns, shared.get("n", 0)))


def test_state_outlives_the_bot(place):
    with counting_bot(place) as bot:
        bot.variables("ann")["color"] = "teal"
        assert [bot.reply(f"line {n}", "ann").text for n in range(25)][-1] == "25"
        before = bot.export_user("ann")
    with counting_bot(place) as bot:
        assert bot.export_user("ann") == before
        assert bot.variables("ann")["color"] == "teal"
        assert bot.store.read("ann", lambda state, _: [turn.said for turn in state.history]) == [
            f"line {n}" for n in range(5, 25)
        ]
        assert (bot.reply("more", "ann").text, bot.reply("hi", "ben").text) == ("26", "1")


JSON = st.recursive(
    st.none() | st.booleans() | st.integers() | st.floats(allow_nan=False) | st.text(st.characters()),
    lambda inner: st.lists(inner, max_size=3) | st.dictionaries(st.text(max_size=3), inner, max_size=3),
    max_leaves=6,
)
EDITS = st.lists(st.tuples(st.sampled_from("abcd"), st.booleans(), JSON), max_size=5)


@settings(derandomize=True, max_examples=25, deadline=None, suppress_health_check=list(HealthCheck))
@given(memory=JSON, edits=EDITS)
def test_state_survives_a_round_trip_in_order(place, memory, edits):
    def change(state, shared):
        state.memory["value"] = memory
        for records in (state.facts, shared):
            for key, keep, value in edits:
                if keep:
                    records[key] = value
                else:
                    records.pop(key, None)

    def contents(state, shared):
        return json.dumps([state.memory, state.facts.rows, shared.rows])

    writer, reader = open_store(place), open_store(place)
    writer.change("ann", change)
    assert reader.read("ann", contents) == writer.read("ann", contents)
    writer.close(), reader.close()


def test_any_text_is_stored(any_place):
    with counting_bot(any_place) as bot:
        bot.reply("nul \0 lone \ud800 '); DROP TABLE nlpkit_users; -- 😀", "o'brien; --")
        [turn] = bot.export_user("o'brien; --")["turns"]
    assert turn["said"] == "nul \ufffd lone \ufffd '); DROP TABLE nlpkit_users; -- 😀"


@pytest.mark.parametrize("user", ["", None, 7, "a\0b", "x" * 256])
def test_a_bad_user_id_is_refused(user):
    with pytest.raises(InputError, match="user's id"):
        counting_bot(None).reply("hi", user)


def test_threads_lose_no_update(any_place):
    with counting_bot(any_place) as bot, ThreadPoolExecutor(8) as threads:
        replies = list(threads.map(lambda n: (n % 4, bot.reply("hi", f"u{n % 4}").text), range(120)))
        assert sorted(replies) == sorted((user, str(n)) for user in range(4) for n in range(1, 31))
        assert counts(bot, "u0") == (30, 30, 30, 120)


def talk(place, turns):
    bot = counting_bot(place)
    for n in range(turns):
        bot.reply("hi", f"u{n % 2}")


def test_processes_create_one_store_together_and_lose_no_update(place):
    processes = [fork.Process(target=talk, args=(place, 40)) for _ in range(3)]
    for process in processes:
        process.start()
    for process in processes:
        process.join()
    assert [process.exitcode for process in processes] == [0, 0, 0]
    with counting_bot(place) as bot:
        assert counts(bot, "u0") == counts(bot, "u1") == (60, 60, 60, 120)


def test_a_turn_that_lost_a_race_does_not_repeat_its_side_effects(place):
    orders = []

    def order(turn):
        orders.append(turn.user)
        if len(orders) == 1:
            rival.variables("ann")["written"] = "meanwhile"
        return "ordered"

    with counting_bot(place) as rival:
        with Bot([], reasoners=[], plugins=[Plugin("shop", functions={"order": order})], store=place) as bot:
            bot.load_text("+ *\n- <call>order</call>", "rive")
            assert bot.reply("tea", "ann").text == "ordered"
        assert (orders, rival.variables("ann")["written"]) == (["ann"], "meanwhile")


def talk_until_killed(place, pipe):
    bot = counting_bot(place)
    while True:
        pipe.send(int(bot.reply("hi").text))


def test_no_returned_reply_is_lost_to_100_kills(place):
    with counting_bot(place) as bot:
        bot.reply("hi")
    pause = random.Random(0)
    for _ in range(100):
        heard, told = fork.Pipe(duplex=False)
        process = fork.Process(target=talk_until_killed, args=(place, told))
        process.start()
        told.close()
        returned = heard.recv()
        time.sleep(pause.uniform(0, 0.01))
        os.kill(process.pid, signal.SIGKILL)
        process.join()
        with pytest.raises(EOFError):
            while True:
                returned = heard.recv()
        with counting_bot(place) as bot:
            # A write settles any commit that the server was still finishing, which a plain read could straddle.
            stored = bot.store.change("default", lambda s, shared: {s.memory["n"], len(s.facts), s.turns, shared["n"]})
        assert stored in ({returned}, {returned + 1})


def test_commits_reach_the_database_file_without_a_close(tmp_path, monkeypatch):
    monkeypatch.setattr(flushing, "FLUSH_SECONDS", 0.3)
    with counting_bot(tmp_path / "bot.db") as bot:
        bot.reply("I collect sousaphones")
        while b"sousaphones" not in (contents := read_elsewhere(tmp_path / "bot.db")) and bot.store._flusher.timer:
            time.sleep(0.05)
        assert b"sousaphones" in contents + read_elsewhere(tmp_path / "bot.db")


def read_elsewhere(file):
    """Closing a file in this process would drop SQLite's locks on it."""
    return subprocess.check_output(["cat", file])


@pytest.mark.parametrize(("query", "level"), [("", 1), ("?synchronous=full", 2)])
def test_a_url_can_make_every_commit_wait_for_the_disk(tmp_path, query, level):
    store = open_store(f"sqlite:///{tmp_path}/bot.db{query}")
    with store.engine.connect() as connection:
        assert connection.exec_driver_sql("PRAGMA synchronous").scalar() == level
    store.close()


def test_a_full_disk_leaves_the_last_good_state(tmp_path):
    with counting_bot(tmp_path / "bot.db") as bot:
        bot.reply("hi")

        def shrink(connection, *_):
            connection.execute("PRAGMA max_page_count=1")  # SQLite then reports a full disk when the file must grow

        event.listen(bot.store.engine, "connect", shrink)
        bot.close()
        with pytest.raises(StoreError, match="disk is full"):
            bot.reply("long " * 10_000)
        assert counts(bot, "default") == (1, 1, 1, 1)
        event.remove(bot.store.engine, "connect", shrink)
        bot.close()
        assert bot.reply("long " * 10_000).text == "2"


def test_a_connection_lost_in_a_turn_leaves_the_last_good_state(postgres):
    def cut(turn, reply):
        if turn.input == "cut":
            with admin.engine.connect() as connection:
                connection.exec_driver_sql(
                    "SELECT pg_terminate_backend(pid, 5000) FROM pg_stat_activity"
                    " WHERE datname = current_database() AND pid <> pg_backend_pid()"
                )

    admin = open_store(postgres)
    with counting_bot(postgres) as bot:
        bot.faculties.after.append(cut)
        bot.reply("hi")
        with pytest.raises(StoreError, match="cannot use the store"):
            bot.reply("cut")
        assert bot.reply("hi").text == "2"
    admin.close()


def test_erasing_takes_all_of_one_user_and_nothing_of_another(any_place):
    def share(state, shared):
        shared["gossip"] = {"user": "ann", "likes": "sousaphones"}

    with counting_bot(any_place) as bot:
        bot.reply("I collect sousaphones", "ann")
        bot.store.change("ann", share)
        bot.reply("hi", "ben")
        assert bot.export_user("ann")["shared"] == {"gossip": {"user": "ann", "likes": "sousaphones"}}
        bot.erase_user("ann")
        assert not any(value for key, value in bot.export_user("ann").items() if key != "user")
        assert (bot.store.users(), counts(bot, "ben")) == (["ben"], (1, 1, 1, 2))
        if any_place and "://" not in any_place:
            assert not any(b"sousaphones" in file.read_bytes() for file in Path(any_place).parent.iterdir())


def test_another_bot_sees_an_erasure(place):
    with counting_bot(place) as one, counting_bot(place) as other:
        one.reply("hi", "ann")
        other.erase_user("ann")
        assert one.reply("hi", "ann").text == "1"


def test_only_recent_users_stay_in_memory(place, monkeypatch):
    monkeypatch.setattr(database, "CACHED_USERS", 3)
    with counting_bot(place) as bot:
        assert [bot.reply("hi", f"u{n % 10}").text for n in range(20)] == ["1"] * 10 + ["2"] * 10
        assert len(bot.store._recent) == 3


def test_unanswered_inputs_are_counted(any_place):
    with Bot([], reasoners=[], store=any_place) as bot:
        bot.load_text("+ hello\n- Hi.", "rive")
        for user, text in [("a", "hello"), ("a", "Refund?"), ("b", "refund?"), ("b", "hours")]:
            bot.reply(text, user)
        assert bot.store.unanswered() == [("refund?", 2), ("hours", 1)]


def test_the_migrations_make_the_tables_that_the_code_expects(place):
    store = open_store(place)
    with store.engine.connect() as connection:
        context = MigrationContext.configure(connection, opts={"version_table": tables.VERSION_TABLE})
        assert (context.get_current_revision(), compare_metadata(context, tables.metadata)) == (tables.FORMAT, [])
    store.close()


def test_a_newer_format_is_refused(place):
    store = open_store(place)
    with store.engine.begin() as connection:
        connection.exec_driver_sql(f"UPDATE {tables.VERSION_TABLE} SET version_num = '999'")
    store.close()
    with pytest.raises(StoreError, match=r"format 999.*upgrade nlpkit"):
        open_store(place)


def test_a_file_that_is_no_database_is_left_alone(tmp_path):
    notes = tmp_path / "notes.txt"
    notes.write_text("precious notes " * 100)
    with pytest.raises(StoreError, match=r"notes\.txt: file is not a database"):
        open_store(notes)
    assert notes.read_text() == "precious notes " * 100


def test_a_store_can_share_an_applications_database(tmp_path):
    with sqlite3.connect(tmp_path / "app.db") as connection:
        connection.execute("CREATE TABLE users AS SELECT 'kept' AS name")
    with counting_bot(tmp_path / "app.db") as bot:
        assert bot.reply("hi").text == "1"
    assert connection.execute("SELECT name FROM users").fetchall() == [("kept",)]
    connection.close()


def test_a_new_file_is_private_and_may_have_any_name(tmp_path):
    open_store(tmp_path / "50% a?b#c.db").close()
    assert (tmp_path / "50% a?b#c.db").stat().st_mode & 0o077 == 0


@pytest.mark.parametrize(
    ("where", "cause"),
    [
        ("{}/missing/bot.db", "No such file"),
        ("{}", "unable to open"),
        ("mysql://ann:hunter22@db/x", "SQLite or PostgreSQL"),
        ("postgresql://ann:hunter22@db:port/x", "malformed"),
        ("postgresql://ann:hunter22@/x?host={}", "cannot use the store"),
    ],
)
def test_a_bad_place_names_the_cause_and_no_password(tmp_path, where, cause):
    with pytest.raises(StoreError, match=cause) as refusal:
        open_store(where.format(tmp_path))
    assert "hunter22" not in str(refusal.value)
