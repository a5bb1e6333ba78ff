"""Owners' sets: making them, their files and their pictures."""

import asyncio
from contextlib import suppress
from dataclasses import replace
from typing import Annotated, Final
from urllib.parse import quote

from fastapi import Depends, Query, Request, Response

from kemonoke.core.errors import NotFound
from kemonoke.core.localized import Language
from kemonoke.formats.set_files import AnySet, Format, file_of
from kemonoke.server.access import Done
from kemonoke.server.http import set_schemas as wire
from kemonoke.server.http.dependencies import (
    Token,
    charge,
    gate_of,
    json_answer,
    router_at,
    shelf_of,
)
from kemonoke.server.http.middleware import address_of
from kemonoke.workshop import drafts

router = router_at("/api")

BYTES_AN_UPLOAD: Final = 200_000
MEDIA_TYPES: Final = {
    "csv": "text/csv",
    "tsv": "text/tab-separated-values",
    "xlsx": "application/vnd.openxmlformats-officedocument.spreadsheetml.sheet",
    "zip": "application/zip",
}


async def _upload(request: Request) -> bytes:
    body = await request.body()
    gate_of(request).uploads.spend(address_of(request.scope), 1 + len(body) // BYTES_AN_UPLOAD)
    return body


Uploaded = Annotated[bytes, Depends(_upload)]


@router.post("/sets")
async def make_set(body: wire.NewSet, request: Request, _: Uploaded) -> wire.SetMade:
    """A copy of any set, or a blank one."""
    original = (await shelf_of(request).get(body.copy_of)).cards
    cards = drafts.blank(drafts.game_of(original)) if body.blank else original
    return await _made(request, body.name, cards)


@router.post("/sets/file")
async def make_set_from_file(
    request: Request, file: Uploaded, name: Annotated[wire.Title, Query()]
) -> wire.SetMade:
    """The body is a CSV, TSV, xlsx or zip file."""
    return await _made(request, name, await shelf_of(request).read_file(file))


@router.get("/sets/{set_id}", response_model=wire.SetPage)
async def read_set(set_id: str, request: Request, token: Token) -> Response:
    charge(request, 10)
    kept = await shelf_of(request).get(set_id)
    base = gate_of(request).rooms.settings.public_url

    def page() -> Response:
        guide, problems = drafts.guide_to(kept.cards), drafts.problems_of(kept.cards)
        is_yours = kept.is_made_with(token)
        return json_answer(
            wire.SetPage(set_id, kept.name, is_yours, base, kept.cards, guide, problems)
        )

    return await asyncio.to_thread(page)


@router.patch("/sets/{set_id}")
async def rename_set(set_id: str, body: wire.Naming, request: Request, token: Token) -> Done:
    charge(request, 5)
    await shelf_of(request).change(set_id, token, lambda kept: replace(kept, name=body.name))
    return {"ok": True}


@router.delete("/sets/{set_id}")
async def delete_set(set_id: str, request: Request, token: Token) -> Done:
    """Rooms and records keep their own copies."""
    charge(request, 5)
    await shelf_of(request).remove(set_id, token)
    return {"ok": True}


@router.put("/sets/{set_id}/file")
async def replace_cards(set_id: str, request: Request, token: Token, file: Uploaded) -> Done:
    shelf = shelf_of(request)
    game = drafts.game_of((await shelf.own(set_id, token)).cards)
    cards = await shelf.read_file(file)
    drafts.check_game(cards, game)
    await shelf.change(set_id, token, lambda kept: replace(kept, cards=cards))
    return {"ok": True}


@router.get("/sets/{set_id}/file", response_class=Response)
async def download_set(
    set_id: str, request: Request, format: Format = "zip", language: Language = "en"
) -> Response:
    """Only a zip holds the pictures too."""
    kept = await shelf_of(request).get(set_id)
    return await _download(request, kept.name or set_id, kept.cards, format, language)


@router.get("/games/{game}/template", response_class=Response)
async def download_template(
    game: str, request: Request, format: Format = "xlsx", language: Language = "en"
) -> Response:
    return await _download(request, f"{game}-template", drafts.template(game), format, language)


@router.post("/sets/{set_id}/pictures")
async def add_picture(set_id: str, request: Request, token: Token, file: Uploaded) -> wire.Kept:
    """The body is a PNG, JPEG or WebP picture. Gives its name, for a card's `picture`."""
    await shelf_of(request).own(set_id, token)
    return wire.Kept(await shelf_of(request).add_picture(file))


@router.get("/pictures/{name}", response_class=Response)
async def picture(name: str, request: Request) -> Response:
    charge(request, 1)
    return Response(await shelf_of(request).picture(name), media_type="image/webp")


async def _made(request: Request, name: str, cards: AnySet) -> wire.SetMade:
    return wire.SetMade(*await shelf_of(request).add(name, cards), drafts.game_of(cards))


async def _download(
    request: Request, name: str, cards: AnySet, form: Format, language: Language
) -> Response:
    charge(request, 100)
    pictures = {}
    for each in sorted(drafts.pictures_in(cards)) if form == "zip" else ():
        with suppress(NotFound):
            pictures[each] = await shelf_of(request).picture(each)
    file = await asyncio.to_thread(file_of, cards, form, language, pictures)
    disposition = f"attachment; filename*=UTF-8''{quote(name, safe='')}.{form}"
    return Response(
        file, media_type=MEDIA_TYPES[form], headers={"Content-Disposition": disposition}
    )
