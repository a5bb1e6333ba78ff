"""What each ballot is worth to a seat, given everyone's role.

Each other player is taken either to know the roles and vote for their team, or to guess.
"""

from collections.abc import Mapping, Sequence
from functools import cache
from math import fsum
from operator import mul
from random import Random
from typing import Final

from kemonoke.bots.bot import Effort
from kemonoke.core.game import Said
from kemonoke.games.kemono.bots.budget import Budget
from kemonoke.games.kemono.bots.inference.evidence import latest_opinions
from kemonoke.games.kemono.bots.inference.worlds import Belief, chances_of_roles
from kemonoke.games.kemono.rules.roles import TEAMS, Identity, Role
from kemonoke.games.kemono.rules.view import KemonoView
from kemonoke.games.kemono.rules.vote import judge

# The chance that another player knows the roles, when everyone talks.
INFORMED_RATE: Final = 0.6
# The same chance when planning a skill after anyone has spoken. It is higher because most of the
# talk is still to come.
INFORMED_RATE_BY_THE_VOTE: Final = 0.9
VOTES_TRIED: Final = 400
# Votes work best together, so each player who suspects a seat adds this to that ballot's value.
BONUS_PER_SUSPICION: Final = 0.01

Roles = tuple[Role, ...]
_IDENTITIES: Final = {role: Identity(role, "none", TEAMS[role], "alone", "") for role in TEAMS}


def ranked_ballots(
    belief: Belief, view: KemonoView, talk: Sequence[Said], rng: Random, effort: Effort
) -> list[int | None]:
    """The seats that the viewer could point at, and None for abstaining; the best comes first."""
    assert view.seat is not None
    values = BallotValues(view.seat, len(view.players), talk).values(belief, rng, effort)
    return sorted(values, key=values.__getitem__, reverse=True)


class BallotValues:
    def __init__(
        self, seat: int, players: int, talk: Sequence[Said], *, planning: Budget | None = None
    ) -> None:
        """`planning` is the budget of the plan for a skill that these values are for, if any."""
        self._planning = planning
        self.choices = (None, *(other for other in range(players) if other != seat))
        self._seat = seat
        self._heard = [said for said in talk if said.seat != seat]
        talkers = len({said.seat for said in self._heard})
        self._informed_rate = INFORMED_RATE * round(2 * talkers / (players - 1)) / 2
        if planning and talkers:
            self._informed_rate = INFORMED_RATE_BY_THE_VOTE
        self._cached_chances = cache(self._win_chances)

    def values(self, belief: Belief, rng: Random, effort: Effort) -> dict[int | None, float]:
        """By choice of ballot. Past the deadline, unlikelier roles are left out."""
        weights = chances_of_roles(belief)
        for roles in sorted(weights, key=weights.__getitem__, reverse=True)[1:]:
            if effort.is_overdue():
                del weights[roles]
            else:
                self._cached_chances(roles)
        totals = (total + rng.random() * 1e-6 for total in self.totals(weights))
        by_choice = dict(zip(self.choices, totals, strict=True))
        for verb, seat in latest_opinions(self._heard).values():
            if verb != "trust" and seat in by_choice:
                by_choice[seat] += BONUS_PER_SUSPICION
        return by_choice

    def totals(self, weights: Mapping[Roles, float]) -> list[float]:
        """For each of `choices`, the total weight of the worlds in which it wins."""
        columns = zip(*map(self._cached_chances, weights), strict=True)
        totals = [fsum(map(mul, column, weights.values())) for column in columns]
        return totals or [0.0] * len(self.choices)

    def blind(self, roles: Roles) -> float:
        """The chance of winning by pointing at a random player."""
        return fsum(self._cached_chances(roles)[1:]) / (len(self.choices) - 1)

    def _win_chances(self, roles: Roles) -> tuple[float, ...]:
        """The chance of winning with each of `choices`."""
        if self._planning:
            self._planning.spend(1)
        others = tuple(sorted(role for seat, role in enumerate(roles) if seat != self._seat))
        chances = _chances((roles[self._seat], *others), self._informed_rate)
        return tuple(chances[None if seat is None else roles[seat]] for seat in self.choices)


def winners(roles: Roles, ballots: Sequence[int | None]) -> tuple[int, ...]:
    players = [_IDENTITIES[role] for role in roles]
    return judge(players, ballots, [1] * len(roles), ring_counts_cows=False).winners


@cache
def _chances(roles: Roles, informed_rate: float) -> dict[Role | None, float]:
    """Seat 0's chance of winning, by the role of the player that it points at."""
    seats, rng = range(len(roles)), Random(0)
    targets: dict[Role | None, list[int | None]] = {None: [None]}
    for seat in seats[1:]:
        targets.setdefault(roles[seat], []).append(seat)
    wins = dict.fromkeys(targets, 0)
    for turn in range(VOTES_TRIED):
        other_ballots = [_ballot(roles, seat, informed_rate, rng) for seat in seats[1:]]
        for role, among in targets.items():
            ballots = [among[turn % len(among)], *other_ballots]
            wins[role] += 0 in winners(roles, ballots)
    return {role: won / VOTES_TRIED for role, won in wins.items()}


def _ballot(roles: Roles, seat: int, informed_rate: float, rng: Random) -> int | None:
    # Always draw two numbers, so that rounds that differ in one role are tried on the same votes.
    knows, pick = rng.random() < informed_rate, rng.random()
    choices: list[int | None] = [None, *(other for other in range(len(roles)) if other != seat)]
    if knows:
        hunts, peace = TEAMS[roles[seat]] != "raccoon", "raccoon" not in roles
        foes = [s for s in choices if s is not None and (roles[s] == "raccoon") == hunts]
        choices = [None] if peace or not foes else [*foes]
    return choices[int(pick * len(choices))]
