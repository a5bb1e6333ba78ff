"""Sets as files: importing and downloading them."""

import asyncio
from contextlib import suppress
from dataclasses import replace
from typing import Annotated, Final
from urllib.parse import quote

from fastapi import Query, Request, Response

from kemonoke import catalog
from kemonoke.core.errors import NotFound
from kemonoke.core.localized import Language
from kemonoke.formats.set_files import FileType, file_of
from kemonoke.formats.set_format import AnySet
from kemonoke.server.http import set_schemas
from kemonoke.server.http.dependencies import (
    Token,
    Uploaded,
    charge,
    router_at,
    sets_of,
)
from kemonoke.server.http.raw_bodies import FILE_BODY
from kemonoke.server.http.schemas import Ok
from kemonoke.workshop import drafts
from kemonoke.workshop.repository import check_game

router = router_at("/api")

MEDIA_TYPES: Final = {
    "csv": "text/csv",
    "tsv": "text/tab-separated-values",
    "xlsx": "application/vnd.openxmlformats-officedocument.spreadsheetml.sheet",
    "zip": "application/zip",
}


@router.post("/sets/file", openapi_extra=FILE_BODY)
async def make_set_from_file(
    request: Request, file: Uploaded, name: Annotated[set_schemas.Title, Query()]
) -> set_schemas.SetMade:
    """The body is a CSV, TSV, xlsx or zip file."""
    cards = await sets_of(request).read_file(file)
    made = await sets_of(request).add(name, cards)
    return set_schemas.SetMade(*made, catalog.definition_for(cards).name)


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
