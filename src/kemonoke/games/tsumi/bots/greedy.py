"""The fixed baseline: the best expected gain from one step. Do not tune it."""

import math
from collections.abc import Sequence
from random import Random
from typing import Final

from kemonoke.bots.bot import Effort
from kemonoke.core.game import CHANCE, Said
from kemonoke.games.tsumi.rules.engine.board import steps_to_king
from kemonoke.games.tsumi.rules.game import Tsumi
from kemonoke.games.tsumi.rules.state import TsumiState
from kemonoke.games.tsumi.rules.view import TsumiView
from kemonoke.games.tsumi.rules.vocabulary import square_number

KING_HIT: Final = 10.0
FAINT: Final = 4.0
HP: Final = 2.0
DEPLOYED_LEVEL: Final = 2.0
STEP_CLOSER: Final = 1.0
FARTHEST: Final = 6
# After a step, the bot follows at most MAX_FOLLOWED rolls and picks, and tries every answer at no
# more than MAX_FORKS of them.
MAX_FOLLOWED: Final = 12
MAX_FORKS: Final = 2
FORKS: Final = ("roll", "fortune", "target", "place", "offer")


class GreedyBot:
    def __init__(self, game: Tsumi, effort: Effort) -> None:
        self._game = game
        self._effort = effort
        self._levels = {tile.id: tile.level or 0 for tile in game.compiled_set.tile_set.tiles}

    def act(self, view: TsumiView, legal: Sequence[int], talk: Sequence[Said], rng: Random) -> int:
        assert view.seat is not None
        seat, world, end = view.seat, self._game.sample(view, rng), self._game.parse_action("end")
        now = self._score(view, seat)

        def outlook(action: int) -> tuple[float, bool, float]:
            if action != end and self._effort.is_overdue():
                return -math.inf, False, rng.random()
            after = now if action == end else self._after(world, seat, action, seat, 0, 0)
            return round(after, 6), action == end, rng.random()

        return legal[0] if len(legal) == 1 else max(legal, key=outlook)

    def _after(
        self, before: TsumiState, actor: int, action: int, seat: int, depth: int, forks: int
    ) -> float:
        """The expected score once the step's own rolls and picks are done."""
        state = before.clone()
        state.apply(actor, action)
        view = state.view(None)
        if not view.agenda or depth == MAX_FOLLOWED or self._effort.is_overdue():
            return self._score(view, seat)
        actor = CHANCE if view.actor is None else view.actor
        answers = state.legal_actions(actor)
        if forks == MAX_FORKS or view.agenda[-1].kind not in FORKS:
            return self._after(state, actor, answers[len(answers) // 2], seat, depth + 1, forks)
        scores = [self._after(state, actor, each, seat, depth + 1, forks + 1) for each in answers]
        if actor == CHANCE:
            return sum(scores) / len(scores)
        return max(scores) if actor == seat else min(scores)

    def _score(self, view: TsumiView, seat: int) -> float:
        scores = [KING_HIT * side.kings_left - FAINT * len(side.fainted) for side in view.sides]
        for stack in view.board:
            closeness = FARTHEST - steps_to_king(stack.side, square_number(stack.square))
            scores[stack.side] += (
                DEPLOYED_LEVEL * self._levels[stack.top]
                + HP * (len(stack.under) + 1)
                + STEP_CLOSER * closeness
            )
        won = {"first": (1, -1), "second": (-1, 1)}.get(view.outcome or "", (0, 0))[seat]
        return scores[seat] - scores[1 - seat] + 1000 * won
