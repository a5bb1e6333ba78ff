"""A player for children: it deploys, walks at the king and hits what it meets, with no plan.

It keeps only a few yokai on the board, and leaves special moves alone.
"""

from collections.abc import Sequence
from random import Random
from typing import Final

from kemonoke.bots.bot import Effort
from kemonoke.core.game import Said
from kemonoke.games.tsumi.rules.engine.board import steps_to_king
from kemonoke.games.tsumi.rules.game import Tsumi
from kemonoke.games.tsumi.rules.view import TsumiView
from kemonoke.games.tsumi.rules.vocabulary import square_number

HELPFUL_VERBS: Final = ("heal", "again")
MAX_YOKAI: Final = 2
NEVER: Final = -2


class EasyBot:
    def __init__(self, game: Tsumi, effort: Effort) -> None:
        self._game = game
        self._levels = {tile.id: tile.level or 0 for tile in game.compiled_set.tile_set.tiles}

    def act(self, view: TsumiView, legal: Sequence[int], talk: Sequence[Said], rng: Random) -> int:
        texts = {action: self._game.action_text(action).split() for action in legal}
        return max(legal, key=lambda action: self._priority(view, texts[action]) + rng.random())

    def _priority(self, view: TsumiView, step: list[str]) -> float:
        """How much the bot wants to make a step. Ending the turn scores 0."""
        stacks = {stack.square: stack for stack in view.board}
        match step:
            case ["promote", *_]:
                return 60
            case ["deploy", *_]:
                fielded = sum(stack.side == view.seat for stack in view.board)
                return 50 if fielded < MAX_YOKAI else NEVER
            case ["attack", _, target] if target not in stacks:
                return 40
            case ["attack", square, _]:
                # Prefer the yokai that is acting, since it is done once another acts.
                return 20 + 15 * (square == view.acting)
            case ["move", here, there]:
                far, near = (steps_to_king(view.mover, square_number(at)) for at in (here, there))
                return 5 + far - near + 20 * (here == view.acting) if near < far else NEVER
            case ["tuck", tile]:
                return -self._levels[tile]
            case ["shed" | "revive", tile]:
                return self._levels[tile]
            case ["target", square]:
                own = square in stacks and stacks[square].side == view.seat
                return 2 * (own == (view.agenda[-1].verb in HELPFUL_VERBS))
            case ["accept"]:
                return 2
            case ["skill" | "special", _]:
                return NEVER
        return 0
