"""A table joined to its stored log."""

import asyncio
import math
import time
from collections.abc import Callable
from contextlib import suppress
from typing import Final

from kemonoke.core.entries import Entry
from kemonoke.rooms.presence import Presence
from kemonoke.rooms.state import Table
from kemonoke.server.ops import metrics
from kemonoke.server.ops.faults import Fault, log_fault
from kemonoke.server.settings import Settings
from kemonoke.store.store import Conflict, Damaged, Store, StoreUnavailable

Decision = Callable[[Table], list[Entry]]

RETRY_SECONDS: Final = 0.5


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
        self._rumoured: float = 0
        """How long the stored log is said to be."""
        self._following: asyncio.Task[None] | None = None

    async def commit(self, decide: Decision) -> None:
        """Store what `decide` makes of the table, and only then let the table change."""
        async with self._lock:
            while self.is_open and (entries := decide(self.table)):
                self.table.must_have_room_for(entries)
                began = time.monotonic()
                try:
                    await self.store.append(self.code, self.table.seq, entries)
                except Conflict:
                    metrics.CONFLICTS.inc()
                    if not await self._catch_up():
                        self.close()  # The store and the table disagree.
                except asyncio.CancelledError:
                    self.close()  # Nobody will hear whether it was stored.
                    raise
                else:
                    metrics.APPEND_SECONDS.observe(time.monotonic() - began)
                    self._absorb(entries)
                    return
            if not self.is_open:
                raise StoreUnavailable("the room is being opened afresh; send it again")

    async def refresh(self) -> bool:
        """Takes in all that other servers have stored by now. Returns whether there was any."""
        if not self.store.is_shared:
            return False
        try:
            async with self._lock:
                return await self._catch_up()
        except StoreUnavailable:
            self.follow()
            raise

    def follow(self, length: float = math.inf) -> None:
        """Catches up soon, unless it has `length` entries by then."""
        self._rumoured = max(self._rumoured, length)
        if self._rumoured > self.table.seq and self._following is None:
            self._following = asyncio.create_task(self._follow())

    def close(self) -> None:
        """Its sockets end, and the next request reads the room back from the store."""
        self.is_open = False
        self._tell_listeners()
        self.on_change()

    async def _follow(self) -> None:
        while self.is_open and self._rumoured > self.table.seq:
            try:
                async with self._lock:
                    length, self._rumoured = self._rumoured, 0
                    if length > self.table.seq:
                        with suppress(Damaged, Fault):  # The room has closed.
                            await self._catch_up()
            except StoreUnavailable:
                self._rumoured = math.inf
                await asyncio.sleep(RETRY_SECONDS)
        self._following = None

    async def _catch_up(self) -> bool:
        """It reads from the last entry that it has: if that is gone, the room has been removed."""
        try:
            entries = await self.store.read(self.code, self.table.seq - 1)
        except Damaged:
            self.close()
            raise
        if not entries:
            self.close()
        elif len(entries) > 1 and self.is_open:
            self._absorb(entries[1:])
        return len(entries) > 1

    def _absorb(self, entries: list[Entry]) -> None:
        shows = self.table.stands_still or any(entry.kind != "tick" for entry in entries)
        try:
            for entry in entries:
                self.table.absorb(entry)
            self.on_change()
        except Exception as error:  # noqa: BLE001 (the table no longer agrees with its log)
            log_fault("a room could not take in what was stored", error, room=self.code)
            self.close()
            raise Fault from None
        if shows:
            self._tell_listeners()

    def _tell_listeners(self) -> None:
        for listener in tuple(self.listeners):
            listener()
