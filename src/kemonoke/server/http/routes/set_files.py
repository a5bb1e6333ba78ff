"""Sets as files: previewing, importing and downloading them."""

import asyncio
from contextlib import suppress
from dataclasses import dataclass, replace
from typing import Annotated, Final
from urllib.parse import quote

from fastapi import Query, Request, Response

from kemonoke import catalog
from kemonoke.core.errors import NotFound
from kemonoke.core.localized import Language, Localized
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
from kemonoke.workshop.uploads import Upload

router = router_at("/api")

MEDIA_TYPES: Final = {
    "csv": "text/csv",
    "tsv": "text/tab-separated-values",
    "xlsx": "application/vnd.openxmlformats-officedocument.spreadsheetml.sheet",
    "zip": "application/zip",
}

Encoding = Annotated[
    str | None, Query(max_length=40, description="That of its text. By default it is guessed.")
]
Draft = Annotated[
    bool, Query(description="Whether to take a set that is unfinished or lacks pictures.")
]


@dataclass(frozen=True, slots=True)
class PreviewCard:
    id: str
    name: str
    name_en: str | None


@dataclass(frozen=True, slots=True)
class FilePreview:
    game: str
    encoding: str | None
    """The one that its text was read in. A workbook has none."""
    cards: list[PreviewCard]
    columns: list[str]
    """The headings that were read."""
    pictures: int
    passed_over: list[Localized]
    problems: list[Localized]
    """What must be mended before the set can be played."""


@router.post("/file-previews", openapi_extra=FILE_BODY)
async def preview_file(request: Request, file: Uploaded, encoding: Encoding = None) -> FilePreview:
    """What importing this file with `draft=true` would give. Nothing is kept."""
    upload = await sets_of(request).preview_file(file, encoding, draft=True)
    return await asyncio.to_thread(_preview, upload)


def _preview(upload: Upload) -> FilePreview:
    game = catalog.definition_for(upload.cards)
    cards = {(pile, card.id): card for pile, card in game.sets.cards_in(upload.cards)}
    missing = (
        Localized(
            f"{card}の絵 {name}（ファイルがありません。表といっしょに zip に入れます）",
            f"{name}, the picture of {card}, which is missing; zip it with the table",
        )
        for name, card in upload.left_out.items()
    )
    problems = [
        f"{cards[each.pile, each.card].name}: " + each.text
        if each.pile and each.card
        else each.text
        for each in drafts.problems_of(game.sets, upload.cards)
    ]
    return FilePreview(
        game.name,
        upload.encoding,
        [
            PreviewCard(card.id, card.name, getattr(card, "name_en", None) or None)
            for card in cards.values()
        ],
        upload.headings,
        len(upload.pictures),
        [*missing, *upload.passed_over],
        problems,
    )


@router.post("/sets/file", openapi_extra=FILE_BODY)
async def make_set_from_file(
    request: Request,
    file: Uploaded,
    name: Annotated[set_schemas.Title, Query()],
    encoding: Encoding = None,
    draft: Draft = False,
) -> set_schemas.SetMade:
    """The body is a CSV, TSV, xlsx or zip file."""
    cards = await sets_of(request).read_file(file, encoding, draft=draft)
    made = await sets_of(request).add(name, cards)
    return set_schemas.SetMade(*made, catalog.definition_for(cards).name)


@router.put("/sets/{set_id}/file", openapi_extra=FILE_BODY)
async def replace_cards(
    set_id: str,
    request: Request,
    token: Token,
    file: Uploaded,
    encoding: Encoding = None,
    draft: Draft = False,
) -> Ok:
    repository = sets_of(request)
    game = (await repository.get_as_maker(set_id, token)).game
    cards = await repository.read_file(file, encoding, draft=draft)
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
