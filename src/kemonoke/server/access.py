"""Who gets to which room, and how often. Routes and sockets come through here alike."""

from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass
from typing import Any

from kemonoke.core.entries import Entry
from kemonoke.core.errors import NotFound, Unauthenticated
from kemonoke.rooms.membership import Member
from kemonoke.rooms.registry import Rooms, key_of
from kemonoke.rooms.room import Room
from kemonoke.server.rate_limits import Throttle
from kemonoke.store.store import StoreUnavailable
from kemonoke.workshop.repository import Shelf

Done = dict[str, bool]


@dataclass(frozen=True, slots=True)
class Caller:
    room: Room
    key: str

    @property
    def member(self) -> Member:
        return self.room.table.company.member_with(self.key)

    async def ask(self, request: Callable[..., list[Entry]], *arguments: Any) -> Done:
        await self.room.commit(lambda table: request(table, self.member, *arguments))
        return {"ok": True}


class Gate:
    """Members are counted by token, so a club behind one router shares no allowance."""

    def __init__(self, rooms: Rooms, shelf: Shelf) -> None:
        limits = rooms.settings.limits
        self.rooms = rooms
        self.shelf = shelf
        self.uploads = Throttle("uploads", limits.uploads_an_hour, every=3600, burst=3600)
        self.requests = Throttle("requests", limits.requests_a_second, every=1, burst=10)
        self.talk = Throttle("messages", limits.talk_a_minute, every=60, burst=30)
        self.new_rooms = Throttle("new rooms", limits.new_rooms_an_hour, every=3600, burst=3600)
        self._guesses = Throttle("wrong codes", limits.wrong_codes_a_minute, every=60, burst=300)

    async def room(self, address: str, code: str, token: str | None) -> Room:
        """After too many wrong codes a right one is refused too, or guessing would go on."""
        key, room = key_of(token or ""), self.rooms.in_memory(code)
        if room and room.table.company.knows(key):
            self.requests.spend(key)
            with suppress(StoreUnavailable):  # A member may still look at the table.
                await room.refresh()
        if not (room and room.is_open and room.table.company.knows(key)):
            room = await self._look_up(address, code, token)
        room.presence.visited()
        return room

    async def caller(self, address: str, code: str, token: str | None) -> Caller:
        room = await self.room(address, code, token)
        if token is None:
            raise Unauthenticated("send your token in the header Authorization: Bearer TOKEN")
        caller = Caller(room, key_of(token))
        room.presence.seen(caller.member.id)
        return caller

    def forget_the_rested(self) -> None:
        for throttle in (self.requests, self.talk, self.new_rooms, self.uploads, self._guesses):
            throttle.forget_the_rested()

    async def _look_up(self, address: str, code: str, token: str | None) -> Room:
        self.requests.spend(address)
        if token is None:
            self._guesses.check(address)
        if (room := await self.rooms.find(code)) is None:
            self._guesses.spend(address)
            raise NotFound("there is no room with that code", code="no-room")
        if room.table.company.knows(key := key_of(token or "")):
            self.requests.spend(key)
        else:
            self._guesses.check(address)
        return room
