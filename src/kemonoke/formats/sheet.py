"""A table of cards as a spreadsheet saves it, with every problem placed by row and column."""

import re
import unicodedata
from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass
from difflib import get_close_matches
from typing import TypeVar

from kemonoke.core.errors import KemonokeError
from kemonoke.core.localized import Language, Localized
from kemonoke.core.messages import did_you_mean, quoted, use_one_of
from kemonoke.formats.table import (
    REQUIRED,
    Columns,
    Header,
    find_header,
    harmless,
    placed,
    rows_of,
    spellings,
)
from kemonoke.formats.text import folded, trimmed

T = TypeVar("T")

Cells = Mapping[str, object]
"""One card by column; None is an empty cell."""

SHARED_COLUMNS: Columns = {**REQUIRED, "name_en": ("英名",)}
FACE_COLUMNS: Columns = {"printed": ("原文",), "picture": ("絵",), "label": ("出どころ",)}
LABELS = {"printed": ("原文",), "printed-name": ("名前のみ原文",), "stand-in": ("代用",)}
MAX_NAME_LENGTH = 80
MAX_WORDING_LENGTH = 400


class Sheet:
    def __init__(
        self, text: str, columns: Columns, fallbacks: Columns | None = None, *, draft: bool = False
    ) -> None:
        """`fallbacks` are headings that mean a column only where it has none of its own."""
        self._columns = columns
        self._problems: list[tuple[int, str | None, Localized]] = []
        self.is_draft = draft
        self.headings: dict[str, str] = {}
        self.rows: list[Row] = []
        self.passed_over: list[Localized] = []

        found = find_header(text)
        if found is None:
            raise KemonokeError(
                Localized(
                    "見出しの行がありません。ID、種類、名前の列が必要です",
                    "no header row was found; it needs the columns id, kind (種類) and name (名前)",
                )
            )
        self._header_row = found.row
        places = self._place_columns(found.cells, spellings(fallbacks or {}))
        self._read_rows(text, found, places)
        if not self.rows and not draft:
            problem = Localized(
                "見出しの下にカードがありません", "there is no card below this header"
            )
            self.complain(found.row, None, problem)

    def complain(self, row: int, column: str | None, problem: Localized) -> None:
        self._problems.append((row, column, problem))

    def finish(self) -> None:
        self._problems.sort(key=lambda problem: problem[0])
        if problems := [
            placed(row, column and self.headings.get(column, column), problem)
            for row, column, problem in self._problems
        ]:
            raise KemonokeError(*dict.fromkeys(problems))

    def finish_without_rows(self) -> None:
        if problems := [
            (column_name(self._columns, column or "id") + ": " + problem)
            for _, column, problem in self._problems
        ]:
            raise KemonokeError(*problems)

    def _read_rows(self, text: str, header: Header, places: Mapping[str, int]) -> None:
        too_wide = Localized(
            "見出しより列が多くなっています。カンマを確かめてください",
            "it has more cells than the header; check its commas",
        )
        filled = set[int]()
        for number, cells in rows_of(text, header.delimiter):
            if number < header.row and any(cells):
                title = quoted(next(filter(None, cells)))
                self.passed_over.append(
                    Localized(
                        f"見出しより上の{number}行め {title}",
                        f"row {number}, above the header: {title}",
                    )
                )
            elif number > header.row and cells != header.cells:
                if any(cells[len(header.cells) :]):
                    self.complain(number, None, too_wide)
                filled.update(at for at, cell in enumerate(cells) if cell)
                values = {name: cells[at] for name, at in places.items() if at < len(cells)}
                if any(values.values()):
                    self.rows.append(Row(self, number, values))
        self.passed_over += [
            Localized(f"列 {quoted(heading)}", f"the column {quoted(heading)}")
            if heading
            else Localized(f"見出しのない{at + 1}列め", f"column {at + 1}, which has no heading")
            for at, heading in enumerate(header.cells)
            if at in filled and at not in places.values()
        ]

    def _place_columns(self, header: Sequence[str], fallbacks: Mapping[str, str]) -> dict[str, int]:
        known, places = spellings(self._columns), dict[str, int]()
        for at, heading in enumerate(header):
            if (name := known.get(folded(heading))) in places:
                again = Localized("同じ列が2つあります", f"{quoted(heading)} is this column again")
                self.complain(self._header_row, name, again)
            elif name is not None:
                places[name], self.headings[name] = at, heading
        for at, heading in enumerate(header):
            if (name := fallbacks.get(folded(heading))) and name not in places:
                places[name], self.headings[name] = at, heading
        # Owners may add columns of their own, but a misspelling of ours would be silently ignored.
        absent = {word: name for word, name in known.items() if name not in places}
        for heading in header:
            if folded(heading) not in known:
                for word in get_close_matches(folded(heading)[:40], absent, n=1, cutoff=0.85):
                    meant = absent[word] if heading.isascii() else word
                    mend = Localized(
                        f"{quoted(heading)} という列はありません。「{meant}」のことですか？",
                        f'{quoted(heading)} is no column; did you mean "{meant}"?',
                    )
                    self.complain(self._header_row, None, mend)
        return places


@dataclass
class Row:
    """Each method gives None for an empty cell, and for a wrong one after noting its problem."""

    sheet: Sheet
    number: int
    cells: Mapping[str, str]

    def __post_init__(self) -> None:
        self.spoilt: set[str] = set()

    def complain(self, column: str, problem: Localized) -> None:
        """Notes a problem, unless the cell was unreadable, which has been noted already."""
        if column not in self.spoilt:
            self.sheet.complain(self.number, column, problem)

    def read(self, column: str, parse: Callable[[str], T]) -> T | None:
        try:
            if cell := self.cells.get(column):
                return parse(cell)
            if column in REQUIRED:
                raise KemonokeError(Localized("どのカードにも必要です", "every card needs this"))
        except KemonokeError as error:
            for problem in error.messages:
                self.complain(column, problem)
            self.spoilt.add(column)
        return None

    def must_be_empty(self, columns: Iterable[str], ja: str, en: str) -> None:
        for column in filter(self.cells.get, sorted(columns)):
            self.complain(
                column, Localized(f"{ja}では空にします", f"a {en} has none; leave it empty")
            )

    def name(self, column: str) -> str | None:
        return self.read(column, name_in)

    def wording(self, column: str) -> str | None:
        return self.read(column, _wording)

    def id(self) -> str | None:
        return self.read("id", _id)

    def whole_number(self, column: str) -> int | None:
        return self.read(column, _whole_number)

    def word(self, column: str, what: str, words: Mapping[T, Sequence[str]]) -> T | None:
        """`words` gives each value with its Japanese spellings."""

        def parse(cell: str) -> T:
            for value, japanese in words.items():
                if folded(cell) in map(folded, (str(value), *japanese)):
                    return value
            usual = [
                str(value) if cell.isascii() or not japanese else japanese[0]
                for value, japanese in words.items()
            ]
            problem = Localized(f"{quoted(cell)} は使えません", f"{quoted(cell)} is not {what}")
            raise KemonokeError(problem + did_you_mean(cell, usual, otherwise=use_one_of(usual)))

        return self.read(column, parse)


def column_name(columns: Columns, column: str) -> Localized:
    return Localized(next(iter(columns[column]), column), column)


def spelt(value: T | None, words: Mapping[T, Sequence[str]], language: Language) -> object:
    """The keyword that `Row.word` reads as this value."""
    return words[value][0] if value is not None and language == "ja" else value


def table_of(cards: Iterable[Cells], columns: Columns, language: Language) -> list[list[object]]:
    """A header and its rows, in which no text can be taken for a formula."""
    header = [column_name(columns, c)[language] for c in columns]
    return [[*header], *([harmless(card.get(column)) for column in columns] for card in cards)]


def _id(cell: str) -> str:
    return _plain(trimmed(unicodedata.normalize("NFKC", cell)), MAX_NAME_LENGTH, "an id")


def name_in(cell: str) -> str:
    return _plain(cell, MAX_NAME_LENGTH, "a name")


def _wording(cell: str) -> str:
    lines = [trimmed(line).replace("\t", " ") for line in cell.splitlines()]
    _plain(" ".join(lines), MAX_WORDING_LENGTH, "a wording")
    return trimmed("\n".join(lines))


def _plain(text: str, most: int, what: str) -> str:
    if len(text) > most:
        raise KemonokeError(Localized(f"{most}字までです", f"{what} has at most {most} characters"))
    if re.search("[\x00-\x1f\x7f-\x9f\ud800-\udfff\ufffe\uffff]", text):
        raise KemonokeError(
            Localized(
                f"{quoted(text)} に改行か制御文字があります",
                f"{quoted(text)} holds a line break or a control character",
            )
        )
    return text


def _whole_number(cell: str) -> int:
    typed = unicodedata.normalize("NFKC", cell).replace(",", ".")
    # A cell's format can turn 2 into 2.0, 2,00 or 2.00E+00; but 2,000 could mean two things.
    found = re.fullmatch(r"([+-]?[0-9]{1,6})(\.0{1,2})?([eE]\+?0+)?", typed)
    if found is None:
        raise KemonokeError(
            Localized(
                f"{quoted(cell)} は整数ではありません", f"{quoted(cell)} is not a whole number"
            )
        )
    return int(found[1])
