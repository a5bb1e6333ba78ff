"""A table of cards as a spreadsheet saves it, with every problem placed by row and column."""

import csv
import io
import re
import unicodedata
from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from difflib import get_close_matches
from itertools import islice
from typing import TypeVar

from kemonoke.core.errors import KemonokeError, one_of, quoted
from kemonoke.files.text import folded, trimmed

T = TypeVar("T")

Columns = Mapping[str, Sequence[str]]
"""Each column's English name, and the other headings that mean it."""

SHARED_COLUMNS: Columns = {"id": (), "kind": ("種類",), "name": ("名前",), "name_en": ("英名",)}
REQUIRED = ("id", "kind", "name")
MOST_TITLE_ROWS = 50
MOST_NAME_LENGTH = 80


class Sheet:
    def __init__(self, text: str, columns: Columns) -> None:
        self._known = _spellings(columns)
        self._problems: list[tuple[int, str]] = []
        self.headings: dict[str, str] = {}
        self.rows: list[Row] = []

        found = find_header(text)
        if found is None:
            raise KemonokeError(
                "no header row was found; it needs the columns id, kind (種類) and name (名前)"
            )
        delimiter, self._header_row, header = found
        places = self._place_columns(header)
        for number, cells in islice(_rows(text, delimiter), self._header_row, None):
            if any(cells[len(header) :]):
                self.complain(number, None, "it has more cells than the header; check its commas")
            values = {name: cells[at] for name, at in places.items() if at < len(cells)}
            if any(values.values()) and cells != header:
                self.rows.append(Row(self, number, values))
        if not self.rows:
            self.complain(self._header_row, None, "there is no card below this header")

    def complain(self, row: int, column: str | None, problem: str) -> None:
        where = (
            f"row {row}" if column is None else f"row {row}, {self.headings.get(column, column)}"
        )
        self._problems.append((row, f"{where}: {problem}"))

    def finish(self) -> None:
        if self._problems:
            self._problems.sort(key=lambda problem: problem[0])
            raise KemonokeError(*dict.fromkeys(problem for _, problem in self._problems))

    def _place_columns(self, header: Sequence[str]) -> dict[str, int]:
        places: dict[str, int] = {}
        for at, heading in enumerate(header):
            if (name := self._known.get(folded(heading))) in places:
                self.complain(self._header_row, name, f"{quoted(heading)} is this column again")
            elif name is not None:
                places[name], self.headings[name] = at, heading
        # Other columns are the owner's own, but a misspelt one would lose its cells unnoticed.
        absent = {word: name for word, name in self._known.items() if name not in places}
        for heading in header:
            if folded(heading) not in self._known:
                for word in get_close_matches(folded(heading)[:40], absent, n=1, cutoff=0.85):
                    mend = f'{quoted(heading)} is no column; did you mean "{absent[word]}"?'
                    self.complain(self._header_row, None, mend)
        return places


@dataclass
class Row:
    """Each reader gives None for a cell that is empty, or wrong and complained of."""

    sheet: Sheet
    number: int
    cells: Mapping[str, str]

    def __post_init__(self) -> None:
        self.spoilt: set[str] = set()

    def complain(self, column: str, problem: str) -> None:
        """A cell that could not be read is complained of once, not again for being absent."""
        if column not in self.spoilt:
            self.sheet.complain(self.number, column, problem)

    def read(self, column: str, parse: Callable[[str], T]) -> T | None:
        try:
            if cell := self.cells.get(column):
                return parse(cell)
            if column in REQUIRED:
                raise KemonokeError("every card needs this")
        except KemonokeError as error:
            self.complain(column, str(error))
            self.spoilt.add(column)
        return None

    def name(self, column: str) -> str | None:
        return self.read(column, _name)

    def id(self) -> str | None:
        return self.read("id", lambda cell: unicodedata.normalize("NFKC", cell))

    def whole_number(self, column: str) -> int | None:
        return self.read(column, _whole_number)

    def word(self, column: str, what: str, words: Mapping[T, Sequence[str]]) -> T | None:
        """`words` gives each value with its Japanese spellings."""

        def parse(cell: str) -> T:
            for value, spellings in words.items():
                if folded(cell) in map(folded, (str(value), *spellings)):
                    return value
            usual = (
                str(value) if cell.isascii() or not spellings else spellings[0]
                for value, spellings in words.items()
            )
            raise KemonokeError(f"{quoted(cell)} is not {what}; use {one_of(usual)}")

        return self.read(column, parse)


def find_header(text: str) -> tuple[str, int, list[str]] | None:
    """The delimiter, the header's row number and its cells."""
    known = _spellings(SHARED_COLUMNS)
    for delimiter in ",\t;":
        for number, cells in islice(_rows(text, delimiter, strict=False), MOST_TITLE_ROWS):
            if {known.get(folded(cell)) for cell in cells}.issuperset(REQUIRED):
                return delimiter, number, cells
    return None


def _spellings(columns: Columns) -> dict[str, str]:
    return {folded(word): name for name, others in columns.items() for word in (name, *others)}


def _rows(text: str, delimiter: str, *, strict: bool = True) -> Iterator[tuple[int, list[str]]]:
    lines = io.StringIO(text, newline="")
    reader = csv.reader(lines, delimiter=delimiter, skipinitialspace=True, strict=strict)
    number = 0
    try:
        for number, cells in enumerate(reader, 1):
            yield number, [trimmed(cell) for cell in cells]
    except csv.Error as error:
        raise KemonokeError(f"row {number + 1}: check its quotation marks ({error})") from None


def _name(cell: str) -> str:
    if len(cell) > MOST_NAME_LENGTH:
        raise KemonokeError(f"a name has at most {MOST_NAME_LENGTH} characters")
    if any(unicodedata.category(char) == "Cc" for char in cell):
        raise KemonokeError(f"{quoted(cell)} holds a line break or a control character")
    return cell


def _whole_number(cell: str) -> int:
    typed = unicodedata.normalize("NFKC", cell).replace(",", ".")
    # A cell's format can turn 2 into 2.0, 2,00 or 2.00E+00; but 2,000 could mean two things.
    found = re.fullmatch(r"([+-]?[0-9]{1,6})(\.0{1,2})?([eE]\+?0+)?", typed)
    if found is None:
        raise KemonokeError(f"{quoted(cell)} is not a whole number")
    return int(found[1])
