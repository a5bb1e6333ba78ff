"""A set as a file: CSV, TSV, xlsx, or a zip of its table and its pictures."""

import io
import posixpath
from collections.abc import Callable, Iterable, Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass, replace
from typing import Any, Literal, get_args
from zipfile import ZIP_DEFLATED, ZipFile

from kemonoke.core.errors import KemonokeError
from kemonoke.core.localized import Language, Localized
from kemonoke.core.messages import quoted
from kemonoke.formats import other_files
from kemonoke.formats.archive import is_archive, unpacking
from kemonoke.formats.bundle import TABLE_SUFFIXES, Member, members_of
from kemonoke.formats.set_format import S, SetFormat
from kemonoke.formats.sheet import Sheet, spelt, table_of
from kemonoke.formats.table import as_text, find_header, spellings
from kemonoke.formats.text import decode, encoding_named, encoding_of, folded

FileType = Literal["csv", "tsv", "xlsx", "zip"]


@dataclass(frozen=True, slots=True)
class Contents:
    text: str
    encoding: str | None
    """The one that the text was read in. A workbook has none to choose."""
    passed_over: Sequence[Localized] = ()
    files: Sequence[Member] = ()
    """The others in its zip."""
    folder: str = ""
    """Where the table is in its zip."""

    def unused_files(self, used: Iterable[Member]) -> list[Localized]:
        paths = {file.path for file in used}
        names = (quoted(file.path) for file in self.files if file.path not in paths)
        return [Localized(f"ファイル {name}", f"the file {name}") for name in names]


def contents_of(
    data: bytes, formats: Iterable[SetFormat[Any]], encoding: str | None = None
) -> Contents:
    """The kind of file is told from its content, not its name."""
    headings = {
        heading: column in each.number_columns
        for each in formats
        for heading, column in (spellings(each.fallback_headings) | spellings(each.columns)).items()
    }
    chosen = None if encoding is None else encoding_named(encoding)
    return _contents(data, headings, chosen, may_be_bundle=True)


def format_of(text: str, formats: Iterable[SetFormat[Any]]) -> SetFormat[Any]:
    """The format whose signature best fits the header."""
    found = find_header(text)
    headings = set(map(folded, found.cells)) if found else set()

    def fits(each: SetFormat[Any]) -> bool:
        return all(headings & {*map(folded, (c, *each.columns[c]))} for c in each.signature)

    return max(filter(fits, formats), key=lambda each: len(each.signature))


def is_download(text: str, sets: SetFormat[Any]) -> bool:
    """Whether its header is just as `file_of` writes it."""
    found = find_header(text)
    ours = [table_of((), sets.columns, language)[0] for language in get_args(Language)]
    return found is not None and [*found.cells] in ours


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
        from kemonoke.formats.workbook_export import workbook_of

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


def _contents(
    data: bytes, headings: Mapping[str, bool], encoding: str | None, *, may_be_bundle: bool = False
) -> Contents:
    other_files.check_first_bytes(data)
    if not is_archive(data):
        encoding = encoding or encoding_of(data)
        return Contents(decode(data, encoding), encoding)
    with unpacking(data) as archive:
        other_files.check_members(archive)
        if "[Content_Types].xml" not in archive.namelist() and may_be_bundle:
            members = members_of(archive)
        else:
            from kemonoke.formats.workbook import text_of  # Imported late, since openpyxl is slow.

            text, passed_over = text_of(archive, headings)
            return Contents(text, None, passed_over)
    table, contents = _table_among(members, lambda each: _contents(each.data, headings, encoding))
    files = [member for member in members if member is not table]
    return replace(contents, files=files, folder=posixpath.dirname(table.path))


def _table_among(
    members: Sequence[Member], read: Callable[[Member], Contents]
) -> tuple[Member, Contents]:
    """Where there are several, the one with a header. The rest may be deck lists or notes."""
    tables = [member for member in members if member.suffix in TABLE_SUFFIXES]
    if len(tables) == 1:
        return tables[0], read(tables[0])
    found = []
    # Excel saves "Unicode Text" as .txt.
    for member in tables or [member for member in members if member.suffix == ".txt"]:
        with suppress(KemonokeError):
            contents = read(member)
            found += [(member, contents)] if find_header(contents.text) else []
    if len(found) == 1:
        return found[0]
    for member in () if tables else members:
        if kind := other_files.BY_SUFFIX.get(member.suffix):
            raise other_files.not_a_table(kind).within(quoted(member.path))
    problem = Localized(
        f"zip には CSV、TSV、xlsx の表を1つだけ入れます（いま{len(tables)}つ）",
        f"an archive holds one CSV, TSV or xlsx table, not {len(tables)}",
    )
    names = ", ".join(quoted(member.path) for member in tables[:5])
    raise KemonokeError(problem + (names and f": {names}"))
