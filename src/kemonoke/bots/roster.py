"""The bots by game and name, and the pace at which they play among people."""

from collections.abc import Callable, Mapping
from random import Random
from typing import Any

from kemonoke.bots import kemono, tsumi
from kemonoke.bots.bot import Bot, RandomBot
from kemonoke.core.errors import KemonokeError, one_of, quoted
from kemonoke.core.game import Game

# The bot that takes a seat when nobody says which.
USUAL = "easy"

BOTS: Mapping[str, Mapping[str, Callable[[Any], Bot]]] = {
    "kemono": {"easy": kemono.EasyBot, "random": RandomBot},
    "tsumi": {"easy": tsumi.EasyBot, "random": RandomBot},
}
PAUSES: Mapping[str, Callable[[Any, Random], float]] = {
    "kemono": kemono.pause,
    "tsumi": tsumi.pause,
}
TALKERS = frozenset({"kemono"})


def check_name(game: str, name: str) -> None:
    if name not in BOTS[game]:
        raise KemonokeError(f"{quoted(name)} is no bot of this game; use {one_of(BOTS[game])}")


def make_bot(game: Game, name: str) -> Bot:
    check_name(game.name, name)
    return BOTS[game.name][name](game.without_secrets())
