"""Figures as dots on their intervals, in SVG.

Labels stay text, which the browser draws, so Japanese needs no font where the plot is made. For
the same reason no label's width is known here: each has a line of its own, above its interval.
"""

import io
import warnings
from collections.abc import Sequence
from typing import Final

import matplotlib
from matplotlib.axes import Axes
from matplotlib.figure import Figure as Canvas
from matplotlib.ticker import MaxNLocator

from kemonoke.lab.findings import Row, Table

WIDTH_INCHES: Final = 4.6
ROW_INCHES: Final = 0.42
AXIS_INCHES: Final = 0.3
INK, FAINT, FLAGGED = "#1f4e79", "#595959", "#b23a1d"


def plot_of(table: Table, rows: Sequence[Row]) -> str:
    """Some of a table's rows, on the scale of them all."""
    height = ROW_INCHES * len(rows) + AXIS_INCHES
    style = {"font.size": 9, "svg.fonttype": "none", "svg.hashsalt": "", "text.parse_math": False}
    with matplotlib.rc_context(style), warnings.catch_warnings():  # type: ignore[arg-type]
        warnings.filterwarnings("ignore", "Glyph .* missing from")
        canvas = Canvas(figsize=(WIDTH_INCHES, height))
        axes = canvas.add_axes((0.04, AXIS_INCHES / height, 0.92, 1 - AXIS_INCHES / height))
        _draw_scale(axes, table)
        axes.set_ylim(len(rows) - 0.7, -0.7)
        for line, row in enumerate(rows):
            _draw_row(axes, table, row, line)
        no_credits = dict.fromkeys(("Creator", "Date", "Format", "Type"))
        canvas.savefig(svg := io.StringIO(), format="svg", metadata=no_credits, transparent=True)
    return svg.getvalue()[svg.getvalue().index("<svg") :]


def _draw_scale(axes: Axes, table: Table) -> None:
    bounds = [abs(b) for row in table.rows if row.figure for b in (row.figure.low, row.figure.high)]
    reach = 1.05 * max(bounds, default=1)
    low, high = {"rate": (0, 1), "change": (-reach, reach), "turns": (0, reach)}[table.unit]
    axes.set_xlim(low, high)
    steps = MaxNLocator(6, steps=[1, 2, 5], integer=table.unit == "turns")
    axes.xaxis.set_major_locator(MaxNLocator(4, steps=[2.5]) if table.unit == "rate" else steps)
    axes.xaxis.set_major_formatter(lambda tick, _: table.shown(tick, 0))
    axes.set_yticks([])
    axes.spines[["left", "top", "right"]].set_visible(False)


def _draw_row(axes: Axes, table: Table, row: Row, line: int) -> None:
    value, span, games = table.cells(row.figure)
    colour, across = FLAGGED if row.flag else INK, axes.get_yaxis_transform()
    axes.text(0, line - 0.22, row.subject.text, transform=across)
    numbers = f"{value} ({span}) in {games}" if row.figure else "no games"
    axes.text(1, line - 0.22, numbers, transform=across, ha="right", color=FAINT, size=8)
    axes.axhline(line, color="#e2ded5", linewidth=1, zorder=0)
    if table.unit != "turns":
        even = sum(axes.get_xlim()) / 2
        axes.plot([even, even], [line - 0.14, line + 0.14], color=FAINT, linewidth=0.8)
    if figure := row.figure:
        axes.plot([figure.low, figure.high], [line, line], color=colour, linewidth=2.5, alpha=0.5)
        axes.plot(figure.value, line, "o", color=colour, markersize=5, clip_on=False)
