"""Finds a caller's room and checks their token. Routes and sockets both come through here."""

from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass
from ipaddress import IPv6Address, IPv6Network
from typing import Concatenate, ParamSpec

from starlette.types import Scope

from kemonoke.core.entries import Entry
from kemonoke.core.errors import NotFound, Unauthenticated
from kemonoke.rooms.credentials import key_of
from kemonoke.rooms.membership import Member
from kemonoke.rooms.registry import RoomRegistry
from kemonoke.rooms.room import Room
from kemonoke.rooms.state import RoomState
from kemonoke.server.rate_limits import RateLimits
from kemonoke.store.store import StoreUnavailable

P = ParamSpec("P")


@dataclass(frozen=True, slots=True)
class Caller:
    room: Room
    key: str

    @property
    def member(self) -> Member:
        return self.room.state.membership.member_with(self.key)

    async def submit(
        self,
        request: Callable[Concatenate[RoomState, Member, P], list[Entry]],
        *args: P.args,
        **kwargs: P.kwargs,
    ) -> None:
        """Commits one of `rooms.requests` in this member's name."""
        await self.room.commit(lambda state: request(state, self.member, *args, **kwargs))


class Access:
    def __init__(self, rooms: RoomRegistry, rates: RateLimits) -> None:
        self._rooms = rooms
        self._rates = rates

    async def room(self, address: str, code: str, token: str | None) -> Room:
        key, room = key_of(token or ""), self._rooms.in_memory(code)
        if room and room.state.membership.knows(key):
            self._rates.requests.spend(key)
            with suppress(StoreUnavailable):  # A member may still look at the room.
                await room.refresh()
        if not (room and room.is_open and room.state.membership.knows(key)):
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

    async def _look_up(self, address: str, code: str, token: str | None) -> Room:
        """After too many wrong codes a right one is refused too; otherwise guessing could go on."""
        self._rates.requests.spend(address)
        if token is None:
            self._rates.wrong_codes.check(address)
        if (room := await self._rooms.find(code)) is None:
            self._rates.wrong_codes.spend(address)
            raise NotFound("there is no room with that code", code="no-room")
        if room.state.membership.knows(key := key_of(token or "")):
            self._rates.requests.spend(key)
        else:
            self._rates.wrong_codes.check(address)
        return room


def address_of(scope: Scope) -> str:
    """One IPv6 home has a whole /64 to choose from, so that counts as one address."""
    address = str(scope["client"][0]) if scope.get("client") else ""
    if ":" in address:
        with suppress(ValueError):
            return str(IPv6Address(address).ipv4_mapped or IPv6Network((address, 64), strict=False))
    return address
