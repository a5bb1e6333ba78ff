"""Choosing a skill, or a pick within one, by the chance of winning that it leaves.

A skill is tried in every world of the belief. Worlds in which the seat would see the same must get
the same picks and the same ballot, so knowledge has its worth beside a better hand.
"""

from collections import defaultdict
from collections.abc import Iterable, Sequence
from random import Random
from typing import Final, NamedTuple

from kemonoke.core.game import Said
from kemonoke.games.kemono.bots import pairs
from kemonoke.games.kemono.bots.ballots import Ballots, Roles
from kemonoke.games.kemono.bots.belief import Belief, role_finder
from kemonoke.games.kemono.bots.futures import Future, Futures, FuturesUnderWay
from kemonoke.games.kemono.rules import events
from kemonoke.games.kemono.rules.game import Kemono
from kemonoke.games.kemono.rules.round_config import Use
from kemonoke.games.kemono.rules.view import KemonoView

# How many of the seat's own picks in one skill are searched; any later ones are left to chance.
PICKS_SEARCHED: Final = 2
# A skill that is worth about nothing is still taken, so that nobody else turns it on this seat.
EAGERNESS: Final = 0.02
# For a second skill: the chance of winning that skills can lift a seat to, the chance that the
# card is not taken first, and how many of the best are tried after each look.
AT_BEST: Final = 0.65
STILL_THERE: Final = 0.75
TAKERS_GUIDED: Final = 3


class Trial(NamedTuple):
    future: Future
    roles: Roles
    weight: float
    half: int
    hands: Sequence[tuple[int, int]]
    """The seats whose hands may change, as the future and as the world number them."""


class Worth(NamedTuple):
    """For each half of the worlds. Choices suit the few worlds that they were made on, so a
    half is scored on the choices that the other half would make."""

    hoped: tuple[float, float]
    found: tuple[float, float]

    def fair(self) -> float:
        """One is too high, and the other, from half the evidence, too low."""
        return (sum(self.hoped) + 2 * sum(self.found)) / 3


class Planner:
    def __init__(
        self, game: Kemono, view: KemonoView, talk: Sequence[Said], belief: Belief, rng: Random
    ) -> None:
        assert view.seat is not None
        self._game = game
        self._view = view
        self._seat = view.seat
        self._talk = talk
        self._belief = belief
        self._ballots = Ballots(view.seat, game.seats, talk, foreseen=True)
        self._role_of = role_finder(game.rules)
        self._rng = rng

    def best_use(self, legal: Sequence[int]) -> int | None:
        """None if every skill would do harm."""
        rules, players = self._game.rules, enumerate(self._view.players)
        shielded = frozenset(seat for seat, player in players if player.shielded)
        worlds = enumerate(self._belief.items())
        idle = self._at_the_vote((world.roles, weight, n % 2) for n, (world, weight) in worlds)
        now, gains, tried = idle.fair(), {}, {}
        for action in self._distinct([action for action in legal if action in rules.uses]):
            use = rules.uses[action]
            tried[use] = self._trials(Futures(rules, self._seat, use, shielded))
            gains[use] = self._told_apart(tried[use], PICKS_SEARCHED).fair() - now
        if self._view.players[self._seat].uses_left > 1:
            gains = self._with_a_second(gains, tried, headroom=max(AT_BEST - now, 0.1))
        best = max(gains, key=gains.__getitem__, default=None)
        return best.action if best and gains[best] > -EAGERNESS else None

    def best_pick(self, legal: Sequence[int]) -> int:
        game = self._game
        used = next(e for e in reversed(self._view.history) if isinstance(e, events.Used))
        use = next(use for use in game.rules.uses_of[used.skill] if use.targets == used.targets)
        resolution = game.sample(self._view, self._rng).resolution
        trials = self._trials(FuturesUnderWay(resolution, self._seat, used.seat, use))

        def worth(action: int) -> float:
            return self._after(trials, game.action_text(action), PICKS_SEARCHED - 1).fair()

        return max(legal, key=worth)

    def _with_a_second(
        self, gains: dict[Use, float], tried: dict[Use, list[Trial]], headroom: float
    ) -> dict[Use, float]:
        """The more that a first skill gains, the less is left for a second. A look may guide it."""
        ranked = sorted(gains, key=gains.__getitem__, reverse=True)
        takers = [use for use in ranked if pairs.moves_cards(use.skill.script)][:TAKERS_GUIDED]
        ways = {use: self._ways(tried[use]) for use in takers}
        totals = {}
        for first in ranked:
            seconds = {use: gains[use] for use in ranked if use.skill is not first.skill}
            if not pairs.moves_cards(first.skill.script):
                seen = [pairs.sights(trial.future, self._rng) for trial in tried[first]]
                for use, each in ways.items():
                    seconds[use] += STILL_THERE * pairs.guidance(seen, each)
            left = min(1, max(0, 1 - gains[first] / headroom))
            totals[first] = gains[first] + left * max([0, *seconds.values()])
        return totals

    def _ways(self, trials: list[Trial]) -> list[list[float]]:
        """For each first pick of a skill, its weighted outcome in each world."""

        def outcome(trial: Trial, answer: str) -> float:
            def value(end: Future) -> float:
                return self._ballots.blind(self._roles(Trial(end, *trial[1:])))

            start = trial.future.after(answer) if answer in trial.future.answers else trial.future
            return trial.weight * pairs.outcome(start, value, self._rng)

        future = trials[0].future
        answers = list(future.answers) if future.is_own else [""]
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
        uses = (self._game.rules.uses[action] for action in actions)
        return {
            (use.skill.id, *(seat if seat in known else None for seat in use.targets)): use.action
            for use in uses
        }.values()

    def _trials(self, futures: Futures | FuturesUnderWay) -> list[Trial]:
        worlds = enumerate(self._belief.items())
        return [
            Trial(futures.of(world), world.roles, weight, n % 2, futures.seats)
            for n, (world, weight) in worlds
        ]

    def _told_apart(self, trials: list[Trial], picks: int) -> Worth:
        by_sight: defaultdict[int, list[Trial]] = defaultdict(list)
        for trial in trials:
            by_sight[trial.future.seen].append(trial)
        hoped, found = zip(*(self._worth(alike, picks) for alike in by_sight.values()), strict=True)
        return Worth(_summed(hoped), _summed(found))

    def _worth(self, trials: list[Trial], picks: int) -> Worth:
        """Of trials that look the same to the seat."""
        future = trials[0].future
        if not future.answers:
            return self._at_the_vote((self._roles(t), t.weight, t.half) for t in trials)
        if future.is_own and picks:
            return _best([self._after(trials, answer, picks - 1) for answer in future.answers])
        return self._told_apart(
            [Trial(t.future.by_chance(self._rng), *t[1:]) for t in trials], picks
        )

    def _after(self, trials: list[Trial], answer: str, picks: int) -> Worth:
        able = [trial for trial in trials if answer in trial.future.answers]
        return self._told_apart([Trial(t.future.after(answer), *t[1:]) for t in able], picks)

    def _roles(self, trial: Trial) -> Roles:
        roles = list(trial.roles)
        for in_future, in_world in trial.hands:
            roles[in_world] = self._role_of(trial.future.hand(in_future))
        return tuple(roles)

    def _at_the_vote(self, ends: Iterable[tuple[Roles, float, int]]) -> Worth:
        halves: tuple[dict[Roles, float], ...] = (defaultdict(float), defaultdict(float))
        for roles, weight, half in ends:
            halves[half][roles] += weight
        # Reversed, a half with no worlds points at someone, which is the better guess.
        first, second = (self._ballots.totals(half)[::-1] for half in halves)
        hoped = (max(first), max(second))
        return Worth(hoped, (first[second.index(hoped[1])], second[first.index(hoped[0])]))


def _summed(halves: Iterable[tuple[float, float]]) -> tuple[float, float]:
    first, second = map(sum, zip(*halves, strict=True))
    return first, second


def _best(options: list[Worth]) -> Worth:
    first = max(options, key=lambda option: option.hoped[0])
    second = max(options, key=lambda option: option.hoped[1])
    return Worth((first.hoped[0], second.hoped[1]), (second.found[0], first.found[1]))
