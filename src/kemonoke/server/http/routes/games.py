"""What needs no room: a game's cards and lesson, and the replay of a record."""

import asyncio
from concurrent.futures import ThreadPoolExecutor
from typing import Annotated

from fastapi import Query, Request, Response

from kemonoke import catalog
from kemonoke.formats.records import read_record
from kemonoke.rooms.frames import lesson_of, replay_of
from kemonoke.server.http.dependencies import (
    charge,
    json_response,
    router_at,
)
from kemonoke.server.http.raw_bodies import RECORD_BODY, answers_with

router = router_at("/api")

# One at a time, so that replays never take more than a share of the server from running matches.
_replay_thread = ThreadPoolExecutor(1, "replay")


@router.get("/games/{game}", responses=answers_with("AboutGame"))
async def about_game(request: Request, game: str, players: int | None = None) -> Response:
    """The built-in cards, and the recommended options for so many players."""
    charge(request, 3)
    definition = catalog.definition(game)
    count_option = definition.seating.count_option
    opened = definition.open(definition.setup({count_option: players} if count_option else {}))
    return json_response({"guide": opened.guide(), "options": opened.options})


@router.get("/games/{game}/lesson", responses=answers_with("Replay"))
async def lesson(request: Request, game: str) -> Response:
    charge(request, 10)
    definition = catalog.definition(game)
    plan = definition.lesson.load()
    return json_response(lesson_of(plan, definition.open(definition.setup(plan.options))))


@router.post("/replays", responses=answers_with("Replay"), openapi_extra=RECORD_BODY)
async def replay(
    request: Request,
    seat: int | None = None,
    start: Annotated[int, Query(ge=0, le=10**9)] = 0,
) -> Response:
    """Without `seat`, everything is shown."""

    def frames(body: bytes) -> Response:
        record = read_record(body)
        return json_response(replay_of(record, record.open(catalog.open_game), seat, start))

    charge(request, 50)
    body = await request.body()
    return await asyncio.get_running_loop().run_in_executor(_replay_thread, frames, body)
