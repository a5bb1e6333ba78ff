"""Rows of cells as delimited text, and the header among them."""

import csv
import io
import re
from collections.abc import Iterable, Iterator, Mapping, Sequence
from itertools import islice
from typing import NamedTuple

from kemonoke.core.errors import KemonokeError
from kemonoke.core.localized import Localized
from kemonoke.formats.text import composed, folded, trimmed

Columns = Mapping[str, Sequence[str]]
"""Each column's English name, and the other headings that mean it."""

REQUIRED: Columns = {"id": (), "kind": ("種類",), "name": ("名前",)}
MAX_TITLE_ROWS = 50
MAX_ROWS = 10_000
MAX_COLUMNS = 200
# A spreadsheet would run such a cell as a formula, unless an apostrophe comes first.
_FORMULA = "'*[=+\\-@＝＋－＠]"


class Header(NamedTuple):
    delimiter: str
    row: int
    cells: list[str]


def find_header(text: str) -> Header | None:
    """The earliest, since a later cell may hold what another delimiter would split into one."""
    found = filter(None, (_header(text, delimiter) for delimiter in ",\t;"))
    return min(found, key=lambda header: header.row, default=None)


def rows_of(text: str, delimiter: str, *, strict: bool = True) -> Iterator[tuple[int, list[str]]]:
    """Each row that holds anything, with its number."""
    lines = io.StringIO(text, newline="")
    reader = csv.reader(lines, delimiter=delimiter, skipinitialspace=True, strict=strict)
    number = 0
    try:
        for number, cells in enumerate(reader, 1):
            if not any(cells):
                continue
            if number > MAX_ROWS or any(cells[MAX_COLUMNS:]):
                raise too_large()
            yield number, [_cell(cell) if cell else "" for cell in cells[:MAX_COLUMNS]]
    except csv.Error:
        problem = Localized('引用符（"）を確かめてください', "check its quotation marks")
        raise KemonokeError(placed(number + 1, None, problem)) from None


def as_text(table: Iterable[Iterable[object]], delimiter: str = ",") -> str:
    text = io.StringIO()
    csv.writer(text, delimiter=delimiter).writerows(table)
    return text.getvalue()


def harmless(value: object) -> object:
    """The value as a cell that no spreadsheet takes for a formula."""
    is_formula = isinstance(value, str) and re.match(_FORMULA, trimmed(value))
    return f"'{value}" if is_formula else value


def spellings(columns: Columns) -> dict[str, str]:
    """By each folded heading, the column that it means."""
    return {folded(word): name for name, others in columns.items() for word in (name, *others)}


def placed(row: int, column: str | None, problem: Localized) -> Localized:
    where = Localized(f"{row}行め", f"row {row}")
    return where + (Localized(f"の{column}", f", {column}") if column else "") + ": " + problem


def too_large() -> KemonokeError:
    return KemonokeError(
        Localized(
            f"表は{MAX_ROWS}行、{MAX_COLUMNS}列までです",
            f"a table has at most {MAX_ROWS} rows and {MAX_COLUMNS} columns",
        )
    )


def _header(text: str, delimiter: str) -> Header | None:
    """Of a header in two tiers, the lower one names the columns."""
    known, found = spellings(REQUIRED), None
    for number, cells in islice(rows_of(text, delimiter, strict=False), MAX_TITLE_ROWS):
        if {known.get(folded(cell)) for cell in cells}.issuperset(REQUIRED):
            found = Header(delimiter, number, cells)
        elif found:
            break
    return found


def _cell(typed: str) -> str:
    cell = composed(trimmed(typed))
    return cell[1:] if cell[:1] == "'" and re.match(_FORMULA, cell[1:]) else cell
