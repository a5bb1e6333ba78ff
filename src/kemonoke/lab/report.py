"""`Report`: the lab's findings, as text, JSON, CSV or a page."""

import csv
import io
import json
from dataclasses import asdict, dataclass, fields
from typing import Any, Final

from kemonoke.core.extras import require
from kemonoke.lab.figures import Figure
from kemonoke.lab.findings import Findings, Row

FIGURE_KEYS: Final = tuple(each.name for each in fields(Figure))
CSV_KEYS: Final = ("table", "group", "subject", "name", "unit", *FIGURE_KEYS, "flag", "played_by")
DIGITS: Final = 4


@dataclass(frozen=True, slots=True)
class Report(Findings):
    def figure(self, table: str, subject: str, group: str | None = None) -> Figure | None:
        """By the ids that the JSON and the CSV give. An unknown row is a KeyError."""
        found = {(row["table"], row["subject"], row["group"]): row for row in self._rows()}
        row = found[table, subject, group]
        return Figure(*(row[key] for key in FIGURE_KEYS)) if row["games"] else None

    def to_text(self, width: int = 100) -> str:
        from kemonoke.lab.output.terminal import text_of

        return text_of(self, width)

    def to_json(self) -> str:
        tables = {
            table.id: {
                "title": table.title,
                "note": table.note,
                "unit": table.unit,
                "rows": [_plain(row) for row in table.rows],
            }
            for table in self.tables
        }
        found = {"title": self.title, "played_by": self.conditions.played_by()}
        found |= asdict(self.conditions)
        return json.dumps(
            found | {"decks": self.decks, "winner": self.winner, "tables": tables},
            ensure_ascii=False,
        )

    def to_csv(self) -> str:
        writer = csv.DictWriter(text := io.StringIO(), CSV_KEYS, lineterminator="\n")
        writer.writeheader()
        for row in self._rows():
            writer.writerow({key: _inert(cell) for key, cell in row.items()})
        return text.getvalue()

    def to_html(self) -> str:
        require("matplotlib", "lab", "a page with plots")
        from kemonoke.lab.output.page import page_of

        return page_of(self)

    def _rows(self) -> list[dict[str, Any]]:
        played_by = self.conditions.played_by()
        return [
            {"table": table.id, "unit": table.unit, "played_by": played_by} | _plain(row)
            for table in self.tables
            for row in table.rows
        ]


def _plain(row: Row) -> dict[str, Any]:
    figure: dict[str, Any] = dict.fromkeys(FIGURE_KEYS) | {"games": 0}
    if row.figure:
        figure = {key: round(number, DIGITS) for key, number in asdict(row.figure).items()}
    labels = {"group": row.group and row.group.id, "subject": row.subject.id}
    return labels | {"name": row.subject.text} | figure | {"flag": row.flag}


def _inert(cell: object) -> object:
    """Escapes a card's name that a spreadsheet would run as a formula."""
    return f"'{cell}" if isinstance(cell, str) and cell.startswith(("=", "+", "-", "@")) else cell
