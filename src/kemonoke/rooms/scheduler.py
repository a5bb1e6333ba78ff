"""Wakes a room when something falls due: a time-out, a tick, or consent for absent players."""

import asyncio
from typing import Final

from kemonoke.core.entries import Entry
from kemonoke.rooms.bot_seats import BotSeats
from kemonoke.rooms.requests import timers
from kemonoke.rooms.room import Room
from kemonoke.rooms.runtime import Cancellable
from kemonoke.rooms.state import RoomState
from kemonoke.store.store import StoreUnavailable

# No entry says that a player has become absent, so the scheduler polls, at most this often.
POLL_SECONDS: Final = 1.0
AFTER_A_FAULT_SECONDS: Final = 30.0


class Scheduler:
    def __init__(self, room: Room, bots: BotSeats) -> None:
        self._room = room
        self._clock = room.runtime.clock
        self._bots = bots
        self._alarm: Cancellable | None = None
        self._task: asyncio.Task[None] | None = None

    def reschedule(self) -> None:
        """Called after every change to the room."""
        state = self._room.state
        match = state.running() if self._room.is_open and not state.time.is_paused else None
        self._bots.reschedule(match)
        if self._alarm:
            self._alarm.cancel()
        wait = timers.seconds_until_due(state) if match else None
        if match and match.game.consents:
            presence = self._room.presence
            is_due = timers.consent_for_absent(state, presence.absent())
            poll = 0 if is_due else max(POLL_SECONDS, presence.steady_for())
            wait = poll if wait is None else min(wait, poll)
        self._alarm = None if wait is None else self._clock.call_later(wait, self._wake)

    def _wake(self) -> None:
        self._task = self._task or asyncio.create_task(self._commit_what_is_due())

    async def _commit_what_is_due(self) -> None:
        room = self._room
        began = room.state.time.now()
        try:
            await room.commit(self._what_is_due)
        except StoreUnavailable:
            room.state.time.freeze(began)
            await self._clock.sleep(POLL_SECONDS)
        except Exception as error:  # noqa: BLE001 (people can still play without timers)
            room.runtime.monitor.fault("a room could not run its clock", error, room.code)
            await self._clock.sleep(AFTER_A_FAULT_SECONDS)
        self._task = None
        self.reschedule()

    def _what_is_due(self, state: RoomState) -> list[Entry]:
        absent = self._room.presence.absent()
        return (
            timers.time_out(state) or timers.consent_for_absent(state, absent) or timers.tick(state)
        )
