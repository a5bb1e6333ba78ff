"""`kemonoke check`: validate a set or a deck."""

import json
import sys
from collections import Counter
from pathlib import Path
from typing import Annotated, Any

import typer

from kemonoke import catalog, loading
from kemonoke.cli.encoding import Encoding
from kemonoke.core.errors import KemonokeError
from kemonoke.formats.deck_lists import mentions_any
from kemonoke.formats.deck_rules import DeckRules
from kemonoke.formats.set_files import format_of
from kemonoke.formats.set_format import AnySet
from kemonoke.formats.table import find_header


def check(
    file: Annotated[Path, typer.Argument(help="A set's table or zip, or a deck list.")],
    of_set: Annotated[
        Path | None, typer.Option("--set", help="The set that a deck is from, if not ours.")
    ] = None,
    encoding: Encoding = None,
    as_json: Annotated[bool, typer.Option("--json", help="Print what was read.")] = False,
) -> None:
    """Validate a set or a deck, and list every problem in it."""
    deck_set = None
    if of_set is not None:
        with loading.reading(of_set) as text:
            deck_set = format_of(text, catalog.set_formats()).read(text)
    with loading.reading_contents(file) as contents:
        text = contents.text
        if text.lstrip().startswith("{"):
            raise KemonokeError(
                "this is JSON, not a set or a deck; for a record use kemonoke replay"
            )
        is_table = file.suffix.lower() in (".csv", ".tsv", ".xlsx", ".zip")
        if find_header(text) or (is_table and not _lists_cards(text, deck_set)):
            sets = format_of(text, catalog.set_formats())
            sheet = sets.sheet(text)
            summary, data = sets.summary(sets.read_sheet(sheet))
            for part in (*sheet.passed_over, *contents.passed_over):
                print(f"{file}: passed over {part.en}", file=sys.stderr)
        else:
            decks, cards = _deck_source(text, deck_set)
            deck = decks.read(cards, text)
            summary, data = (
                decks.summary(cards, deck),
                {"deck": dict(sorted(Counter(deck).items()))},
            )
    print(json.dumps(data, ensure_ascii=False) if as_json else f"{file}: {summary}")


def _lists_cards(text: str, of_set: AnySet | None) -> bool:
    decks, cards = _deck_source(text, of_set)
    return mentions_any(text, decks.cards(cards))


def _deck_source(text: str, of_set: AnySet | None) -> tuple[DeckRules[Any], AnySet]:
    """The given set; or else the first built-in set that has a listed card, or the last of them."""
    sets = (game.sets.built_in() for game in catalog.GAMES.values()) if of_set is None else [of_set]
    found = None
    for cards in sets:
        if decks := catalog.definition_for(cards).decks:
            found = decks, cards
            if mentions_any(text, decks.cards(cards)):
                break
    if found is None:
        raise KemonokeError("the game of that set has no decks")
    return found
