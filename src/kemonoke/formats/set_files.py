"""A set of either game as a file: CSV, TSV, xlsx, or a zip of its table and its pictures."""

import io
from collections.abc import Mapping
from dataclasses import dataclass, field
from pathlib import PurePosixPath
from typing import Final, Literal
from zipfile import ZIP_DEFLATED, ZipFile, ZipInfo

from kemonoke.core.errors import KemonokeError
from kemonoke.core.localized import Language, Localized
from kemonoke.formats.archive import check_unpacked_size, is_archive, unpacked, unpacking
from kemonoke.formats.pictures import is_picture_file
from kemonoke.formats.sheet import Sheet, as_text, spelt, table_of
from kemonoke.formats.text import MAX_BYTES, composed, decode, folded
from kemonoke.games.kemono.cards import set_format as card_sets
from kemonoke.games.kemono.cards.card_set import CardSet
from kemonoke.games.tsumi.cards import set_format as tile_sets
from kemonoke.games.tsumi.cards.tiles import TileSet

AnySet = CardSet | TileSet
Format = Literal["csv", "tsv", "xlsx", "zip"]

MAX_UNPACKED_BYTES: Final = 2 * MAX_BYTES
_HEADINGS: Final = {
    folded(heading)
    for columns in (card_sets.COLUMNS, tile_sets.COLUMNS)
    for name, others in columns.items()
    for heading in (name, *others)
}


@dataclass(frozen=True, slots=True)
class Contents:
    text: str
    pictures: Mapping[str, bytes] = field(default_factory=dict)
    """By file name, without the folder."""


def contents_of(data: bytes, *, may_be_bundle: bool = True) -> Contents:
    """Told apart by what is in it, not by its name."""
    if not is_archive(data):
        return Contents(decode(data))
    with unpacking(data) as archive:
        if "[Content_Types].xml" not in archive.NameToInfo and may_be_bundle:
            return _bundle(archive)
        from kemonoke.formats.workbook import text_of  # Here, since openpyxl is slow to import.

        return Contents(text_of(archive, lambda heading: folded(heading) in _HEADINGS))


def read_set(text: str) -> AnySet:
    is_kemono = card_sets.is_card_set(text)
    return card_sets.read_card_set(text) if is_kemono else tile_sets.read_tile_set(text)


def as_it_would_be_read(cards: AnySet) -> AnySet:
    """What its file would give back, playable or not. Refuses what no cell could hold."""
    columns = card_sets.COLUMNS if isinstance(cards, CardSet) else tile_sets.COLUMNS
    sheet = Sheet(as_text(_table(cards, "en")), columns)
    read, _ = card_sets.cards_in(sheet) if isinstance(cards, CardSet) else tile_sets.tiles_in(sheet)
    sheet.finish_without_rows()
    return read


def file_of(
    cards: AnySet, form: Format, language: Language, pictures: Mapping[str, bytes]
) -> bytes:
    table = _table(cards, language)
    if form == "xlsx":
        from kemonoke.formats.workbook import workbook_of

        return workbook_of(table, _menus(cards, language))
    # Without the mark, Excel takes UTF-8 for the system's own encoding.
    text = as_text(table, "\t" if form == "tsv" else ",").encode("utf-8-sig")
    if form != "zip":
        return text
    file = io.BytesIO()
    with ZipFile(file, "w") as archive:
        archive.writestr("cards.csv", text, ZIP_DEFLATED)
        for name, picture in pictures.items():
            archive.writestr(f"pictures/{name}", picture)
    return file.getvalue()


def _table(cards: AnySet, language: Language) -> list[list[object]]:
    if isinstance(cards, CardSet):
        return table_of(card_sets.card_cells(cards, language), card_sets.COLUMNS, language)
    return table_of(tile_sets.tile_set_cells(cards, language), tile_sets.COLUMNS, language)


def _menus(cards: AnySet, language: Language) -> dict[int, list[object]]:
    of_cards = (card_sets.COLUMNS, card_sets.KEYWORDS)
    columns, keywords = (
        of_cards if isinstance(cards, CardSet) else (tile_sets.COLUMNS, tile_sets.KEYWORDS)
    )
    return {
        list(columns).index(column): [spelt(value, words, language) for value in words]
        for column, words in keywords.items()
    }


def _bundle(archive: ZipFile) -> Contents:
    # Names that begin with a dot or ~$ are the notes of macOS and the locks of Excel.
    members = [each for each in archive.filelist if not _name(each).startswith((".", "~$"))]
    tables = [each for each in members if _name(each).lower().endswith((".csv", ".tsv", ".xlsx"))]
    pictures = [each for each in members if is_picture_file(_name(each))]
    if len(tables) != 1:
        raise KemonokeError(
            Localized(
                f"zip には CSV、TSV、xlsx の表を1つだけ入れます（いま{len(tables)}つ）",
                f"an archive holds one CSV, TSV or xlsx table, not {len(tables)}",
            )
        )
    if len(set(map(_name, pictures))) < len(pictures):
        raise KemonokeError(
            Localized("同じ名前の絵が2つあります", "two of its pictures have the same name")
        )
    check_unpacked_size(tables + pictures, MAX_UNPACKED_BYTES)
    text = contents_of(unpacked(archive, tables[0]), may_be_bundle=False).text
    return Contents(text, {_name(each): unpacked(archive, each) for each in pictures})


def _name(member: ZipInfo) -> str:
    name, is_marked_utf_8 = member.filename, member.flag_bits & 0x800
    if not is_marked_utf_8:
        name = decode(name.encode("cp437"))  # Windows writes CP932, and macOS unmarked UTF-8.
    return composed(PurePosixPath(name.replace("\\", "/")).name)
