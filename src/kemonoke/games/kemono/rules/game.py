"""Kemono Daare behind the game protocol."""

from collections.abc import Mapping, Sequence
from random import Random
from typing import Any, Final

from kemonoke.core.errors import KemonokeError
from kemonoke.core.game import Said
from kemonoke.core.hosted import HostedGame
from kemonoke.games.kemono.cards.card_set import CardSet
from kemonoke.games.kemono.cards.guide import KemonoGuide, guide_to
from kemonoke.games.kemono.rules.options import KemonoOptions
from kemonoke.games.kemono.rules.round_config import RoundConfig
from kemonoke.games.kemono.rules.sample import sample
from kemonoke.games.kemono.rules.state import KemonoState
from kemonoke.games.kemono.rules.statements import addressee, check_statement
from kemonoke.games.kemono.rules.talk_notes import TalkNotes, talk_notes
from kemonoke.games.kemono.rules.view import KemonoView

REVISION: Final = 2


class Kemono(HostedGame):
    name = "kemono"
    has_statements = True
    view_has_history = True

    def __init__(
        self, cards: CardSet, options: Mapping[str, Any], revision: int = REVISION
    ) -> None:
        chosen = KemonoOptions.read(options, cards)
        chosen.check_deck_size()
        self.config = RoundConfig(cards, chosen, revision)
        self.seats = self.config.players
        self.action_count = len(self.config.actions)
        self.options = dict(chosen)
        self.consents = frozenset(map(self.parse_action, ("ready", "move on")))

    def new_state(self) -> KemonoState:
        return KemonoState(self.config)

    def sample(self, view: Any, rng: Random) -> KemonoState:
        if not isinstance(view, KemonoView):
            raise KemonokeError("sample takes what a Kemono state's view() returned")
        return sample(self.config, view, rng)

    def action_text(self, action: int) -> str:
        return self.config.actions.text(action)

    def action_texts(self, legal: Sequence[int]) -> list[str]:
        return self.config.actions.texts(legal)

    def parse_action(self, text: str) -> int:
        return self.config.actions.parse(text)

    def check_statement(self, text: object) -> str:
        return check_statement(self.config, text)

    def addressee(self, statement: str) -> int | None:
        return addressee(statement)

    def talk_notes(self, view: KemonoView, talk: Sequence[Said]) -> TalkNotes | None:
        return talk_notes(self.config, view, talk)

    def without_secrets(self) -> "Kemono":
        return self  # The deck in use is public.

    def guide(self) -> KemonoGuide:
        return guide_to(self.config.card_set)
