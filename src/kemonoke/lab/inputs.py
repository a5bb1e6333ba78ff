"""Decks and tables as a caller gives them, checked before any game is played."""

import os
from collections.abc import Callable, Iterable, Mapping, Sequence
from pathlib import Path
from typing import Any, Final

from kemonoke import catalog
from kemonoke.core.errors import KemonokeError, did_you_mean, one_of, printable, quoted
from kemonoke.core.match import Setup
from kemonoke.core.options import id_list
from kemonoke.files.decks import Named, read_deck
from kemonoke.files.stored import from_json
from kemonoke.games.kemono.cards import PLAYERS, CardSet
from kemonoke.games.kemono.events import CENTRE
from kemonoke.games.kemono.roles import HAND_LIMIT
from kemonoke.games.tsumi.tiles import MOST_COPIES, TileSet
from kemonoke.lab.report import Label, named
from kemonoke.lab.trial import Deck
from kemonoke.lab.tsumi.deck_search import Shelf

Cards = str | os.PathLike[str] | Sequence[str] | Mapping[str, int]
"""A deck list's path, ids, or ids with their copies. For Tsumi, also a ready deck's id."""

Check = Callable[[Sequence[str]], Iterable[str]]

# Reports have rows of these names.
OUR_NAMES: Final = ("all", "winner")


def kemono_tables(
    players: int | Iterable[int] | None, usual: Iterable[int], options: Mapping[str, Any]
) -> list[Setup]:
    """With no `players`, the size that a given deck is for, or else the usual sizes."""
    options = dict(options)
    if options.get("deck") is not None:
        box = box_of(options.get("set"))
        options["deck"] = deck = _listed(options["deck"], box.roles, box.box_problems, "deck")
        usual = [n for n in PLAYERS if HAND_LIMIT * n + len(CENTRE) == len(deck)]
        if players is None and not usual:
            raise KemonokeError(
                f"deck: {len(deck)} role cards; a deck holds two for each player, and three more"
            )
    sizes = usual if players is None else players
    setups = [
        catalog.from_files("kemono", **options, players=size)
        for size in (sizes if isinstance(sizes, Iterable) else [sizes])
    ]
    if not setups:
        raise KemonokeError("players: give at least one table size")
    return list({catalog.open_game(setup).seats: setup for setup in setups}.values())


def box_of(path: object) -> CardSet:
    return from_json(CardSet, catalog.from_files("kemono", set=path).cards)


def tsumi_setup(options: Mapping[str, Any]) -> Setup:
    if options.get("handicaps") is not None:
        raise KemonokeError("handicaps: the lab's decks change sides, so none can have one")
    return catalog.from_files("tsumi", **options)


def field_of(tile_set: TileSet, given: Sequence[Cards] | None) -> dict[Label, Deck]:
    """By default, the set's ready decks."""
    return tsumi_decks(tile_set, given or [deck.id for deck in tile_set.ready_decks()], "field")


def tsumi_decks(tile_set: TileSet, given: Sequence[Cards], what: str) -> dict[Label, Deck]:
    """A file's deck is named after it, and a list after its place. Every problem is reported."""
    if not isinstance(given, list | tuple):
        raise KemonokeError(f"{what}: give a list of decks, not {quoted(given)}")
    decks, problems = dict[Label, Deck](), list[str]()
    for number, each in enumerate(given, 1):
        try:
            label, deck = _tsumi_deck(tile_set, each, f"{what} {number}")
        except KemonokeError as error:
            problems += error.problems
            continue
        if label.id in (*OUR_NAMES, *(other.id for other in decks)):
            problems.append(_name_taken(label))
        decks[label] = deck
    if problems:
        raise KemonokeError(*problems)
    return decks


def check_meetings(decks: Mapping[Label, Deck], field: Mapping[Label, Deck]) -> None:
    """A deck may be in the field too, but one name means one deck, and each needs an opponent."""
    by_name = {label.id: (label, deck) for label, deck in field.items()}
    for label, deck in decks.items():
        if by_name.get(label.id, (label, deck)) != (label, deck):
            raise KemonokeError(_name_taken(label))
        if list(field) == [label]:
            raise KemonokeError(
                f"field: {label.id} has no other deck to play against; give a second deck"
            )


def shelf_of(tile_set: TileSet, owned: Cards | None) -> Shelf:
    """By default, the whole set."""
    known = [tile.id for tile in tile_set.tiles]

    def problems(tiles: Sequence[str]) -> Iterable[str]:
        strangers = list(tile_set.box_problems(list(dict.fromkeys(tiles))))
        return strangers or Shelf.of(tile_set, tiles).problems()

    given = known * MOST_COPIES if owned is None else owned
    return Shelf.of(tile_set, _listed(given, tile_set.tiles, problems, "owned"))


def _name_taken(label: Label) -> str:
    return f"the name {quoted(label.id)} is taken; give each deck once, in a file of its own name"


def _tsumi_deck(tile_set: TileSet, given: Cards, place: str) -> tuple[Label, Deck]:
    ready = {deck.id: deck for deck in tile_set.ready_decks()}
    if isinstance(given, str) and given in ready:
        return named(given, ready[given].name, ready[given].name_en), ready[given].tiles
    if isinstance(given, str) and ready and not os.path.lexists(given):
        hint = did_you_mean(given, ready) or f"; the ready decks are {one_of(ready)}"
        raise KemonokeError(f"{quoted(given)} is neither a ready deck nor a file{hint}")
    name = printable(Path(given).stem) if isinstance(given, str | os.PathLike) else place
    return Label(name, name), _listed(given, tile_set.tiles, tile_set.deck_problems, place)


def _listed(given: Cards, cards: Sequence[Named], check: Check, place: str) -> Deck:
    if isinstance(given, str | os.PathLike):
        with catalog.reading(Path(given)) as text:
            return _checked(read_deck(text, cards), check)
    try:
        if (ids := id_list(given)) is None:
            raise KemonokeError(f"give a file, a list of ids or their copies, not {quoted(given)}")
        return _checked(ids, check)
    except KemonokeError as error:
        raise error.within(place) from None


def _checked(ids: Sequence[str], check: Check) -> Deck:
    if problems := list(check(ids)):
        raise KemonokeError(*problems)
    return tuple(ids)
