"""What needs no room: replays, lessons, and help for a table with the real cards."""

import asyncio
from typing import Annotated

from fastapi import Query, Request, Response

from kemonoke import catalog
from kemonoke.core.record import Record
from kemonoke.files.text import decode
from kemonoke.server import wire
from kemonoke.server.callers import json_answer, router_at
from kemonoke.table.frames import lesson_of, replay_of

router = router_at("/api")


@router.post("/replays", response_model=wire.ReplayView)
async def replay(
    request: Request,
    seat: int | None = None,
    start: Annotated[int, Query(ge=0, le=10**9)] = 0,
) -> Response:
    """The body is a record. Without `seat`, everything is shown."""

    def frames(body: bytes) -> Response:
        record = Record.from_json(decode(body))
        return json_answer(replay_of(record, catalog.open_game(record.setup), seat, start))

    return await asyncio.to_thread(frames, await request.body())


@router.get("/games/{game}", response_model=wire.GameCard)
async def about_game(game: str, players: int | None = None) -> Response:
    """The built-in cards, and the recommended options for so many players."""
    count_option = catalog.listing(game).seating.count_option
    opened = catalog.open_game(catalog.setup(game, {count_option: players} if count_option else {}))
    return json_answer(wire.GameCard(opened.guide(), opened.options))


@router.get("/games/{game}/lesson", response_model=wire.ReplayView)
async def lesson(game: str) -> Response:
    plan = catalog.listing(game).lesson
    return json_answer(lesson_of(plan, catalog.open_game(catalog.setup(game, plan.options))))


@router.post("/judge")
async def judge(body: wire.FinalHands) -> catalog.Judgement:
    """A Kemono round that was played with the real cards."""
    return catalog.judge_real_cards(body.hands, body.votes, ring_counts_cows=body.ring_counts_cows)
