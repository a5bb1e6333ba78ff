"""A report as one HTML page that loads nothing."""

from collections import Counter
from collections.abc import Iterable, Iterator
from html import escape
from typing import Final

from kemonoke.lab.findings import Findings, Row, Table
from kemonoke.lab.output.plots import plot_of

STYLE: Final = """
body { font: 16px/1.5 system-ui, "Hiragino Sans", "Yu Gothic", "Noto Sans CJK JP", sans-serif;
  color: #222; background: #fdfbf7; max-width: 84rem; margin: 0 auto; padding: 1rem }
h1 { font-size: 1.6rem } h2 { margin: 2.5rem 0 0; font-size: 1.25rem } p { margin: .3rem 0 1rem }
.plots { display: grid; gap: 1rem 2rem;
  grid-template-columns: repeat(auto-fit, minmax(min(24rem, 100%), 1fr)) }
figure { margin: 0; max-width: 36rem } figcaption { font-weight: 600; padding-left: 4% }
svg { width: 100%; height: auto } svg text { font-family: inherit !important }
.wide { overflow-x: auto; margin-bottom: 1rem }
table { border-collapse: collapse; font-variant-numeric: tabular-nums; font-size: .9rem }
th, td { padding: .3rem .7rem; border-bottom: 1px solid #e2ded5; text-align: right }
th[scope=row] { text-align: left } td { white-space: nowrap } small { display: block }
.flag { color: #b23a1d } dt { font-weight: 600 } dd { margin: 0 0 .5rem }
"""


def page_of(report: Findings) -> str:
    lines = [
        '<!doctype html><html lang="en"><head><meta charset="utf-8">',
        '<meta name="viewport" content="width=device-width, initial-scale=1">',
        '<link rel="icon" href="data:,">',
        f"<title>{escape(report.title)}</title><style>{STYLE}</style></head><body><main>",
        f"<h1>{escape(report.title)}</h1><p>{escape(report.conditions.caveats())}",
        "Each plot gives a figure, its interval and its number of games.</p>",
        *(line for table in report.tables for line in _section(table)),
        *_decks(report),
        "</main></body></html>",
    ]
    return "\n".join(lines)


def _section(table: Table) -> Iterator[str]:
    yield f'<section id="{table.id}"><h2>{escape(table.title)}</h2><p>{escape(table.note)}</p>'
    for row in table.rows:
        if row.flag:
            doubt = " The interval leaves it open." * row.flag.endswith("?")
            name = (row.group or row.subject).text
            yield f'<p class="flag">{escape(name)}: {row.flag}{doubt}</p>'
    if table.is_grid:
        yield _grid(table)
    yield '<div class="plots">'
    for group, rows in table.groups().items():
        caption = f"<figcaption>{escape(group.text)}</figcaption>" if group else ""
        yield f"<figure>{caption}{plot_of(table, rows)}</figure>"
    yield "</div></section>"


def _grid(table: Table) -> str:
    subjects = table.subjects()
    lines = [_line(["<td></td>", *(f"<th>{escape(each.text)}</th>" for each in subjects)])]
    for group, rows in table.groups().items():
        cells = {row.subject: _cell(table, row) for row in rows}
        heading = f'<th scope="row">{escape(group.text if group else "")}</th>'
        lines.append(_line([heading, *(cells.get(each, "<td></td>") for each in subjects)]))
    return f'<div class="wide" tabindex="0"><table>{"".join(lines)}</table></div>'


def _cell(table: Table, row: Row) -> str:
    value, _, games = table.cells(row.figure)
    return f"<td><b>{value}</b><small>{table.rough_span(row.figure)} in {games}</small></td>"


def _line(cells: Iterable[str]) -> str:
    return f"<tr>{''.join(cells)}</tr>"


def _decks(report: Findings) -> Iterator[str]:
    yield "<h2>Decks</h2><dl>"
    for name, deck in report.decks.items():
        cards = ", ".join(f"{copies} {card}" for card, copies in Counter(deck).items())
        yield f"<dt>{escape(name)}</dt><dd>{escape(cards)}</dd>"
    yield "</dl>"
