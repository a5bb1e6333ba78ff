"""Kemono's bots by name, and how long they wait in a room."""

from random import Random

from kemonoke.bots.bot import RandomBot
from kemonoke.bots.roster import Roster
from kemonoke.games.kemono.bots import honest, levels
from kemonoke.games.kemono.rules.view import KemonoView


def pause(view: KemonoView, rng: Random) -> float:
    if view.phase == "skills" and view.ask is None and not view.skills_used_up:
        return rng.uniform(8, 24)  # People get the first choice of skills.
    return rng.uniform(1.5, 3)


ROSTER = Roster(
    factories={
        "easy": levels.EasyBot,
        "normal": levels.NormalBot,
        "strong": levels.StrongBot,
        "honest": honest.HonestBot,
        "random": RandomBot,
    },
    default="easy",
    adviser="strong",
    pause=pause,
    # The client knows each by this name, and has its portrait and its way of speaking.
    names=("Goma", "Kuri", "Toge", "Sasa", "Gonta", "Mannen", "Tsurara", "Moko"),
)
