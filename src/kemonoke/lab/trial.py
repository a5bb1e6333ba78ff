"""A trial is a series of numbered games, each of which gives a few counts."""

from collections import Counter
from dataclasses import dataclass
from typing import Protocol

from kemonoke.bots.bot import Bot, Effort
from kemonoke.bots.roster import BotFactory
from kemonoke.core.hosted import HostedGame

Tally = Counter[str | tuple[str | int, ...]]
"""Whole numbers add up to the same in any order, so reports do not depend on the workers."""

Deck = tuple[str, ...]


class Trial(Protocol):
    """A frozen dataclass, whose repr holds all that its games depend on."""

    def play(self, number: int) -> Tally:
        """The same for the same number, wherever and whenever it is played."""


@dataclass(frozen=True, slots=True)
class Player:
    factory: BotFactory
    effort: Effort

    def sit_at(self, game: HostedGame) -> Bot:
        return self.factory(game.without_secrets(), self.effort)
