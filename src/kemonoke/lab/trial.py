"""What the lab plays: numbered games, each of which comes to a few counts."""

from collections import Counter
from dataclasses import dataclass
from typing import Protocol

from kemonoke.bots.bot import Bot, Effort
from kemonoke.bots.roster import Maker
from kemonoke.core.game import Game

Tally = Counter[str | tuple[str | int, ...]]
"""Whole numbers add up to the same in any order, so it cannot matter who plays which game."""

Deck = tuple[str, ...]


class Trial(Protocol):
    """A frozen dataclass, whose repr holds all that its games depend on."""

    def play(self, number: int) -> Tally:
        """The same for the same number, wherever and whenever it is played."""


@dataclass(frozen=True, slots=True)
class Player:
    maker: Maker
    effort: Effort

    def sit_at(self, game: Game) -> Bot:
        return self.maker(game.without_secrets(), self.effort)
