"""Tsumi has one actor at a time already, so its turns are the engine's own steps."""

from collections.abc import Mapping, Sequence
from random import Random
from typing import Any, Final

from kemonoke import catalog
from kemonoke.adapters.layout import Observation
from kemonoke.adapters.turns import Adapter, Turns
from kemonoke.core.actions import ActionTexts
from kemonoke.core.errors import IllegalAction
from kemonoke.core.game import CHANCE, Said
from kemonoke.games.tsumi.research.observation import Encoder
from kemonoke.games.tsumi.rules.state import TsumiState
from kemonoke.games.tsumi.rules.view import TsumiView
from kemonoke.games.tsumi.text.renderer import TsumiText

# The engine stops abilities that loop, but names no bound. A busy turn takes about 30 steps.
MAX_STEPS_A_TURN: Final = 2000


class TsumiAdapter(Adapter):
    name = "tsumi"

    def __init__(self, options: Mapping[str, Any]) -> None:
        super().__init__(options)
        self.game = game = catalog.load(self.name, **options)
        game.new_state()  # A set with no decks is refused here, not at the first match.
        self.actions = ActionTexts(map(game.action_text, range(game.action_count)))
        self.most_moves = game.options["turn_limit"] * MAX_STEPS_A_TURN
        guide = game.guide()
        self._encoder, self._text = Encoder(guide, game.options["turn_limit"]), TsumiText(guide)
        self.layout = self._encoder.layout

    def start(self) -> Turns:
        return TsumiTurns(self, self._encoder)

    def encode(self, view: TsumiView, talk: Sequence[Said]) -> Observation:
        return self._encoder.encode(view)

    def picture(self, view: TsumiView, talk: Sequence[Said]) -> str:
        return self._text.picture(view)


class TsumiTurns(Turns):
    state: TsumiState

    def __init__(self, adapter: Adapter, encoder: Encoder) -> None:
        super().__init__(adapter)
        self.actor = CHANCE
        self._encoder = encoder

    def observe(self, seat: int | None) -> Observation:
        return self._encoder.observe(self.state, seat)

    def legal_actions(self) -> list[int]:
        return [] if self.actor is None else self.state.legal_actions(self.actor)

    def apply(self, action: int) -> None:
        if self.actor is None:
            raise IllegalAction("the game is over")
        state = self.state
        state.apply(self.actor, action)
        self.moves.append(action)
        actors = state.actors()
        self.actor = actors[0] if actors else None if state.result() else CHANCE

    def returns(self) -> list[float]:
        result = self.state.result()
        if result is None or not result.winners:
            return [0.0, 0.0]
        return [1.0 if side in result.winners else -1.0 for side in (0, 1)]

    def cut_short(self) -> bool:
        view = self.state.view(None)
        return bool(
            view.outcome == "drawn" and view.turn == self.adapter.game.options["turn_limit"]
        )

    def recall(self, seat: int | None) -> str:
        """Every step is made in the open."""
        return "\n".join([f"seat {seat}", *map(self.adapter.actions.text, self.moves)])

    def other_moves(self, seat: int, rng: Random) -> list[int]:
        return self.moves.copy()
