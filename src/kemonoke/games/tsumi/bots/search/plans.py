"""A plan: the rest of a turn as a search would play it, with a branch for each roll."""

from collections.abc import Callable, Iterator
from random import Random
from typing import Final, NamedTuple

from kemonoke.games.tsumi.bots.search.tree import Node, Search
from kemonoke.games.tsumi.bots.search.weights import fitted_net
from kemonoke.games.tsumi.rules.engine.codes import CHANCE, PLAYING
from kemonoke.games.tsumi.rules.engine.play import play
from kemonoke.games.tsumi.rules.engine.position import Position
from kemonoke.games.tsumi.rules.engine.types import Step

# A branch that is rarer than this is not followed any further.
MIN_LIKELIHOOD: Final = 0.04


class Ending(NamedTuple):
    likelihood: float
    position: Position


class Plan:
    def __init__(self, position: Position, node: Node | None) -> None:
        """`node` is the search's for `position`, or None if there is nothing left to search."""
        self._position = position
        self._node = node
        self.chances = fitted_net().chances(position) if node is None else node.chances

    def endings(
        self, stops_at: Callable[[Position, Step], bool] | None = None, likelihood: float = 1.0
    ) -> Iterator[Ending]:
        """Where the plan may lead. With `stops_at`, it is cut short before such a step."""
        node = self._node
        if node is None or not node.children or likelihood < MIN_LIKELIHOOD:
            yield Ending(likelihood, self._position)
        elif node.actor == CHANCE:
            total = sum(child.weight for child in node.children)
            for child in node.children:
                yield from self.after(child).endings(stops_at, likelihood * child.weight / total)
        elif stops_at and stops_at(self._position, _next_node(node).step):
            yield Ending(likelihood, self._position)
        else:
            yield from self.after(_next_node(node)).endings(stops_at, likelihood)

    def played_out(self, dice: Random) -> tuple[Position, float]:
        """Where the plan ends with one throw of each die, and the chances there."""
        position, node = self._position.clone(), self._node
        if node is None:
            return position, self.chances
        while node.children:
            if node.actor == CHANCE:
                [node] = dice.choices(node.children, [child.weight for child in node.children])
            else:
                node = _next_node(node)
            play(position, node.step)
        return position, node.chances

    def steps_of(self, side: int) -> Iterator[Step]:
        """That side's steps, if each roll falls the likeliest way."""
        node = self._node
        while node is not None and node.children:
            actor, node = node.actor, _next_node(node)
            if actor == side:
                yield node.step

    def after(self, child: Node) -> "Plan":
        return Plan(position_after(self._position, child.step), child)


def plan_for(position: Position, turn: int, leaves: int) -> Plan:
    """The best way found to finish `turn`, which may be over already."""
    if is_over(position, turn):
        return Plan(position, None)
    search = Search(fitted_net(), position)
    search.grow(leaves)
    return Plan(position, search.root)


def is_over(position: Position, turn: int) -> bool:
    return position.outcome != PLAYING or position.turn != turn


def position_after(position: Position, step: Step) -> Position:
    after = position.clone()
    play(after, step)
    return after


def chances_of(side: int, first_players: float) -> float:
    return 1 - first_players if side else first_players


def _next_node(node: Node) -> Node:
    if node.actor == CHANCE:
        return max(node.children, key=lambda child: child.weight)
    return next(child for child in node.children if child.chances == node.chances)
