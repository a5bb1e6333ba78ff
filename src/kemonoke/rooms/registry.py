"""The rooms in memory: created, loaded from the store when asked for, and evicted when idle."""

import asyncio
from collections.abc import Mapping
from contextlib import suppress
from functools import partial
from typing import Any, Final

from kemonoke.core.entries import ChooseSet, Entry, Open
from kemonoke.core.errors import RateLimited
from kemonoke.rooms.bot_seats import BotSeats
from kemonoke.rooms.credentials import CODE_LENGTH, as_code, could_be_code, new_code
from kemonoke.rooms.next_match import default_options
from kemonoke.rooms.requests import lobby, timers
from kemonoke.rooms.room import Room, Table
from kemonoke.rooms.runtime import Runtime
from kemonoke.rooms.scheduler import Scheduler
from kemonoke.rooms.state import RoomState
from kemonoke.store.store import Conflict, Damaged, StoreUnavailable

# When there is no space for another room, those idle for this long are evicted.
IDLE_WHEN_FULL_SECONDS: Final = 60


class RoomRegistry:
    def __init__(self, runtime: Runtime) -> None:
        self._runtime = runtime
        self._rooms: dict[str, Room] = {}
        self._loading: dict[str, asyncio.Future[Room | None]] = {}

    async def create(self, game: str, options: Mapping[str, Any], name: str, key: str) -> Room:
        self._make_space()
        log = lobby.open_room(self._empty_state(game), options, name, key)
        while True:
            with suppress(Conflict):  # The code is taken.
                await self._runtime.store.append(code := new_code(), 0, log)
                return self._add(code, self._replayed(code, log))

    async def find(self, typed: str) -> Room | None:
        """The room or table with this code, up to date with the store."""
        code = as_code(typed)
        room = await self._find_main(code[:CODE_LENGTH])
        return room and _place_in(room, code)

    async def _find_main(self, code: str) -> Room | None:
        if room := self.in_memory(code):
            await room.refresh()
            if room.is_open:
                return room
        if not could_be_code(code):
            return None
        # After a restart all of a room's members ask at once, so they share one read.
        if code not in self._loading:
            self._loading[code] = asyncio.ensure_future(self._load(code))
        return await asyncio.shield(self._loading[code])

    def in_memory(self, typed: str) -> Room | None:
        room = self._rooms.get((code := as_code(typed))[:CODE_LENGTH])
        return _place_in(room, code) if room and room.is_open else None

    def open_rooms(self) -> list[Room]:
        return [room for room in self._rooms.values() if room.is_open]

    def is_in_use(self, code: str) -> bool:
        return code in self._rooms or code in self._loading

    def resend_timers(self) -> None:
        """After a standstill, through which pages went on counting down."""
        for room in (each for main in self.open_rooms() for each in (main, *main.tables)):
            room.state.time.freeze(room.state.time.now())  # The next tick ends it, and is pushed.
            room.on_change()

    def evict(self, idle_seconds: float) -> None:
        for code, room in list(self._rooms.items()):
            if not room.is_open or room.presence.idle_for() > idle_seconds:
                del self._rooms[code]
                room.close()

    async def close(self) -> None:
        """Stores each running timer's time first, so that a restart gives none of it back."""

        async def close(room: Room) -> None:
            with suppress(StoreUnavailable):
                for place in (room, *room.tables):
                    await place.commit(partial(timers.tick, after=0))
            room.close()

        await asyncio.gather(*map(close, self._rooms.values()))

    async def _load(self, code: str) -> Room | None:
        try:
            if not (log := await self._runtime.store.read(code)):
                return None
            self._make_space()
            replay = partial(self._replayed, code, log)
            state = replay() if _is_short(log) else await self._runtime.workers.run_locally(replay)
            room = self._add(code, state)
            await room.refresh()  # Notices of what was stored meanwhile found no room to go to.
            return room
        finally:
            del self._loading[code]

    def _make_space(self) -> None:
        max_rooms = self._runtime.settings.limits.rooms
        if len(self._rooms) >= max_rooms:
            self.evict(IDLE_WHEN_FULL_SECONDS)
        if len(self._rooms) >= max_rooms:
            raise RateLimited("rooms are in use on this server", IDLE_WHEN_FULL_SECONDS)

    def _add(self, code: str, state: RoomState) -> Room:
        room = self._rooms[code] = Room(code, state, self._runtime)
        scheduler = Scheduler(room, BotSeats(room))

        def on_change() -> None:
            scheduler.reschedule()
            for new in state.tables[len(room.tables) :]:
                room.tables.append(table := Table(room, new))
                table.on_change = Scheduler(table, BotSeats(table)).reschedule
                table.on_change()

        room.on_change = on_change
        room.on_change()
        return room

    def _empty_state(self, game: str, code: str = "") -> RoomState:
        runtime = self._runtime
        return RoomState(
            runtime.find_game, game, runtime.clock.now, runtime.rng, runtime.settings.limits, code
        )

    def _replayed(self, code: str, log: list[Entry]) -> RoomState:
        try:
            assert isinstance(log[0], Open)
            state = self._empty_state(log[0].game, code)
            for entry in log:
                state.apply(entry)
            # Both may be slow on an owner's set, and both are kept for the first snapshot.
            default_options(state)
            if state.match:
                state.match.state.actors()
        except Exception as error:  # noqa: BLE001 (stored data could fail in any way)
            self._runtime.monitor.fault("a room does not replay", error, code)
            raise Damaged from None
        return state


def _place_in(room: Room, code: str) -> Room | None:
    return room if code == room.code else next((t for t in room.tables if t.code == code), None)


def _is_short(log: list[Entry]) -> bool:
    """Most logs replay in less time than handing them to a worker takes, and a thousand may be
    loaded at once when another server is lost. A long one, or an owner's set, could hold up
    other rooms."""
    return len(log) <= 300 and not any(isinstance(entry, ChooseSet) for entry in log)
