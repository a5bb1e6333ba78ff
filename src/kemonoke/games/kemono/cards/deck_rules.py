"""The role deck: two cards for each player, and three for the centre."""

from collections.abc import Iterable, Sequence

from kemonoke.core.errors import KemonokeError
from kemonoke.core.localized import Localized, Message
from kemonoke.formats.deck_rules import DeckReport, DeckRules
from kemonoke.games.kemono.cards.card_set import DEFAULT_PLAYERS, PLAYERS, CardSet, deck_size
from kemonoke.games.kemono.rules.roles import RoleCard


class RoleDeckRules(DeckRules[CardSet]):
    option = "deck"

    def cards(self, card_set: CardSet) -> Sequence[RoleCard]:
        return card_set.roles

    def box_problems(self, card_set: CardSet, deck: Sequence[str]) -> Iterable[Localized]:
        return card_set.box_problems(deck)

    def report(self, card_set: CardSet, deck: list[str], players: int | None) -> DeckReport:
        players = DEFAULT_PLAYERS if players is None else players
        if players not in PLAYERS:
            raise KemonokeError(f"players: {PLAYERS[0]} to {PLAYERS[-1]} play")
        problems = list(card_set.box_problems(deck))
        return DeckReport(deck, problems, [], card_set.fitted_deck(deck, players))

    def summary(self, card_set: CardSet, deck: Sequence[str]) -> str:
        problems: list[Message] = list(card_set.box_problems(deck))
        if deck_size(players := self.seats_for(deck)) != len(deck):
            problems.append(
                f"{len(deck)} role cards; a deck holds two for each player, and three more"
            )
        if problems:
            raise KemonokeError(*problems)
        return f"a Kemono deck for {players} players"

    def seats_for(self, deck: Sequence[str]) -> int:
        return min(PLAYERS, key=lambda players: abs(deck_size(players) - len(deck)))
