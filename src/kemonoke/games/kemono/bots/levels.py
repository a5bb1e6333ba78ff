"""The easy, normal and strong bots, which all lie when their role calls for it."""

from collections.abc import Sequence
from random import Random
from typing import Final

from kemonoke.bots.bot import Effort
from kemonoke.core.game import Said
from kemonoke.games.kemono.bots.arguing import Argument
from kemonoke.games.kemono.bots.budget import OutOfBudget
from kemonoke.games.kemono.bots.honest import HonestBot
from kemonoke.games.kemono.bots.inference.belief import WARY
from kemonoke.games.kemono.bots.what_to_say import Bluffer
from kemonoke.games.kemono.bots.when_to_speak import is_time_to_talk, next_topic
from kemonoke.games.kemono.bots.which_skill_to_use import Planner
from kemonoke.games.kemono.rules.game import Kemono
from kemonoke.games.kemono.rules.statements import standing
from kemonoke.games.kemono.rules.view import KemonoView

# Roughly the time that each guess adds to choosing a skill, which is the slowest decision.
SECONDS_A_GUESS: Final = 0.0004
MIN_GUESSES: Final = 16


class EasyBot(HonestBot):
    """Bluffs and argues, but believes everyone else and takes skills at random."""

    SPEAKER = Bluffer

    def _statement(self, view: KemonoView, talk: Sequence[Said], rng: Random) -> str | None:
        if not is_time_to_talk(view):
            return None
        argument = Argument(self._game.config, view, talk)
        if argument.is_asked_why():
            return argument.answer() or self._opinion(view, talk)
        if reason := argument.unasked_reason():
            return reason
        topic = next_topic(view, standing(talk), repeats=False)
        if topic not in (None, "opinion"):
            return self._statement_on(topic, view, talk, rng)
        return (
            argument.challenge()
            or (topic and argument.voicing(self._opinion(view, talk)))
            or argument.retort()
            or argument.proposal()
        )

    def _opinion(self, view: KemonoView, talk: Sequence[Said]) -> str:
        """Ties are broken the same way each time, so that only news changes its mind."""
        return self._statement_on("opinion", view, talk, Random(f"{view.seat} {len(view.history)}"))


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
