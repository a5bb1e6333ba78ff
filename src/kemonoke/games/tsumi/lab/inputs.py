"""Decks as a caller gives them, checked before any game is played."""

import os
from collections.abc import Iterable, Mapping, Sequence
from pathlib import Path
from typing import Any, Final

from kemonoke import loading
from kemonoke.core.errors import KemonokeError
from kemonoke.core.localized import Message
from kemonoke.core.match import Setup
from kemonoke.core.messages import did_you_mean, one_of, printable, quoted
from kemonoke.games.tsumi.cards.tiles import MAX_COPIES, TileSet
from kemonoke.games.tsumi.lab.deck_search import OwnedTiles
from kemonoke.lab.findings import Label, named
from kemonoke.lab.inputs import Cards, listed
from kemonoke.lab.trial import Deck

# Reports have rows of these names.
RESERVED_NAMES: Final = ("all", "winner")


def tsumi_setup(options: Mapping[str, Any]) -> Setup:
    if options.get("handicaps") is not None:
        raise KemonokeError("handicaps: the lab's decks change sides, so none can have one")
    return loading.from_files("tsumi", **options)


def field_of(tile_set: TileSet, given: Sequence[Cards] | None) -> dict[Label, Deck]:
    """The opposing decks; by default, the set's ready decks."""
    return tsumi_decks(tile_set, given or [deck.id for deck in tile_set.ready_decks()], "field")


def tsumi_decks(tile_set: TileSet, given: Sequence[Cards], what: str) -> dict[Label, Deck]:
    """A file's deck is named after it, and a list after its place. Every problem is reported."""
    if not isinstance(given, list | tuple):
        raise KemonokeError(f"{what}: give a list of decks, not {quoted(given)}")
    decks, problems = dict[Label, Deck](), list[Message]()
    for number, each in enumerate(given, 1):
        try:
            label, deck = _tsumi_deck(tile_set, each, f"{what} {number}")
        except KemonokeError as error:
            problems += error.messages
            continue
        if label.id in (*RESERVED_NAMES, *(other.id for other in decks)):
            problems.append(_name_taken(label))
        decks[label] = deck
    if problems:
        raise KemonokeError(*problems)
    return decks


def check_pairings(decks: Mapping[Label, Deck], field: Mapping[Label, Deck]) -> None:
    """A deck may be in the field too, but one name means one deck, and each needs an opponent."""
    by_name = {label.id: (label, deck) for label, deck in field.items()}
    for label, deck in decks.items():
        if by_name.get(label.id, (label, deck)) != (label, deck):
            raise KemonokeError(_name_taken(label))
        if list(field) == [label]:
            raise KemonokeError(
                f"field: {label.id} has no other deck to play against; give a second deck"
            )


def owned_tiles_of(tile_set: TileSet, owned: Cards | None) -> OwnedTiles:
    """The tiles to search among; by default, the whole set."""
    known = [tile.id for tile in tile_set.tiles]

    def problems(tiles: Sequence[str]) -> Iterable[Message]:
        unknown = list(tile_set.box_problems(list(dict.fromkeys(tiles))))
        return unknown or OwnedTiles.of(tile_set, tiles).problems()

    given = known * MAX_COPIES if owned is None else owned
    return OwnedTiles.of(tile_set, listed(given, tile_set.tiles, problems, "owned"))


def _name_taken(label: Label) -> str:
    return f"the name {quoted(label.id)} is taken; give each deck once, in a file of its own name"


def _tsumi_deck(tile_set: TileSet, given: Cards, place: str) -> tuple[Label, Deck]:
    ready = {deck.id: deck for deck in tile_set.ready_decks()}
    if isinstance(given, str) and given in ready:
        return named(given, ready[given].name, ready[given].name_en), ready[given].tiles
    if isinstance(given, str) and ready and not os.path.lexists(given):
        hint = did_you_mean(given, ready, f"; the ready decks are {one_of(ready)}").en
        raise KemonokeError(f"{quoted(given)} is neither a ready deck nor a file{hint}")
    name = printable(Path(given).stem) if isinstance(given, str | os.PathLike) else place
    return Label(name, name), listed(given, tile_set.tiles, tile_set.deck_problems, place)


def has_stand_ins(tile_set: TileSet) -> bool:
    return tile_set.stand_in or any(tile.label == "stand-in" for tile in tile_set.tiles)
