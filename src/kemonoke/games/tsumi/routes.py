"""Tsumi's own routes: the coach, puzzles, the deck trial, and the editor's sandbox."""

import asyncio
from functools import partial
from random import Random
from typing import Annotated

from fastapi import Query, Request, Response
from pydantic import Field

from kemonoke.core.errors import WrongState
from kemonoke.core.match import Setup
from kemonoke.games.tsumi.cards.sandbox import Tryout, try_out
from kemonoke.games.tsumi.coach.hint import Coaching, coaching_for
from kemonoke.games.tsumi.coach.practice import Practice, practise
from kemonoke.games.tsumi.coach.review import Review, review_of_file
from kemonoke.games.tsumi.definition import TSUMI
from kemonoke.games.tsumi.lab.deck_trial import DeckTrial, try_deck
from kemonoke.games.tsumi.puzzles.listing import PuzzleList, puzzle_list
from kemonoke.games.tsumi.puzzles.tries import PuzzleTry, judge
from kemonoke.rooms import bot_jobs
from kemonoke.server.bodies import Body, CardIds, Short
from kemonoke.server.http.dependencies import (
    ThisRoom,
    You,
    analyse,
    charge,
    json_response,
    router_at,
    services_of,
    sets_of,
)
from kemonoke.server.http.raw_bodies import RECORD_BODY

router = router_at("/api")


class WholeDeck(Body):
    deck: CardIds


class SandboxSteps(Body):
    tile: Short
    steps: Annotated[list[Short], Field(max_length=1000)]


class PuzzleSteps(Body):
    steps: Annotated[list[Short], Field(max_length=200)]


@router.post("/reviews", openapi_extra=RECORD_BODY)
async def review(request: Request) -> Review:
    """The body is a Tsumi record."""
    charge(request, 500)
    effort = services_of(request).settings.review_effort
    return await analyse(request, partial(review_of_file, await request.body(), effort))


@router.post("/practice", openapi_extra=RECORD_BODY, response_model=Practice)
async def practice(
    request: Request,
    seat: Annotated[int, Query(ge=0, le=1)],
    step: Annotated[list[Short], Query(max_length=30, default_factory=list)],
    frame: Annotated[int | None, Query(ge=0)] = None,
) -> Response:
    """The body is a Tsumi record. A bot plays the other seat, and nothing is stored."""
    charge(request, 50)
    job = partial(practise, await request.body(), seat, frame, step, Random())
    return json_response(await analyse(request, job))


@router.get("/rooms/{room}/coaching")
async def coaching(you: You, request: Request) -> Coaching:
    """A hint with its reason, and the opponent's threat, knowing only what you know."""
    charge(request, 100, you)
    if you.room.state.game.name != TSUMI.name:
        raise WrongState("only Tsumi has a coach; ask for a hint", code="no-hints")
    return await bot_jobs.advice(you.room, you.member, coaching_for)


@router.get("/puzzles", response_model=PuzzleList)
async def puzzles(request: Request) -> Response:
    charge(request, 10)
    return json_response(await asyncio.to_thread(puzzle_list))


@router.post("/puzzles/{puzzle}/tries", response_model=PuzzleTry)
async def try_puzzle(puzzle: str, body: PuzzleSteps, request: Request) -> Response:
    """`steps` are the mover's alone. The puzzle plays for chance and the defender."""
    charge(request, 20)
    return json_response(await asyncio.to_thread(judge, puzzle, body.steps))


@router.post("/sets/{set_id}/sandbox", response_model=Tryout)
async def sandbox(set_id: str, body: SandboxSteps, request: Request) -> Response:
    charge(request, 10)
    cards = (await sets_of(request).get(set_id)).cards
    return json_response(await asyncio.to_thread(try_out, cards, body.tile, body.steps, Random()))


@router.post("/sets/{set_id}/deck-trial")
async def try_deck_of_set(set_id: str, body: WholeDeck, request: Request) -> DeckTrial:
    chosen = await sets_of(request).playable_copy(set_id, TSUMI)
    return await _trial(request, TSUMI.setup({}, chosen.cards), body.deck)


@router.post("/rooms/{room}/deck-trial")
async def try_deck_of_room(found: ThisRoom, body: WholeDeck, request: Request) -> DeckTrial:
    """Under the room's house rules."""
    room = found.state
    return await _trial(request, room.game.setup(room.options, room.cards_of(None)), body.deck)


async def _trial(request: Request, setup: Setup, deck: list[str]) -> DeckTrial:
    charge(request, 1000)
    services = services_of(request)
    seconds, grace = services.settings.deck_trial_seconds, services.settings.limits.stall_seconds
    return await services.pools.analyses.run_sliced(
        partial(try_deck, setup, deck, seconds), seconds + grace
    )
