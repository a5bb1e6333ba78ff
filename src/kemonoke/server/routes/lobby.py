"""Opening a room, finding it, and setting its next match up."""

import io
from typing import Any

import segno
from fastapi import Request, Response

from kemonoke.bots.roster import BOTS
from kemonoke.catalog import Guide
from kemonoke.server import wire
from kemonoke.server.callers import AllRooms, Done, ThisRoom, You, json_answer, router_at
from kemonoke.server.rooms import new_token
from kemonoke.table import lobby

router = router_at("/api/rooms")


@router.post("")
async def create_room(body: wire.NewRoom, rooms: AllRooms) -> wire.Joined:
    token, key = new_token()
    room = await rooms.create(body.game, body.options or {}, body.name, key)
    return wire.Joined(room.code, token)


@router.get("/{room}")
async def about_room(found: ThisRoom, rooms: AllRooms) -> wire.RoomCard:
    base, game, company = rooms.settings.public_url, found.table.game, found.table.company
    return wire.RoomCard(
        room=found.code,
        game=game,
        bots=tuple(BOTS[game]),
        link=base and f"{base}?room={found.code}",
        locked=company.locked,
        people=tuple(member for member in company.members.values() if not member.bot),
    )


@router.get("/{room}/qr.svg", response_class=Response)
async def room_qr_code(found: ThisRoom, rooms: AllRooms, request: Request) -> Response:
    base = rooms.settings.public_url or str(request.base_url)[:300]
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


@router.post("/{room}/start")
async def start(you: You, body: wire.Start | None = None) -> Done:
    return await you.ask(lobby.start, body.first if body else None)


@router.post("/{room}/rematch")
async def ask_for_rematch(you: You) -> Done:
    return await you.ask(lobby.ask_for_rematch)
