"""Players who search the rest of the turn, in worlds sampled from their view."""

import math
import time
from collections import defaultdict
from collections.abc import Sequence
from random import Random
from typing import Final

from kemonoke.bots.bot import Effort
from kemonoke.core.game import Said
from kemonoke.games.tsumi.bots.search.tree import Search
from kemonoke.games.tsumi.bots.search.weights import fitted_net
from kemonoke.games.tsumi.rules.game import Tsumi
from kemonoke.games.tsumi.rules.view import TsumiView

# The unflipped king tiles are guessed afresh for each world.
WORLDS: Final = 2
# The share of the time limit that is kept for the last leaf and for freeing the trees.
MARGIN: Final = 0.12


class StrongBot:
    def __init__(self, game: Tsumi, effort: Effort) -> None:
        self._game = game
        self._effort = effort
        self._net = fitted_net()

    def act(self, view: TsumiView, legal: Sequence[int], talk: Sequence[Said], rng: Random) -> int:
        if len(legal) == 1:
            return legal[0]
        chances = self.chances(view, rng)
        return max(legal, key=lambda action: chances.get(action, -math.inf))

    def chances(self, view: TsumiView, rng: Random) -> dict[int, float]:
        """The viewer's winning chances after each legal action that there was time to try."""
        began, seconds = time.perf_counter(), self._effort.seconds
        worlds = range(min(WORLDS, self._effort.searches))
        positions = [self._game.sample(view, rng).position for _ in worlds]
        must_stop = None if self._effort.deadline is None else self._effort.is_overdue
        searches = [Search(self._net, position, must_stop) for position in positions]
        for search in searches:
            search.grow(1 if seconds else self._effort.searches // len(searches))
        while seconds and time.perf_counter() - began < seconds * (1 - MARGIN):
            unsolved = [search for search in searches if not search.root.is_solved]
            if not unsolved or self._effort.is_overdue():
                break
            for search in unsolved:
                search.grow(2)
        found: defaultdict[int, list[float]] = defaultdict(list)
        for search in searches:
            for child in search.root.children:
                own = 1 - child.chances if view.seat else child.chances
                found[self._game.compiled_set.actions[child.step]].append(own)
        return {action: sum(each) / len(each) for action, each in found.items()}


class NormalBot(StrongBot):
    """It looks one step ahead, and misjudges close calls."""

    NOISE: Final = 0.05

    def __init__(self, game: Tsumi, effort: Effort) -> None:
        super().__init__(game, Effort(searches=1, deadline=effort.deadline))

    def chances(self, view: TsumiView, rng: Random) -> dict[int, float]:
        exact = super().chances(view, rng)
        # In a nearly decided game the steps differ little, so the noise shrinks too.
        noise = self.NOISE * 4 * (best := max(exact.values())) * (1 - best)
        return {action: rng.gauss(chance, noise) for action, chance in exact.items()}
