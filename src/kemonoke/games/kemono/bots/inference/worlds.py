"""A world is one way that the cards could lie now. A belief gives each world its chance."""

from collections import defaultdict
from collections.abc import Callable
from functools import cache, lru_cache
from math import fsum
from random import Random
from typing import NamedTuple

from kemonoke.games.kemono.bots.inference.card_tracking import (
    places,
)
from kemonoke.games.kemono.rules.events import Place
from kemonoke.games.kemono.rules.roles import MAX_HAND_SIZE, Role, identity
from kemonoke.games.kemono.rules.round_config import RoundConfig

Hand = tuple[str, ...]


class World(NamedTuple):
    piles: tuple[Hand, ...]
    """The hands, the centre and the discards."""
    lifted: tuple[tuple[Place, str], ...]
    roles: tuple[Role, ...]


Belief = dict[World, float]


@lru_cache(maxsize=16)
def role_finder(config: RoundConfig) -> Callable[[Hand], Role]:
    @cache
    def role_of(hand: Hand) -> Role:
        """In mid-skill a hand may be empty, or too large."""
        return (
            identity([config.cards[card] for card in hand[:MAX_HAND_SIZE]]).role
            if hand
            else "citizen"
        )

    return role_of


def world_of(
    piles: tuple[Hand, ...], lifted: tuple[tuple[Place, str], ...], role_of: Callable[[Hand], Role]
) -> World:
    return World(piles, lifted, tuple(map(role_of, piles[: -len(places(0))])))


def chances_of(belief: Belief, role: Role) -> list[float]:
    """For each seat, the chance that it has the role."""
    seats = range(len(next(iter(belief)).roles))
    return [fsum(w for world, w in belief.items() if world.roles[seat] == role) for seat in seats]


def chances_of_roles(belief: Belief) -> dict[tuple[Role, ...], float]:
    """The chance of each way that the roles could be shared among the seats."""
    chances = defaultdict[tuple[Role, ...], float](float)
    for world, weight in belief.items():
        chances[world.roles] += weight
    return chances


def resampled(belief: Belief, worlds: int, rng: Random) -> Belief:
    """At most so many worlds, in which every chance is right on average."""
    if len(belief) <= worlds:
        return belief
    kept, carried = {}, rng.random()
    for world in sorted(belief, key=lambda world: world.roles):
        shares, carried = divmod(carried + belief[world] * worlds, 1)
        if shares:
            kept[world] = shares / worlds
    return kept
