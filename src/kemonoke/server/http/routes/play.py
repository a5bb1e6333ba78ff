"""A match: its view, its steps, the talk and the host's controls."""

from typing import Annotated

from fastapi import Query, Request, Response

from kemonoke.rooms.requests import play, talk
from kemonoke.rooms.snapshot import snapshot
from kemonoke.server.access import Done
from kemonoke.server.http import schemas
from kemonoke.server.http.dependencies import (
    ThisRoom,
    You,
    charge,
    gate_of,
    json_answer,
    record_of,
    router_at,
)

router = router_at("/api/rooms/{room}")


@router.get("/view", response_model=schemas.RoomView)
async def view(you: You, hints: bool = False) -> Response:
    return json_answer(snapshot(you.room.table, you.member, hints=hints))


@router.get("/record")
async def record(
    you: You, request: Request, match: Annotated[int | None, Query(ge=1)] = None
) -> Response:
    """A finished match; the latest one unless `match` numbers another."""
    return await shared_record(match or you.room.table.matches, you.room, request)


@router.get("/matches/{number}")
async def shared_record(number: int, found: ThisRoom, request: Request) -> Response:
    """The record behind a replay link, which needs no token."""
    charge(request, 5)
    return Response((await record_of(found, number)).to_json(), media_type="application/json")


@router.post("/actions")
async def act(body: schemas.Action, you: You) -> Done:
    return await you.ask(play.act, body.action, body.id)


@router.post("/take-back")
async def take_back(body: schemas.TakeBack, you: You) -> Done:
    return await you.ask(play.take_back, body.steps, body.id)


@router.post("/chat")
async def chat(body: schemas.Talk, you: You, request: Request) -> Done:
    gate_of(request).talk.spend(you.key)
    return await you.ask(talk.chat, body.text, body.id)


@router.post("/statements")
async def say(body: schemas.Talk, you: You, request: Request) -> Done:
    gate_of(request).talk.spend(you.key)
    return await you.ask(talk.say, body.text, body.id)


@router.post("/resign")
async def resign(you: You) -> Done:
    return await you.ask(play.resign)


@router.post("/draw")
async def offer_or_accept_draw(you: You) -> Done:
    return await you.ask(play.offer_draw)


@router.delete("/draw")
async def decline_or_withdraw_draw(you: You) -> Done:
    return await you.ask(play.refuse_draw)


@router.post("/pause")
async def pause(you: You) -> Done:
    return await you.ask(play.pause)


@router.post("/resume")
async def resume(you: You) -> Done:
    return await you.ask(play.resume)


@router.post("/add-time")
async def add_time(you: You, body: schemas.MoreTime | None = None) -> Done:
    return await you.ask(play.add_time, (body or schemas.MoreTime()).seconds)


@router.post("/stop")
async def stop(you: You) -> Done:
    return await you.ask(play.stop)
