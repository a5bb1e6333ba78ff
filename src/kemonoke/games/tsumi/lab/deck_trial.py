"""A quick estimate of a Tsumi deck's strength, within a time limit and in one process."""

import time
from collections.abc import Sequence
from dataclasses import dataclass, replace
from itertools import count
from typing import Final

from kemonoke.bots.bot import Effort
from kemonoke.core.errors import KemonokeError
from kemonoke.core.localized import Localized
from kemonoke.core.match import Setup
from kemonoke.core.slices import Sliced
from kemonoke.games.tsumi.bots.roster import ROSTER
from kemonoke.games.tsumi.lab.field_games import FieldGames, tile_set_of
from kemonoke.games.tsumi.rules.engine.build import COMPILED
from kemonoke.lab.arena import interval
from kemonoke.lab.trial import Player, Tally

# In so short a time, more games improve the estimate more than a deeper search would.
BOT: Final = "strong" if COMPILED else "normal"
SEARCHES: Final = 50 if COMPILED else 1
PER_SEAT_OPTIONS: Final = ("decks", "handicaps")


@dataclass(frozen=True, slots=True)
class WinRate:
    wins: int
    games: int
    low: float
    high: float
    """The win rate's 95% interval."""


@dataclass(frozen=True, slots=True)
class Opponent:
    id: str
    name: Localized
    score: WinRate
    """The tried deck's win rate against this opponent."""


@dataclass(frozen=True, slots=True)
class DeckTrial:
    overall: WinRate
    opponents: tuple[Opponent, ...]
    bot: str
    """The bot that played both sides."""
    searches: int


def try_deck(setup: Setup, deck: Sequence[str], seconds: float) -> Sliced[DeckTrial]:
    """Against the set's ready decks, under the setup's house rules but with no handicap.

    The games are always the same ones, so a faster machine only gets further through them.
    """
    deadline = time.monotonic() + seconds
    rules = {name: rule for name, rule in setup.options.items() if name not in PER_SEAT_OPTIONS}
    even = replace(setup, options=rules)
    tile_set = tile_set_of(even)
    if problems := list(tile_set.deck_problems(deck)):
        raise KemonokeError(*problems)
    player, field = Player(ROSTER.factory(BOT), Effort(SEARCHES)), tile_set.ready_decks()
    others = tuple(ready.tiles for ready in field)
    field_games = FieldGames(even, tuple(deck), others, player, "first answer")
    tally = yield from _play_until(deadline, field_games)
    opponents = tuple(
        Opponent(
            ready.id,
            Localized(ready.name, ready.name_en),
            _score(tally["won", n], tally["games", n]),
        )
        for n, ready in enumerate(field)
    )
    return DeckTrial(_score(tally["won"], tally["games"]), opponents, BOT, SEARCHES)


def _play_until(deadline: float, field_games: FieldGames) -> Sliced[Tally]:
    """The clock is read at every step, since one game can be very long."""
    tally, numbers = Tally(), count()
    driver = field_games.driver(number := next(numbers))
    while time.monotonic() < deadline:
        yield
        driver.step()
        if result := driver.state.result():
            tally.update(field_games.tally(number, result.winners))
            driver = field_games.driver(number := next(numbers))
    return tally


def _score(wins: int, games: int) -> WinRate:
    return WinRate(wins, games, *(interval(wins, games) if games else (0.0, 1.0)))
