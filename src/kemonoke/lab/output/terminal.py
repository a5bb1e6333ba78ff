"""A report as plain text."""

import io
from collections import Counter

from rich import box
from rich.console import Console
from rich.table import Table as Sheet

from kemonoke.lab.findings import Findings, Row, Table

UNLIMITED = 10_000


def text_of(report: Findings, width: int) -> str:
    console = Console(
        file=(text := io.StringIO()), width=width, color_system=None, markup=False, emoji=False
    )
    console.print(report.title, report.conditions.caveats(), sep="\n")
    for table in report.tables:
        console.print(f"\n{table.title}\n{table.note}")
        _print(table, console)
    if any(row.flag.endswith("?") for table in report.tables for row in table.rows):
        console.print("\nA flag with a question mark is one that the interval leaves open.")
    if report.winner:
        console.print("\nThe winner, as a deck list")
        console.print(*(f"{n} {card}" for card, n in Counter(report.winner).items()), sep="\n")
    return "\n".join(line.rstrip() for line in text.getvalue().splitlines())


def _print(table: Table, console: Console) -> None:
    """A grid that is too wide would lose digits, and so becomes a list."""
    if table.is_grid:
        grid, roomy = _grid(table), console.options.update_width(UNLIMITED)
        if console.measure(grid, options=roomy).maximum <= console.width:
            console.print("A cell gives the figure, its interval and its games.", grid)
            for row in table.rows:
                if row.flag and row.group:
                    console.print(f"Flagged: {row.group.text}: {row.flag}")
            return
    console.print(_list(table))


def _grid(table: Table) -> Sheet:
    subjects = table.subjects()
    sheet = _sheet()
    sheet.show_lines = True
    sheet.add_column()
    for subject in subjects:
        sheet.add_column(_heading(subject.text), justify="right")
    for group, rows in table.groups().items():
        cells = {row.subject: _cell(table, row) for row in rows}
        sheet.add_row(_stacked(group.text if group else ""), *map(cells.get, subjects))
    return sheet


def _cell(table: Table, row: Row) -> str:
    value, _, games = table.cells(row.figure)
    return "\n".join((value, table.rough_span(row.figure), games))


def _heading(name: str) -> str:
    """A word a line, and in English where it can be, which is narrower."""
    return "\n".join([word for word in name.split() if word.isascii()] or name.split())


def _stacked(name: str) -> str:
    """Its Japanese above its English."""
    return name if name.isascii() else name.replace(" ", "\n", 1)


def _list(table: Table) -> Sheet:
    sheet, has_flags = _sheet(), any(row.flag for row in table.rows)
    sheet.add_column(overflow="fold")
    for heading in (table.heading, "95% interval", "games"):
        sheet.add_column(heading, justify="right", no_wrap=True)
    if has_flags:
        sheet.add_column("flag")
    for group, rows in table.groups().items():
        if group:
            sheet.add_row(group.text)
        for row in rows:
            name = f"  {row.subject.text}" if group else row.subject.text
            sheet.add_row(name, *table.cells(row.figure), *[row.flag] * has_flags)
    return sheet


def _sheet() -> Sheet:
    return Sheet(box=box.HORIZONTALS, show_edge=False, pad_edge=False, collapse_padding=True)
