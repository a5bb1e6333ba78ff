"""An xlsx workbook, read as the CSV of its one sheet of cards."""

import io
import re
import warnings
from collections.abc import Container, Iterator, Mapping, Sequence
from contextlib import closing, nullcontext
from itertools import islice, zip_longest
from typing import Any, Final, NamedTuple
from zipfile import ZipFile

import openpyxl
from openpyxl.worksheet.cell_range import CellRange

from kemonoke.core.errors import KemonokeError
from kemonoke.core.localized import Localized
from kemonoke.core.messages import one_of, quoted
from kemonoke.formats.archive import check_unpacked_size, unpacked
from kemonoke.formats.table import (
    MAX_COLUMNS,
    MAX_ROWS,
    MAX_TITLE_ROWS,
    as_text,
    find_header,
    placed,
    too_large,
)
from kemonoke.formats.text import folded
from kemonoke.formats.workbook_cells import flaw_of, shown, with_escapes_kept
from kemonoke.formats.workbook_merges import merged_cells

MAX_XML_BYTES: Final = 25_000_000
MAX_SHEETS: Final = 30
_LAST_ROW: Final = 1_048_576
# Excel's "Strict Open XML" has namespaces of its own, which openpyxl does not know.
_STRICT: Final = re.compile(rb'(?<=")http://purl\.oclc\.org/ooxml/(\w+)/')
_USUAL: Final = rb"http://schemas.openxmlformats.org/\1/2006/"
_MERGED: Final = Localized(
    "左のセルと結合されているので、空として読みました",
    "it is merged with the cell to its left, and so was read as empty",
)

Headings = Mapping[str, bool]
"""By each folded heading that will be read, whether its column holds numbers."""


class _Cell(NamedTuple):
    text: str = ""
    value: str = ""
    """The text without its number format."""
    flaw: Localized | None = None
    is_merged_from_above: bool = False
    merged_from: int | None = None
    """The first column of the merged cell that covers it, if that is to its left."""


_Grid = list[list[_Cell]]
_EMPTY: Final = _Cell()


def text_of(archive: ZipFile, headings: Headings) -> tuple[str, list[Localized]]:
    """The sheet of cards as CSV, and what was passed over."""
    parts = _xml_parts(archive)
    has_formulas = any(mark in xml for xml in parts.values() for mark in (b"<f>", b"<f ", b":f>"))
    # openpyxl warns about styles and the like, which are all unused.
    with (
        warnings.catch_warnings(action="ignore"),
        _opened(parts, values=True) as book,
        _opened(parts, values=False) if has_formulas else nullcontext() as formulas,
    ):
        sheet, others = _choose_sheet(book.worksheets)
        if sheet is None:
            return "", []
        grid = list(_grid(sheet, formulas and formulas[sheet.title]))
    _spread_merged_cells(grid, merged_cells(parts, sheet.title))
    passed_over = [
        Localized(f"シート {quoted(title)}", f"the sheet {quoted(title)}") for title in others
    ]
    if any("/media/" in name for name in archive.namelist()):
        passed_over.append(
            Localized(
                "ブックにはりつけた絵（絵は表といっしょに zip に入れます）",
                "the pictures inside the workbook; zip pictures beside it instead",
            )
        )
    text, unread = _as_csv(grid, headings)
    return text, unread + passed_over


def _xml_parts(archive: ZipFile) -> dict[str, bytes]:
    members = [each for each in archive.infolist() if each.filename.endswith((".xml", ".rels"))]
    check_unpacked_size(members, MAX_XML_BYTES)
    return {each.filename: _STRICT.sub(_USUAL, unpacked(archive, each)) for each in members}


def _opened(parts: Mapping[str, bytes], *, values: bool) -> Any:
    """From a copy, so that openpyxl unpacks nothing whose size has not been checked."""
    file = io.BytesIO()
    with ZipFile(file, "w") as copy:
        for name, xml in parts.items():
            copy.writestr(name, with_escapes_kept(xml) if "sharedstrings" in name.lower() else xml)
    return closing(openpyxl.load_workbook(file, read_only=True, data_only=values, keep_links=False))


def _choose_sheet(sheets: Sequence[Any]) -> tuple[Any, list[str]]:
    """The visible sheet that has a header, or None; and the titles of the others in use."""
    if len(sheets) > MAX_SHEETS:
        raise KemonokeError(
            Localized(f"シートは{MAX_SHEETS}枚までです", f"it has more than {MAX_SHEETS} sheets")
        )
    tops = {
        sheet: as_text(map(shown, row) for row in islice(_rows(sheet), MAX_TITLE_ROWS))
        for sheet in sheets
    }
    with_cards = [sheet for sheet, top in tops.items() if find_header(top)]
    with_cards = [sheet for sheet in with_cards if sheet.sheet_state == "visible"] or with_cards
    if len(with_cards) > 1:
        titles = [quoted(sheet.title) for sheet in with_cards]
        raise KemonokeError(
            Localized(
                f"カードの表がシート {'、'.join(titles)} にあります。1つにまとめてください",
                f"the cards could be on {one_of(titles)}; put them all on one sheet",
            )
        )
    in_use = [sheet for sheet, top in tops.items() if top.strip(',"\r\n')]
    return next(iter(with_cards), None), [each.title for each in in_use if each not in with_cards]


def _rows(sheet: Any) -> Iterator[Sequence[Any]]:
    sheet.reset_dimensions()  # Some programs state them wrongly.
    return islice(sheet.iter_rows(), _LAST_ROW)


def _grid(sheet: Any, formulas: Any) -> Iterator[list[_Cell]]:
    both = zip_longest(_rows(sheet), _rows(formulas) if formulas else (), fillvalue=())
    for number, (cells, sources) in enumerate(both, 1):
        # Cells that are only coloured or ruled may reach the sheet's very end.
        beyond = cells if number > MAX_ROWS else cells[MAX_COLUMNS:]
        if any(cell.value is not None for cell in beyond):
            raise too_large()
        if number <= MAX_ROWS:
            yield [
                _Cell(shown(cell), shown(cell, formatted=False), flaw_of(cell, source))
                for cell, source in islice(zip_longest(cells, sources), MAX_COLUMNS)
            ]


def _spread_merged_cells(grid: _Grid, merged: Sequence[CellRange]) -> None:
    """A merged cell counts for each of its rows. Its text stands only in its first column."""
    for area in merged:
        left, right = area.min_col - 1, min(area.max_col, MAX_COLUMNS)
        rows = grid[area.min_row - 1 : area.max_row]
        if not rows or left >= len(rows[0]):
            continue
        first = rows[0][left]
        for row in rows:
            row.extend([_EMPTY] * (right - len(row)))
            row[left] = first._replace(is_merged_from_above=row is not rows[0])
            row[left + 1 : right] = [_Cell(value=first.value, merged_from=left)] * (
                right - left - 1
            )


def _as_csv(grid: _Grid, headings: Headings) -> tuple[str, list[Localized]]:
    """Also gives what was passed over. Flaws count only in the columns that will be read."""
    table = [[cell.text for cell in row] for row in grid]
    header, problems, unread = find_header(as_text(table)), [], []
    if header is None:
        return "", []
    read = {at: heading for at, heading in enumerate(header.cells) if folded(heading) in headings}
    numbers = {at for at, heading in read.items() if headings[folded(heading)]}
    for number, row in islice(enumerate(grid, 1), header.row, None):
        cells = [(at, cell) for at, cell in enumerate(row) if at in read]
        problems += [placed(number, read[at], cell.flaw) for at, cell in cells if cell.flaw]
        own = [cell for _, cell in cells if cell.text and not cell.is_merged_from_above]
        covered = [at for at, cell in cells if cell.merged_from is not None and cell.value]
        if len(own) == 1 and len(covered) > 1:
            title = quoted(own[0].text)
            unread.append(
                Localized(f"{number}行めの小見出し {title}", f"row {number}, a subheading: {title}")
            )
            own = []
        # A card that is two rows tall is still one card.
        table[number - 1] = _values(row, numbers) if own else []
        unread += [
            placed(number, read[at], _MERGED) for at in covered if own and not table[number - 1][at]
        ]
    if problems:
        raise KemonokeError(*problems)
    # A note to the right of the table has no heading, but unlike in a CSV it is no stray comma.
    table[header.row - 1] += [""] * (max(map(len, table)) - len(header.cells))
    return as_text(table), unread


def _values(row: Sequence[_Cell], numbers: Container[int]) -> list[str]:
    """A number merged across columns of numbers, such as the table sizes, fills them all."""
    return [
        cell.value
        if at in numbers and (cell.merged_from is None or cell.merged_from in numbers)
        else cell.text
        for at, cell in enumerate(row)
    ]
