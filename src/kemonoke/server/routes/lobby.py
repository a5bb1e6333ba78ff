"""Opening a room, finding it, and setting its next match up."""

import io
from typing import Any

import segno
from fastapi import Request, Response

from kemonoke.bots.roster import BOTS
from kemonoke.catalog import Guide
from kemonoke.server import wire
from kemonoke.server.gate import Done
from kemonoke.server.guard import address_of
from kemonoke.server.rooms import new_token
from kemonoke.server.routes.common import ThisRoom, You, charge, gate_of, json_answer, router_at
from kemonoke.table import lobby

router = router_at("/api/rooms")


@router.post("")
async def create_room(body: wire.NewRoom, request: Request) -> wire.Joined:
    gate, (token, key) = gate_of(request), new_token()
    gate.new_rooms.spend(address_of(request.scope))
    room = await gate.rooms.create(body.game, body.options or {}, body.name, key)
    return wire.Joined(room.code, token)


@router.get("/{room}")
async def about_room(found: ThisRoom, request: Request) -> wire.RoomCard:
    settings = gate_of(request).rooms.settings
    base, game, company = settings.public_url, found.table.game, found.table.company
    return wire.RoomCard(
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
async def cards(found: ThisRoom) -> Response:
    """The set of the latest match, or of the first one to come."""
    sitting = found.table.sitting
    return json_answer((sitting.match.game if sitting else lobby.next_game(found.table)).guide())


@router.put("/{room}/members/{member}/deck")
async def choose_deck(member: int, body: wire.ChosenDeck, you: You) -> Done:
    return await you.ask(lobby.choose_deck, member, body.deck)


@router.patch("/{room}/options")
async def change_options(changes: dict[str, Any], you: You) -> Done:
    """Null puts an option back to its default."""
    return await you.ask(lobby.change_options, changes)


@router.put("/{room}/keep")
async def keep_for(body: wire.Keeping, you: You) -> Done:
    """The room and its records are deleted so long after its last use; null for never."""
    return await you.ask(lobby.keep_for, body.days)


@router.post("/{room}/start")
async def start(you: You, body: wire.Start | None = None) -> Done:
    return await you.ask(lobby.start, body.first if body else None)


@router.post("/{room}/rematch")
async def ask_for_rematch(you: You) -> Done:
    return await you.ask(lobby.ask_for_rematch)
