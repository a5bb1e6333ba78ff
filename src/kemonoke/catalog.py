"""The games by name, with their built-in sets. A new game needs one entry here."""

import os
from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import contextmanager
from dataclasses import dataclass, replace
from functools import cache, lru_cache
from importlib.resources import files
from pathlib import Path
from typing import Any, TypeVar

from kemonoke.core.errors import KemonokeError
from kemonoke.core.game import Game
from kemonoke.core.lesson import Lesson
from kemonoke.core.match import Setup
from kemonoke.core.messages import one_of, quoted
from kemonoke.core.seating import Seating
from kemonoke.formats.deck_lists import read_deck
from kemonoke.formats.set_files import AnySet, contents_of
from kemonoke.formats.stored_json import from_json, to_json
from kemonoke.formats.text import read_bytes
from kemonoke.games.kemono.cards.card_set import PLAYERS, CardSet
from kemonoke.games.kemono.cards.guide import KemonoGuide
from kemonoke.games.kemono.cards.set_format import read_card_set
from kemonoke.games.kemono.rules.game import Kemono
from kemonoke.games.kemono.rules.judging import judge_hands
from kemonoke.games.kemono.rules.view import KemonoView, Reveal
from kemonoke.games.kemono.text.lesson import LESSON as KEMONO_LESSON
from kemonoke.games.tsumi.cards.guide import TsumiGuide
from kemonoke.games.tsumi.cards.mixing import mix
from kemonoke.games.tsumi.cards.set_format import read_tile_set
from kemonoke.games.tsumi.cards.tiles import ReadyDeck, TileSet
from kemonoke.games.tsumi.rules.compiled_set import Tables
from kemonoke.games.tsumi.rules.events import TsumiEvent
from kemonoke.games.tsumi.rules.game import Tsumi
from kemonoke.games.tsumi.rules.hints import TsumiHints
from kemonoke.games.tsumi.rules.view import TsumiView
from kemonoke.games.tsumi.text.lesson import LESSON as TSUMI_LESSON

# What the games send to clients, for the server's schema.
View = KemonoView | TsumiView
Guide = KemonoGuide | TsumiGuide
Event = TsumiEvent
Hints = TsumiHints
Judgement = Reveal

OneSet = TypeVar("OneSet", CardSet, TileSet)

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
    return TileSet(tuple(replace(tile, label="stand-in") for tile in tile_set.tiles), decks)


def _packaged(game: str, name: str) -> str:
    return (files(f"kemonoke.games.{game}.cards") / "sets" / name).read_text("utf-8")


@lru_cache(maxsize=64)
def _card_set(cards: str) -> CardSet:
    return _playable(from_json(CardSet, cards))


@lru_cache(maxsize=64)
def _tables(cards: str) -> Tables:
    return Tables(_playable(from_json(TileSet, cards)))


def _playable(card_set: OneSet) -> OneSet:
    if problems := [f"card {n + 1}, {column}: " + text for n, column, text in card_set.problems()]:
        raise KemonokeError(*problems)
    return card_set


@dataclass(frozen=True, slots=True)
class Listing:
    seating: Seating
    revision: int
    """Raised by a fix that would change how released records play."""
    built_in: Callable[[], AnySet]
    read_set: Callable[[str], AnySet]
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


def setup(game: str, options: Mapping[str, Any], cards: str | None = None) -> Setup:
    """By default with the built-in set. Nothing here reads a file, so rooms may call it."""
    return Setup(game, listing(game).revision, options, cards or _built_in_json(game))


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


@dataclass(frozen=True, slots=True)
class GameBox:
    """What a table is given. Only Tsumi's players bring decks."""

    game: str

    @property
    def seating(self) -> Seating:
        return listing(self.game).seating

    def setup(self, options: Mapping[str, Any], cards: str | None) -> Setup:
        return setup(self.game, options, cards)

    def open(self, setup: Setup) -> Game:
        return open_game(setup)

    def check_deck(self, cards: str | None, deck: Any) -> None:
        self._tiles(cards).chosen_deck(deck, 0)

    def mix(self, brought: Sequence[tuple[str | None, Any]]) -> tuple[str, list[Any]]:
        sets = [self._tiles(cards) for cards, _ in brought]
        mixed, new_ids = mix(sets)
        return to_json(mixed), [
            [new_ids[side][tile] for tile in sets[side].chosen_deck(deck, side)]
            for side, (_, deck) in enumerate(brought)
        ]

    def _tiles(self, cards: str | None) -> TileSet:
        return _tables(cards or _built_in_json(self.game)).tile_set


def set_in(chosen: Setup) -> AnySet:
    return _card_set(chosen.cards) if chosen.game == "kemono" else _tables(chosen.cards).tile_set


def load(game: str, **options: Any) -> Game:
    """`set` may be the path of a set's file, and any deck the path of a deck list."""
    return open_game(from_files(game, **options))


def from_files(game: str, **options: Any) -> Setup:
    """What `load` opens."""
    listing(game)
    cards, path = None, options.pop("set", None)
    if isinstance(path, str | os.PathLike):
        with reading(Path(path)) as text:
            cards = _set_json(game, text)
    elif path is not None:
        raise KemonokeError(f"set: give the path of a file, not {quoted(path)}")
    card_set = set_in(setup(game, {}, cards))
    if isinstance(options.get("decks"), list | tuple):
        options["decks"] = [_from_its_file(deck, card_set) for deck in options["decks"]]
    if "deck" in options:
        options["deck"] = _from_its_file(options["deck"], card_set)
    return setup(game, options, cards)


def _from_its_file(deck: Any, cards: AnySet) -> Any:
    """A bare word is a ready deck's id, even if a file has that name."""
    is_word = isinstance(deck, str) and not {".", "/", os.sep} & set(deck)
    is_ready = isinstance(cards, TileSet) and any(deck == each.id for each in cards.decks)
    if is_word or is_ready or not isinstance(deck, str | os.PathLike):
        return deck
    with reading(Path(deck)) as text:
        return deck_in(text, cards)


def deck_in(text: str, cards: AnySet) -> list[str]:
    return read_deck(
        text, cards.tiles if isinstance(cards, TileSet) else cards.roles, cards.box_problems
    )


@lru_cache(maxsize=8)
def _set_json(game: str, text: str) -> str:
    try:
        return to_json(GAMES[game].read_set(text))
    except KemonokeError:
        for other in GAMES.keys() - {game}:
            if _is_set_of(other, text):
                raise KemonokeError(f"this is a set for {other}, not for {game}") from None
        raise


def _is_set_of(game: str, text: str) -> bool:
    try:
        GAMES[game].read_set(text)
    except KemonokeError:
        return False
    return True


@contextmanager
def reading(path: Path) -> Iterator[str]:
    """Its text, or its table as text. Any problem found meanwhile is led by the file's name."""
    try:
        yield contents_of(read_bytes(path)).text
    except KemonokeError as error:
        placed = (f"{', ' if p.startswith(('row ', 'line ')) else ': '}{p}" for p in error.problems)
        raise KemonokeError(*(f"{path}{problem}" for problem in placed)) from None
