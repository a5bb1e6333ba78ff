"""Tsumi's decks, as shared code checks and mixes them. `tiles.py` says what makes one legal."""

from collections.abc import Collection, Iterable, Sequence

from kemonoke.core.errors import KemonokeError
from kemonoke.core.localized import Localized
from kemonoke.formats.deck_rules import DeckReport, OwnDeckRules
from kemonoke.games.tsumi.cards.mixing import mix
from kemonoke.games.tsumi.cards.tiles import Tile, TileSet


class TileDeckRules(OwnDeckRules[TileSet]):
    option = "decks"

    def cards(self, card_set: TileSet) -> Sequence[Tile]:
        return card_set.tiles

    def box_problems(self, card_set: TileSet, deck: Sequence[str]) -> Iterable[Localized]:
        return card_set.box_problems(deck)

    def report(self, card_set: TileSet, deck: list[str], players: int | None) -> DeckReport:
        problems, warnings = card_set.deck_problems(deck), card_set.deck_warnings(deck)
        return DeckReport(deck, list(problems), list(warnings), deck)

    def summary(self, card_set: TileSet, deck: Sequence[str]) -> str:
        if problems := list(card_set.deck_problems(deck)):
            raise KemonokeError(*problems)
        warnings = (warning.en for warning in card_set.deck_warnings(deck))
        return "; but ".join(["a legal Tsumi deck", *warnings])

    def ready_ids(self, card_set: TileSet) -> Collection[str]:
        return [deck.id for deck in card_set.decks]

    def chosen(self, card_set: TileSet, choice: object, seat: int) -> Sequence[str]:
        return card_set.chosen_deck(choice, seat)

    def mix(self, sets: Sequence[TileSet]) -> tuple[TileSet, list[dict[str, str]]]:
        return mix(sets)
