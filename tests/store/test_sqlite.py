import asyncio
import sqlite3
from contextlib import closing

import pytest

from kemonoke import KemonokeError
from kemonoke.core.log import Entry
from kemonoke.store.sqlite import SqliteStore
from kemonoke.store.store import Conflict

ENTRIES = [
    Entry("start", 0.5, {"name": "あおい"}, '{"tiles":[]}'),
    Entry("step", 1.0, {"actor": -1}),
]


@pytest.fixture
def path(tmp_path):
    return tmp_path / "rooms.db"


def using(path, work):
    with closing(SqliteStore(path)) as store:
        return asyncio.run(work(store))


def sql(path, statement):
    with closing(sqlite3.connect(path)) as database:
        return database.execute(statement).fetchall()


def test_entries_come_back_after_reopening_and_a_set_is_kept_once(path):
    using(path, lambda store: store.append("A", 0, ENTRIES))
    using(path, lambda store: store.append("B", 0, ENTRIES))
    assert using(path, lambda store: store.read("A")) == ENTRIES
    assert using(path, lambda store: store.read("B", 1)) == ENTRIES[1:]
    assert using(path, lambda store: store.read("C")) == []
    assert sql(path, "SELECT count(*) FROM card_sets") == [(1,)]


def test_of_appends_at_one_place_one_is_stored_and_other_rooms_are_untouched(path):
    async def race(store):
        appends = (store.append(room, 0, ENTRIES) for room in "AAAB")
        return await asyncio.gather(*appends, return_exceptions=True), await store.read("A")

    outcomes, stored = using(path, race)
    assert [isinstance(outcome, Conflict) for outcome in outcomes] == [False, True, True, False]
    assert stored == ENTRIES


@pytest.mark.parametrize(
    ("prepare", "cause"),
    [
        (
            lambda path: (SqliteStore(path).close(), sql(path, "PRAGMA user_version = 99")),
            "version 99",
        ),
        (lambda path: sql(path, "CREATE TABLE recipes (name)"), "another program's"),
        (lambda path: path.write_text("not a database, " * 99), "not a database"),
    ],
)
def test_a_database_that_cannot_be_used_is_refused_untouched(path, prepare, cause):
    prepare(path)
    before = path.read_bytes()
    with pytest.raises(KemonokeError, match=cause):
        SqliteStore(path)
    assert path.read_bytes() == before
