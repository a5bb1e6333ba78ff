"""What a bot is."""

from collections.abc import Sequence
from random import Random
from typing import Any, Protocol

from kemonoke.core.game import Game, Said


class Bot(Protocol):
    def act(
        self, view: Any, legal: Sequence[int], talk: Sequence[Said], rng: Random
    ) -> int | str | None:
        """One of `legal`, a statement, or None to wait. With none legal, it may only talk."""


class RandomBot:
    def __init__(self, game: Game) -> None:
        pass

    def act(self, view: Any, legal: Sequence[int], talk: Sequence[Said], rng: Random) -> int | None:
        return rng.choice(legal) if legal else None
