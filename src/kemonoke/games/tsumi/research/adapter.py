"""Tsumi for PettingZoo and OpenSpiel. It has one actor at a time, so a turn is one of its steps."""

from collections.abc import Mapping, Sequence
from typing import Any, ClassVar, Final

from kemonoke.adapters.layout import Observation
from kemonoke.adapters.parameters import deck_in
from kemonoke.adapters.turns import Adapter, AdapterParts, OpenTurns, Turns
from kemonoke.core.errors import KemonokeError
from kemonoke.core.game import Said
from kemonoke.games.tsumi.research.observation import Encoder
from kemonoke.games.tsumi.rules.state import TsumiState
from kemonoke.games.tsumi.rules.view import TsumiView

# The engine stops abilities that loop, but promises no limit on a turn's steps. A busy turn takes
# about 30.
MAX_STEPS_A_TURN: Final = 2000


class TsumiAdapter(Adapter):
    is_zero_sum = True
    has_perfect_information = True
    openspiel_defaults: ClassVar[Mapping[str, Any]] = {"open_lists": True}

    def __init__(self, parts: AdapterParts) -> None:
        super().__init__(parts)
        self.game.new_state()  # A set with no decks is refused here, not at the first match.
        turn_limit = self.game.options["turn_limit"]
        self.max_moves = turn_limit * MAX_STEPS_A_TURN
        open_lists = self.game.options["open_lists"]
        self._encoder = Encoder(self.game.guide(), turn_limit, open_lists=open_lists)
        self.layout = self._encoder.layout

    @classmethod
    def from_openspiel(cls, name: str, value: Any) -> Any:
        match name, value:
            case "open_lists", _ if not value:
                raise KemonokeError(
                    "open_lists: it is always true here, since the odds of a draw give a deck away"
                )
            case "decks", str():
                return [deck_in(deck.strip()) or None for deck in value.split(";")]
            case "handicaps", str():
                return [int(word) if word.isdecimal() else word for word in value.split()]
        return value

    def start(self) -> Turns:
        return TsumiTurns(self, self._encoder)

    def encode(self, view: TsumiView, talk: Sequence[Said]) -> Observation:
        return self._encoder.encode(view)


class TsumiTurns(OpenTurns):
    state: TsumiState

    def __init__(self, adapter: Adapter, encoder: Encoder) -> None:
        super().__init__(adapter)
        self._encoder = encoder

    def observe(self, seat: int | None) -> Observation:
        return self._encoder.observe(self.state, seat)

    def cut_short(self) -> bool:
        view = self.state.view(None)
        return view.outcome == "drawn" and view.turn == self.adapter.game.options["turn_limit"]
