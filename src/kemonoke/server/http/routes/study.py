"""What needs no room: replays, lessons, and help for a table with the real cards."""

import asyncio
from concurrent.futures import ThreadPoolExecutor
from typing import Annotated

from fastapi import Query, Request, Response

from kemonoke import catalog
from kemonoke.formats.stored_json import record_in
from kemonoke.rooms.frames import lesson_of, replay_of
from kemonoke.server.http import schemas
from kemonoke.server.http.dependencies import charge, json_answer, router_at

router = router_at("/api")

# One at a time, so that replays never take more than a share of the server from live games.
_replayer = ThreadPoolExecutor(1, "replay")


@router.post("/replays", response_model=schemas.ReplayView)
async def replay(
    request: Request,
    seat: int | None = None,
    start: Annotated[int, Query(ge=0, le=10**9)] = 0,
) -> Response:
    """The body is a record. Without `seat`, everything is shown."""

    def frames(body: bytes) -> Response:
        record = record_in(body)
        return json_answer(replay_of(record, catalog.open_game(record.setup), seat, start))

    charge(request, 50)
    body = await request.body()
    return await asyncio.get_running_loop().run_in_executor(_replayer, frames, body)


@router.get("/games/{game}", response_model=schemas.GameCard)
async def about_game(request: Request, game: str, players: int | None = None) -> Response:
    """The built-in cards, and the recommended options for so many players."""
    charge(request, 3)
    count_option = catalog.listing(game).seating.count_option
    opened = catalog.open_game(catalog.setup(game, {count_option: players} if count_option else {}))
    return json_answer(schemas.GameCard(opened.guide(), opened.options))


@router.get("/games/{game}/lesson", response_model=schemas.ReplayView)
async def lesson(request: Request, game: str) -> Response:
    charge(request, 10)
    plan = catalog.listing(game).lesson
    return json_answer(lesson_of(plan, catalog.open_game(catalog.setup(game, plan.options))))


@router.post("/judge")
async def judge(request: Request, body: schemas.FinalHands) -> catalog.Judgement:
    """A Kemono round that was played with the real cards."""
    charge(request, 1)
    return catalog.judge_real_cards(body.hands, body.votes, ring_counts_cows=body.ring_counts_cows)
