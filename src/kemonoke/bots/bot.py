"""The `Bot` protocol, and a bot that plays any game at random."""

import time
from collections.abc import Sequence
from dataclasses import dataclass
from random import Random
from typing import Any, Protocol

from kemonoke.core.game import Game, Said


@dataclass(frozen=True, slots=True)
class Effort:
    """What one decision may cost. With no time in it, it is a fixed count, so a seed repeats."""

    searches: int = 400
    """How many positions or deals a searching bot may examine."""
    seconds: float | None = None
    deadline: float | None = None
    """The `time.monotonic()` at which a bot stops, and answers with the best that it has so far."""

    def is_overdue(self) -> bool:
        return self.deadline is not None and time.monotonic() >= self.deadline


class Bot(Protocol):
    def act(
        self, view: Any, legal: Sequence[int], talk: Sequence[Said], rng: Random
    ) -> int | str | None:
        """One of `legal`, a statement, or None to wait. With none legal, it may only talk."""


class RandomBot:
    def __init__(self, game: Game, effort: Effort) -> None:
        pass

    def act(self, view: Any, legal: Sequence[int], talk: Sequence[Said], rng: Random) -> int | None:
        return rng.choice(legal) if legal else None
