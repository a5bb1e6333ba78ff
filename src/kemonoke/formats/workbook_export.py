"""Writes a table as an xlsx workbook, with drop-down lists."""

import io
from collections.abc import Mapping, Sequence

import openpyxl
from openpyxl.styles import Font
from openpyxl.utils import get_column_letter
from openpyxl.worksheet.datavalidation import DataValidation

from kemonoke.formats.table import MAX_ROWS
from kemonoke.formats.workbook_cells import escaped


def workbook_of(table: Sequence[Sequence[object]], menus: Mapping[int, Sequence[object]]) -> bytes:
    """`menus` gives the keywords of some columns, by their number from 0."""
    book = openpyxl.Workbook()
    sheet = book.worksheets[0]
    for row in table:
        sheet.append([escaped(value) if isinstance(value, str) else value for value in row])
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
