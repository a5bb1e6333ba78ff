"""A table joined to its stored log."""

import asyncio
from collections.abc import Callable, Iterator
from contextlib import contextmanager

from kemonoke.core.log import Entry
from kemonoke.server.presence import Presence
from kemonoke.server.settings import Settings
from kemonoke.store.store import Conflict, Store
from kemonoke.table.table import Table

Decision = Callable[[Table], list[Entry]]


class Room:
    def __init__(self, code: str, table: Table, store: Store, settings: Settings) -> None:
        self.code = code
        self.table = table
        self.presence = Presence(table.company, settings)
        self._store = store
        self._lock = asyncio.Lock()
        self._watchers: set[asyncio.Event] = set()

    async def commit(self, decide: Decision) -> None:
        """Store what `decide` makes of the table, and only then let the table change."""
        # Shielded: a caller that goes away must not leave an entry stored but not absorbed.
        await asyncio.shield(self._commit(decide))

    async def _commit(self, decide: Decision) -> None:
        async with self._lock:
            while entries := decide(self.table):
                try:
                    await self._store.append(self.code, self.table.seq, entries)
                except Conflict:
                    self._absorb(await self._store.read(self.code, self.table.seq))
                else:
                    self._absorb(entries)
                    return

    def _absorb(self, entries: list[Entry]) -> None:
        for entry in entries:
            self.table.absorb(entry)
        for watcher in self._watchers:
            watcher.set()

    @contextmanager
    def watch(self) -> Iterator[asyncio.Event]:
        """An event that is set at every change, for the watcher to clear."""
        changed = asyncio.Event()
        self._watchers.add(changed)
        try:
            yield changed
        finally:
            self._watchers.discard(changed)
