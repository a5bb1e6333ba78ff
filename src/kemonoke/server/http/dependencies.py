"""Who is asking, and about which room: what every route begins with."""

from typing import Annotated

import orjson
from fastapi import APIRouter, Depends, Request, Response
from fastapi.security import HTTPAuthorizationCredentials, HTTPBearer

from kemonoke.core.errors import NotFound, WrongState
from kemonoke.core.record import Record
from kemonoke.rooms.room import Room
from kemonoke.server.access import Caller, Gate
from kemonoke.server.http import schemas
from kemonoke.server.http.middleware import address_of
from kemonoke.workshop.repository import Shelf

Bearer = Annotated[HTTPAuthorizationCredentials | None, Depends(HTTPBearer(auto_error=False))]


def gate_of(request: Request) -> Gate:
    gate: Gate = request.app.state.gate
    return gate


def shelf_of(request: Request) -> Shelf:
    return gate_of(request).shelf


async def _token(bearer: Bearer) -> str | None:
    return bearer.credentials if bearer else None


Token = Annotated[str | None, Depends(_token)]


async def _room(room: str, request: Request, token: Token) -> Room:
    return await gate_of(request).room(address_of(request.scope), room, token)


async def _caller(room: str, request: Request, token: Token) -> Caller:
    return await gate_of(request).caller(address_of(request.scope), room, token)


ThisRoom = Annotated[Room, Depends(_room)]
You = Annotated[Caller, Depends(_caller)]


def charge(request: Request, requests: int) -> None:
    """For work that needs no token. What is heavy counts as several requests."""
    gate_of(request).requests.spend(address_of(request.scope), requests)


async def record_of(room: Room, number: int) -> Record:
    table = room.table
    if not 1 <= number <= table.matches:
        raise NotFound("there is no such match in this room", code="no-match")
    if number > len(table.finished):
        raise WrongState("a record holds every secret, so it waits for the end", code="running")
    finished = table.finished[number - 1]
    return finished.record(
        table.game, await room.store.read(room.code, finished.seq, finished.until)
    )


def router_at(prefix: str) -> APIRouter:
    return APIRouter(prefix=prefix, responses={"4XX": {"model": schemas.Refusal}})


def json_answer(value: object) -> Response:
    return Response(orjson.dumps(value), media_type="application/json")
