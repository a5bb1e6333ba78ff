"""Who meets whom in the next round. Each pairing lists first the one who goes first."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from itertools import combinations
from typing import Final

from kemonoke.rooms.tournament.standings import Form

Pair = tuple[int | None, int | None]
"""None is the bye."""

# What a Swiss pairing costs, beside the square of the gap in points. The first player wins most
# games, so taking turns at that counts for more than a point.
REPEAT_COST: Final = 1_000_000
COST_BY_LEAD: Final = (0, 0, 3, 10_000)
"""By how many more games one of the pair would then have had on one side than on the other."""


def swiss_round(entrants: Sequence[int], forms: Mapping[int, Form], rounds: int) -> list[list[int]]:
    """`entrants` are in the order of the lot, which must be the same in every round."""
    places: list[int | None] = [*entrants, *[None] * (len(entrants) % 2)]

    def cost(pair: Pair) -> float:
        return _cost(pair, forms)

    by_points = sorted(places, key=lambda each: 1 if each is None else -forms[each].points)
    pairs = _improved(list(zip(by_points[::2], by_points[1::2], strict=True)), cost)
    # Up to half as many rounds as players, a pairing without a repeat is always left. Beyond that,
    # free pairing can leave none, so the rounds are taken from those of a round robin.
    if rounds > len(places) // 2:
        planned = min(_round_robin(places), key=lambda each: sum(map(cost, each)))
        pairs = planned if sum(map(cost, planned)) < REPEAT_COST else pairs
    pairings = [in_playing_order(pair, forms) for pair in pairs]
    return sorted(pairings, key=lambda each: (-len(each), -sum(forms[m].points for m in each)))


def first_knockout_round(entrants: Sequence[int]) -> list[list[int]]:
    """All the byes are in this round, spread over the bracket, so nobody has two."""
    seeds = [0]
    while len(seeds) < len(entrants):
        seeds = [each for seed in seeds for each in (seed, 2 * len(seeds) - 1 - seed)]
    pairs = zip(seeds[::2], seeds[1::2], strict=True)
    return [[entrants[seed] for seed in pair if seed < len(entrants)] for pair in pairs]


def later_knockout_round(
    through: Sequence[int | None], forms: Mapping[int, Form]
) -> list[list[int]]:
    """`through` has each tie's winner, or None for one who has left."""
    return [in_playing_order(pair, forms) for pair in zip(through[::2], through[1::2], strict=True)]


def in_playing_order(pair: Pair, forms: Mapping[int, Form]) -> list[int]:
    """Going first is worth much, so it falls to whoever has had less of it."""
    members = [member for member in pair if member is not None]
    return sorted(members, key=lambda member: (forms[member].lead, forms[member].went_first_last))


def _cost(pair: Pair, forms: Mapping[int, Form]) -> float:
    match in_playing_order(pair, forms):
        case [first, second]:
            one, other = forms[first], forms[second]
            lead = min(max(one.lead + 1, 1 - other.lead), len(COST_BY_LEAD) - 1)
            gap = one.points - other.points
            return REPEAT_COST * one.met[second] + COST_BY_LEAD[lead] + gap**2
        case members:
            form = forms[members[0]]
            return REPEAT_COST * form.met[None] + (form.points + 1) ** 2


def _improved(pairs: list[Pair], cost: Callable[[Pair], float]) -> list[Pair]:
    """Swaps partners between two pairs for as long as that costs less."""
    is_improving = True
    while is_improving:
        is_improving = False
        for one, other in combinations(range(len(pairs)), 2):
            (a, b), (c, d) = now = pairs[one], pairs[other]
            ways = (now, ((a, c), (b, d)), ((a, d), (b, c)))
            best = min(ways, key=lambda way: cost(way[0]) + cost(way[1]))
            pairs[one], pairs[other] = best
            is_improving |= best is not now
    return pairs


def _round_robin(places: Sequence[int | None]) -> Iterator[list[Pair]]:
    """By the circle method: one stays put while the rest move round."""
    fixed, *rest = places
    for turn in range(len(rest)):
        circle = [fixed, *rest[turn:], *rest[:turn]]
        yield [(circle[at], circle[-1 - at]) for at in range(len(circle) // 2)]
