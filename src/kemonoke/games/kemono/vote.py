"""Counting the ballots, and who wins."""

from collections.abc import Sequence
from dataclasses import dataclass

from kemonoke.games.kemono.roles import Identity, Role, Sign


@dataclass(frozen=True, slots=True)
class Verdict:
    roles: tuple[Role, ...]
    signs: tuple[Sign, ...]
    ballots: tuple[int | None, ...]
    tally: tuple[int, ...]
    captured: tuple[int, ...]
    peace: bool
    winners: tuple[int, ...]


def judge(
    players: Sequence[Identity],
    ballots: Sequence[int | None],
    weights: Sequence[int],
    *,
    ring_counts_cows: bool,
) -> Verdict:
    """`ballots` holds the seat each player points at, or None for an abstention."""
    seats = range(len(players))
    roles = tuple(player.role for player in players)
    fingers = [ballots.count(seat) for seat in seats]
    tally = tuple(
        sum(weights[voter] for voter in seats if ballots[voter] == seat and roles[voter] != "cow")
        for seat in seats
    )
    ring = set(fingers if ring_counts_cows else tally) == {1}
    captured = () if ring else tuple(seat for seat in seats if tally[seat] == max(tally) > 0)

    peace = "raccoon" not in roles
    if peace:
        village = [seat for seat in seats if roles[seat] != "cow"]
        winners = village if all(ballots[seat] is None for seat in village) else []
    else:
        team = "village" if any(roles[seat] == "raccoon" for seat in captured) else "raccoon"
        winners = [seat for seat in seats if players[seat].team == team]
    winners += [seat for seat in seats if roles[seat] == "cow" and tally[seat] > 0]

    signs = tuple(player.sign for player in players)
    return Verdict(roles, signs, tuple(ballots), tally, captured, peace, tuple(sorted(winners)))
