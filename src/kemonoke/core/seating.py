"""What a table needs to know about a game before there is a match."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import Any, Protocol

from kemonoke.core.game import Game
from kemonoke.core.match import Setup


@dataclass(frozen=True, slots=True)
class Seating:
    seats: range
    count_option: str | None = None
    """The option that says how many play, which a table fills in."""
    takes_turns: bool = False
    """Seat 0 goes first, so a table draws lots for it."""
    own_decks: bool = False
    """The `decks` option holds a private deck for each seat."""
    per_seat: tuple[str, ...] = ()
    """Options that list a value for each seat, and so follow the players when lots are drawn."""
    clock_option: str | None = None
    """The option that gives each player their seconds for the whole match."""
    concessions: bool = False
    """Players may resign, or agree a draw."""


class Box(Protocol):
    """A game as a table knows it. A set is its stored JSON, or None for the built-in one."""

    @property
    def seating(self) -> Seating: ...

    def setup(self, options: Mapping[str, Any], cards: str | None) -> Setup: ...

    def open(self, setup: Setup) -> Game: ...

    def check_deck(self, cards: str | None, deck: Any) -> None:
        """Raises KemonokeError unless a player may bring it."""

    def mix(self, brought: Sequence[tuple[str | None, Any]]) -> tuple[str, list[Any]]:
        """From each player's set and deck, one set that holds them all, and the decks in it."""
