"""`kemonoke check`: validate a set or a deck."""

import json
from collections import Counter
from dataclasses import asdict
from pathlib import Path
from typing import Annotated, Any

import typer

from kemonoke import catalog
from kemonoke.core.errors import KemonokeError
from kemonoke.core.localized import Message
from kemonoke.formats.deck_lists import mentions_any
from kemonoke.formats.set_files import read_set
from kemonoke.formats.sheet import find_header
from kemonoke.games.kemono.cards.card_set import PLAYERS, CardSet, deck_size
from kemonoke.games.kemono.cards.set_format import card_cells
from kemonoke.games.tsumi.cards.set_format import tile_cells
from kemonoke.games.tsumi.cards.tiles import TileSet

Report = tuple[str, dict[str, Any]]


def check(
    file: Annotated[Path, typer.Argument(help="A set's table or zip, or a deck list.")],
    of_set: Annotated[
        Path | None, typer.Option("--set", help="The set that a deck is from, if not ours.")
    ] = None,
    as_json: Annotated[bool, typer.Option("--json", help="Print what was read.")] = False,
) -> None:
    """Validate a set or a deck, and list every problem in it."""
    deck_set = None
    if of_set is not None:
        with catalog.reading(of_set) as text:
            deck_set = read_set(text)
    with catalog.reading(file) as text:
        if text.lstrip().startswith("{"):
            raise KemonokeError(
                "this is JSON, not a set or a deck; for a record use kemonoke replay"
            )
        is_table = file.suffix.lower() in (".csv", ".tsv", ".xlsx", ".zip")
        if find_header(text) or (is_table and not _lists_cards(text, deck_set)):
            summary, data = _report_set(read_set(text))
        else:
            summary, data = _report_deck(text, deck_set or _built_in_set_of(text))
    print(json.dumps(data, ensure_ascii=False) if as_json else f"{file}: {summary}")


def _lists_cards(text: str, of_set: CardSet | TileSet | None) -> bool:
    cards = of_set or _built_in_set_of(text)
    return mentions_any(text, cards.tiles if isinstance(cards, TileSet) else cards.roles)


def _built_in_set_of(deck: str) -> CardSet | TileSet:
    box = catalog.built_in_cards()
    return box if mentions_any(deck, box.roles) else catalog.built_in_tiles()


def _report_set(cards: CardSet | TileSet) -> Report:
    if isinstance(cards, TileSet):
        kinds = Counter(tile.kind for tile in cards.tiles)
        summary = f"a Tsumi set of {kinds['yokai']} yokai and {kinds['king']} kings"
        decks = {"decks": [asdict(deck) for deck in cards.decks]} if cards.decks else {}
        return summary, {"tiles": [tile_cells(tile) for tile in cards.tiles], **decks}
    summary = (
        f"a Kemono set of {len(cards.roles)} kinds of role card and {len(cards.skills)} skills"
    )
    return summary, {"cards": card_cells(cards)}


def _report_deck(text: str, cards: CardSet | TileSet) -> Report:
    deck = catalog.deck_in(text, cards)
    if isinstance(cards, TileSet):
        problems: list[Message] = list(cards.deck_problems(deck))
        summary = "; but ".join(["a legal Tsumi deck", *(w.en for w in cards.deck_warnings(deck))])
    else:
        players = {deck_size(players): players for players in PLAYERS}.get(len(deck))
        problems, summary = list(cards.box_problems(deck)), f"a Kemono deck for {players} players"
        if players is None:
            problems.append(
                f"{len(deck)} role cards; a deck holds two for each player, and three more"
            )
    if problems:
        raise KemonokeError(*problems)
    return summary, {"deck": dict(sorted(Counter(deck).items()))}
