"""The HTTP API. The browser, scripts and outside bots all use it."""

import io
from collections.abc import Callable
from dataclasses import dataclass
from functools import partial
from typing import Annotated, Any

import orjson
import segno
from fastapi import APIRouter, Depends, Query, Request, Response
from fastapi.security import HTTPAuthorizationCredentials, HTTPBearer

from kemonoke.bots.roster import BOTS, check_name
from kemonoke.catalog import Event, Guide, View
from kemonoke.core.log import Entry
from kemonoke.server import wire
from kemonoke.server.room import Room
from kemonoke.server.rooms import Rooms, key_of, new_token
from kemonoke.table import lobby, play
from kemonoke.table.refusals import NotNow, Stranger, Unknown
from kemonoke.table.snapshot import Snapshot, snapshot
from kemonoke.table.table import Member

router = APIRouter(prefix="/api/rooms", responses={"4XX": {"model": wire.Refusal}})


@dataclass(frozen=True, slots=True)
class Caller:
    room: Room
    key: str

    @property
    def member(self) -> Member:
        return self.room.table.member_with(self.key)

    async def ask(self, request: Callable[..., list[Entry]], *arguments: Any) -> dict[str, bool]:
        await self.room.commit(lambda table: request(table, self.member, *arguments))
        return {"ok": True}


def caller_in(room: Room, token: str) -> Caller:
    caller = Caller(room, key_of(token))
    room.seen(caller.member.id)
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


def _json(value: object) -> Response:
    return Response(orjson.dumps(value), media_type="application/json")


@router.post("")
async def create_room(body: wire.NewRoom, rooms: AllRooms) -> wire.Joined:
    token, key = new_token()
    room = await rooms.create(body.game, body.options or {}, body.name, key)
    return wire.Joined(room.code, token)


@router.get("/{room}")
async def about_room(found: ThisRoom, rooms: AllRooms) -> wire.RoomCard:
    base, game = rooms.settings.public_url, found.table.game
    return wire.RoomCard(found.code, game, tuple(BOTS[game]), base and f"{base}?room={found.code}")


@router.get("/{room}/qr.svg", response_class=Response)
async def room_qr_code(found: ThisRoom, rooms: AllRooms, request: Request) -> Response:
    base = rooms.settings.public_url or str(request.base_url)[:300]
    image = io.BytesIO()
    segno.make_qr(f"{base}?room={found.code}").save(image, kind="svg", light="white", omitsize=True)
    return Response(image.getvalue(), media_type="image/svg+xml")


@router.post("/{room}/join")
async def join(body: wire.Joining, found: ThisRoom) -> wire.Joined:
    token, key = new_token()
    await found.commit(partial(lobby.join, name=body.name, key=key))
    caller_in(found, token)
    return wire.Joined(found.code, token)


@router.get("/{room}/view", response_model=Snapshot[View, Event])
async def view(you: You) -> Response:
    return _json(snapshot(you.room.table, you.member))


@router.get("/{room}/cards", response_model=Guide)
async def cards(found: ThisRoom) -> Response:
    """The set of the latest match, or of the first one to come."""
    sitting = found.table.sitting
    return _json((sitting.match.game if sitting else lobby.next_game(found.table)).guide())


@router.get("/{room}/record")
async def record(you: You, match: Annotated[int | None, Query(ge=1)] = None) -> Response:
    """A finished match; the latest one unless `match` numbers another."""
    sittings = you.room.table.sittings
    number = match or len(sittings)
    if not 1 <= number <= len(sittings):
        raise Unknown("there is no such match in this room", code="no-match")
    sitting = sittings[number - 1]
    if sitting.match.result is None:
        raise NotNow("a record holds every secret, so it waits for the end", code="running")
    return Response(sitting.record().to_json(), media_type="application/json")


@router.post("/{room}/actions")
async def act(body: wire.Action, you: You) -> dict[str, bool]:
    return await you.ask(play.act, body.action, body.id)


@router.post("/{room}/start")
async def start(you: You, body: wire.Start | None = None) -> dict[str, bool]:
    return await you.ask(lobby.start, body.first if body else None)


@router.post("/{room}/bots")
async def add_bot(you: You, body: wire.NewBot | None = None) -> dict[str, bool]:
    bot = (body or wire.NewBot()).bot
    check_name(you.room.table.game, bot)
    return await you.ask(lobby.add_bot, bot)


@router.delete("/{room}/members/{member}")
async def remove_member(member: int, you: You) -> dict[str, bool]:
    return await you.ask(lobby.remove, member)


@router.put("/{room}/members/{member}/deck")
async def choose_deck(member: int, body: wire.ChosenDeck, you: You) -> dict[str, bool]:
    return await you.ask(lobby.choose_deck, member, body.deck)


@router.patch("/{room}/options")
async def change_options(changes: dict[str, Any], you: You) -> dict[str, bool]:
    """Null puts an option back to its default."""
    return await you.ask(lobby.change_options, changes)


@router.post("/{room}/resign")
async def resign(you: You) -> dict[str, bool]:
    return await you.ask(play.resign)


@router.post("/{room}/draw")
async def offer_or_accept_draw(you: You) -> dict[str, bool]:
    return await you.ask(play.offer_draw)


@router.post("/{room}/pause")
async def pause(you: You) -> dict[str, bool]:
    return await you.ask(play.pause)


@router.post("/{room}/resume")
async def resume(you: You) -> dict[str, bool]:
    return await you.ask(play.resume)


@router.post("/{room}/add-time")
async def add_time(you: You, body: wire.MoreTime | None = None) -> dict[str, bool]:
    return await you.ask(play.add_time, (body or wire.MoreTime()).seconds)


@router.post("/{room}/stop")
async def stop(you: You) -> dict[str, bool]:
    return await you.ask(play.stop)
