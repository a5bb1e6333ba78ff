"""A best-first search of the rest of a turn. Players take their best child, and chance the mean.

The net judges only positions in which nothing is under way, so a step is followed through its
rolls and picks at once.
"""

from collections.abc import Callable
from math import sqrt

from kemonoke.games.tsumi.bots.search.net import Net
from kemonoke.games.tsumi.bots.search.pruning import prune
from kemonoke.games.tsumi.rules.engine.codes import CHANCE, NOBODY, PLAYING
from kemonoke.games.tsumi.rules.engine.legal import list_steps, next_actor
from kemonoke.games.tsumi.rules.engine.play import play
from kemonoke.games.tsumi.rules.engine.position import Position
from kemonoke.games.tsumi.rules.engine.steps import Steps
from kemonoke.games.tsumi.rules.engine.types import Step

# How much a seldom tried step is favoured, in winning chances.
EXPLORATION = 0.03
# Limits on the nodes and the depth that follow one step, since chains of abilities can branch
# without end.
MAX_FOLLOWED = 200
MAX_DEPTH = 24

# Most nodes are leaves, and a list for each would keep the garbage collector busy.
_NO_CHILDREN: "list[Node]" = []


class Node:
    def __init__(self, step: Step) -> None:
        self.step = step
        self.weight = 1
        self.actor = NOBODY
        self.children = _NO_CHILDREN
        self.chances = 0.5
        self.visits = 0
        self.is_solved = False

    def back_up(self) -> None:
        total, weights, lowest, highest = 0.0, 0, 1.0, 0.0
        self.is_solved = True
        for child in self.children:
            total += child.chances * child.weight
            weights += child.weight
            lowest, highest = min(lowest, child.chances), max(highest, child.chances)
            self.is_solved = self.is_solved and child.is_solved
        self.chances = (
            total / weights if self.actor == CHANCE else lowest if self.actor else highest
        )

    def most_promising(self) -> "Node":
        best, highest_score, scale = self, -1.0, sqrt(self.visits + 1)
        for child in self.children:
            if self.actor == CHANCE:
                priority = child.weight / (child.visits + 1.0)
            else:
                priority = 1 - child.chances if self.actor else child.chances
                priority += EXPLORATION * scale / (child.visits + 1.0)
            if priority > highest_score and not child.is_solved:
                best, highest_score = child, priority
        return best


class Search:
    def __init__(
        self, net: Net, position: Position, must_stop: Callable[[], bool] | None = None
    ) -> None:
        """Once `must_stop` says so, steps that have not been tried are left out of the tree."""
        self._must_stop = must_stop
        self.root = Node(0)
        self._net = net
        self._position = position
        self._positions = [position.clone()]
        self._steps = Steps()
        self._nodes_left = 0

    def grow(self, leaves: int) -> None:
        """Expands `leaves` more positions by one step each."""
        for _ in range(leaves):
            if self.root.is_solved or (self.root.children and self._is_stopped()):
                return
            self._at(0).copy_from(self._position)
            self._deepen(self.root)

    def _is_stopped(self) -> bool:
        return self._must_stop is not None and self._must_stop()

    def _deepen(self, node: Node) -> None:
        if node.children:
            child = node.most_promising()
            play(self._at(0), child.step)
            self._deepen(child)
            node.back_up()
        else:
            self._branch(node, 0)
        node.visits += 1

    def _branch(self, node: Node, depth: int) -> None:
        position, after, steps = self._at(depth), self._at(depth + 1), self._steps
        list_steps(position, steps)
        if node is not self.root:
            prune(position, steps)
        node.actor, node.children = next_actor(position), []
        child = node
        for index in range(steps.size):
            if index > 0 and steps.packed[index] == child.step:
                child.weight += 1
            else:
                child = Node(steps.packed[index])
                node.children.append(child)
        for index, child in enumerate(node.children):
            self._nodes_left = MAX_FOLLOWED if depth == 0 else self._nodes_left - 1
            after.copy_from(position)
            play(after, child.step)
            self._follow(child, depth + 1)
            if self._is_stopped():
                node.children = node.children[: index + 1]
                break
        node.back_up()

    def _follow(self, node: Node, depth: int) -> None:
        position = self._at(depth)
        node.is_solved = position.outcome != PLAYING or position.turn != self._position.turn
        may_go_on = self._nodes_left > 0 and depth < MAX_DEPTH
        if position.agenda and not node.is_solved and may_go_on and not self._is_stopped():
            self._branch(node, depth)
        else:
            node.chances = self._net.chances(position)

    def _at(self, depth: int) -> Position:
        if depth == len(self._positions):
            self._positions.append(self._position.clone())
        return self._positions[depth]
