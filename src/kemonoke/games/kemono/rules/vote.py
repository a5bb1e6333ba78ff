"""Counting the ballots, and who wins."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Final, Literal, get_args

from kemonoke.games.kemono.rules.roles import Identity, Role, Sign

Win = Literal["caught-one", "got-away", "peace-kept", "noticed"]
Fate = Literal[Win, "caught-none", "found-out", "peace-broken", "ignored"]
"""Why a player wins or loses."""

WINS: Final = get_args(Win)


@dataclass(frozen=True, slots=True)
class Verdict:
    roles: tuple[Role, ...]
    signs: tuple[Sign, ...]
    ballots: tuple[int | None, ...]
    tally: tuple[int, ...]
    ring: bool
    """Everyone has exactly one vote, so nobody is captured."""
    captured: tuple[int, ...]
    peace: bool
    fates: tuple[Fate, ...]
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
    caught = any(roles[seat] == "raccoon" for seat in captured)
    all_abstained = all(ballots[seat] is None for seat in seats if roles[seat] != "cow")

    def fate(seat: int) -> Fate:
        if roles[seat] == "cow":
            return "noticed" if tally[seat] > 0 else "ignored"
        if peace:
            return "peace-kept" if all_abstained else "peace-broken"
        if players[seat].team == "village":
            return "caught-one" if caught else "caught-none"
        return "found-out" if caught else "got-away"

    fates = tuple(map(fate, seats))
    winners = tuple(seat for seat in seats if fates[seat] in WINS)
    signs = tuple(player.sign for player in players)
    return Verdict(roles, signs, tuple(ballots), tally, ring, captured, peace, fates, winners)
