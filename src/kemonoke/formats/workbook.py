"""An xlsx workbook, read as the CSV of its one sheet of cards, and written with drop-down lists."""

import datetime
import io
import warnings
from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import closing, nullcontext
from itertools import zip_longest
from typing import Any, Final
from zipfile import ZipFile

import openpyxl
from openpyxl.styles import Font
from openpyxl.utils import get_column_letter
from openpyxl.worksheet.datavalidation import DataValidation

from kemonoke.core.errors import KemonokeError
from kemonoke.core.localized import Localized
from kemonoke.core.messages import one_of, quoted
from kemonoke.formats.archive import check_unpacked_size, unpacked
from kemonoke.formats.sheet import MAX_COLUMNS, MAX_ROWS, as_text, find_header, placed, too_large

MAX_XML_BYTES: Final = 8_000_000
MAX_SHEETS: Final = 30

# A cell spoilt by its format or formula: the row, the column from 0, and the problem.
Flaw = tuple[int, int, Localized]


def text_of(archive: ZipFile, is_column: Callable[[str], bool]) -> str:
    """The sheet of cards as CSV. Flaws are reported only in the columns that will be read."""
    parts = [each for each in archive.infolist() if each.filename.endswith((".xml", ".rels"))]
    check_unpacked_size(parts, MAX_XML_BYTES)
    checked, has_formulas = io.BytesIO(), False
    with ZipFile(checked, "w") as copy:
        for name, xml in {part.filename: unpacked(archive, part) for part in parts}.items():
            copy.writestr(name, xml)
            has_formulas |= b"<f>" in xml or b"<f " in xml or b":f>" in xml

    sheets = {
        title: (text, flaws, found)
        for title, text, flaws in _sheets(checked, has_formulas=has_formulas)
        if (found := find_header(text))
    }
    if len(sheets) > 1:
        titles = one_of(map(quoted, sheets))
        raise KemonokeError(
            Localized(
                f"カードの表があるシートが{len(sheets)}つあります。1つにまとめてください",
                f"the cards could be on {titles}; put them all on one sheet",
            )
        )
    for text, flaws, (_, header_row, header) in sheets.values():
        if problems := [
            placed(row, header[at], problem)
            for row, at, problem in flaws
            if row > header_row and at < len(header) and is_column(header[at])
        ]:
            raise KemonokeError(*problems)
        return text
    return ""


def _sheets(file: io.BytesIO, *, has_formulas: bool) -> Iterator[tuple[str, str, list[Flaw]]]:
    def opened(*, values: bool) -> Any:
        with warnings.catch_warnings(action="ignore"):  # About styles and the like, all unused.
            return closing(openpyxl.load_workbook(file, read_only=True, data_only=values))

    with (
        opened(values=True) as book,
        opened(values=False) if has_formulas else nullcontext(book) as formulas,
    ):
        if len(book.worksheets) > MAX_SHEETS:
            raise KemonokeError(
                Localized(
                    f"シートは{MAX_SHEETS}枚までです", f"it has more than {MAX_SHEETS} sheets"
                )
            )
        for sheet, typed in zip(book.worksheets, formulas.worksheets, strict=True):
            table, flaws = [], list[Flaw]()
            both = zip_longest(_rows(sheet), _rows(typed) if has_formulas else (), fillvalue=())
            for row, (cells, sources) in enumerate(both, 1):
                table.append([cell.value for cell in cells])
                for at, (cell, source) in enumerate(zip_longest(cells, sources)):
                    flaws += [(row, at, flaw)] if (flaw := _flaw(cell, source)) else []
            yield sheet.title, as_text(table), flaws


def _rows(sheet: Any) -> Iterator[Sequence[Any]]:
    sheet.reset_dimensions()  # Some programs state them wrongly.
    with warnings.catch_warnings(action="ignore"):
        for number, cells in enumerate(sheet.iter_rows(), 1):
            if number > MAX_ROWS or len(cells) > MAX_COLUMNS:
                raise too_large()
            yield cells


def _flaw(cell: Any, source: Any) -> Localized | None:
    if isinstance(cell.value, datetime.date | datetime.time | datetime.timedelta):
        return Localized(
            "日付になっています。セルの書式を「文字列」にして入れ直してください",
            "it has become a date; format the cell as text and type it again",
        )
    if cell.data_type == "e":
        return Localized(
            f"エラー {cell.value} になっています", f"it holds the error {quoted(cell.value)}"
        )
    if source and source.data_type == "f" and cell.value is None and cell.data_type == "n":
        return Localized(
            "数式の結果が保存されていません。表計算ソフトで開いて保存し直してください",
            "its formula has no saved result; open the workbook and save it again",
        )
    return None


def workbook_of(table: Sequence[Sequence[object]], menus: Mapping[int, Sequence[object]]) -> bytes:
    """`menus` gives the keywords of some columns, by their number from 0."""
    book = openpyxl.Workbook()
    sheet = book.worksheets[0]
    for row in table:
        sheet.append(list(row))
    for at, cells in enumerate(sheet.iter_cols()):
        letter = get_column_letter(at + 1)
        longest = max(len(str(cell.value or "").encode("cp932", "replace")) for cell in cells)
        sheet.column_dimensions[letter].width = min(longest + 3, 60)
        cells[0].font = Font(bold=True)
        for cell in cells:
            if isinstance(cell.value, str):
                cell.data_type = "s"  # Or "#N/A" would be saved as an error.
        if at in menus:
            menu = DataValidation(type="list", formula1=f'"{",".join(map(str, menus[at]))}"')
            menu.add(f"{letter}2:{letter}{MAX_ROWS}")
            sheet.add_data_validation(menu)
    sheet.freeze_panes = "D2"
    file = io.BytesIO()
    book.save(file)
    return file.getvalue()
