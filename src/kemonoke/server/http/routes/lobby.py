"""Opening a room, finding it, and setting its next match up."""

import asyncio
import io

from fastapi import Request, Response

from kemonoke import catalog
from kemonoke.rooms.choices import ChosenSet
from kemonoke.rooms.credentials import new_token
from kemonoke.rooms.next_match import default_game
from kemonoke.rooms.requests import lobby
from kemonoke.server.access import Caller, address_of
from kemonoke.server.http import schemas
from kemonoke.server.http.dependencies import (
    ThisRoom,
    You,
    charge,
    json_response,
    router_at,
    services_of,
    sets_of,
)
from kemonoke.server.http.raw_bodies import answers_with
from kemonoke.server.http.schemas import Ok
from kemonoke.server.links import for_sharing

router = router_at("/api/rooms")


@router.post("")
async def create_room(body: schemas.NewRoom, request: Request) -> schemas.Joined:
    services, (token, key) = services_of(request), new_token()
    services.rates.new_rooms.spend(address_of(request.scope))
    room = await services.rooms.create(body.game, body.options or {}, body.name, key)
    return schemas.Joined(room.code, token)


@router.get("/{room}")
async def about_room(found: ThisRoom, request: Request) -> schemas.AboutRoom:
    services = services_of(request)
    base, game, membership = services.public_url, found.state.game, found.state.membership
    return schemas.AboutRoom(
        room=found.code,
        main_room=found.main.code,
        game=game.name,
        bots=tuple(game.bots.factories),
        link=base and f"{base}?room={found.code}",
        most_days=services.settings.keep_days,
        locked=membership.locked,
        people=tuple(m for m in membership.people() if m.id not in membership.watchers),
        watchers=tuple(m for m in membership.people() if m.id in membership.watchers),
    )


@router.get("/{room}/qr.svg", response_class=Response)
async def room_qr_code(found: ThisRoom, request: Request) -> Response:
    import segno  # Imported late, since a device that hosts for itself shows no code.

    charge(request, 3)
    base = services_of(request).public_url or str(request.base_url)[:300]
    image = io.BytesIO()
    code = segno.make_qr(for_sharing(f"{base}?room={found.code}"))
    code.save(image, kind="svg", light="white", omitsize=True)
    return Response(image.getvalue(), media_type="image/svg+xml")


@router.get("/{room}/cards", responses=answers_with("Guide"))
async def cards(found: ThisRoom, next: bool = False, member: int | None = None) -> Response:
    """The set of the latest match. With `next`, or before the first, the room's set; with
    `member`, the one that they will bring."""
    match = None if next or member is not None else found.state.match

    def guide() -> Response:
        return json_response((match.game if match else default_game(found.state, member)).guide())

    return await asyncio.to_thread(guide)


@router.put("/{room}/game")
async def change_game(body: schemas.GameChoice, you: You) -> Ok:
    """Each game keeps its own set, options and decks."""
    await you.submit(lobby.change_game, catalog.definition(body.game))
    return Ok()


@router.put("/{room}/set")
async def choose_set(body: schemas.SetChoice, you: You, request: Request) -> Ok:
    """The room takes a copy of it as it is now. Null is the built-in set."""
    you.room.state.must_be_host(you.member)
    is_ours = body.set == you.room.state.game.name
    await you.submit_with_sets(
        lobby.choose_set, await _copy(request, you, None if is_ours else body.set)
    )
    return Ok()


@router.put("/{room}/own-sets")
async def allow_own_sets(body: schemas.Allowing, you: You) -> Ok:
    await you.submit(lobby.allow_own_sets, body.allowed)
    return Ok()


@router.put("/{room}/members/{member}/deck")
async def choose_deck(member: int, body: schemas.ChosenDeck, you: You, request: Request) -> Ok:
    await you.submit_with_sets(
        lobby.choose_deck, member, body.deck, await _copy(request, you, body.set)
    )
    return Ok()


@router.patch("/{room}/options")
async def change_options(changes: schemas.OptionChanges, you: You) -> Ok:
    """Null puts an option back to its default."""
    await you.submit_with_sets(lobby.change_options, changes)
    return Ok()


@router.put("/{room}/keep")
async def keep_for(body: schemas.Keeping, you: You) -> Ok:
    """The room and its records are deleted so long after its last use; null for never."""
    await you.submit(lobby.keep_for, body.days)
    return Ok()


@router.post("/{room}/start")
async def start(you: You, body: schemas.Start | None = None) -> Ok:
    await you.submit_with_sets(lobby.start, body.first if body else None, you.room.presence.away())
    return Ok()


@router.post("/{room}/rematch")
async def ask_for_rematch(you: You) -> Ok:
    await you.submit(lobby.ask_for_rematch)
    return Ok()


async def _copy(request: Request, you: Caller, set_id: str | None) -> ChosenSet | None:
    if set_id is None:
        return None
    charge(request, 50, you)
    return await sets_of(request).playable_copy(set_id, you.room.state.game)
