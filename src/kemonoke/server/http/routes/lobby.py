"""Opening a room, finding it, and setting its next match up."""

import asyncio
import io
from typing import Any

import segno
from fastapi import Request, Response

from kemonoke.bots.roster import BOTS
from kemonoke.catalog import Guide
from kemonoke.rooms.registry import new_token
from kemonoke.rooms.requests import lobby
from kemonoke.rooms.state import ChosenSet
from kemonoke.server.access import Caller, Done
from kemonoke.server.http import schemas
from kemonoke.server.http.dependencies import (
    ThisRoom,
    You,
    charge,
    gate_of,
    json_answer,
    router_at,
    shelf_of,
)
from kemonoke.server.http.middleware import address_of

router = router_at("/api/rooms")


@router.post("")
async def create_room(body: schemas.NewRoom, request: Request) -> schemas.Joined:
    gate, (token, key) = gate_of(request), new_token()
    gate.new_rooms.spend(address_of(request.scope))
    room = await gate.rooms.create(body.game, body.options or {}, body.name, key)
    return schemas.Joined(room.code, token)


@router.get("/{room}")
async def about_room(found: ThisRoom, request: Request) -> schemas.RoomCard:
    settings = gate_of(request).rooms.settings
    base, game, company = settings.public_url, found.table.game, found.table.company
    return schemas.RoomCard(
        room=found.code,
        game=game,
        bots=tuple(BOTS[game]),
        link=base and f"{base}?room={found.code}",
        most_days=settings.keep_days,
        locked=company.locked,
        people=tuple(
            m for m in company.members.values() if not m.bot and m.id not in company.watchers
        ),
    )


@router.get("/{room}/qr.svg", response_class=Response)
async def room_qr_code(found: ThisRoom, request: Request) -> Response:
    charge(request, 3)
    base = gate_of(request).rooms.settings.public_url or str(request.base_url)[:300]
    image = io.BytesIO()
    segno.make_qr(f"{base}?room={found.code}").save(image, kind="svg", light="white", omitsize=True)
    return Response(image.getvalue(), media_type="image/svg+xml")


@router.get("/{room}/cards", response_model=Guide)
async def cards(found: ThisRoom, next: bool = False, member: int | None = None) -> Response:
    """The set of the latest match. With `next`, or before the first, the room's set; with
    `member`, the one that they will bring."""
    sitting = None if next or member is not None else found.table.sitting
    game = sitting.match.game if sitting else lobby.next_game(found.table, member)
    return json_answer(await asyncio.to_thread(game.guide))


@router.put("/{room}/set")
async def choose_set(body: schemas.SetChoice, you: You, request: Request) -> Done:
    """The room takes a copy of it as it is now. Null is the built-in set."""
    you.room.table.must_be_host(you.member)
    is_ours = body.set == you.room.table.game
    return await you.ask(lobby.choose_set, await _copy(request, you, None if is_ours else body.set))


@router.put("/{room}/own-sets")
async def allow_own_sets(body: schemas.Allowing, you: You) -> Done:
    return await you.ask(lobby.allow_own_sets, body.allowed)


@router.put("/{room}/members/{member}/deck")
async def choose_deck(member: int, body: schemas.ChosenDeck, you: You, request: Request) -> Done:
    return await you.ask(lobby.choose_deck, member, body.deck, await _copy(request, you, body.set))


@router.patch("/{room}/options")
async def change_options(changes: dict[str, Any], you: You) -> Done:
    """Null puts an option back to its default."""
    return await you.ask(lobby.change_options, changes)


@router.put("/{room}/keep")
async def keep_for(body: schemas.Keeping, you: You) -> Done:
    """The room and its records are deleted so long after its last use; null for never."""
    return await you.ask(lobby.keep_for, body.days)


@router.post("/{room}/start")
async def start(you: You, body: schemas.Start | None = None) -> Done:
    return await you.ask(lobby.start, body.first if body else None)


@router.post("/{room}/rematch")
async def ask_for_rematch(you: You) -> Done:
    return await you.ask(lobby.ask_for_rematch)


async def _copy(request: Request, you: Caller, set_id: str | None) -> ChosenSet | None:
    if set_id is None:
        return None
    gate_of(request).requests.spend(you.key, 50)
    return await shelf_of(request).for_a_room(set_id, you.room.table.game)
