"""`Renderer`: a game's views, events and cards as plain text."""

from abc import ABC, abstractmethod
from collections.abc import Iterable, Mapping, Sequence
from typing import Any, Final

from rich.cells import cell_len, set_cell_size

from kemonoke.core.game import Said
from kemonoke.core.localized import Language, Localized
from kemonoke.core.messages import printable
from kemonoke.core.words import LABELS

_ALL_STAND_INS: Final = Localized(
    "カードの効果は、代用のものです。", "The cards' effects are our stand-ins."
)
_SOME_STAND_INS: Final = Localized(
    "一部のカードの効果は、代用のものです。", "Some cards' effects are our stand-ins."
)
_ON_THE_CARD: Final = Localized("カードの文：", "On the card: ")
_COMMA: Final = Localized("、", ", ")
_SEAT: Final = Localized("席{seat}{name}", "seat {seat} {name}")


class Renderer(ABC):
    """Borders and marks are ASCII, since other symbols differ in width between terminals."""

    def __init__(self, guide: Any, language: Language = "en", names: Sequence[str] = ()) -> None:
        self._language = language
        self._names = names

    @abstractmethod
    def picture(self, view: Any) -> str:
        """The whole view, as lines of text."""

    @abstractmethod
    def event(self, event: Any) -> str | None:
        """The event as one line, or None if it is not worth one."""

    @abstractmethod
    def card(self, card: str) -> str | None:
        """All that is written on the card with this id."""

    @abstractmethod
    def names(self) -> Mapping[str, Localized]:
        """Every card's name, by id."""

    @abstractmethod
    def labels(self) -> Iterable[str | None]:
        """The label of each card with an effect: a key of `LABELS`, or None."""

    def said(self, said: Said) -> str:
        return f"{self.who(said.seat)}: {said.statement}"

    def stand_in_notice(self) -> str | None:
        """Tells the player if any effects are our inventions, lest they pass for the originals."""
        are_ours = [label in ("stand-in", "printed-name") for label in self.labels()]
        if not any(are_ours):
            return None
        return self.read(_ALL_STAND_INS if all(are_ours) else _SOME_STAND_INS)

    def label(self, label: str | None) -> str:
        return f" [{self.read(LABELS[label])}]" if label else ""

    def printed_lines(self, printed: str | None) -> list[str]:
        """The real card's own wording, if known, as a line to go beneath its generated text."""
        return [self.read(_ON_THE_CARD + printed)] if printed else []

    def read(self, text: Localized) -> str:
        """The text in the reader's language, on one line and without control characters.

        Use it for anything from a set, which is someone else's file and could otherwise send
        commands to the terminal.
        """
        return printable(" ".join((text[self._language] or text.ja).split()))

    def format(self, phrase: Localized, **values: object) -> str:
        """One of our own phrases in the reader's language, with its placeholders filled in."""
        return phrase.format(**values)[self._language]

    def listed(self, things: Iterable[str]) -> str:
        return self.format(_COMMA).join(things) or "-"

    def who(self, seat: int) -> str:
        name = f"({self._names[seat]})" if self._names else ""
        return self.format(_SEAT, seat=seat, name=name).strip()


def columns(rows: Sequence[Sequence[str]]) -> list[str]:
    """
    >>> columns([["河童", "1"], ["nue", "2"]])
    ['河童  1', 'nue   2']
    """
    widths = [max(map(cell_len, column)) for column in zip(*rows, strict=True)]
    return ["  ".join(map(set_cell_size, row, widths)).rstrip() for row in rows]
