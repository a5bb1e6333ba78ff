"""The games by name, with their built-in sets. A new game needs one entry here."""

import os
from collections.abc import Callable, Iterator, Mapping
from contextlib import contextmanager
from dataclasses import dataclass, replace
from functools import cache, lru_cache
from importlib.resources import files
from pathlib import Path
from typing import Any, TypeVar

from kemonoke.core.errors import KemonokeError, one_of, quoted
from kemonoke.core.game import Game
from kemonoke.core.lesson import Lesson
from kemonoke.core.match import Setup
from kemonoke.core.seating import Seating
from kemonoke.files.card_sets import read_card_set
from kemonoke.files.decks import read_deck
from kemonoke.files.stored import from_json, to_json
from kemonoke.files.text import read_text
from kemonoke.files.tile_sets import read_tile_set
from kemonoke.games.kemono.cards import PLAYERS, CardSet
from kemonoke.games.kemono.game import Kemono, KemonoGuide
from kemonoke.games.kemono.judging import judge_hands
from kemonoke.games.kemono.lesson import LESSON as KEMONO_LESSON
from kemonoke.games.kemono.view import KemonoView, Reveal
from kemonoke.games.tsumi.events import TsumiEvent
from kemonoke.games.tsumi.game import Tsumi
from kemonoke.games.tsumi.guide import TsumiGuide
from kemonoke.games.tsumi.hints import TsumiHints
from kemonoke.games.tsumi.lesson import LESSON as TSUMI_LESSON
from kemonoke.games.tsumi.tables import Tables
from kemonoke.games.tsumi.tiles import ReadyDeck, TileSet
from kemonoke.games.tsumi.view import TsumiView

# What the games send to clients, for the server's schema.
View = KemonoView | TsumiView
Guide = KemonoGuide | TsumiGuide
Event = TsumiEvent
Hints = TsumiHints
Judgement = Reveal

AnySet = TypeVar("AnySet", CardSet, TileSet)

# The first two are the starters.
_READY_DECKS = (
    ("king-rush", "王将ねらい", "King Rush"),
    ("heavy-brawl", "ちからくらべ", "Heavy Brawl"),
    ("foxfire", "きつねび", "Foxfire"),
    ("snow-and-silk", "ゆきといと", "Snow and Silk"),
    ("forest-friends", "もりのなかま", "Forest Friends"),
    ("giants", "おおものぞろい", "Giants"),
)


@cache
def built_in_cards() -> CardSet:
    return read_card_set(_packaged("kemono", "box.csv"))


@cache
def built_in_tiles() -> TileSet:
    tile_set = read_tile_set(_packaged("tsumi", "folklore.csv"))
    decks = tuple(
        ReadyDeck(deck, ja, en, tuple(read_deck(_packaged("tsumi", f"{deck}.txt"), tile_set.tiles)))
        for deck, ja, en in _READY_DECKS
    )
    return replace(tile_set, decks=decks, stand_in=True)


def _packaged(game: str, name: str) -> str:
    return (files(f"kemonoke.games.{game}") / "sets" / name).read_text("utf-8")


@lru_cache(maxsize=32)
def _card_set(cards: str) -> CardSet:
    return _playable(from_json(CardSet, cards))


@lru_cache(maxsize=32)
def _tables(cards: str) -> Tables:
    return Tables(_playable(from_json(TileSet, cards)))


def _playable(card_set: AnySet) -> AnySet:
    if problems := [f"card {n + 1}, {column}: {text}" for n, column, text in card_set.problems()]:
        raise KemonokeError(*problems)
    return card_set


@dataclass(frozen=True, slots=True)
class Listing:
    seating: Seating
    revision: int
    """Raised by a fix that would change how released records play."""
    built_in: Callable[[], object]
    read_set: Callable[[str], object]
    open: Callable[[str, Mapping[str, Any]], Game]
    lesson: Lesson


GAMES: Mapping[str, Listing] = {
    "kemono": Listing(
        Seating(PLAYERS, count_option="players"),
        1,
        built_in_cards,
        read_card_set,
        lambda cards, options: Kemono(_card_set(cards), options),
        KEMONO_LESSON,
    ),
    "tsumi": Listing(
        Seating(
            range(2, 3),
            takes_turns=True,
            own_decks=True,
            per_seat=("decks", "handicaps"),
            clock_option="clock_seconds",
            concessions=True,
        ),
        1,
        built_in_tiles,
        read_tile_set,
        lambda cards, options: Tsumi(_tables(cards), options),
        TSUMI_LESSON,
    ),
}


def listing(game: object) -> Listing:
    if not isinstance(game, str) or game not in GAMES:
        raise KemonokeError(f"{quoted(game)} is no game; use {one_of(GAMES)}")
    return GAMES[game]


def setup(game: str, options: Mapping[str, Any]) -> Setup:
    """The built-in set with these options. Nothing here reads a file, so rooms may call it."""
    return Setup(game, listing(game).revision, options, _built_in_json(game))


@cache
def _built_in_json(game: str) -> str:
    return to_json(GAMES[game].built_in())


def open_game(chosen: Setup) -> Game:
    entry = listing(chosen.game)
    if not 1 <= chosen.revision <= entry.revision:
        raise KemonokeError(
            f"it was played by revision {chosen.revision} of the rules, and this kemonoke knows "
            f"revision {entry.revision}; upgrade kemonoke"
        )
    return entry.open(chosen.cards, chosen.options)


def judge_real_cards(
    hands: list[list[str]], votes: list[int | None], *, ring_counts_cows: bool
) -> Judgement:
    return judge_hands(built_in_cards(), hands, votes, ring_counts_cows=ring_counts_cows)


def load(game: str, **options: Any) -> Game:
    """`set` may be the path of a set's table, in place of the built-in set."""
    return open_game(from_files(game, **options))


def from_files(game: str, **options: Any) -> Setup:
    """What `load` opens."""
    entry = listing(game)
    path = options.pop("set", None)
    if path is None:
        return setup(game, options)
    if not isinstance(path, str | os.PathLike):
        raise KemonokeError(f"set: give the path of a file, not {quoted(path)}")
    with reading(Path(path)) as text:
        cards = _set_json(game, text)
    return Setup(game, entry.revision, options, cards)


@lru_cache(maxsize=8)
def _set_json(game: str, text: str) -> str:
    return to_json(GAMES[game].read_set(text))


@contextmanager
def reading(path: Path) -> Iterator[str]:
    """The file's text; any problem found meanwhile is led by the file's name."""
    try:
        yield read_text(path)
    except KemonokeError as error:
        placed = (f"{', ' if p.startswith(('row ', 'line ')) else ': '}{p}" for p in error.problems)
        raise KemonokeError(*(f"{path}{problem}" for problem in placed)) from None
