"""Finds a caller's room and checks their token. Routes and sockets both come through here."""

from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass, replace
from ipaddress import IPv6Address, IPv6Network
from typing import Concatenate, ParamSpec

from starlette.types import Scope

from kemonoke.core.entries import Entry
from kemonoke.core.errors import NotFound, Unauthenticated
from kemonoke.rooms.choices import ChosenSet
from kemonoke.rooms.credentials import key_of
from kemonoke.rooms.membership import Member
from kemonoke.rooms.registry import RoomRegistry
from kemonoke.rooms.requests import claims
from kemonoke.rooms.requests.resending import once
from kemonoke.rooms.room import Room
from kemonoke.rooms.state import RoomState
from kemonoke.server.rate_limiter import RateLimits
from kemonoke.store.store import StoreUnavailable

P = ParamSpec("P")


@dataclass(frozen=True, slots=True)
class Caller:
    room: Room
    key: str
    request_id: str | None = None
    """If it is given, a resend of the request does nothing."""

    @property
    def member(self) -> Member:
        return self.room.state.membership.member_with(self.key)

    def in_main_room(self) -> "Caller":
        return replace(self, room=self.room.main)

    async def submit(
        self,
        request: Callable[Concatenate[RoomState, Member, P], list[Entry]],
        *args: P.args,
        **kwargs: P.kwargs,
    ) -> None:
        """Commits one of `rooms.requests` in this member's name."""
        await self.commit(lambda state: request(state, self.member, *args, **kwargs))

    async def submit_with_sets(
        self,
        request: Callable[Concatenate[RoomState, Member, P], list[Entry]],
        *args: P.args,
        **kwargs: P.kwargs,
    ) -> None:
        """For a request that opens the room's sets. An owner's may be large, and slow to load."""
        await self.commit(
            lambda state: request(state, self.member, *args, **kwargs),
            is_slow=bool(self.room.state.choices.sets)
            or any(isinstance(a, ChosenSet) for a in args),
        )

    async def commit(
        self, request: Callable[[RoomState], list[Entry]], *, is_slow: bool = False
    ) -> None:
        await self.room.commit(
            lambda state: once(state, self.member, self.request_id, lambda: request(state)),
            is_slow=is_slow,
        )

    async def note_activity(self) -> None:
        """Its member is here, so any device that was let in without them must now ask."""
        devices = self.room.state.membership.devices
        self.room.presence.seen(devices.with_key(self.key).member)
        if devices.has_had_provisional:
            await _commit_if_due(self.room, lambda state: claims.suspend_others(state, self.key))


class Access:
    def __init__(self, rooms: RoomRegistry, rates: RateLimits) -> None:
        self._rooms = rooms
        self._rates = rates

    async def room(self, address: str, code: str, token: str | None) -> Room:
        key, room = key_of(token or ""), self._rooms.in_memory(code)
        if room and room.state.membership.devices.knows(key):
            self._rates.requests.spend(key)
            with suppress(StoreUnavailable):  # A member may still look at the room.
                await room.refresh()
        if not (room and room.is_open and room.state.membership.devices.knows(key)):
            room = await self._look_up(address, code, token)
        room.presence.visited()
        if key in room.state.membership.devices.claims:
            away = room.presence.away()
            await _commit_if_due(room, lambda state: claims.grant_if_alone(state, key, away))
        return room

    async def caller(
        self, address: str, code: str, token: str | None, request_id: str | None = None
    ) -> Caller:
        room = await self.room(address, code, token)
        if token is None:
            raise Unauthenticated("send your token in the header Authorization: Bearer TOKEN")
        caller = Caller(room, key_of(token), request_id)
        await caller.note_activity()
        return caller

    async def _look_up(self, address: str, code: str, token: str | None) -> Room:
        """After too many wrong codes a right one is refused too; otherwise guessing could go on."""
        self._rates.requests.spend(address)
        if token is None:
            self._rates.wrong_codes.check(address)
        if (room := await self._rooms.find(code)) is None:
            self._rates.wrong_codes.spend(address)
            raise NotFound("there is no room with that code", code="no-room")
        if room.state.membership.devices.knows(key := key_of(token or "")):
            self._rates.requests.spend(key)
        else:
            self._rates.wrong_codes.check(address)
        return room


async def _commit_if_due(room: Room, request: Callable[[RoomState], list[Entry]]) -> None:
    """Looks first, so that a read does not wait for the room's lock. If the store is down, the
    read goes ahead, and the next one tries again."""
    if request(room.state):
        with suppress(StoreUnavailable):
            await room.commit(request)


def address_of(scope: Scope) -> str:
    """One IPv6 home has a whole /64 to choose from, so that counts as one address."""
    address = str(scope["client"][0]) if scope.get("client") else ""
    if ":" in address:
        with suppress(ValueError):
            return str(IPv6Address(address).ipv4_mapped or IPv6Network((address, 64), strict=False))
    return address
