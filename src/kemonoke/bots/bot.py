"""What a bot is."""

from collections.abc import Sequence
from random import Random
from typing import Any, Protocol

from kemonoke.core.game import Game


class Bot(Protocol):
    def act(self, view: Any, legal: Sequence[int], talk: Sequence[Any], rng: Random) -> int | None:
        """One of `legal`, or None to wait."""


class RandomBot:
    def __init__(self, game: Game) -> None:
        pass

    def act(self, view: Any, legal: Sequence[int], talk: Sequence[Any], rng: Random) -> int:
        return rng.choice(legal)
