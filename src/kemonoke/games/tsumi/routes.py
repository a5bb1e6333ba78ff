"""Tsumi's own routes: the review of a record, the deck trial, and the editor's sandbox."""

import asyncio
from functools import partial
from random import Random
from typing import Annotated

from fastapi import Request, Response
from pydantic import Field

from kemonoke.core.match import Setup
from kemonoke.games.tsumi.bots.review import Review, review_of_file
from kemonoke.games.tsumi.cards.sandbox import Tryout, try_out
from kemonoke.games.tsumi.definition import TSUMI
from kemonoke.games.tsumi.lab.deck_trial import DeckTrial, try_deck
from kemonoke.server.bodies import Body, CardIds, Short
from kemonoke.server.http.dependencies import (
    ThisRoom,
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


@router.post("/reviews", openapi_extra=RECORD_BODY)
async def review(request: Request) -> Review:
    """The body is a Tsumi record."""
    charge(request, 500)
    return await analyse(request, partial(review_of_file, await request.body()))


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
    return await services.analysis_pool.run(
        partial(try_deck, setup, deck, seconds), seconds + grace
    )
