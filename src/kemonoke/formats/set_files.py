"""A set as a file: CSV, TSV, xlsx, or a zip of its table and its pictures."""

import io
from collections.abc import Container, Iterable, Mapping
from dataclasses import dataclass, field
from pathlib import PurePosixPath
from typing import Any, Final, Literal
from zipfile import ZIP_DEFLATED, ZipFile, ZipInfo

from kemonoke.core.errors import KemonokeError
from kemonoke.core.localized import Language, Localized
from kemonoke.formats.archive import check_unpacked_size, is_archive, unpacked, unpacking
from kemonoke.formats.pictures import is_picture_file
from kemonoke.formats.set_format import S, SetFormat
from kemonoke.formats.sheet import Sheet, as_text, find_header, spelt, table_of
from kemonoke.formats.text import MAX_BYTES, composed, decode, folded

FileType = Literal["csv", "tsv", "xlsx", "zip"]

MAX_UNPACKED_BYTES: Final = 2 * MAX_BYTES


@dataclass(frozen=True, slots=True)
class Contents:
    text: str
    pictures: Mapping[str, bytes] = field(default_factory=dict)
    """By file name, without the folder."""


def contents_of(data: bytes, formats: Iterable[SetFormat[Any]]) -> Contents:
    """The kind of file is told from its content, not its name."""
    headings = {
        folded(heading)
        for each in formats
        for name, others in each.columns.items()
        for heading in (name, *others)
    }
    return _contents(data, headings, may_be_bundle=True)


def format_of(text: str, formats: Iterable[SetFormat[Any]]) -> SetFormat[Any]:
    """The format whose signature best fits the header."""
    found = find_header(text)
    headings = set(map(folded, found[2])) if found else set()

    def fits(each: SetFormat[Any]) -> bool:
        return all(headings & {*map(folded, (c, *each.columns[c]))} for c in each.signature)

    return max(filter(fits, formats), key=lambda each: len(each.signature))


def round_trip(sets: SetFormat[S], cards: S) -> S:
    """Writes the set as rows and reads it back. Raises KemonokeError for what no cell can hold."""
    sheet = Sheet(as_text(table_of(sets.cells(cards, "en"), sets.columns, "en")), sets.columns)
    read, _ = sets.parse(sheet)
    sheet.finish_without_rows()
    return read


def file_of(
    sets: SetFormat[S], cards: S, form: FileType, language: Language, pictures: Mapping[str, bytes]
) -> bytes:
    table = table_of(sets.cells(cards, language), sets.columns, language)
    if form == "xlsx":
        from kemonoke.formats.workbook import workbook_of

        return workbook_of(table, _menus(sets, language))
    # Without a byte order mark, Excel takes UTF-8 for the system's own encoding.
    text = as_text(table, "\t" if form == "tsv" else ",").encode("utf-8-sig")
    if form != "zip":
        return text
    file = io.BytesIO()
    with ZipFile(file, "w") as archive:
        archive.writestr("cards.csv", text, ZIP_DEFLATED)
        for name, picture in pictures.items():
            archive.writestr(f"pictures/{name}", picture)
    return file.getvalue()


def _menus(sets: SetFormat[Any], language: Language) -> dict[int, list[object]]:
    return {
        list(sets.columns).index(column): [spelt(value, words, language) for value in words]
        for column, words in sets.keywords.items()
    }


def _contents(data: bytes, headings: Container[str], *, may_be_bundle: bool) -> Contents:
    if not is_archive(data):
        return Contents(decode(data))
    with unpacking(data) as archive:
        if "[Content_Types].xml" not in archive.namelist() and may_be_bundle:
            return _bundle(archive, headings)
        from kemonoke.formats.workbook import text_of  # Imported late, since openpyxl is slow.

        return Contents(text_of(archive, lambda heading: folded(heading) in headings))


def _bundle(archive: ZipFile, headings: Container[str]) -> Contents:
    # Names that begin with a dot or ~$ are macOS's metadata and Excel's lock files.
    members = [each for each in archive.infolist() if not _name(each).startswith((".", "~$"))]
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
    text = _contents(unpacked(archive, tables[0]), headings, may_be_bundle=False).text
    return Contents(text, {_name(each): unpacked(archive, each) for each in pictures})


def _name(member: ZipInfo) -> str:
    name, is_marked_utf_8 = member.filename, member.flag_bits & 0x800
    if not is_marked_utf_8:
        name = decode(name.encode("cp437"))  # Windows writes CP932, and macOS unmarked UTF-8.
    return composed(PurePosixPath(name.replace("\\", "/")).name)
