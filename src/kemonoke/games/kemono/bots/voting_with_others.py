"""Ballots ranked for a table at which most players vote as they said they would."""

from collections.abc import Sequence
from functools import lru_cache
from heapq import nlargest
from random import Random
from typing import Final

from kemonoke.bots.bot import Effort
from kemonoke.core.game import Said
from kemonoke.games.kemono.bots.inference.evidence import latest_opinions
from kemonoke.games.kemono.bots.inference.worlds import Belief, chances_of_roles
from kemonoke.games.kemono.bots.whom_to_vote_for import BallotValues, winners
from kemonoke.games.kemono.rules.view import KemonoView

# The chance that the others vote as they have said, rather than by the roles.
KEEP_THEIR_WORD: Final = 0.5
MAX_ROLES_TRIED: Final = 24


def ballots_among(
    belief: Belief, view: KemonoView, talk: Sequence[Said], rng: Random, effort: Effort
) -> list[int | None]:
    """The seats that the viewer could point at, and None for abstaining; the best comes first."""
    assert view.seat is not None
    seats = range(len(view.players))
    values = BallotValues(view.seat, len(seats), talk).values(belief, rng, effort)
    stated = {
        speaker: seat
        for speaker, (verb, seat) in latest_opinions(talk).items()
        if verb != "trust" and speaker not in (seat, view.seat)
    }
    weights = chances_of_roles(belief)
    odds = KEEP_THEIR_WORD / (1 - KEEP_THEIR_WORD) * len(stated) / (len(seats) - 1)
    for roles in nlargest(MAX_ROLES_TRIED if stated else 0, weights, key=weights.__getitem__):
        for choice in values:
            ballots = tuple([choice if seat == view.seat else stated.get(seat) for seat in seats])
            values[choice] += odds * weights[roles] * (view.seat in _winners(roles, ballots))
    return sorted(values, key=values.__getitem__, reverse=True)


_winners = lru_cache(maxsize=4096)(winners)
