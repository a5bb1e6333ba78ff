"""Natural play: the three ways of taking a turn that a puzzle's answer has to beat.

They are the `easy` bot's, the `greedy` bot's, and going for the king first. Wherever one of them
likes several steps equally it is given the best, so no way of breaking its ties does better.
"""

from collections.abc import Callable, Hashable
from fractions import Fraction
from random import Random

from kemonoke.bots.bot import Effort
from kemonoke.core.game import CHANCE
from kemonoke.games.tsumi.bots.easy import EasyBot
from kemonoke.games.tsumi.bots.greedy import GreedyBot
from kemonoke.games.tsumi.puzzles.solver import NO_CHANCE, Solver
from kemonoke.games.tsumi.puzzles.turn import GAME, after, next_side, words_of
from kemonoke.games.tsumi.rules.state import TsumiState

Habit = Callable[[TsumiState], list[int]]
"""The mover's actions that a way of playing likes most."""


class NaturalPlay:
    def __init__(self, solver: Solver, habit: Habit) -> None:
        self._solver = solver
        self._habit = habit
        self._liked: dict[Hashable, list[int]] = {}
        self._chances: dict[Hashable, Fraction] = {}

    def liked(self, state: TsumiState) -> list[int]:
        view = state.view(None)
        if view not in self._liked:
            self._liked[view] = self._habit(state)
        return self._liked[view]

    def chance(self, state: TsumiState) -> Fraction:
        """Of a win this turn, against the best defence."""
        at_best = self._solver.chance(state.position)
        if not at_best or self._solver.is_over(state.position):
            return at_best
        view = state.view(None)
        if view not in self._chances:
            self._chances[view] = self._work_out(state)
        return self._chances[view]

    def _work_out(self, state: TsumiState) -> Fraction:
        actor = next_side(state)
        if actor == CHANCE:
            outcomes = state.chance_outcomes()
            weighted = (weight * self.chance(after(state, each)) for each, weight in outcomes)
            return sum(weighted, NO_CHANCE) / sum(weight for _, weight in outcomes)
        if actor == self._solver.mover:
            return max(self.chance(after(state, each)) for each in self.liked(state))
        return min(self.chance(after(state, each)) for each in state.legal_actions(actor))


def king_first(state: TsumiState) -> list[int]:
    """Attack the king, or else step up to it; failing both, do the same to any yokai."""
    legal = state.legal_actions(next_side(state))
    if state.is_mid_move():
        return legal
    occupied = {stack.square for stack in state.view(None).board}

    def urgency(action: int) -> int:
        match words_of(action):
            case ["attack", _, target]:
                return 2 if target in occupied else 4
            case ["move", _, there]:
                targets = _targets_from(after(state, action), there)
                return 3 if targets - occupied else 1 if targets else -1
            case ["end"]:
                return 0
        return -1

    urgencies = {action: urgency(action) for action in legal}
    return [action for action in legal if urgencies[action] == max(urgencies.values())]


def _targets_from(state: TsumiState, square: str) -> set[str]:
    steps = map(words_of, state.legal_actions(next_side(state)))
    return {step[2] for step in steps if step[:2] == ["attack", square]}


class _NoTieBreak(Random):
    """With this, a bot takes the first of the steps that it likes equally."""

    def random(self) -> float:
        return 0.0


def _habit_of(bot: EasyBot | GreedyBot) -> Habit:
    def liked(state: TsumiState) -> list[int]:
        seat = next_side(state)
        view, legal = state.view(seat), state.legal_actions(seat)
        first = bot.act(view, legal, (), _NoTieBreak())
        later = legal[legal.index(first) + 1 :]
        return [first, *(a for a in later if bot.act(view, [a, first], (), _NoTieBreak()) == a)]

    return liked


HABITS: dict[str, Habit] = {
    "king-first": king_first,
    "easy": _habit_of(EasyBot(GAME, Effort())),
    "greedy": _habit_of(GreedyBot(GAME, Effort())),
}
