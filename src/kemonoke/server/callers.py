"""Who is asking, and about which room: what every route begins with."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Annotated, Any

import orjson
from fastapi import APIRouter, Depends, Request, Response
from fastapi.security import HTTPAuthorizationCredentials, HTTPBearer

from kemonoke.core.log import Entry
from kemonoke.server import wire
from kemonoke.server.room import Room
from kemonoke.server.rooms import Rooms, key_of
from kemonoke.table.company import Member
from kemonoke.table.refusals import Stranger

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


def caller_in(room: Room, token: str) -> Caller:
    caller = Caller(room, key_of(token))
    room.presence.seen(caller.member.id)
    return caller


async def _rooms(request: Request) -> Rooms:
    rooms: Rooms = request.app.state.rooms
    return rooms


AllRooms = Annotated[Rooms, Depends(_rooms)]
Bearer = Annotated[HTTPAuthorizationCredentials | None, Depends(HTTPBearer(auto_error=False))]


async def _room(room: str, rooms: AllRooms) -> Room:
    return await rooms.find(room)


ThisRoom = Annotated[Room, Depends(_room)]


async def _caller(found: ThisRoom, bearer: Bearer) -> Caller:
    if bearer is None:
        raise Stranger("send your token in the header Authorization: Bearer TOKEN")
    return caller_in(found, bearer.credentials)


You = Annotated[Caller, Depends(_caller)]


def router_at(prefix: str) -> APIRouter:
    return APIRouter(prefix=prefix, responses={"4XX": {"model": wire.Refusal}})


def json_answer(value: object) -> Response:
    return Response(orjson.dumps(value), media_type="application/json")
