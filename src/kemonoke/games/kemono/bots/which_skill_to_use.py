"""Choosing a skill, or a pick within one, by the chance of winning afterwards.

A skill is tried in every world of the belief. Worlds that look the same to the seat must get the
same picks and the same ballot, so learning something has value, as a better hand does.
"""

from collections import defaultdict
from collections.abc import Iterable, Sequence
from math import fsum
from random import Random
from typing import Final, NamedTuple

from kemonoke.bots.bot import Effort
from kemonoke.core.game import Said
from kemonoke.games.kemono.bots.budget import Budget, OutOfBudget
from kemonoke.games.kemono.bots.inference.belief import SAMPLING_WORK
from kemonoke.games.kemono.bots.inference.worlds import Belief, role_finder
from kemonoke.games.kemono.bots.lookahead import second_skill
from kemonoke.games.kemono.bots.lookahead.skill_tree import (
    SkillNode,
    SkillTrees,
    SkillTreesUnderWay,
)
from kemonoke.games.kemono.bots.whom_to_vote_for import BallotValues, Roles
from kemonoke.games.kemono.rules import events
from kemonoke.games.kemono.rules.game import Kemono
from kemonoke.games.kemono.rules.round_config import Use
from kemonoke.games.kemono.rules.sample import sample
from kemonoke.games.kemono.rules.view import KemonoView

# How many of the seat's own picks in one skill are searched; any later ones are left to chance.
MAX_PICKS_SEARCHED: Final = 2
# A skill that costs less than this is still taken, so that nobody else uses it on this seat.
ACCEPTED_LOSS: Final = 0.02
# For a second skill: the chance of winning that skills can lift a seat to, the chance that the
# card is not taken first, and how many of the best are tried after each look.
MAX_WIN_CHANCE: Final = 0.65
STILL_AVAILABLE: Final = 0.75
MAX_FOLLOW_UPS: Final = 3
# The steps that a plan may try in each world. The nine skills stay well within it.
STEPS_A_WORLD: Final = 2000


class Trial(NamedTuple):
    node: SkillNode
    roles: Roles
    weight: float
    half: int
    hands: Sequence[tuple[int, int]]
    """The seats whose hands may change, as the future and as the world number them."""


class Estimate(NamedTuple):
    """A chance of winning, cross-validated over two halves of the worlds.

    Choices overfit the few worlds that they were made on. `in_sample` scores each half on its own
    best choices, and `held_out` on those of the other half.
    """

    in_sample: tuple[float, float]
    held_out: tuple[float, float]

    def blended(self) -> float:
        """`in_sample` is too high; `held_out` chooses on half the evidence, so is too low."""
        return (fsum(self.in_sample) + 2 * fsum(self.held_out)) / 3


class Planner:
    """Its choices raise OutOfBudget if the budget ends before anything has been tried."""

    def __init__(
        self,
        game: Kemono,
        view: KemonoView,
        talk: Sequence[Said],
        belief: Belief,
        rng: Random,
        effort: Effort,
    ) -> None:
        assert view.seat is not None
        self._game = game
        self._view = view
        self._seat = view.seat
        self._talk = talk
        self._belief = belief
        self._effort = effort
        self._budget = Budget(STEPS_A_WORLD * len(belief), effort)
        self._ballots = BallotValues(view.seat, game.seats, talk, planning=self._budget)
        self._role_of = role_finder(game.config)
        self._rng = rng

    def best_use(self, legal: Sequence[int]) -> int | None:
        """None if every skill would do harm."""
        config, players = self._game.config, enumerate(self._view.players)
        shielded = frozenset(seat for seat, player in players if player.shielded)
        worlds = enumerate(self._belief.items())
        idle = self._at_the_vote((world.roles, weight, n % 2) for n, (world, weight) in worlds)
        now, gains, tried = idle.blended(), {}, {}
        try:
            for action in self._distinct([action for action in legal if action in config.uses]):
                use = config.uses[action]
                tried[use] = self._trials(SkillTrees(config, self._seat, use, shielded))
                gains[use] = self._estimate(tried[use], MAX_PICKS_SEARCHED).blended() - now
            if self._view.players[self._seat].uses_left > 1:
                gains = self._with_a_second(gains, tried, headroom=max(MAX_WIN_CHANCE - now, 0.1))
        except OutOfBudget:
            if not gains:
                raise
        best = max(gains, key=gains.__getitem__, default=None)
        return best.action if best and gains[best] > -ACCEPTED_LOSS else None

    def best_pick(self, legal: Sequence[int]) -> int:
        game = self._game
        used = next(e for e in reversed(self._view.history) if isinstance(e, events.Used))
        use = next(use for use in game.config.uses_of[used.skill] if use.targets == used.targets)
        sampling = Budget(SAMPLING_WORK, self._effort)
        resolution = sample(game.config, self._view, self._rng, sampling.spend).resolution
        if any(len(world.lifted) != len(resolution.zones.lifted) for world in self._belief):
            raise OutOfBudget  # The belief is a rough one, which knows nothing of lifted cards.
        trials = self._trials(SkillTreesUnderWay(resolution, self._seat, used.seat, use))
        values = {}
        try:
            for action in legal:
                after = self._after(trials, game.action_text(action), MAX_PICKS_SEARCHED - 1)
                values[action] = after.blended()
        except OutOfBudget:
            if not values:
                raise
        return max(values, key=values.__getitem__)

    def _with_a_second(
        self, gains: dict[Use, float], tried: dict[Use, list[Trial]], headroom: float
    ) -> dict[Use, float]:
        """Adds to each skill's gain that of the best second skill.

        The more the first gains, the less is left to gain; but what the first shows can guide the
        second.
        """
        ranked = sorted(gains, key=gains.__getitem__, reverse=True)
        follow_ups = [use for use in ranked if second_skill.moves_cards(use.skill.script)][
            :MAX_FOLLOW_UPS
        ]
        ways = {use: self._values_by_first_pick(tried[use]) for use in follow_ups}
        totals = {}
        for first in ranked:
            seconds = {use: gains[use] for use in ranked if use.skill is not first.skill}
            if not second_skill.moves_cards(first.skill.script):
                seen = [
                    second_skill.sights(trial.node, self._rng, self._budget)
                    for trial in tried[first]
                ]
                for use, each in ways.items():
                    seconds[use] += STILL_AVAILABLE * second_skill.value_of_looking(seen, each)
            left = min(1, max(0, 1 - gains[first] / headroom))
            totals[first] = gains[first] + left * max([0, *seconds.values()])
        return totals

    def _values_by_first_pick(self, trials: list[Trial]) -> list[list[float]]:
        """For each first pick of a skill, its weighted outcome in each world."""

        def outcome(trial: Trial, answer: str) -> float:
            def value(end: SkillNode) -> float:
                return self._ballots.blind(self._roles(Trial(end, *trial[1:])))

            start = trial.node.after(answer) if answer in trial.node.answers else trial.node
            return trial.weight * second_skill.outcome(start, value, self._rng, self._budget)

        node = trials[0].node
        answers = list(node.answers) if node.is_own else [""]
        return [[outcome(trial, answer) for trial in trials] for answer in answers]

    def _distinct(self, actions: list[int]) -> Iterable[int]:
        """Seats of which nothing is known are all alike, so one of them stands for the rest."""
        known = {self._seat, *(said.seat for said in self._talk)}
        for event in self._view.history:
            match event:
                case events.Moved(place, _, to):
                    known.update(each for each in (place, to) if isinstance(each, int))
                case events.Used(targets=targets):
                    known.update(targets)
        self._rng.shuffle(actions)
        uses = (self._game.config.uses[action] for action in actions)
        return {
            (use.skill.id, *(seat if seat in known else None for seat in use.targets)): use.action
            for use in uses
        }.values()

    def _trials(self, trees: SkillTrees | SkillTreesUnderWay) -> list[Trial]:
        worlds = enumerate(self._budget.each(self._belief.items()))
        return [
            Trial(trees.of(world), world.roles, weight, n % 2, trees.seats)
            for n, (world, weight) in worlds
        ]

    def _estimate(self, trials: list[Trial], picks: int) -> Estimate:
        if not trials:
            return Estimate((0, 0), (0, 0))
        by_sight: defaultdict[int, list[Trial]] = defaultdict(list)
        for trial in trials:
            by_sight[trial.node.seen].append(trial)
        in_sample, held_out = zip(
            *(self._estimate_alike(alike, picks) for alike in by_sight.values()), strict=True
        )
        return Estimate(_summed(in_sample), _summed(held_out))

    def _estimate_alike(self, trials: list[Trial], picks: int) -> Estimate:
        """The estimate for trials that look the same to the seat."""
        node = trials[0].node
        if not node.answers:
            return self._at_the_vote((self._roles(t), t.weight, t.half) for t in trials)
        if node.is_own and picks:
            return _best([self._after(trials, answer, picks - 1) for answer in node.answers])
        later = [Trial(t.node.by_chance(self._rng), *t[1:]) for t in self._budget.each(trials)]
        return self._estimate(later, picks)

    def _after(self, trials: list[Trial], answer: str, picks: int) -> Estimate:
        able = self._budget.each(trial for trial in trials if answer in trial.node.answers)
        return self._estimate([Trial(t.node.after(answer), *t[1:]) for t in able], picks)

    def _roles(self, trial: Trial) -> Roles:
        roles = list(trial.roles)
        for in_tree, in_world in trial.hands:
            roles[in_world] = self._role_of(trial.node.hand(in_tree))
        return tuple(roles)

    def _at_the_vote(self, ends: Iterable[tuple[Roles, float, int]]) -> Estimate:
        halves: tuple[dict[Roles, float], ...] = (defaultdict(float), defaultdict(float))
        for roles, weight, half in ends:
            halves[half][roles] += weight
        # Reversed so that a half with no worlds points at someone, which is a better guess than
        # abstaining.
        first, second = (self._ballots.totals(half)[::-1] for half in halves)
        in_sample = (max(first), max(second))
        return Estimate(
            in_sample, (first[second.index(in_sample[1])], second[first.index(in_sample[0])])
        )


def _summed(halves: Iterable[tuple[float, float]]) -> tuple[float, float]:
    first, second = map(fsum, zip(*halves, strict=True))
    return first, second


def _best(options: list[Estimate]) -> Estimate:
    first = max(options, key=lambda option: option.in_sample[0])
    second = max(options, key=lambda option: option.in_sample[1])
    return Estimate(
        (first.in_sample[0], second.in_sample[1]), (second.held_out[0], first.held_out[1])
    )
