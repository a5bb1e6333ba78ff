import asyncio
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from random import Random

import psycopg
import pytest

from kemonoke import KemonokeError
from kemonoke.core import entries
from kemonoke.core.entries import Step
from kemonoke.store.postgres.migrations import MIGRATIONS
from kemonoke.store.postgres.store import PostgresStore
from kemonoke.store.store import Conflict, Sighting, StoreUnavailable
from tests.support.postgres import free_port, query
from tests.support.servers import run_async, store_at

TICK = [entries.Tick(0)]


def test_servers_that_start_together_migrate_once(database):
    with ThreadPoolExecutor(8) as threads:
        for store in threads.map(PostgresStore, [database] * 8):
            store.close()
    versions = query(database, "SELECT version FROM migrations ORDER BY 1")
    assert versions == [(number,) for number in range(1, len(MIGRATIONS) + 1)]


def test_servers_that_race_for_many_rooms_never_deadlock_or_mix_their_entries(database):
    rooms = [f"R{number}" for number in range(50)]

    async def write(store, server, room):
        stored = 0
        for seq in range(0, 30, 3):
            with suppress(Conflict):
                await store.append(room, seq, [Step(0, server, "end")] * 3)
                stored += 1
        return stored

    async def race(*stores):
        writers = (
            write(store, server, room)
            for server, store in enumerate(stores)
            for room in Random(server).sample(rooms, len(rooms))
        )
        assert sum(await asyncio.gather(*writers)) == 10 * len(rooms)
        return [[entry.actor for entry in await stores[0].read(room)] for room in rooms]

    with store_at(database) as a, store_at(database) as b, store_at(database) as c:
        for writers in run_async(race(a, b, c)):
            assert len(writers) == 30
            assert writers[0::3] == writers[1::3] == writers[2::3]


def test_a_watcher_hears_of_appends_removals_and_more_sightings_than_one_notice_holds(database):
    sightings = [Sighting(f"R{number}", [1, 2], [3]) for number in range(2000)]

    class Ear:
        heard = asyncio.Queue()

        def __getattr__(self, name):
            return lambda *told: self.heard.put_nowait((name, *told))

    async def listen(ours, theirs):
        watching = asyncio.create_task(ours.watch(Ear()))
        heard = [await Ear.heard.get()]
        await theirs.append("A", 0, TICK * 2)
        await ours.share(sightings[:1])
        await theirs.share(sightings)
        await theirs.remove_room("A")
        while heard[-1][0] != "removed":
            heard.append(await asyncio.wait_for(Ear.heard.get(), 30))
        watching.cancel()
        return heard

    with store_at(database) as ours, store_at(database) as theirs:
        assert run_async(listen(ours, theirs)) == [
            ("may_have_changed",),
            ("grown", "A", 2),
            *(("sighted", each) for each in sightings),
            ("removed", "A"),
        ]


def test_a_locked_log_refuses_and_a_connection_that_was_ended_is_replaced_unnoticed(database):
    async def use(store):
        with psycopg.connect(database) as holder:
            holder.execute("LOCK TABLE kemonoke.log")
            with pytest.raises(StoreUnavailable, match="lock timeout; try again"):
                await store.append("A", 0, TICK)
        ours = "usename = current_user AND application_name = 'kemonoke'"
        query(
            database, f"SELECT pg_terminate_backend(pid, 9000) FROM pg_stat_activity WHERE {ours}"
        )
        await store.append("A", 0, TICK)
        return await store.read("A")

    with store_at(database) as store:
        assert run_async(use(store)) == TICK


def test_commits_are_waited_for_even_where_the_database_would_not(database):
    query(database, "ALTER USER current_user SET synchronous_commit = off")
    with store_at(database) as store:
        assert run_async(store._select("SHOW synchronous_commit")) == [("on",)]


def test_a_database_that_cannot_be_used_is_refused_untouched(postgres):
    newer, anothers = postgres.new_database(), postgres.new_database()
    PostgresStore(newer).close()
    query(newer, "INSERT INTO migrations VALUES (99)")
    query(anothers, "CREATE SCHEMA kemonoke; CREATE TABLE recipes ()")
    causes = {
        newer: "version 99",
        anothers: "another program's",
        postgres.new_database("ENCODING EUC_JP TEMPLATE template0"): "its encoding is EUC_JP",
        postgres.url("nothing"): '"nothing" does not exist',
        postgres.url("postgres", user=newer.rpartition("/")[2]): "permission denied",
        f"postgresql://me:secret@127.0.0.1:{free_port()}/club": "refused",
        "postgresql://me:secret%zz@127.0.0.1/club": "no URL",
    }
    for url, cause in causes.items():
        with pytest.raises(KemonokeError, match=cause) as refusal:
            PostgresStore(url)
        assert "secret" not in str(refusal.value)
    assert query(anothers, "SELECT count(*) FROM pg_tables WHERE schemaname = 'kemonoke'") == [(1,)]
