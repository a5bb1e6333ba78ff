"""How bots play among people: how long they wait, and how hard they think."""

from collections.abc import Callable, Mapping
from random import Random
from typing import Any, NamedTuple

from kemonoke.bots.bot import Effort
from kemonoke.games.kemono.rules.view import KemonoView
from kemonoke.games.tsumi.rules.view import TsumiView


class Pace(NamedTuple):
    pause: Callable[[Any, Random], float]
    """Seconds before acting, from the spectators' view, so that a delay gives nothing away."""
    effort: Effort


def _kemono_pause(view: KemonoView, rng: Random) -> float:
    if view.phase == "skills" and view.ask is None:
        return rng.uniform(8, 24)  # People get the first choice of skills.
    return rng.uniform(1.5, 3)


def _tsumi_pause(view: TsumiView, rng: Random) -> float:
    """Long enough to follow a move, and short for the tiles of a stack."""
    return 0.3 if view.agenda else 0.9


PACES: Mapping[str, Pace] = {
    "kemono": Pace(_kemono_pause, Effort()),
    "tsumi": Pace(_tsumi_pause, Effort(seconds=0.05)),
}
