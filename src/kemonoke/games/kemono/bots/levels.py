"""The easy, normal and strong bots, which all lie when their role calls for it."""

from collections.abc import Sequence
from random import Random
from typing import Final

from kemonoke.bots.bot import Effort
from kemonoke.core.game import Said
from kemonoke.games.kemono.bots.budget import OutOfBudget
from kemonoke.games.kemono.bots.honest import HonestBot
from kemonoke.games.kemono.bots.inference.belief import WARY
from kemonoke.games.kemono.bots.what_to_say import Bluffer
from kemonoke.games.kemono.bots.which_skill_to_use import Planner
from kemonoke.games.kemono.rules.game import Kemono
from kemonoke.games.kemono.rules.view import KemonoView

# Roughly the time that each guess adds to choosing a skill, which is the slowest decision.
SECONDS_A_GUESS: Final = 0.0004
MIN_GUESSES: Final = 16


class EasyBot(HonestBot):
    """Bluffs, but believes everyone else and takes skills at random."""

    SPEAKER = Bluffer


class NormalBot(EasyBot):
    """Bluffs, and knows that others do."""

    TRUST = WARY


class StrongBot(NormalBot):
    """Plays like `NormalBot`, but plans its skills."""

    def __init__(self, game: Kemono, effort: Effort) -> None:
        super().__init__(game, effort)
        timed = effort.seconds and int(effort.seconds / SECONDS_A_GUESS)
        self._max_guesses = max(MIN_GUESSES, effort.searches if timed is None else int(timed))

    def _step(
        self, view: KemonoView, legal: Sequence[int], talk: Sequence[Said], rng: Random
    ) -> int | None:
        planner = Planner(self._game, view, talk, self.belief(view, talk), rng, self._effort)
        try:
            if view.ask:
                return planner.best_pick(legal)
            use = planner.best_use(legal)
        except OutOfBudget:
            return super()._step(view, legal, talk, rng)
        return use or next((action for action in legal if action in self._game.consents), None)
