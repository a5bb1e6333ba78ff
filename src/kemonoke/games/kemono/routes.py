"""Kemono's own routes: the judge for real cards, a deck's odds, and what the bots believed."""

import asyncio
from dataclasses import dataclass
from functools import partial
from typing import Annotated

from fastapi import Request
from pydantic import Field

from kemonoke.core.errors import NotFound
from kemonoke.games.kemono.bots.beliefs_and_lies import Mind, minds_in_record
from kemonoke.games.kemono.cards.card_set import PLAYERS
from kemonoke.games.kemono.cards.set_format import built_in_cards
from kemonoke.games.kemono.lab.odds import odds_of
from kemonoke.games.kemono.rules.judging import judge_hands
from kemonoke.games.kemono.rules.view import Reveal
from kemonoke.server.bodies import Body, CardIds
from kemonoke.server.http.dependencies import (
    ThisRoom,
    You,
    analyse,
    charge,
    router_at,
)

router = router_at("/api")


class FinalHands(Body):
    hands: list[list[str]]
    votes: list[int | None]
    ring_counts_cows: bool = False


class RoleDeck(Body):
    deck: CardIds
    players: Annotated[int, Field(ge=PLAYERS[0], le=PLAYERS[-1])]


@dataclass(frozen=True, slots=True)
class HeadlineOdds:
    raccoons: list[float]
    """The chance of each number of raccoons, from none."""
    seat: dict[str, float]
    """By role, the chance that one seat has it."""


@router.post("/judge")
async def judge(request: Request, body: FinalHands) -> Reveal:
    """A Kemono round that was played with the real cards."""
    charge(request, 1)
    return judge_hands(
        built_in_cards(), body.hands, body.votes, ring_counts_cows=body.ring_counts_cows
    )


@router.post("/rooms/{room}/odds")
async def deal_odds(found: ThisRoom, body: RoleDeck, request: Request) -> HeadlineOdds:
    charge(request, 10)
    options = {"deck": body.deck, "players": body.players}
    setup = found.state.game.setup(options, found.state.cards_of(None))
    odds = await asyncio.to_thread(odds_of, setup)
    return HeadlineOdds(
        [float(odds.raccoons.get(count, 0)) for count in range(max(odds.raccoons) + 1)],
        {role: float(chance) for role, chance in odds.seat.items()},
    )


@router.get("/rooms/{room}/minds")
async def minds(you: You, request: Request) -> list[Mind]:
    """Of the bots in the latest match, once it is over."""
    charge(request, 100, you)
    room = you.room.state
    if room.match is None:
        raise NotFound("no match has been played here", code="no-match")
    bots = {seat: m.bot for seat, m in enumerate(room.match.lineup) if m.bot}
    record = await you.room.record(room.match_count)
    return await analyse(request, partial(minds_in_record, room.game, record, bots))
