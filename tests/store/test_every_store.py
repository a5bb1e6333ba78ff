"""What holds of the store, in SQLite and in PostgreSQL alike."""

import asyncio
import re
import time

import pytest

from kemonoke.core import entries
from kemonoke.core.entries import Step, cards_of
from kemonoke.store.store import Conflict, Damaged, Item
from tests.support.postgres import query
from tests.support.servers import run_async, sql, store_at

DAY = 86_400
ENTRIES = [
    entries.Start(
        0.5, [0, 1], 1, {"name": "あおい\0 '?%s\\ 🦝"}, '{"tiles":["河童"]}', 1_798_000_000
    ),
    Step(1234567.891, -1, "roll 0"),
]


@pytest.fixture
def using(place):
    """Each call opens the store afresh."""

    def use(work):
        with store_at(place) as store:
            return run_async(work(store))

    return use


@pytest.fixture
def run_sql(place):
    return lambda statement: (query if isinstance(place, str) else sql)(place, statement)


def test_entries_come_back_after_reopening_and_a_set_is_kept_once(using, run_sql):
    using(lambda store: store.append("A", 0, ENTRIES))
    using(lambda store: store.append("B", 0, ENTRIES))
    using(lambda store: store.append("B", 2, ENTRIES))
    assert using(lambda store: store.read("A")) == ENTRIES
    assert using(lambda store: store.read("B", 1)) == [ENTRIES[1], *ENTRIES]
    assert using(lambda store: store.read("B", 1, 3)) == [ENTRIES[1], ENTRIES[0]]
    assert using(lambda store: store.read("C")) == using(lambda store: store.read("A", 2)) == []
    assert run_sql("SELECT count(*) FROM card_sets") == [(1,)]


def test_a_set_that_many_matches_name_is_read_once(using):
    using(lambda store: store.append("A", 0, ENTRIES * 3))
    first, *later = filter(None, map(cards_of, using(lambda store: store.read("A"))))
    assert later
    assert all(cards is first for cards in later)


def test_of_appends_at_one_place_one_is_stored_and_other_rooms_are_untouched(using):
    async def race(store):
        appends = (store.append(room, 0, ENTRIES * n) for n, room in enumerate("AAAB", 1))
        return await asyncio.gather(*appends, return_exceptions=True), await store.read("A")

    outcomes, stored = using(race)
    assert [isinstance(outcome, Conflict) for outcome in outcomes] == [False, True, True, False]
    assert stored == ENTRIES


@pytest.mark.parametrize("seq", [0, 1, 3])
def test_an_append_anywhere_but_at_the_end_stores_none_of_its_entries(using, seq):
    using(lambda store: store.append("A", 0, ENTRIES))
    with pytest.raises(Conflict):
        using(lambda store: store.append("A", seq, ENTRIES * 2))
    assert using(lambda store: store.read("A")) == ENTRIES


def test_more_at_once_than_one_commit_takes(using):
    rooms = [f"R{number:05}" for number in range(1000)]

    async def crowd(store):
        await asyncio.gather(*(store.append(room, 0, ENTRIES * 7) for room in rooms))
        return await asyncio.gather(*(store.read(room, 12) for room in rooms))

    assert using(crowd) == [ENTRIES] * len(rooms)


def test_a_removed_room_takes_no_more_entries(using):
    using(lambda store: store.append("A", 0, ENTRIES))
    assert [using(lambda store: store.remove_room("A")) for _ in range(2)] == [True, False]
    with pytest.raises(Conflict):
        using(lambda store: store.append("A", 2, ENTRIES))
    assert using(lambda store: store.read("A")) == []


@pytest.mark.parametrize("seq", [0, 1])
@pytest.mark.parametrize("damage", ["DELETE FROM log", "UPDATE log SET data = '{'"])
def test_a_damaged_log_is_refused(using, run_sql, damage, seq):
    using(lambda store: store.append("A", 0, ENTRIES * 2))
    run_sql(f"{damage} WHERE seq = 2")
    with pytest.raises(Damaged):
        using(lambda store: store.read("A", seq))


def test_old_rooms_go_with_their_sets_unless_they_are_in_use(using, run_sql):
    async def fill(store):
        for room, days in {"OLD": None, "USED": 1, "SHORT": 5, "YOUNG": 20}.items():
            chosen = entries.ChooseSet(0, None, "id", "name", f'"{room}"')
            await store.append(room, 0, [chosen, entries.Keep(0, days)])

    using(fill)
    run_sql(f"UPDATE log SET stored_at = stored_at - {10 * DAY}")
    run_sql(f"UPDATE log SET stored_at = stored_at - {30 * DAY} WHERE room = 'OLD'")
    using(lambda store: store.prune(30, lambda room: room == "USED"))
    assert run_sql("SELECT DISTINCT room FROM log ORDER BY 1") == [("USED",), ("YOUNG",)]
    assert run_sql("SELECT cards FROM card_sets ORDER BY 1") == [('"USED"',), ('"YOUNG"',)]


def test_an_item_is_added_once_and_changed_only_at_the_version_that_was_read(using):
    async def use(store):
        await store.add("set", "a", b"\0\xff")
        await store.add("set", "a", b"second")
        assert await store.fetch("set", "a") == Item(b"\0\xff", 1)
        await store.change("set", "a", b"changed", 1)
        with pytest.raises(Conflict):
            await store.change("set", "a", b"late", 1)
        await store.remove("deck", "a")
        assert await store.fetch("set", "a") == Item(b"changed", 2)
        await store.remove("set", "a")
        return await store.fetch("set", "a")

    assert using(use) is None


def test_a_picture_goes_a_week_after_anything_named_it(using, run_sql):
    async def fill(store):
        await store.append("A", 0, [entries.Start(0, [], 1, {}, "played.png", int(time.time()))])
        await store.add("set", "a", "絵 shelved.png".encode())
        for name in ("played", "shelved", "unnamed", "fresh"):
            await store.add("picture", f"{name}.png", b"")

    using(fill)
    run_sql(f"UPDATE shelf SET stored_at = stored_at - {8 * DAY} WHERE name != 'fresh.png'")
    using(lambda store: store.prune_pictures(re.compile(r"\w+\.png").findall))
    kept = {name for (name,) in run_sql("SELECT name FROM shelf")}
    assert kept == {"a", "played.png", "shelved.png", "fresh.png"}
