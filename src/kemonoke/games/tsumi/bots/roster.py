"""Tsumi's bots by name, and how long they wait and think in a room."""

from random import Random

from kemonoke.bots.bot import Effort, RandomBot
from kemonoke.bots.roster import Roster
from kemonoke.games.tsumi.bots import easy, greedy, master, searcher
from kemonoke.games.tsumi.bots.ranks import RANKS
from kemonoke.games.tsumi.rules.view import TsumiView


def pause(view: TsumiView, rng: Random) -> float:
    """Long enough for a person to follow a move, and shorter for each pick within one."""
    return 0.3 if view.agenda else 0.9


ROSTER = Roster(
    factories={
        "easy": easy.EasyBot,
        "normal": searcher.NormalBot,
        "strong": searcher.StrongBot,
        "greedy": greedy.GreedyBot,
        "random": RandomBot,
        **{f"rank-{number}": rank for number, rank in enumerate(RANKS, 1)},
        "master": master.MasterBot,
    },
    default="easy",
    adviser="strong",
    pause=pause,
    effort=Effort(seconds=0.05),
)
