"""The lab's quick questions: the odds of a role deck, and a first answer on a Tsumi deck."""

import asyncio

from fastapi import Request

from kemonoke import catalog
from kemonoke.core.match import Setup
from kemonoke.games.kemono.lab.odds import odds_of
from kemonoke.games.tsumi.lab.deck_trial import DeckTrial, try_deck
from kemonoke.server.http import set_schemas as wire
from kemonoke.server.http.dependencies import ThisRoom, charge, gate_of, router_at, shelf_of

router = router_at("/api")


@router.post("/rooms/{room}/odds")
async def deal_odds(found: ThisRoom, body: wire.RoleDeck, request: Request) -> wire.HeadlineOdds:
    charge(request, 10)
    options = {"deck": body.deck, "players": body.players}
    odds = await asyncio.to_thread(
        odds_of, found.table.box.setup(options, found.table.cards_of(None))
    )
    return wire.HeadlineOdds(
        [float(odds.raccoons.get(count, 0)) for count in range(max(odds.raccoons) + 1)],
        {role: float(chance) for role, chance in odds.seat.items()},
    )


@router.post("/sets/{set_id}/deck-trial")
async def try_deck_of_set(set_id: str, body: wire.WholeDeck, request: Request) -> DeckTrial:
    chosen = await shelf_of(request).for_a_room(set_id, "tsumi")
    return await _trial(request, catalog.setup("tsumi", {}, chosen.cards), body.deck)


@router.post("/rooms/{room}/deck-trial")
async def try_deck_of_room(found: ThisRoom, body: wire.WholeDeck, request: Request) -> DeckTrial:
    """Under the room's house rules."""
    table = found.table
    return await _trial(request, table.box.setup(table.options, table.cards_of(None)), body.deck)


async def _trial(request: Request, setup: Setup, deck: list[str]) -> DeckTrial:
    rooms = gate_of(request).rooms
    seconds, limits = rooms.settings.deck_trial_seconds, rooms.settings.limits
    charge(request, 1000)
    return await rooms.scholar.think(seconds + limits.stall_seconds, try_deck, setup, deck, seconds)
