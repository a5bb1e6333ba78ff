"""The player above the ranks. It plays its best few plans out, through the opponent's reply."""

import time
from collections.abc import Sequence
from itertools import count, cycle, islice
from math import sqrt
from random import Random
from statistics import fmean
from typing import Final

from kemonoke.bots.bot import Effort
from kemonoke.core.game import Said
from kemonoke.games.tsumi.bots.search.plans import Plan, chances_of, plan_for
from kemonoke.games.tsumi.bots.search.tree import Search
from kemonoke.games.tsumi.bots.search.weights import fitted_net
from kemonoke.games.tsumi.rules.engine.codes import CHANCE, PLAYING
from kemonoke.games.tsumi.rules.engine.legal import legal_steps, next_actor
from kemonoke.games.tsumi.rules.engine.play import play
from kemonoke.games.tsumi.rules.engine.position import Position
from kemonoke.games.tsumi.rules.engine.types import Step
from kemonoke.games.tsumi.rules.game import Tsumi
from kemonoke.games.tsumi.rules.view import TsumiView

# More worlds leave each too shallow a plan. The rollouts guess the hidden decks anew instead.
WORLDS: Final = 2
# The shares of a time limit by which planning, and then the rollouts, must stop.
PLANNING_SHARE: Final = 0.35
THINKING_SHARE: Final = 0.95
# With no time limit, this many of the effort's searches pay for one round of rollouts.
SEARCHES_A_ROUND: Final = 20
MAX_CANDIDATES: Final = 6
ROLLOUT_LEAVES: Final = 4
# One rollout is about twice as noisy as the net is wrong, so the net counts as four of them.
NET_WEIGHT: Final = 4
# A candidate is dropped once it trails by this much, over the root of the weight behind it.
MAX_GAP: Final = 0.15

Plans = dict[Step, Plan]
"""In one world, the plan that follows each first step."""


class MasterBot:
    def __init__(self, game: Tsumi, effort: Effort) -> None:
        self._game = game
        self._effort = effort
        self._began = 0.0

    def act(self, view: TsumiView, legal: Sequence[int], talk: Sequence[Said], rng: Random) -> int:
        if len(legal) == 1:
            return legal[0]
        assert view.seat is not None
        self._began, seat = time.perf_counter(), view.seat
        worlds = self._plan(view, rng)
        outlooks = _best_distinct(worlds, seat)
        rounds = None if self._effort.seconds else self._effort.searches // SEARCHES_A_ROUND
        planned = dict(outlooks)
        for weight, world in enumerate(islice(cycle(worlds), rounds), NET_WEIGHT):
            least = max(outlooks.values()) - MAX_GAP / sqrt(weight)
            outlooks = {step: each for step, each in outlooks.items() if each > least}
            if len(outlooks) == 1 or self._is_past(THINKING_SHARE):
                break
            guess, seed = self._game.sample(view, rng).position, rng.getrandbits(32)
            errors = {step: self._error_of(world.get(step), guess, seed) for step in outlooks}
            if self._is_past(THINKING_SHARE):
                break
            for step, error in errors.items():
                rolled_out = planned[step] + (-error if seat else error)
                outlooks[step] += (rolled_out - outlooks[step]) / (weight + 1)
        return self._game.compiled_set.actions[max(outlooks, key=outlooks.__getitem__)]

    def _plan(self, view: TsumiView, rng: Random) -> list[Plans]:
        positions = [self._game.sample(view, rng).position for _ in range(WORLDS)]
        must_stop = None if self._effort.deadline is None else self._effort.is_overdue
        searches = [Search(fitted_net(), position, must_stop) for position in positions]
        for leaves in count(WORLDS, WORLDS):
            for search in searches:
                search.grow(1)
            is_spent = self._effort.seconds is None and leaves >= self._effort.searches
            is_solved = all(search.root.is_solved for search in searches)
            if is_spent or is_solved or self._is_past(PLANNING_SHARE):
                break
        return [
            {child.step: Plan(position, search.root).after(child) for child in search.root.children}
            for position, search in zip(positions, searches, strict=True)
        ]

    def _error_of(self, plan: Plan | None, guess: Position, seed: int) -> float:
        """How much one rollout, to the end of the reply, adds to the first player's chances.

        Only what each new search changes is counted, which leaves out the luck of the rolls.
        `seed` gives every candidate the same rolls, and the same draws from the decks of `guess`.
        """
        if plan is None:
            return 0.0
        dice, error, turn = Random(seed), 0.0, guess.turn
        while not self._is_past(THINKING_SHARE):
            position, chances = plan.played_out(dice)
            if position.outcome != PLAYING or position.turn > guess.turn + 1:
                break
            if position.turn != turn:
                turn, dice = position.turn, Random(seed + 1)
                _draw(position, guess, dice)
            plan = plan_for(position, turn, ROLLOUT_LEAVES)
            error += plan.chances - chances
        return error

    def _is_past(self, share: float) -> bool:
        seconds = self._effort.seconds
        is_late = seconds is not None and time.perf_counter() - self._began >= share * seconds
        return is_late or self._effort.is_overdue()


def _best_distinct(worlds: list[Plans], seat: int) -> dict[Step, float]:
    """Steps with just the same chances begin the same plan in another order, so one is kept."""
    by_chances = {
        chances_of(seat, fmean(world[step].chances for world in worlds if step in world)): step
        for step in reversed(worlds[0])
    }
    return {by_chances[each]: each for each in sorted(by_chances, reverse=True)[:MAX_CANDIDATES]}


def _draw(position: Position, guess: Position, rng: Random) -> None:
    deck, guessed = (each.side(position.mover()).deck for each in (position, guess))
    # An ability may have drawn from it during the plan.
    if deck.size == guessed.size:
        deck.copy_from(guessed)
    while position.outcome == PLAYING and next_actor(position) == CHANCE:
        play(position, rng.choice(legal_steps(position)))
