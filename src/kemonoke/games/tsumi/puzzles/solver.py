"""The exact chance that the mover wins within the turn, when both sides pick their best."""

from collections import Counter
from collections.abc import Collection, Hashable
from fractions import Fraction
from typing import Final

from kemonoke.games.tsumi.puzzles.position_key import PositionKeys
from kemonoke.games.tsumi.rules.engine.board import squares_in
from kemonoke.games.tsumi.rules.engine.codes import AT_TURN_END, CHANCE, END, PLAYING
from kemonoke.games.tsumi.rules.engine.legal import legal_steps, next_actor
from kemonoke.games.tsumi.rules.engine.play import play
from kemonoke.games.tsumi.rules.engine.position import Position
from kemonoke.games.tsumi.rules.engine.steps import kind_of
from kemonoke.games.tsumi.rules.engine.types import Step

NO_CHANCE: Final = Fraction(0)
CERTAIN: Final = Fraction(1)


class TooLarge(Exception):
    """The solver has made as many steps as it was allowed."""


class Solver:
    """Expectimax over every step, die face, draw and flip, remembering each position's chance.

    With `barred`, the mover never makes those kinds of step.
    """

    def __init__(
        self, start: Position, *, max_steps: int | None = None, barred: Collection[int] = ()
    ) -> None:
        self.mover = start.mover()
        self.keys = PositionKeys(start)
        self.steps_made = 0
        self.max_steps = max_steps
        self._turn = start.turn
        self._barred = barred
        self._chances: dict[Hashable, Fraction] = {}
        # Copying into a used position is much quicker than making a new one.
        self._spare: list[Position] = []

    def is_over(self, position: Position) -> bool:
        return position.outcome != PLAYING or position.turn != self._turn

    def chance(self, position: Position) -> Fraction:
        if self.is_over(position):
            won = position.outcome == self.mover and position.turn == self._turn
            return CERTAIN if won else NO_CHANCE
        key = self.keys.of(position)
        found = self._chances.get(key)
        if found is None:
            found = self._chances[key] = self._solve(position)
        return found

    def chance_after(self, position: Position, step: Step) -> Fraction:
        if self.steps_made == self.max_steps:
            raise TooLarge
        self.steps_made += 1
        after = self._spare.pop() if self._spare else Position(position.rules)
        after.copy_from(position)
        play(after, step)
        found = self.chance(after)
        self._spare.append(after)
        return found

    def _solve(self, position: Position) -> Fraction:
        actor, steps = next_actor(position), legal_steps(position)
        if actor == CHANCE:
            weighted = (
                weight * found
                for step, weight in Counter(steps).items()
                if (found := self.chance_after(position, step))
            )
            return sum(weighted, NO_CHANCE) / len(steps)
        if actor != self.mover:
            return min(self.chance_after(position, step) for step in steps)
        best = NO_CHANCE
        for step in steps:
            kind = kind_of(step)
            if kind in self._barred or (kind == END and not self._acts_at_turn_end(position)):
                continue
            found = self.chance_after(position, step)
            if found and found > best:
                best = found
        return best

    def _acts_at_turn_end(self, position: Position) -> bool:
        squares = squares_in(position.side(self.mover).squares)
        return any(position.rule_at(square).when == AT_TURN_END for square in squares)
