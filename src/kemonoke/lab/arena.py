"""Many matches among the same bots, with seats and decks rotated."""

import os
import signal
from collections import Counter
from collections.abc import Callable, Iterator
from concurrent.futures import ProcessPoolExecutor
from dataclasses import dataclass
from functools import partial
from math import sqrt
from typing import Final

from kemonoke.bots.bot import Effort
from kemonoke.bots.driver import Driver
from kemonoke.bots.roster import BotFactory
from kemonoke.core.definition import GameDefinition
from kemonoke.core.match import Setup

# Enough for a smooth progress bar, and for the cores to finish together.
BATCHES: Final = 400
Z_95: Final = 1.959964

Winners = tuple[int, ...]
"""As places in the list of entrants, not as seats."""


@dataclass(frozen=True, slots=True)
class Arena:
    definition: GameDefinition
    setup: Setup
    entrants: tuple[BotFactory, ...]
    effort: Effort
    seed: int

    def play(self, numbers: range) -> list[Winners]:
        """A match follows from the seed and its number alone, wherever it is played."""
        games = self.definition.open(self.setup), self.definition.open_swapped(self.setup)
        seats, found = len(self.entrants), []
        for number in numbers:
            game = games[number // seats % len(games)]
            lineup = [(seat - number) % seats for seat in range(seats)]
            bots = [self.entrants[each](game.without_secrets(), self.effort) for each in lineup]
            winners = Driver(game, bots, (self.seed, number)).play()
            found.append(tuple(lineup[seat] for seat in winners))
        return found

    def run(self, games: int, jobs: int | None = None) -> Iterator[Winners]:
        """In order, on so many processes; by default one for each core."""
        size = -(-games // BATCHES)
        batches = [range(games)[start : start + size] for start in range(0, games, size)]
        quiet = partial(signal.signal, signal.SIGINT, signal.SIG_IGN)
        pool = ProcessPoolExecutor(min(jobs or cores(), len(batches)), initializer=quiet)
        try:
            for batch in pool.map(self.play, batches):
                yield from batch
        finally:
            pool.shutdown(cancel_futures=True)


def tally(
    results: Iterator[Winners], entrants: int, each: Callable[[], None]
) -> tuple[list[int], int]:
    """Each entrant's wins, and the matches that nobody won."""
    wins: Counter[int | None] = Counter()
    for winners in results:
        wins.update(winners or [None])
        each()
    return [wins[entrant] for entrant in range(entrants)], wins[None]


def interval(wins: int, games: int) -> tuple[float, float]:
    """Wilson's 95% interval for a rate.

    >>> [round(bound, 4) for bound in interval(81, 263)]
    [0.2553, 0.3662]
    """
    middle = (wins + Z_95**2 / 2) / (games + Z_95**2)
    reach = Z_95 * sqrt(wins * (games - wins) / games + Z_95**2 / 4) / (games + Z_95**2)
    return max(0.0, middle - reach), min(1.0, middle + reach)


def cores() -> int:
    """Those that this process may use, which in a container are fewer than the machine's."""
    return len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1
