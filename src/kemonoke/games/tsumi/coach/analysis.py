"""One decision, judged on what its player could see."""

from dataclasses import dataclass
from random import Random
from statistics import fmean
from typing import Final

from kemonoke.games.tsumi.bots.search.plans import Plan, chances_of, plan_for, position_after
from kemonoke.games.tsumi.bots.search.tree import Search
from kemonoke.games.tsumi.bots.search.weights import fitted_net
from kemonoke.games.tsumi.coach.reasons import Prospects, Reason, prospects, reason_for
from kemonoke.games.tsumi.rules.engine.codes import ATTACK, MOVE, SKILL, SPECIAL
from kemonoke.games.tsumi.rules.engine.position import Position
from kemonoke.games.tsumi.rules.engine.steps import first_of, kind_of
from kemonoke.games.tsumi.rules.engine.types import Step
from kemonoke.games.tsumi.rules.game import Tsumi
from kemonoke.games.tsumi.rules.view import TsumiView

# The face-down tiles are guessed afresh for each world.
WORLDS: Final = 3
# A step that seems to cost less than this is not searched again.
MIN_COST_TO_CHECK: Final = 0.005
# The share of the effort that goes to each of the opponent's replies.
REPLY_SHARE: Final = 1 / 6


@dataclass(frozen=True, slots=True)
class Judgement:
    cost: float
    """In winning chances, beside the better step."""
    better: str
    plan: list[str]
    """The better step, and those that would follow it if each roll fell the likeliest way."""
    reason: Reason | None


class Analysis:
    def __init__(self, game: Tsumi, view: TsumiView, leaves: int, rng: Random) -> None:
        assert view.seat is not None
        self._game, self._seat, self._turn = game, view.seat, view.turn
        self._leaves = max(1, leaves // WORLDS)
        self._worlds = [game.sample(view, rng).position for _ in range(min(WORLDS, leaves))]
        self._plans: dict[int, list[Plan]] = {}
        found: dict[int, list[float]] = {}
        for world in self._worlds:
            search = Search(fitted_net(), world)
            search.grow(self._leaves)
            for child in search.root.children:
                found.setdefault(game.compiled_set.actions[child.step], []).append(child.chances)
        self.chances = {each: chances_of(self._seat, fmean(found[each])) for each in found}
        """The player's, after each legal action."""
        self.best = max(self.chances, key=self.chances.__getitem__)

    def cost_of(self, action: int) -> float:
        """A step can look bad only because it was hardly tried, so both are searched anew."""
        if self.chances[self.best] - self.chances[action] < MIN_COST_TO_CHECK:
            return 0.0
        could, got = (
            chances_of(self._seat, fmean(plan.chances for plan in self.plans_after(each)))
            for each in (self.best, action)
        )
        return max(0.0, could - got)

    def judgement_of(self, action: int) -> Judgement:
        cost, reason = self.cost_of(action), None
        if cost and self.is_own_turn():
            reason = reason_for(self.prospects_of(self.best), self.prospects_of(action))
        return Judgement(
            round(cost, 3), self._game.action_text(self.best), self.best_plan(), reason
        )

    def best_plan(self) -> list[str]:
        later = self.plans_after(self.best)[0].steps_of(self._seat)
        actions = [self.best, *(self._game.compiled_set.actions[step] for step in later)]
        return [self._game.action_text(action) for action in actions]

    def is_own_turn(self) -> bool:
        return self._worlds[0].mover() == self._seat

    def plans_after(self, action: int) -> list[Plan]:
        """One for each world."""
        if action not in self._plans:
            step = self._game.compiled_set.steps[action]
            afters = (position_after(world, step) for world in self._worlds)
            self._plans[action] = [plan_for(each, self._turn, self._leaves) for each in afters]
        return self._plans[action]

    def prospects_of(self, action: int, *, one_yokai: bool = False) -> Prospects:
        """With `one_yokai`, the turn is taken to end once this step's yokai is done."""
        leaves = max(1, round(self._leaves * WORLDS * REPLY_SHARE))
        found = [
            prospects(world, plan.endings(_begins_anew if one_yokai else None), leaves)
            for world, plan in zip(self._worlds, self.plans_after(action), strict=True)
        ]
        return {measure: fmean(each[measure] for each in found) for measure in found[0]}


def _begins_anew(position: Position, step: Step) -> bool:
    """Whether a step is neither a pick, nor one of the yokai that is acting."""
    acts = kind_of(step) in (MOVE, ATTACK, SKILL, SPECIAL)
    return not position.agenda and not (acts and first_of(step) == position.acting)
