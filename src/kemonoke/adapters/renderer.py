"""`Renderer`: a game's views, events and cards as plain text."""

from abc import ABC, abstractmethod
from collections.abc import Iterable, Mapping, Sequence
from typing import Any, Final

from rich.cells import cell_len, set_cell_size

from kemonoke.core.game import Said
from kemonoke.core.localized import Language, Localized
from kemonoke.core.messages import printable

Phrases = Mapping[str, tuple[str, str]]
"""Japanese and English, by the engine's word."""

LABELS: Final[Phrases] = {
    "printed": ("原文", "printed"),
    "printed-name": ("名前は原文・効果は代用", "printed name, stand-in effect"),
    "stand-in": ("代用", "stand-in"),
}


class Renderer(ABC):
    """Views and events in words. Marks and rules are ASCII: others' widths differ by terminal."""

    def __init__(self, guide: Any, language: Language = "en", names: Sequence[str] = ()) -> None:
        self._language = language
        self._names = names

    @abstractmethod
    def picture(self, view: Any) -> str: ...

    @abstractmethod
    def event(self, event: Any) -> str | None:
        """None if it is not worth a line."""

    @abstractmethod
    def card(self, card: str) -> str | None:
        """All that is written on the card with this id."""

    @abstractmethod
    def names(self) -> Mapping[str, Localized]:
        """Of every card, by id."""

    @abstractmethod
    def labels(self) -> Iterable[str | None]:
        """Of every card that has an effect: "printed", "printed-name", "stand-in" or None."""

    def said(self, said: Said) -> str:
        return f"{self.who(said.seat)}: {said.statement}"

    def caveat(self) -> str | None:
        """So that our inventions never pass for the originals."""
        are_ours = [label in ("stand-in", "printed-name") for label in self.labels()]
        if not any(are_ours):
            return None
        if all(are_ours):
            return self.say(
                "カードの効果は、代用のものです。", "The cards' effects are our stand-ins."
            )
        return self.say(
            "一部のカードの効果は、代用のものです。", "Some cards' effects are our stand-ins."
        )

    def label(self, label: str | None) -> str:
        return f" [{self.word(LABELS, label)}]" if label else ""

    def wording(self, printed: str | None) -> list[str]:
        """The real card's own words, as a line to go beneath the text made from its effect."""
        if not printed:
            return []
        return [self.say("カードの文：", "On the card: ") + self.read(Localized(printed, printed))]

    def say(self, ja: str, en: str) -> str:
        return ja if self._language == "ja" else en

    def read(self, words: Localized) -> str:
        """A set is someone else's file, and must not send a terminal commands."""
        return printable(" ".join(self.say(words.ja, words.en or words.ja).split()))

    def word(self, phrases: Phrases, key: str) -> str:
        return self.say(*phrases[key]) if key in phrases else printable(key)

    def listed(self, things: Iterable[str]) -> str:
        return self.say("、", ", ").join(things) or "-"

    def who(self, seat: int) -> str:
        name = f"({self._names[seat]})" if self._names else ""
        return self.say(f"席{seat}{name}", f"seat {seat} {name}".strip())


def columns(rows: Sequence[Sequence[str]]) -> list[str]:
    """
    >>> columns([["河童", "1"], ["nue", "2"]])
    ['河童  1', 'nue   2']
    """
    widths = [max(map(cell_len, column)) for column in zip(*rows, strict=True)]
    return ["  ".join(map(set_cell_size, row, widths)).rstrip() for row in rows]
