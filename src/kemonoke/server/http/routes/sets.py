"""Owners' sets: making them, and their pictures."""

import asyncio
from dataclasses import replace

from fastapi import Request, Response

from kemonoke.server.http import set_schemas
from kemonoke.server.http.dependencies import (
    Token,
    Uploaded,
    charge,
    json_response,
    router_at,
    services_of,
    sets_of,
)
from kemonoke.server.http.raw_bodies import FILE_BODY
from kemonoke.server.http.schemas import Ok
from kemonoke.workshop import drafts

router = router_at("/api")


@router.post("/sets")
async def make_set(body: set_schemas.NewSet, request: Request, _: Uploaded) -> set_schemas.SetMade:
    """A copy of any set, or a blank one."""
    original = await sets_of(request).get(body.copy_of)
    cards = original.game.sets.blank() if body.blank else original.cards
    made = await sets_of(request).add(body.name, cards, body.token)
    return set_schemas.SetMade(*made, original.game.name)


@router.get("/sets/{set_id}", response_model=set_schemas.SET_PAGE)
async def read_set(set_id: str, request: Request, token: Token) -> Response:
    charge(request, 10)
    stored = await sets_of(request).get(set_id)
    base = services_of(request).public_url

    def page() -> Response:
        sets = stored.game.sets
        guide, problems = sets.guide(stored.cards), drafts.problems_of(sets, stored.cards)
        is_yours = stored.is_made_with(token)
        return json_response(
            set_schemas.SetPage(set_id, stored.name, is_yours, base, stored.cards, guide, problems)
        )

    return await asyncio.to_thread(page)


@router.patch("/sets/{set_id}")
async def rename_set(set_id: str, body: set_schemas.Naming, request: Request, token: Token) -> Ok:
    charge(request, 5)
    await sets_of(request).change(set_id, token, lambda stored: replace(stored, name=body.name))
    return Ok()


@router.delete("/sets/{set_id}")
async def delete_set(set_id: str, request: Request, token: Token) -> Ok:
    """Rooms and records keep their own copies, and its maker can restore it for a while."""
    charge(request, 5)
    await sets_of(request).remove(set_id, token)
    return Ok()


@router.post("/sets/{set_id}/pictures", openapi_extra=FILE_BODY)
async def add_picture(
    set_id: str, request: Request, token: Token, file: Uploaded
) -> set_schemas.Stored:
    """The body is a PNG, JPEG or WebP picture. Gives its name, for a card's `picture`."""
    await sets_of(request).get_as_maker(set_id, token)
    return set_schemas.Stored(await sets_of(request).add_picture(file))


@router.get("/pictures/{name}", response_class=Response)
async def picture(name: str, request: Request) -> Response:
    charge(request, 1)
    return Response(await sets_of(request).picture(name), media_type="image/webp")
