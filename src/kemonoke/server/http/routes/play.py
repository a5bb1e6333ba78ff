"""A match: its view, its steps, the talk and the host's controls."""

from typing import Annotated

from fastapi import Query, Request, Response

from kemonoke.rooms import bot_jobs
from kemonoke.rooms.requests import play, talk
from kemonoke.rooms.snapshot import snapshot
from kemonoke.server.http import schemas
from kemonoke.server.http.dependencies import (
    ThisRoom,
    You,
    charge,
    json_response,
    router_at,
    services_of,
)
from kemonoke.server.http.raw_bodies import answers_with
from kemonoke.server.http.schemas import Ok

router = router_at("/api/rooms/{room}")


@router.get("/view", responses=answers_with("Snapshot"))
async def view(you: You, hints: bool = False) -> Response:
    return json_response(snapshot(you.room.state, you.member, hints=hints))


@router.get("/record", response_model=schemas.RecordFile)
async def record(
    you: You, request: Request, match: Annotated[int | None, Query(ge=1)] = None
) -> Response:
    """A finished match; the latest one unless `match` numbers another."""
    return await shared_record(match or you.room.state.match_count, you.room, request)


@router.get("/matches/{number}", response_model=schemas.RecordFile)
async def shared_record(number: int, found: ThisRoom, request: Request) -> Response:
    """The record behind a replay link, which needs no token."""
    charge(request, 5)
    return Response((await found.record(number)).to_json(), media_type="application/json")


@router.get("/hint")
async def hint(you: You, request: Request) -> schemas.Advice:
    """What a strong bot would do in your place, knowing only what you know."""
    charge(request, 100, you)
    return schemas.Advice(await bot_jobs.hint(you.room, you.member))


@router.post("/actions")
async def act(body: schemas.Action, you: You) -> Ok:
    await you.submit(play.act, body.action, body.id)
    return Ok()


@router.post("/take-back")
async def take_back(body: schemas.TakeBack, you: You) -> Ok:
    await you.submit(play.take_back, body.steps, body.id)
    return Ok()


@router.post("/chat")
async def chat(body: schemas.Talk, you: You, request: Request) -> Ok:
    services_of(request).rates.talk.spend(you.key)
    await you.submit(talk.chat, body.text, body.id)
    return Ok()


@router.post("/statements")
async def say(body: schemas.Talk, you: You, request: Request) -> Ok:
    services_of(request).rates.talk.spend(you.key)
    await you.submit(talk.say, body.text, body.id)
    return Ok()


@router.post("/resign")
async def resign(you: You) -> Ok:
    await you.submit(play.resign)
    return Ok()


@router.post("/draw")
async def offer_or_accept_draw(you: You, body: schemas.DrawAnswer | None = None) -> Ok:
    await you.submit(play.accept_draw if body and body.accept else play.offer_draw)
    return Ok()


@router.delete("/draw")
async def decline_or_withdraw_draw(you: You) -> Ok:
    await you.submit(play.refuse_draw)
    return Ok()


@router.post("/pause")
async def pause(you: You) -> Ok:
    await you.submit(play.pause)
    return Ok()


@router.post("/resume")
async def resume(you: You) -> Ok:
    await you.submit(play.resume)
    return Ok()


@router.post("/add-time")
async def add_time(you: You, body: schemas.MoreTime | None = None) -> Ok:
    await you.submit(play.add_time, (body or schemas.MoreTime()).seconds)
    return Ok()


@router.post("/stop")
async def stop(you: You) -> Ok:
    await you.submit(play.stop)
    return Ok()
