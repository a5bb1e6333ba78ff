"""A table for two Japanese games: けものだーれ and 妖怪つみつみショーギ.

The names in `__all__`, and the two modules of `kemonoke.adapters` named after their frameworks, are
the whole public Python API.

>>> import kemonoke
>>> state = kemonoke.load("kemono", players=5).new_state()
>>> state.playout(seed=1) > 0 and state.result() is not None
True
"""

from typing import Any

from kemonoke.bots.bot import Bot, Effort
from kemonoke.core.errors import IllegalAction, KemonokeError, MalformedAction
from kemonoke.core.game import CHANCE, CLOCK, Game, Result, Said, State, Timer

__version__ = "0.1.0"
__all__ = [
    "CHANCE",
    "CLOCK",
    "Bot",
    "Effort",
    "Game",
    "IllegalAction",
    "KemonokeError",
    "MalformedAction",
    "Result",
    "Said",
    "State",
    "Timer",
    "__version__",
    "load",
]


def load(game: str, **options: Any) -> Game:
    """Sets a game up by its name. Raises KemonokeError naming any option that is wrong."""
    # Imported here so that `import kemonoke` does not pay for the parsers.
    from kemonoke import loading

    return loading.load(game, **options)
