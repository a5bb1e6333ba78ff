"""A game's bots by name, and how they pace themselves among people."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from random import Random
from typing import Any

from kemonoke.bots.bot import Bot, Effort
from kemonoke.core.errors import KemonokeError
from kemonoke.core.hosted import HostedGame
from kemonoke.core.messages import one_of, quoted

BotFactory = Callable[[Any, Effort], Bot]
"""Makes a bot from a game without its secrets."""


@dataclass(frozen=True, slots=True, kw_only=True)
class Roster:
    factories: Mapping[str, BotFactory]
    default: str
    """The bot that takes a seat when nobody says which."""
    adviser: str
    """The bot that gives hints."""
    pause: Callable[[Any, Random], float]
    """Seconds to wait before acting in a room. It gets the spectators' view, so that the length of
    a pause cannot give a secret away."""
    names: tuple[str, ...] = ()
    """For the bots in a room, each of which takes one that is free. Otherwise each is "Bot"."""
    effort: Effort = field(default_factory=Effort)
    """For each decision in a room."""

    def factory(self, name: str) -> BotFactory:
        if name not in self.factories:
            known = one_of(self.factories)
            raise KemonokeError(f"{quoted(name)} is no bot of this game; use {known}")
        return self.factories[name]

    def make(self, name: str, game: HostedGame, effort: Effort | None = None) -> Bot:
        return self.factory(name)(game.without_secrets(), effort or Effort())
