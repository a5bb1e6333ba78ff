"""Owners' sets: making them, their files and their pictures."""

import asyncio
from contextlib import suppress
from dataclasses import replace
from typing import Annotated, Final
from urllib.parse import quote

from fastapi import Depends, Query, Request, Response

from kemonoke import catalog
from kemonoke.core.errors import NotFound
from kemonoke.core.localized import Language
from kemonoke.formats.set_files import FileType, file_of
from kemonoke.formats.set_format import AnySet
from kemonoke.server.access import address_of
from kemonoke.server.http import set_schemas
from kemonoke.server.http.dependencies import (
    Token,
    charge,
    json_response,
    router_at,
    services_of,
    sets_of,
)
from kemonoke.server.http.raw_bodies import FILE_BODY
from kemonoke.server.http.schemas import Ok
from kemonoke.workshop import drafts
from kemonoke.workshop.repository import check_game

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
    services_of(request).rates.uploads.spend(
        address_of(request.scope), 1 + len(body) // BYTES_AN_UPLOAD
    )
    return body


Uploaded = Annotated[bytes, Depends(_upload)]


@router.post("/sets")
async def make_set(body: set_schemas.NewSet, request: Request, _: Uploaded) -> set_schemas.SetMade:
    """A copy of any set, or a blank one."""
    original = await sets_of(request).get(body.copy_of)
    cards = original.game.sets.blank() if body.blank else original.cards
    return await _made(request, body.name, cards)


@router.post("/sets/file", openapi_extra=FILE_BODY)
async def make_set_from_file(
    request: Request, file: Uploaded, name: Annotated[set_schemas.Title, Query()]
) -> set_schemas.SetMade:
    """The body is a CSV, TSV, xlsx or zip file."""
    return await _made(request, name, await sets_of(request).read_file(file))


@router.get("/sets/{set_id}", response_model=set_schemas.SET_PAGE)
async def read_set(set_id: str, request: Request, token: Token) -> Response:
    charge(request, 10)
    stored = await sets_of(request).get(set_id)
    base = services_of(request).settings.public_url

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
    """Rooms and records keep their own copies."""
    charge(request, 5)
    await sets_of(request).remove(set_id, token)
    return Ok()


@router.put("/sets/{set_id}/file", openapi_extra=FILE_BODY)
async def replace_cards(set_id: str, request: Request, token: Token, file: Uploaded) -> Ok:
    repository = sets_of(request)
    game = (await repository.get_as_maker(set_id, token)).game
    cards = await repository.read_file(file)
    check_game(cards, game)
    await repository.change(set_id, token, lambda stored: replace(stored, cards=cards))
    return Ok()


@router.get("/sets/{set_id}/file", response_class=Response)
async def download_set(
    set_id: str, request: Request, format: FileType = "zip", language: Language = "en"
) -> Response:
    """Only a zip holds the pictures too."""
    stored = await sets_of(request).get(set_id)
    return await _download(request, stored.name or set_id, stored.cards, format, language)


@router.get("/games/{game}/template", response_class=Response)
async def download_template(
    game: str, request: Request, format: FileType = "xlsx", language: Language = "en"
) -> Response:
    template = catalog.definition(game).sets.template()
    return await _download(request, f"{game}-template", template, format, language)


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


async def _made(request: Request, name: str, cards: AnySet) -> set_schemas.SetMade:
    return set_schemas.SetMade(
        *await sets_of(request).add(name, cards), catalog.definition_for(cards).name
    )


async def _download(
    request: Request, name: str, cards: AnySet, form: FileType, language: Language
) -> Response:
    charge(request, 100)
    sets, pictures = catalog.definition_for(cards).sets, {}
    for each in drafts.uploaded_pictures(sets, cards) if form == "zip" else ():
        with suppress(NotFound):
            pictures[each] = await sets_of(request).picture(each)
    file = await asyncio.to_thread(file_of, sets, cards, form, language, pictures)
    disposition = f"attachment; filename*=UTF-8''{quote(name, safe='')}.{form}"
    return Response(
        file, media_type=MEDIA_TYPES[form], headers={"Content-Disposition": disposition}
    )
