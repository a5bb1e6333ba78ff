"""The dojo's ten ranks. Each is rid of a beginner's habit that the one below it has."""

from collections.abc import Sequence
from dataclasses import dataclass
from random import Random
from typing import Final

from kemonoke.bots.bot import Bot, Effort
from kemonoke.core.game import Said
from kemonoke.games.tsumi.bots.easy import EasyBot
from kemonoke.games.tsumi.bots.habits import (
    Habit,
    acts_with_one_yokai,
    fields_at_most,
    forgets_abilities,
    forgets_promotion,
    never_moves_and_attacks,
    only_advances,
)
from kemonoke.games.tsumi.bots.searcher import StrongBot
from kemonoke.games.tsumi.rules.game import Tsumi
from kemonoke.games.tsumi.rules.view import TsumiView


@dataclass(frozen=True, slots=True)
class Rank:
    """Called as a bot's factory. Of the effort that it is given, it heeds only the deadline."""

    searches: int
    """With none, it has no plan, and plays as `easy` does."""
    habits: tuple[Habit, ...] = ()

    def __call__(self, game: Tsumi, effort: Effort) -> Bot:
        player = StrongBot if self.searches else EasyBot
        own = Effort(self.searches, deadline=effort.deadline)
        return BotWithHabits(game, player(game, own), self.habits)


class BotWithHabits:
    def __init__(self, game: Tsumi, player: Bot, habits: Sequence[Habit]) -> None:
        self._game = game
        self._player = player
        self._habits = habits

    def act(
        self, view: TsumiView, legal: Sequence[int], talk: Sequence[Said], rng: Random
    ) -> int | str | None:
        """No habit rules out a pick or the end of a turn, so some step is always left."""
        steps = {action: self._game.action_text(action).split() for action in legal}
        left = [each for each in legal if all(habit(view, steps[each]) for habit in self._habits)]
        return self._player.act(view, left, talk, rng)


NEW_TO_THE_GAME: Final = (only_advances, forgets_promotion, forgets_abilities)

RANKS: Final = (
    Rank(0, (fields_at_most(1), never_moves_and_attacks, *NEW_TO_THE_GAME)),
    Rank(0, (fields_at_most(1), *NEW_TO_THE_GAME)),
    Rank(1, (fields_at_most(1), *NEW_TO_THE_GAME)),
    Rank(1, (acts_with_one_yokai, *NEW_TO_THE_GAME)),
    Rank(1, (acts_with_one_yokai,)),
    Rank(1, (fields_at_most(2), *NEW_TO_THE_GAME)),
    Rank(1, (fields_at_most(3), *NEW_TO_THE_GAME)),
    Rank(1, (forgets_abilities,)),
    Rank(1),
    Rank(50),
)
