"""A table joined to its stored log."""

import asyncio
from collections.abc import Callable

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
        self.listeners: set[Callable[[], None]] = set()
        """Called at each change that could show, and when the room closes. None may raise."""
        self._lock = asyncio.Lock()

    async def commit(self, decide: Decision) -> None:
        """Store what `decide` makes of the table, and only then let the table change."""
        async with self._lock:
            while self.is_open and (entries := decide(self.table)):
                self.table.must_have_room_for(entries)
                try:
                    await self.store.append(self.code, self.table.seq, entries)
                except Conflict:
                    self._absorb(await self.store.read(self.code, self.table.seq))
                except asyncio.CancelledError:
                    self.close()  # Nobody will hear whether it was stored.
                    raise
                else:
                    self._absorb(entries)
                    return
            if not self.is_open:
                raise StoreUnavailable("the room is being opened afresh; send it again")

    def close(self) -> None:
        """Its sockets end, and the next request reads the room back from the store."""
        self.is_open = False
        self._tell_listeners()
        self.on_change()

    def _absorb(self, entries: list[Entry]) -> None:
        try:
            for entry in entries:
                self.table.absorb(entry)
            self.on_change()
        except Exception as error:  # noqa: BLE001 (the table no longer agrees with its log)
            log_fault(f"room {self.code} could not take in what was stored", error)
            self.close()
            raise Fault from None
        if len(entries) != 1 or entries[0].kind != "tick":
            self._tell_listeners()

    def _tell_listeners(self) -> None:
        for listener in tuple(self.listeners):
            listener()
