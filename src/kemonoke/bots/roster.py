"""The bots by game and name."""

from collections.abc import Callable, Mapping
from typing import Any

from kemonoke.bots.bot import Bot, Effort, RandomBot
from kemonoke.core.errors import KemonokeError
from kemonoke.core.game import Game
from kemonoke.core.messages import one_of, quoted
from kemonoke.games.kemono.bots import bluffers, honest
from kemonoke.games.tsumi.bots import easy, greedy, searcher

Maker = Callable[[Any, Effort], Bot]

# The bot that takes a seat when nobody says which.
USUAL = "easy"
# The bot that gives hints.
ADVISER = "strong"

BOTS: Mapping[str, Mapping[str, Maker]] = {
    "kemono": {
        "easy": bluffers.EasyBot,
        "normal": bluffers.NormalBot,
        "strong": bluffers.StrongBot,
        "honest": honest.HonestBot,
        "random": RandomBot,
    },
    "tsumi": {
        "easy": easy.EasyBot,
        "normal": searcher.NormalBot,
        "strong": searcher.StrongBot,
        "greedy": greedy.GreedyBot,
        "random": RandomBot,
    },
}
TALKERS = frozenset({"kemono"})


def maker(game: str, name: str) -> Maker:
    if name not in BOTS[game]:
        raise KemonokeError(f"{quoted(name)} is no bot of this game; use {one_of(BOTS[game])}")
    return BOTS[game][name]


def make_bot(game: Game, name: str, effort: Effort | None = None) -> Bot:
    return maker(game.name, name)(game.without_secrets(), effort or Effort())
