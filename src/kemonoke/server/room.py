"""A table joined to its stored log."""

import asyncio
from collections.abc import Callable, Iterator
from contextlib import contextmanager

from kemonoke.core.log import Entry
from kemonoke.server.faults import Fault, log_fault
from kemonoke.server.presence import Presence
from kemonoke.server.settings import Settings
from kemonoke.store.store import Conflict, Store, StoreUnavailable
from kemonoke.table.table import Table

Decision = Callable[[Table], list[Entry]]


class Room:
    def __init__(self, code: str, table: Table, store: Store, settings: Settings) -> None:
        self.code = code
        self.table = table
        self.store = store
        self.presence = Presence(table.company, settings)
        self.is_open = True
        self.on_change: Callable[[], None] = lambda: None
        self._storing: asyncio.Future[None] | None = None
        self._watchers: set[asyncio.Event] = set()

    async def commit(self, decide: Decision) -> None:
        """Store what `decide` makes of the table, and only then let the table change."""
        while True:
            while self._storing is not None:
                await asyncio.wait([self._storing])
            if not self.is_open:
                raise StoreUnavailable("the room is being opened afresh; send it again")
            if not (entries := decide(self.table)):
                return None
            self.table.must_have_room_for(entries)
            self._storing = asyncio.ensure_future(self._store(entries))
            try:
                # Shielded: a caller that goes away must not leave an entry stored but not absorbed.
                return await asyncio.shield(self._storing)
            except Conflict:
                continue

    def close(self) -> None:
        """Its sockets end, and the next request reads the room back from the store."""
        self.is_open = False
        self._wake_watchers()
        self.on_change()

    @contextmanager
    def watch(self) -> Iterator[asyncio.Event]:
        """An event that is set at every change, for the watcher to clear."""
        changed = asyncio.Event()
        self._watchers.add(changed)
        try:
            yield changed
        finally:
            self._watchers.discard(changed)

    async def _store(self, entries: list[Entry]) -> None:
        try:
            await self.store.append(self.code, self.table.seq, entries)
        except Conflict:
            self._absorb(await self.store.read(self.code, self.table.seq))
            raise
        else:
            self._absorb(entries)
        finally:
            self._storing = None

    def _absorb(self, entries: list[Entry]) -> None:
        try:
            for entry in entries:
                self.table.absorb(entry)
            self.on_change()
        except Exception as error:  # noqa: BLE001 (the table no longer agrees with its log)
            log_fault(f"room {self.code} could not take in what was stored", error)
            self.close()
            raise Fault from None
        if any(entry.kind != "tick" for entry in entries):
            self._wake_watchers()

    def _wake_watchers(self) -> None:
        for watcher in self._watchers:
            watcher.set()
