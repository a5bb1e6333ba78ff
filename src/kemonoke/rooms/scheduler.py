"""What a room does by itself: time-outs, going along, keeping the time, and its bots."""

import asyncio
from typing import Final

from kemonoke.core.entries import Entry
from kemonoke.rooms.bot_seats import BotSeats
from kemonoke.rooms.requests import play
from kemonoke.rooms.room import Room
from kemonoke.rooms.state import Table
from kemonoke.server.ops.faults import log_fault
from kemonoke.store.store import StoreUnavailable

# Absence comes about with no change to the table, so it is looked for, at most this often.
LOOK_UP_SECONDS: Final = 1.0
AFTER_A_FAULT_SECONDS: Final = 30.0


class Attendant:
    def __init__(self, room: Room, bots: BotSeats) -> None:
        self._room = room
        self._bots = bots
        self._alarm: asyncio.TimerHandle | None = None
        self._working: asyncio.Task[None] | None = None

    def review(self) -> None:
        """Called at every change. In a room with no timer and no bot it costs next to nothing."""
        table = self._room.table
        sitting = table.running() if self._room.is_open and not table.paused else None
        self._bots.review(sitting)
        if self._alarm:
            self._alarm.cancel()
        wait = play.seconds_until_due(table) if sitting else None
        if sitting and sitting.match.game.consents:
            presence = self._room.presence
            going_along = play.go_along(table, presence.absent())
            look_up = 0 if going_along else max(LOOK_UP_SECONDS, presence.steady_for())
            wait = look_up if wait is None else min(wait, look_up)
        self._alarm = (
            None if wait is None else asyncio.get_running_loop().call_later(wait, self._wake)
        )

    def _wake(self) -> None:
        self._working = self._working or asyncio.create_task(self._attend())

    async def _attend(self) -> None:
        began = self._room.table.now()
        try:
            await self._room.commit(self._what_is_due)
        except StoreUnavailable:
            self._room.table.stand_still(began)
            await asyncio.sleep(LOOK_UP_SECONDS)
        except Exception as error:  # noqa: BLE001 (the room may yet be played by hand)
            log_fault("a room could not run its clock", error, room=self._room.code)
            await asyncio.sleep(AFTER_A_FAULT_SECONDS)
        self._working = None
        self.review()

    def _what_is_due(self, table: Table) -> list[Entry]:
        absent = self._room.presence.absent()
        return play.time_out(table) or play.go_along(table, absent) or play.keep_time(table)
