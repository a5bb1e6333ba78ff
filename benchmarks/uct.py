"""Plain UCT with random playouts, as a yardstick for the strong Tsumi bot.

Each playout starts from a world sampled for the decision and runs in the compiled engine.
"""

import time
from collections.abc import Sequence
from math import log, sqrt
from random import Random

from kemonoke.bots.bot import Effort
from kemonoke.core.game import Said
from kemonoke.games.tsumi.rules.engine.codes import CHANCE, DRAWN, PLAYING
from kemonoke.games.tsumi.rules.engine.legal import legal_steps, next_actor
from kemonoke.games.tsumi.rules.engine.play import play, play_out
from kemonoke.games.tsumi.rules.engine.position import Position
from kemonoke.games.tsumi.rules.game import Tsumi
from kemonoke.games.tsumi.rules.view import TsumiView

EXPLORATION = 0.7


class Node:
    def __init__(self) -> None:
        self.visits = 0
        self.first_wins = 0.0
        self.children: dict[int, Node] = {}

    def wins(self, side: int) -> float:
        return self.visits - self.first_wins if side else self.first_wins


class UctBot:
    def __init__(self, game: Tsumi, effort: Effort) -> None:
        assert effort.seconds is not None
        self._game = game
        self._seconds = effort.seconds

    def act(self, view: TsumiView, legal: Sequence[int], talk: Sequence[Said], rng: Random) -> int:
        if len(legal) == 1:
            return legal[0]
        deadline, root = time.perf_counter() + self._seconds, Node()
        world = self._game.sample(view, rng).position
        while not root.visits or time.perf_counter() < deadline:
            _simulate(root, world.clone(), rng)
        tried, side = root.children, view.seat or 0
        best = max(tried, key=lambda step: (tried[step].visits, tried[step].wins(side)))
        return self._game.compiled_set.actions[best]


def _simulate(root: Node, position: Position, rng: Random) -> None:
    path = [root]
    while position.outcome == PLAYING and (path[-1].visits or path[-1] is root):
        step = _select(path[-1], next_actor(position), legal_steps(position), rng)
        play(position, step)
        path.append(path[-1].children.setdefault(step, Node()))
    play_out(position, rng.getrandbits(48))
    for node in path:
        node.visits += 1
        node.first_wins += 0.5 if position.outcome == DRAWN else 1 - position.outcome


def _select(node: Node, actor: int, steps: list[int], rng: Random) -> int:
    if actor == CHANCE:
        return rng.choice(steps)
    if untried := [step for step in steps if step not in node.children]:
        return rng.choice(untried)
    doubt = EXPLORATION * sqrt(log(node.visits))

    def bound(step: int) -> float:
        child = node.children[step]
        return child.wins(actor) / child.visits + doubt / sqrt(child.visits)

    return max(steps, key=bound)
