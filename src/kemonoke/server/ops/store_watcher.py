"""Keeps this server's rooms in step with what other processes do to the store."""

import asyncio
from contextlib import suppress
from typing import Final

from kemonoke.rooms.registry import RoomRegistry
from kemonoke.server.ops.faults import log_fault
from kemonoke.server.ops.logs import log
from kemonoke.store.store import Sighting, Store, StoreUnavailable

RETRY_SECONDS: Final = 0.25
# Sightings are shared this many times within the away time, so that someone who is at another
# server is never taken for away here.
SIGHTINGS_BEFORE_AWAY: Final = 15


class StoreWatcher:
    def __init__(self, rooms: RoomRegistry, store: Store, away_seconds: float) -> None:
        self._share_seconds = away_seconds / SIGHTINGS_BEFORE_AWAY
        self.is_connected = True
        self._rooms = rooms
        self._store = store

    async def run(self) -> None:
        await asyncio.gather(self._listen(), self._share_sightings())

    def grown(self, room: str, length: int) -> None:
        if held := self._rooms.in_memory(room):
            held.catch_up_soon(length)

    def removed(self, room: str) -> None:
        if held := self._rooms.in_memory(room):
            held.catch_up_soon()

    def sighted(self, sighting: Sighting) -> None:
        if held := self._rooms.in_memory(sighting.room):
            held.presence.sighted_elsewhere(sighting)

    def may_have_changed(self) -> None:
        for room in self._rooms.open_rooms():
            if not self.is_connected:
                room.presence.assume_all_present()
            room.catch_up_soon()
        if not self.is_connected:
            log.warning("the database is back")
        self.is_connected = True

    async def _listen(self) -> None:
        while True:
            try:
                await self._store.watch(self)
            except StoreUnavailable as error:
                if self.is_connected:
                    log.error("the database is lost", extra={"cause": error.__cause__ or error})
            except Exception as error:  # noqa: BLE001 (it must listen again)
                log_fault("listening to the database failed", error)
            self.is_connected = False
            await asyncio.sleep(RETRY_SECONDS)

    async def _share_sightings(self) -> None:
        while self._store.is_shared:
            await asyncio.sleep(self._share_seconds)
            rooms = self._rooms.open_rooms()
            sightings = (Sighting(room.code, *room.presence.for_other_servers()) for room in rooms)
            with suppress(StoreUnavailable):
                await self._store.share([each for each in sightings if each.seen or each.connected])
