"""The store in a key-value database, as a browser has. Each of its tabs counts as a server.

Its keys: `room/CODE` holds a `_RoomHead`; `log/CODE/SEQ` an entry's row; `cards/HASH` a set that
entries name; and `item/KIND/NAME` a line with an item's version and date, and then its bytes.
"""

import json
import time
from collections.abc import Callable, Iterable, Mapping, Sequence
from typing import Final, NamedTuple, NoReturn, Protocol

from kemonoke.core.entries import Entry
from kemonoke.store.rows import DAY_SECONDS, append_of, entries_in, has_expired
from kemonoke.store.store import Conflict, Item, Kind, Sighting, Watcher

AFTER_EVERY_KEY: Final = "\uffff"
# It changes whenever an entry names a set, so that pruning cannot take one that has come into use.
LAST_USE: Final = "last-use-of-cards"


class Database(Protocol):
    """Reading and writing raise StoreUnavailable if they fail."""

    async def read(self, first: str, last: str) -> Mapping[str, bytes]:
        """Those from one key to another, both included, in order."""

    async def keys(self, first: str, last: str) -> Sequence[str]: ...

    async def write(
        self, changes: Mapping[str, bytes | None], guard: str, expected: bytes | None
    ) -> bool:
        """Makes all the changes if the key `guard` holds `expected`, and otherwise none.

        None stands for no value. It returns once the changes would survive a crash.
        """

    def broadcast(self, notice: str) -> None:
        """To the database's other users."""

    async def next_notice(self) -> str: ...


class _RoomHead(NamedTuple):
    length: int = 0
    written_at: int = 0
    keep_entry: str | None = None
    card_sets: Sequence[str] = ()


class _Dated(NamedTuple):
    item: Item
    stored_at: int


class KeyValueStore:
    is_shared = True
    name = "this browser"

    def __init__(self, database: Database) -> None:
        self.write_failure: str | None = None
        self._database = database

    async def append(self, room: str, seq: int, entries: Sequence[Entry]) -> None:
        before, append = await self._get(f"room/{room}"), append_of(room, seq, entries)
        head = _head_in(before)
        if head.length != seq:
            raise Conflict
        keeps = [head.keep_entry, *(row.data for row in append.rows if row.kind == "keep")]
        card_sets = sorted({*head.card_sets, *append.sets})
        head = _RoomHead(seq + len(entries), int(time.time()), keeps[-1], card_sets)
        changes = {
            f"room/{room}": _encoded(head),
            **{_log_key(room, row.seq): _encoded(row[1:]) for row in append.rows},
            **{f"cards/{digest}": cards.encode() for digest, cards in append.sets.items()},
        }
        if append.sets:
            changes[LAST_USE] = _encoded([room, seq])
        if not await self._database.write(changes, f"room/{room}", before):
            raise Conflict
        self._database.broadcast(json.dumps({"grown": [room, head.length]}))

    async def read(self, room: str, seq: int = 0, until: int | None = None) -> list[Entry]:
        last = f"log/{room}/{AFTER_EVERY_KEY}" if until is None else _log_key(room, until - 1)
        found = await self._database.read(_log_key(room, seq), last)
        rows = [json.loads(row) for row in found.values()]
        digests = {digest for *_, digest, _ in rows if digest}
        cards = {digest: await self._get(f"cards/{digest}") for digest in digests}
        return entries_in([[*row, cards.get(row[-2])] for row in rows], seq)

    async def watch(self, watcher: Watcher) -> NoReturn:
        watcher.may_have_changed()
        while True:
            match json.loads(await self._database.next_notice()):
                case {"grown": [room, length]}:
                    watcher.grown(room, length)
                case {"removed": room}:
                    watcher.removed(room)
                case {"sighted": sightings}:
                    for sighting in sightings:
                        watcher.sighted(Sighting(*sighting))

    async def share(self, sightings: Sequence[Sighting]) -> None:
        if sightings:
            self._database.broadcast(json.dumps({"sighted": sightings}))

    async def remove_room(self, room: str) -> bool:
        while before := await self._get(key := f"room/{room}"):
            rows = (_log_key(room, seq) for seq in range(_head_in(before).length))
            if await self._database.write(dict.fromkeys([key, *rows]), key, before):
                self._database.broadcast(json.dumps({"removed": room}))
                return True
        return False

    async def prune(self, keep_days: int | None, in_use: Callable[[str], bool]) -> None:
        last_use, unused = await self._get(LAST_USE), set(await self._keys_under("cards/"))
        for key in await self._keys_under("room/"):
            room, head = key.removeprefix("room/"), _head_in(await self._get(key))
            if has_expired(head.written_at, keep_days, head.keep_entry) and not in_use(room):
                await self.remove_room(room)
            else:
                unused -= {f"cards/{digest}" for digest in head.card_sets}
        if unused:
            await self._database.write(dict.fromkeys(unused), LAST_USE, last_use)

    async def fetch(self, kind: Kind, name: str) -> Item | None:
        stored = await self._get(f"item/{kind}/{name}")
        return _item_in(stored).item if stored else None

    async def add(self, kind: Kind, name: str, data: bytes) -> None:
        before = await self._get(key := f"item/{kind}/{name}")
        await self._put(key, _item_in(before).item if before else Item(data, 1), before)

    async def change(self, kind: Kind, name: str, data: bytes, version: int) -> None:
        before = await self._get(key := f"item/{kind}/{name}")
        is_there = before and _item_in(before).item.version == version
        if not (is_there and await self._put(key, Item(data, version + 1), before)):
            raise Conflict

    async def remove(self, kind: Kind, name: str) -> None:
        while before := await self._get(key := f"item/{kind}/{name}"):
            await self._database.write({key: None}, key, before)

    async def prune_items(self, kind: Kind, days: int) -> None:
        await self._remove_old(await self._keys_under(f"item/{kind}/"), days)

    async def prune_pictures(self, named_in: Callable[[str], Iterable[str]]) -> None:
        unused = set(await self._keys_under("item/picture/"))
        for prefix in ("cards/", "item/set/", "item/history/", "item/deleted/") if unused else ():
            for key in await self._keys_under(prefix):
                text = (await self._get(key) or b"").decode(errors="replace")
                unused -= {f"item/picture/{name}" for name in named_in(text)}
        await self._remove_old(unused, 7)

    def close(self) -> None:
        """Does nothing, since the database closes with its tab."""

    async def _get(self, key: str) -> bytes | None:
        return (await self._database.read(key, key)).get(key)

    async def _keys_under(self, prefix: str) -> Sequence[str]:
        return await self._database.keys(prefix, prefix + AFTER_EVERY_KEY)

    async def _put(self, key: str, item: Item, before: bytes | None) -> bool:
        stored = b"%d %d\n%b" % (item.version, time.time(), item.data)
        return await self._database.write({key: stored}, key, before)

    async def _remove_old(self, keys: Iterable[str], days: int) -> None:
        for key in keys:
            stored = await self._get(key)
            if stored and time.time() - _item_in(stored).stored_at > days * DAY_SECONDS:
                await self._database.write({key: None}, key, stored)


def _log_key(room: str, seq: int) -> str:
    return f"log/{room}/{seq:010}"


def _encoded(fields: Sequence[object]) -> bytes:
    return json.dumps(fields, ensure_ascii=False).encode()


def _head_in(stored: bytes | None) -> _RoomHead:
    return _RoomHead(*json.loads(stored or b"[]"))


def _item_in(stored: bytes) -> _Dated:
    heading, _, data = stored.partition(b"\n")
    version, stored_at = map(int, heading.split())
    return _Dated(Item(data, version), stored_at)
