"""What the lab finds: tables of figures, with who played. Every format is made from this."""

import csv
import io
import json
from collections.abc import Mapping
from dataclasses import asdict, dataclass, field, fields
from math import ceil, floor
from typing import Any, Final, Literal

from kemonoke.core.extras import require
from kemonoke.lab.figures import Figure
from kemonoke.lab.trial import Deck

Unit = Literal["rate", "change", "turns"]

FIGURE_KEYS: Final = tuple(each.name for each in fields(Figure))
CSV_KEYS: Final = ("table", "group", "subject", "name", "unit", *FIGURE_KEYS, "flag", "played_by")
DIGITS: Final = 4


@dataclass(frozen=True, slots=True)
class Label:
    id: str
    text: str


@dataclass(frozen=True, slots=True)
class Row:
    group: Label | None
    subject: Label
    figure: Figure | None
    """None if no game bears on it."""
    flag: str = ""


@dataclass(frozen=True, slots=True)
class Table:
    id: str
    title: str
    note: str
    unit: Unit
    rows: tuple[Row, ...]
    is_grid: bool = False
    """Best read with its groups down the side and its subjects across."""

    @property
    def heading(self) -> str:
        return "points" if self.unit == "change" else self.unit

    def shown(self, number: float, digits: int = 1) -> str:
        if self.unit == "turns":
            return f"{number:.{digits}f}"
        return f"{number:.{digits}%}" if self.unit == "rate" else f"{100 * number:+z.{digits}f}"

    def rough_span(self, figure: Figure | None) -> str:
        """The interval in whole points, rounded outwards, for where room is short."""
        if figure is None:
            return ""
        low, high = floor(100 * figure.low), ceil(100 * figure.high)
        return f"{low}–{high}%" if self.unit == "rate" else f"{low:+}…{high:+}"

    def cells(self, figure: Figure | None) -> tuple[str, str, str]:
        """The value, its interval and its games, as people read them."""
        if figure is None:
            return "none", "", "0"
        span = f"{self.shown(figure.low)} to {self.shown(figure.high)}"
        return self.shown(figure.value), span, f"{figure.games:,}"

    def subjects(self) -> list[Label]:
        """Subjects that are also groups, as in matchups, keep the groups' order."""
        subjects = dict.fromkeys(row.subject for row in self.rows)
        return list({g: None for g in self.groups() if g and g in subjects} | subjects)

    def groups(self) -> dict[Label | None, list[Row]]:
        grouped: dict[Label | None, list[Row]] = {}
        for row in self.rows:
            grouped.setdefault(row.group, []).append(row)
        return grouped


@dataclass(frozen=True, slots=True)
class Conditions:
    game: str
    bot: str
    searches: int | None
    """None for a bot that does not search."""
    seed: int
    options: Mapping[str, Any]
    stand_in: bool
    """Whether any card is labelled as our invention."""
    card_noun: str = "cards"
    """The game's word for those cards."""

    def played_by(self) -> str:
        effort = f", {self.searches} searches a decision" if self.searches else ""
        return f"Bot play: {self.bot} in every seat{effort}, seed {self.seed}."

    def caveats(self) -> str:
        words = [self.played_by(), "People may play otherwise. Intervals are at 95%."]
        if self.stand_in:
            words.append(f"The set has stand-ins for printed {self.card_noun}.")
        if self.options:
            words.append(f"Options: {json.dumps(dict(self.options), ensure_ascii=False)}.")
        return " ".join(words)


@dataclass(frozen=True, slots=True)
class Report:
    title: str
    conditions: Conditions
    tables: tuple[Table, ...]
    decks: Mapping[str, Deck] = field(default_factory=dict)
    """Every deck that the tables name."""
    winner: Deck | None = None
    """What a search found."""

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


def named(card: str, ja: str, en: str | None) -> Label:
    return Label(card, f"{ja} {en}" if en and en != ja else ja)


def _plain(row: Row) -> dict[str, Any]:
    figure: dict[str, Any] = dict.fromkeys(FIGURE_KEYS) | {"games": 0}
    if row.figure:
        figure = {key: round(number, DIGITS) for key, number in asdict(row.figure).items()}
    labels = {"group": row.group and row.group.id, "subject": row.subject.id}
    return labels | {"name": row.subject.text} | figure | {"flag": row.flag}


def _inert(cell: object) -> object:
    """Escapes a card's name that a spreadsheet would run as a formula."""
    return f"'{cell}" if isinstance(cell, str) and cell.startswith(("=", "+", "-", "@")) else cell
