"""A running room: its state, kept in step with its stored log."""

import asyncio
import math
from collections.abc import Callable
from contextlib import suppress
from functools import partial
from typing import Final

from kemonoke.core.entries import Entry, TableEntry, Tick
from kemonoke.core.errors import InternalError, NotFound, WrongState
from kemonoke.core.record import Record
from kemonoke.rooms.presence import Presence
from kemonoke.rooms.runtime import Runtime
from kemonoke.rooms.state import RoomState
from kemonoke.rooms.step_fields import Moment
from kemonoke.store.store import Conflict, Damaged, StoreUnavailable

RETRY_SECONDS: Final = 0.5


class Room:
    def __init__(self, code: str, state: RoomState, runtime: Runtime) -> None:
        self.code = code
        self.state = state
        self.runtime = runtime
        self.presence = Presence(state.membership, runtime.settings, runtime.clock.now)
        self.is_open = True
        self.on_change: Callable[[], None] = lambda: None
        self.listeners: set[Callable[[Moment | None], None]] = set()
        """Called after each change that members could see, and with None on closing.
        They must not raise."""
        self.tables: list[Table] = []
        self._lock = asyncio.Lock()
        self._announced_length: float = 0
        """How long other servers have said that the stored log is."""
        self._catch_up_task: asyncio.Task[None] | None = None

    @property
    def main(self) -> "Room":
        """The room that this is a table of, or else itself."""
        return self

    async def commit(
        self, request: Callable[[RoomState], list[Entry]], *, is_slow: bool = False
    ) -> None:
        """Stores the entries that the request returns, and only then applies them.

        If another server stores something first, the room catches up and asks the request again.
        A slow request, such as one that loads an owner's set, runs off the event loop.
        """
        clock, monitor, workers = self.runtime.clock, self.runtime.monitor, self.runtime.workers
        async with self._lock:
            while self.is_open:
                if is_slow:
                    entries = await workers.run_locally(partial(request, self.state))
                else:
                    entries = request(self.state)
                if not entries:
                    return
                self.state.check_log_has_space(entries)
                if self.state.choices.sets and (match := self.state.match) and match.dry_run:
                    # With an owner's set the next legal steps may be slow to find. A state keeps
                    # them, so finding them here saves the pushes from doing so on the event loop.
                    await workers.run_locally(match.dry_run.state.actors)
                began = clock.now()
                try:
                    await self.runtime.store.append(self.code, self.state.seq, entries)
                except Conflict:
                    monitor.conflicted()
                    if not await self._catch_up():
                        self.close()  # The store and the state disagree.
                except asyncio.CancelledError:
                    self.close()  # It is unknown whether the entries were stored.
                    raise
                else:
                    monitor.appended(clock.now() - began)
                    self._apply(entries)
                    return
        raise StoreUnavailable("the room is being opened afresh; send it again")

    async def record(self, number: int) -> Record:
        """Of a finished match, counting from 1."""
        if not 1 <= number <= self.state.match_count:
            raise NotFound("there is no such match in this room", code="no-match")
        if number > len(self.state.finished):
            raise WrongState("a record holds every secret, so it waits for the end", code="running")
        finished = self.state.finished[number - 1]
        log = await self.runtime.store.read(self.main.code, finished.seq, finished.until)
        return finished.record(log)

    async def refresh(self) -> bool:
        """Applies all that other servers have stored by now. Returns whether there was any."""
        if not self.runtime.store.is_shared:
            return False
        try:
            async with self._lock:
                return await self._catch_up()
        except StoreUnavailable:
            self.catch_up_soon()
            raise

    def catch_up_soon(self, length: float = math.inf) -> None:
        """Reads the log in the background, unless the room has `length` entries by then."""
        self._announced_length = max(self._announced_length, length)
        if self._announced_length > self.state.seq and self._catch_up_task is None:
            self._catch_up_task = asyncio.create_task(self._catch_up_in_background())

    def close(self) -> None:
        """Its sockets end, and the next request loads the room from the store again."""
        for place in (self, *self.tables):
            place.is_open = False
            place.notify_listeners()
            place.on_change()
            place.on_change = lambda: None  # Its scheduler refers to it, and would keep it alive.
        self.tables = []

    def moment(self) -> Moment | None:
        return Moment(self.state) if self.is_open else None

    def notify_listeners(self) -> None:
        if self.listeners:
            moment = self.moment()
            for listener in tuple(self.listeners):
                listener(moment)

    async def _catch_up_in_background(self) -> None:
        while self.is_open and self._announced_length > self.state.seq:
            try:
                async with self._lock:
                    length, self._announced_length = self._announced_length, 0
                    if length > self.state.seq:
                        with suppress(Damaged, InternalError):  # The room has closed.
                            await self._catch_up()
            except StoreUnavailable:
                self._announced_length = math.inf
                await self.runtime.clock.sleep(RETRY_SECONDS)
        self._catch_up_task = None

    async def _catch_up(self) -> bool:
        """It reads its own last entry again: if that is gone, the room has been removed."""
        try:
            entries = await self.runtime.store.read(self.code, self.state.seq - 1)
        except Damaged:
            self.close()
            raise
        if not entries:
            self.close()
        elif len(entries) > 1 and self.is_open:
            self._apply(entries[1:])
        return len(entries) > 1

    def _apply(self, entries: list[Entry]) -> None:
        first = entries[0].table
        place = self.tables[first - 1] if first and first <= len(self.tables) else self
        is_visible = place.state.time.is_frozen or not all(isinstance(e, Tick) for e in entries)
        try:
            for entry in entries:
                self.state.apply(entry)
            is_local = place.state.running() and all(
                entry.table == place.state.number and isinstance(entry, TableEntry)
                for entry in entries
            )
            changed = [place] if is_local else [self, *self.tables]
            for each in changed:
                each.on_change()
        except Exception as error:  # noqa: BLE001 (the state no longer agrees with its log)
            self.runtime.monitor.fault("a room could not take in what was stored", error, self.code)
            self.close()
            raise InternalError from None
        for each in changed if is_visible else ():
            each.notify_listeners()


class Table(Room):
    """It has sockets, timers and bots of its own. Its main room stores its changes."""

    def __init__(self, main: Room, state: RoomState) -> None:
        super().__init__(state.code, state, main.runtime)
        self.presence = main.presence
        self._main = main

    @property
    def main(self) -> Room:
        return self._main

    async def commit(
        self, request: Callable[[RoomState], list[Entry]], *, is_slow: bool = False
    ) -> None:
        await self._main.commit(
            lambda _: self.state.as_its_own(request(self.state)), is_slow=is_slow
        )

    async def refresh(self) -> bool:
        return await self._main.refresh()
