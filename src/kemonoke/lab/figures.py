"""Estimates, each with its 95% interval and the number of games behind it."""

from dataclasses import dataclass
from math import hypot, sqrt

from kemonoke.lab.arena import Z_95, interval


@dataclass(frozen=True, slots=True)
class Figure:
    value: float
    low: float
    high: float
    games: int


def rate(wins: int, games: int) -> Figure | None:
    """Like the other figures, it is None when there are no games to go by."""
    return Figure(wins / games, *interval(wins, games), games) if games else None


def change(treated: Figure | None, control: Figure | None) -> Figure | None:
    """One rate less another, with Newcombe's interval, which stays sound near 0 and 1.

    >>> found = change(rate(56, 70), rate(48, 80))
    >>> [round(each, 4) for each in (found.value, found.low, found.high)]
    [0.2, 0.0524, 0.3339]
    """
    if not (treated and control):
        return None
    value = treated.value - control.value
    below = hypot(treated.value - treated.low, control.high - control.value)
    above = hypot(treated.high - treated.value, control.value - control.low)
    return Figure(value, value - below, value + above, treated.games + control.games)


def mean(total: int, squares: int, games: int) -> Figure | None:
    """From the sum of the values and the sum of their squares."""
    if games < 2:
        return None
    value = total / games
    reach = Z_95 * sqrt((games * squares - total**2) / (games - 1)) / games
    return Figure(value, value - reach, value + reach, games)
