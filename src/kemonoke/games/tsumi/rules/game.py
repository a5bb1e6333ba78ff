"""Tsumi Tsumi Shogi behind the game protocol."""

from collections.abc import Mapping, Sequence
from copy import copy
from functools import cached_property
from random import Random
from typing import Any, Final

from kemonoke.core.errors import KemonokeError
from kemonoke.core.hosted import HostedGame
from kemonoke.games.tsumi.cards.guide import TsumiGuide, guide_to
from kemonoke.games.tsumi.cards.tiles import KING_TILES
from kemonoke.games.tsumi.rules.compiled_set import CompiledSet
from kemonoke.games.tsumi.rules.engine.position import Position
from kemonoke.games.tsumi.rules.engine.rulebook import Rulebook
from kemonoke.games.tsumi.rules.engine.turn import open_game
from kemonoke.games.tsumi.rules.options import PUBLIC_OPTIONS, TsumiOptions
from kemonoke.games.tsumi.rules.position_spec import PositionSpec, position_of
from kemonoke.games.tsumi.rules.sample import fill, sample
from kemonoke.games.tsumi.rules.state import TsumiState
from kemonoke.games.tsumi.rules.view import TsumiView

REVISION: Final = 2


class Tsumi(HostedGame):
    name = "tsumi"
    seats = 2
    take_backs = True

    def __init__(
        self, compiled_set: CompiledSet, options: Mapping[str, Any], revision: int = REVISION
    ) -> None:
        self.compiled_set = compiled_set
        self.revision = revision
        self.action_count = len(compiled_set.texts)
        self.options = dict(TsumiOptions.read(options, compiled_set.tile_set))
        self._rules = Rulebook(compiled_set.tiles, compiled_set.effects, revision)
        for rule in ("critical_damage", "late_deploy", "turn_limit"):
            setattr(self._rules, rule, self.options[rule])

    def new_state(self) -> TsumiState:
        if self.options["decks"] is None:
            raise KemonokeError("decks: this set has too few tiles for a deck of 12 and 3 kings")
        return self._state(self._opening.clone())

    @cached_property
    def _opening(self) -> Position:
        position = Position(self._rules)
        for number, deck in enumerate(self.options["decks"]):
            side = position.side(number)
            kings = [
                tile
                for tile in deck
                if self.compiled_set.tiles[self.compiled_set.numbers[tile]].is_king
            ]
            fill(side.deck, self.compiled_set, (tile for tile in deck if tile not in kings))
            fill(
                side.kings,
                self.compiled_set,
                kings[: KING_TILES - self.options["handicaps"][number]],
            )
        open_game(position)
        return position

    def state_at(self, spec: PositionSpec) -> TsumiState:
        return self._state(position_of(spec, self._rules, self.compiled_set))

    def sample(self, view: Any, rng: Random) -> TsumiState:
        if not isinstance(view, TsumiView):
            raise KemonokeError("sample takes what a Tsumi state's view() returned")
        try:
            return self._state(sample(self._rules, self.compiled_set, view, rng))
        except KeyError as error:
            raise KemonokeError(f"this view is of another set: it has the tile {error}") from None

    def action_text(self, action: int) -> str:
        return self.compiled_set.texts.text(action)

    def action_texts(self, legal: Sequence[int]) -> list[str]:
        return self.compiled_set.texts.texts(legal)

    def parse_action(self, text: str) -> int:
        return self.compiled_set.texts.parse(text)

    def without_secrets(self) -> "Tsumi":
        game = copy(self)
        game.options = dict.fromkeys(self.options) | {n: self.options[n] for n in PUBLIC_OPTIONS}
        vars(game).pop("_opening", None)
        return game

    def guide(self) -> TsumiGuide:
        return guide_to(self.compiled_set.tile_set)

    def _state(self, position: Position) -> TsumiState:
        return TsumiState(position, self.compiled_set, open_lists=self.options["open_lists"])
