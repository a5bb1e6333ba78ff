"""A deck while it is being built."""

from dataclasses import dataclass

from kemonoke import catalog
from kemonoke.core.localized import Localized
from kemonoke.formats.set_files import AnySet
from kemonoke.games.tsumi.cards.tiles import TileSet


@dataclass(frozen=True, slots=True)
class DeckReport:
    deck: list[str]
    problems: list[Localized]
    warnings: list[Localized]
    fitted: list[str]
    """In Kemono, the nearest deck for the table's size."""


def report_on(cards: AnySet, given: list[str] | str, players: int) -> DeckReport:
    """`given` is the ids, or a typed list."""
    deck = catalog.deck_in(given, cards) if isinstance(given, str) else given
    if isinstance(cards, TileSet):
        problems, warnings = cards.deck_problems(deck), cards.deck_warnings(deck)
        return DeckReport(
            deck, list(map(Localized.of, problems)), list(map(Localized.of, warnings)), deck
        )
    problems = cards.box_problems(deck)
    return DeckReport(deck, list(map(Localized.of, problems)), [], cards.fitted_deck(deck, players))
