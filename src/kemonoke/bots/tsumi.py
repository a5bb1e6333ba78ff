"""A plain Tsumi player: it fills its deployment squares, walks at the king and hits what it can."""

from collections.abc import Sequence
from random import Random
from typing import Any

from kemonoke.games.tsumi.engine.board import column_of, king_square, row_of
from kemonoke.games.tsumi.game import Tsumi
from kemonoke.games.tsumi.names import square_number
from kemonoke.games.tsumi.view import TsumiView

KIND_EFFECTS = ("heal", "again")


def pause(view: TsumiView, rng: Random) -> float:
    """Seconds before acting: long enough to follow a move, short for the tiles of a stack."""
    return 0.3 if view.agenda else 0.9


class EasyBot:
    def __init__(self, game: Tsumi) -> None:
        self._game = game
        self._levels = {tile.id: tile.level or 0 for tile in game.tables.tile_set.tiles}

    def act(self, view: TsumiView, legal: Sequence[int], talk: Sequence[Any], rng: Random) -> int:
        texts = {action: self._game.action_text(action).split() for action in legal}
        return max(legal, key=lambda action: self._liking(view, texts[action]) + rng.random())

    def _liking(self, view: TsumiView, step: list[str]) -> float:
        """Ending the turn is liked at 0, so whatever is below -1 is never done."""
        stacks = {stack.square: stack for stack in view.board}
        match step:
            case ["promote", *_]:
                return 60
            case ["deploy", tile, _]:
                return 50 + self._levels[tile]
            case ["attack", _, target] if target not in stacks:
                return 40
            case ["special", square]:
                return 30 if len(stacks[square].under) > 1 else -2
            case ["attack", square, target]:
                # The yokai that has begun goes on first, or it would be done.
                return 20 + 15 * (square == view.acting) - len(stacks[target].under)
            case ["move", here, there]:
                gain = _steps_to_king(view.mover, here) - _steps_to_king(view.mover, there)
                return 5 + gain + 20 * (here == view.acting) if gain > 0 else -2
            case ["tuck", tile]:
                return -self._levels[tile]
            case ["shed" | "revive", tile]:
                return self._levels[tile]
            case ["target", square]:
                own = square in stacks and stacks[square].side == view.seat
                return 2 * (own == (view.agenda[-1].verb in KIND_EFFECTS))
            case ["accept"]:
                return 2
            case ["skill", _]:
                return -0.5
        return 0


def _steps_to_king(side: int, name: str) -> int:
    square, king = square_number(name), king_square(1 - side)
    return abs(row_of(square) - row_of(king)) + abs(column_of(square) - column_of(king))
