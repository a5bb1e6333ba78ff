"""What the lab finds: tables of figures, and the conditions that they were measured under."""

import json
from collections.abc import Mapping
from dataclasses import dataclass, field
from math import ceil, floor
from typing import Any, Literal

from kemonoke.lab.figures import Figure
from kemonoke.lab.trial import Deck

Unit = Literal["rate", "change", "turns"]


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


def named(card: str, ja: str, en: str | None) -> Label:
    return Label(card, f"{ja} {en}" if en and en != ja else ja)


@dataclass(frozen=True, slots=True)
class Findings:
    title: str
    conditions: Conditions
    tables: tuple[Table, ...]
    decks: Mapping[str, Deck] = field(default_factory=dict)
    """Every deck that the tables name."""
    winner: Deck | None = None
    """What a search found."""
