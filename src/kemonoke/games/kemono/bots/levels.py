"""The easy, normal and strong bots, which all lie when their role calls for it."""

from collections.abc import Sequence
from random import Random
from typing import Final

from kemonoke.bots.bot import Effort
from kemonoke.core.game import Said
from kemonoke.games.kemono.bots.arguing import Argument
from kemonoke.games.kemono.bots.bluffing import Bluffer
from kemonoke.games.kemono.bots.budget import OutOfBudget
from kemonoke.games.kemono.bots.honest import HonestBot
from kemonoke.games.kemono.bots.inference.belief import believe
from kemonoke.games.kemono.bots.inference.worlds import Belief, resampled
from kemonoke.games.kemono.bots.strategy import Strategy, learned_strategy
from kemonoke.games.kemono.bots.when_to_speak import is_time_to_talk, next_topic
from kemonoke.games.kemono.bots.which_skill_to_use import Planner
from kemonoke.games.kemono.rules.game import Kemono
from kemonoke.games.kemono.rules.statements import standing
from kemonoke.games.kemono.rules.view import KemonoView

# Roughly the time that each search adds to choosing a skill, which is the slowest decision.
SECONDS_A_SEARCH: Final = 0.0004
# Talk narrows the worlds down and makes each dearer, so a table that talks gets fewer of them.
SEARCHES_A_GUESS: Final = 4
SEARCHES_A_WORLD_PLANNED: Final = 20
MIN_WORLDS: Final = 16


class EasyBot(HonestBot):
    """Bluffs and argues, but believes everyone else and takes skills at random."""

    def __init__(self, game: Kemono, effort: Effort, strategy: Strategy | None = None) -> None:
        super().__init__(game, effort)
        self._strategy = strategy or learned_strategy()

    def _speaker(self, view: KemonoView, talk: Sequence[Said], rng: Random) -> Bluffer:
        heard = standing(talk)
        return Bluffer(self._game, view, heard, self.belief, rng, self._effort, self._strategy)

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
            return self._speaker(view, talk, rng).statement(topic)
        is_due = topic and argument.may_change_its_mind()
        return (
            argument.challenge()
            or (argument.voicing(self._opinion(view, talk)) if is_due else None)
            or argument.retort()
            or argument.disbelief()
            or argument.proposal()
        )

    def _opinion(self, view: KemonoView, talk: Sequence[Said]) -> str:
        """Ties are broken the same way each time, so that only news changes its mind."""
        rng = Random(f"{view.seat} {len(view.history)}")
        return self._speaker(view, talk, rng).statement("opinion")


class NormalBot(EasyBot):
    """Bluffs, and takes the others to bluff as it does."""

    def __init__(self, game: Kemono, effort: Effort, strategy: Strategy | None = None) -> None:
        super().__init__(game, effort, strategy)
        self._speech = self._strategy


class StrongBot(NormalBot):
    """Plays like `NormalBot`, but plans its skills."""

    def __init__(self, game: Kemono, effort: Effort, strategy: Strategy | None = None) -> None:
        super().__init__(game, effort, strategy)
        timed = effort.seconds and int(effort.seconds / SECONDS_A_SEARCH)
        self._searches = effort.searches if timed is None else int(timed)
        self._max_guesses = max(MIN_WORLDS, self._searches // SEARCHES_A_GUESS)

    def _step(
        self, view: KemonoView, legal: Sequence[int], talk: Sequence[Said], rng: Random
    ) -> int | None:
        worlds = self._worlds_to_plan_in(view, talk, rng)
        planner = Planner(self._game, view, talk, worlds, rng, self._effort)
        try:
            if view.ask:
                return planner.best_pick(legal)
            use = planner.best_use(legal)
        except OutOfBudget:
            return super()._step(view, legal, talk, rng)
        return use or next((action for action in legal if action in self._game.consents), None)

    def _worlds_to_plan_in(self, view: KemonoView, talk: Sequence[Said], rng: Random) -> Belief:
        is_silent = all(said.seat == view.seat for said in talk)
        worlds = max(MIN_WORLDS, self._searches // (1 if is_silent else SEARCHES_A_WORLD_PLANNED))
        guesses = worlds if is_silent else 2 * worlds
        belief = believe(
            self._game, view, standing(talk), self._speech, guesses, effort=self._effort
        )
        return resampled(belief, worlds, rng)
