import asyncio
import re
import time

import pytest

from kemonoke.core import entries
from kemonoke.store.key_value import KeyValueStore
from kemonoke.store.store import Conflict, Damaged, Item
from tests.support.key_values import Browser
from tests.support.servers import run_async

DAY = 86_400
ENTRIES = [
    entries.Start(0.5, [0, 1], 1, {"name": "あおい\0 🦝"}, '{"tiles":["河童"]}', 1_798_000_000),
    entries.Step(1234567.891, -1, "roll 0"),
]


@pytest.fixture
def kept():
    return Browser()


@pytest.fixture
def using(kept):
    """Each call is another tab's."""
    return lambda work: run_async(work(KeyValueStore(kept.new_tab())))


@pytest.fixture
def days_pass(monkeypatch):
    now = time.time()
    return lambda days: monkeypatch.setattr(time, "time", lambda: now + days * DAY)


def keys_under(kept, prefix):
    return [key.removeprefix(prefix) for key in sorted(kept.values) if key.startswith(prefix)]


def test_entries_come_back_and_a_set_is_kept_once(using, kept):
    using(lambda store: store.append("A", 0, ENTRIES * 6))
    using(lambda store: store.append("AB", 0, ENTRIES))
    assert using(lambda store: store.read("A")) == ENTRIES * 6
    assert using(lambda store: store.read("A", 9, 11)) == ENTRIES[::-1]
    assert using(lambda store: store.read("C")) == using(lambda store: store.read("AB", 2)) == []
    assert len(keys_under(kept, "cards/")) == 1


def test_of_appends_at_one_place_one_is_stored(using):
    async def race(store):
        appends = (store.append(room, 0, ENTRIES * n) for n, room in enumerate("AAAB", 1))
        return await asyncio.gather(*appends, return_exceptions=True), await store.read("A")

    outcomes, stored = using(race)
    assert [isinstance(outcome, Conflict) for outcome in outcomes] == [False, True, True, False]
    assert stored == ENTRIES


@pytest.mark.parametrize("seq", [0, 1, 3])
def test_an_append_anywhere_but_at_the_end_stores_nothing(using, seq):
    using(lambda store: store.append("A", 0, ENTRIES))
    with pytest.raises(Conflict):
        using(lambda store: store.append("A", seq, ENTRIES * 2))
    assert using(lambda store: store.read("A")) == ENTRIES


def test_a_log_with_a_gap_is_refused(using, kept):
    using(lambda store: store.append("A", 0, ENTRIES * 2))
    del kept.values["log/A/0000000002"]
    with pytest.raises(Damaged):
        using(lambda store: store.read("A"))


def test_rooms_go_when_their_hosts_said_and_their_sets_with_them(using, kept, days_pass):
    async def fill(store):
        for room, days in {"EVER": None, "USED": 1, "SHORT": 5, "YOUNG": 20}.items():
            chosen = entries.ChooseSet(0, None, "id", "name", f'"{room}"')
            await store.append(room, 0, [entries.Keep(0, 1), entries.Keep(0, days)])
            await store.append(room, 2, [chosen])

    using(fill)
    days_pass(10)
    using(lambda store: store.prune(None, lambda room: room == "USED"))
    assert keys_under(kept, "room/") == ["EVER", "USED", "YOUNG"]
    assert keys_under(kept, "log/SHORT") == []
    assert b'"SHORT"' not in kept.values.values()
    assert len(keys_under(kept, "cards/")) == 3


@pytest.mark.parametrize("head_start", range(12))
def test_a_set_that_comes_into_use_during_pruning_stays(using, head_start):
    async def race(store):
        await store.append("Z", 0, ENTRIES)
        await store.append("Y", 0, ENTRIES[1:])
        await store.remove_room("Z")
        pruning = asyncio.create_task(store.prune(None, lambda _: False))
        for _ in range(head_start):
            await asyncio.sleep(0)
        await asyncio.gather(store.append("A", 0, ENTRIES), pruning)
        return await store.read("A")

    assert using(race) == ENTRIES


def test_an_item_is_added_once_and_changed_only_at_the_version_that_was_read(using):
    using(lambda store: store.add("set", "a", b"\0\n\xff"))
    using(lambda store: store.add("set", "a", b"second"))
    assert using(lambda store: store.fetch("set", "a")) == Item(b"\0\n\xff", 1)
    using(lambda store: store.change("set", "a", b"changed", 1))
    with pytest.raises(Conflict):
        using(lambda store: store.change("set", "a", b"late", 1))
    assert using(lambda store: store.fetch("set", "a")) == Item(b"changed", 2)
    using(lambda store: store.remove("set", "a"))
    assert using(lambda store: store.fetch("set", "a")) is None


def test_a_picture_goes_a_week_after_it_came_unless_a_set_names_it(using, kept, days_pass):
    for name in ("named", "old"):
        using(lambda store, name=name: store.add("picture", name, b"."))
    using(lambda store: store.add("set", "a", b"<named>"))
    days_pass(8)
    using(lambda store: store.add("picture", "new", b"."))
    using(lambda store: store.prune_pictures(re.compile("<(.*)>").findall))
    assert keys_under(kept, "item/picture/") == ["named", "new"]
