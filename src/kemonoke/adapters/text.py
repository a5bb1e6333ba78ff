"""What the two games' texts share: a language, and columns that line up in a terminal."""

from abc import ABC, abstractmethod
from collections.abc import Iterable, Mapping, Sequence
from typing import Any, Literal

from rich.cells import cell_len, set_cell_size

from kemonoke.core.errors import printable
from kemonoke.core.game import Words

Language = Literal["ja", "en"]
Phrases = Mapping[str, tuple[str, str]]
"""Japanese and English, by the engine's word."""


class Text(ABC):
    """Views and events in words. Marks and rules are ASCII: others' widths differ by terminal."""

    stand_in: bool
    """Whether any of the set is our own invention."""

    def __init__(self, language: Language, names: Sequence[str]) -> None:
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

    def say(self, ja: str, en: str) -> str:
        return ja if self._language == "ja" else en

    def read(self, words: Words) -> str:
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
