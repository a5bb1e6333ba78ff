"""The questions that the lab answers. Each checks all that it is given before a game is played.

These public names promise a game, so they alone in the lab import one. They do so when called,
since each game's own lab code is built on this package.
"""

import os
from collections.abc import Iterable, Iterator, Mapping, Sequence
from contextlib import closing, contextmanager
from dataclasses import dataclass
from pathlib import Path
from typing import Any, Final

from kemonoke import catalog
from kemonoke.bots.bot import Effort
from kemonoke.core.errors import KemonokeError
from kemonoke.core.extras import require
from kemonoke.core.match import Setup
from kemonoke.core.messages import quoted
from kemonoke.games.kemono.lab.odds import Odds, odds_of
from kemonoke.lab.arena import cores
from kemonoke.lab.checkpoint import checkpoint_at
from kemonoke.lab.findings import Conditions
from kemonoke.lab.inputs import Cards
from kemonoke.lab.pool import Pool, ThisProcess, Workers
from kemonoke.lab.report import Report
from kemonoke.lab.runner import Progress, Runner
from kemonoke.lab.trial import Player

# Less than in a room, so that a first answer takes minutes.
SEARCHES: Final = {"kemono": 16, "tsumi": 50}
MAX_GAMES: Final = 10**9
MAX_SEARCHES: Final = 100_000
MAX_JOBS: Final = 1024


def kemono_odds(*, players: int | None = None, hand: Sequence[str] = (), **options: Any) -> Odds:
    """`options` are those of `kemonoke.load`."""
    from kemonoke.games.kemono.lab.inputs import one_setup

    if not isinstance(hand, list | tuple) or not all(isinstance(card, str) for card in hand):
        raise KemonokeError(f"hand: give a list of two card ids, not {quoted(hand)}")
    return odds_of(one_setup(players, options), hand)


@dataclass(frozen=True, kw_only=True)
class Lab:
    """Which bot plays, and on what machines. Only `bot`, `searches` and `seed` affect a report.

    Each question takes the `options` of `kemonoke.load`, `set` among them.
    """

    bot: str = "strong"
    searches: int | None = None
    seed: int = 0
    jobs: int | None = None
    """Processes; by default one for each core."""
    scheduler: str | None = None
    """A Dask scheduler's address, in place of this machine's cores."""
    checkpoint: str | os.PathLike[str] | None = None
    """A file from which the same question goes on if it is cut short."""
    progress: Progress | None = None

    def __post_init__(self) -> None:
        _check_counts(MAX_SEARCHES, searches=1 if self.searches is None else self.searches)
        _check_counts(MAX_JOBS, jobs=1 if self.jobs is None else self.jobs)
        if type(self.seed) is not int:
            raise KemonokeError(f"seed: {quoted(self.seed)} is not a whole number")
        if self.searches and self.bot != "strong":
            raise KemonokeError(f"searches: only strong searches, and {quoted(self.bot)} does not")
        if self.jobs and self.scheduler is not None:
            raise KemonokeError("give jobs or a scheduler, not both")

    def kemono(
        self, *, players: int | Iterable[int] | None = None, games: int = 100, **options: Any
    ) -> Report:
        """Each table size plays `games` rounds, and as many again to measure the skills."""
        from kemonoke.games.kemono.cards.card_set import PLAYERS
        from kemonoke.games.kemono.lab import inputs
        from kemonoke.games.kemono.lab.rounds import game_of
        from kemonoke.games.kemono.lab.teams import study_player_counts

        _check_counts(MAX_GAMES, games=games)
        setups, player = inputs.kemono_setups(players, PLAYERS, options), self._player("kemono")
        with self._runner() as runner:
            tables = study_player_counts(runner, setups, player, self.seed, games)
        decks = {str(game.seats): game.config.options.deck for game in map(game_of, setups)}
        conditions = self._conditions(setups[0], inputs.has_stand_ins(setups[0]), "skills")
        return Report("けものだーれ: balance", conditions, tables, decks)

    def closest_deck(
        self,
        want: Mapping[str, float],
        *,
        players: int | None = None,
        games: int = 100,
        budget: int = 600,
        **options: Any,
    ) -> Report:
        """The search plays about `budget` rounds; its winner and the present deck, `games` more."""
        from kemonoke.games.kemono.lab import deck_search, inputs
        from kemonoke.games.kemono.lab.rounds import game_of

        _check_counts(MAX_GAMES, games=games, budget=budget)
        deck_search.check_want(want)
        setup, player = inputs.one_setup(players, options), self._player("kemono")
        with self._runner() as runner:
            tables, decks = deck_search.search_decks(
                runner, setup, want, player, self.seed, games, budget
            )
        wanted = ", ".join(f"{outcome} {100 * share:g}%" for outcome, share in want.items())
        title = f"けものだーれ: the deck for {game_of(setup).seats} players closest to {wanted}"
        conditions = self._conditions(setup, inputs.has_stand_ins(setup), "skills")
        return Report(title, conditions, tables, decks, decks["winner"])

    def tsumi(
        self,
        *,
        decks: Sequence[Cards] | None = None,
        field: Sequence[Cards] | None = None,
        games: int = 100,
        **options: Any,
    ) -> Report:
        """Each deck plays `games` against each of the field; with no decks, the field itself."""
        from kemonoke.games.tsumi.lab import inputs
        from kemonoke.games.tsumi.lab.field_games import tile_set_of
        from kemonoke.games.tsumi.lab.matchups import study_decks

        _check_counts(MAX_GAMES, games=games)
        setup, player = inputs.tsumi_setup(options), self._player("tsumi")
        tile_set = tile_set_of(setup)
        opponents = inputs.field_of(tile_set, field)
        tried = inputs.tsumi_decks(tile_set, decks, "deck") if decks else opponents
        inputs.check_pairings(tried, opponents)
        with self._runner() as runner:
            tables = study_decks(runner, setup, tried, opponents, player, self.seed, games)
        lists = {label.id: deck for label, deck in (tried | opponents).items()}
        conditions = self._conditions(setup, inputs.has_stand_ins(tile_set), "tiles")
        return Report("妖怪つみつみショーギ: balance", conditions, tables, lists)

    def best_deck(
        self,
        owned: Cards | None = None,
        *,
        field: Sequence[Cards] | None = None,
        games: int = 300,
        budget: int = 3000,
        **options: Any,
    ) -> Report:
        """The search plays about `budget` games against the field, and its winner `games` more."""
        from kemonoke.games.tsumi.lab import deck_search, inputs
        from kemonoke.games.tsumi.lab.field_games import tile_set_of

        _check_counts(MAX_GAMES, games=games, budget=budget)
        setup, player = inputs.tsumi_setup(options), self._player("tsumi")
        tile_set = tile_set_of(setup)
        tiles = inputs.owned_tiles_of(tile_set, owned)
        opponents = inputs.field_of(tile_set, field)
        with self._runner() as runner:
            tables, winner = deck_search.search_decks(
                runner, setup, tiles, opponents, player, self.seed, games, budget
            )
        lists = {"winner": winner} | {label.id: deck for label, deck in opponents.items()}
        title = "妖怪つみつみショーギ: the best deck found"
        conditions = self._conditions(setup, inputs.has_stand_ins(tile_set), "tiles")
        return Report(title, conditions, tables, lists, winner)

    def _player(self, game: str) -> Player:
        return Player(
            catalog.definition(game).bots.factory(self.bot), Effort(self.searches or SEARCHES[game])
        )

    def _conditions(self, setup: Setup, has_stand_ins: bool, cards: str) -> Conditions:
        searches = self._player(setup.game).effort.searches if self.bot == "strong" else None
        read = catalog.open_game(setup).options
        options = {name: read[name] for name in setup.options if name not in ("players", "deck")}
        return Conditions(setup.game, self.bot, searches, self.seed, options, has_stand_ins, cards)

    @contextmanager
    def _runner(self) -> Iterator[Runner]:
        path = None if self.checkpoint is None else Path(self.checkpoint)
        with checkpoint_at(path) as checkpoint, closing(self._workers()) as workers:
            yield Runner(workers, checkpoint, self.progress)

    def _workers(self) -> Workers:
        if self.scheduler is None:
            jobs = self.jobs or cores()
            return Pool(jobs) if jobs > 1 else ThisProcess()
        require("distributed", "cluster", "a scheduler")
        from kemonoke.lab.cluster import Cluster

        return Cluster(self.scheduler)


def _check_counts(most: int, **counts: object) -> None:
    for name, count in counts.items():
        if type(count) is not int or not 1 <= count <= most:
            raise KemonokeError(f"{name}: {quoted(count)} is not a whole number from 1 to {most:,}")
