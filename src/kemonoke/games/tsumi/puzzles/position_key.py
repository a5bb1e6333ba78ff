"""A key that positions share when the rest of the turn must go the same way in them.

It leaves out only what the rules can no longer look at this turn, so merging by it loses nothing.
"""

from collections.abc import Hashable

from kemonoke.games.tsumi.rules.engine.board import squares_in
from kemonoke.games.tsumi.rules.engine.codes import AT_WILL, DO_RESTORE, NO_EFFECT, NOWHERE
from kemonoke.games.tsumi.rules.engine.pieces import Pile
from kemonoke.games.tsumi.rules.engine.position import Position
from kemonoke.games.tsumi.rules.engine.rulebook import Rulebook


class PositionKeys:
    """Keys for the positions that can follow from `start` within its turn."""

    def __init__(self, start: Position) -> None:
        rules = start.rules
        self._mover = start.mover()
        self._kings = {tile for tile, rule in enumerate(rules.tiles) if rule.is_king}
        self._at_will = {tile for tile, rule in enumerate(rules.tiles) if rule.when == AT_WILL}
        self._may_restore = [
            any(_restores(rules, tile) for tile in _usable_tiles(start, side)) for side in (0, 1)
        ]

    def of(self, position: Position) -> Hashable:
        """Off the top of a stack, a tile's name matters only to deploying and to restoring."""
        deployer = self._mover if position.deploying else None
        acting = position.acting
        key: list[Hashable] = [deployer]
        for square in squares_in(position.occupied()):
            stack = position.at(square)
            skill_left = stack.top in self._at_will and not stack.used_skill
            is_done = stack.done or (stack.moved and stack.attacked and not skill_left)
            if is_done and square == acting:
                acting = NOWHERE
            key += (
                square,
                stack.side,
                stack.top,
                self._tiles(stack.under, stack.side, deployer),
                skill_left,
                None if is_done else stack.moved + 2 * stack.attacked,
                stack.boosts and tuple([(each.stat, each.amount) for each in stack.boosts]),
            )
        for number, side in enumerate((position.first, position.second)):
            key += (self._tiles(side.hand, number, deployer), side.kings.frozen())
            if number == deployer:
                key += (side.deck.frozen(), side.fainted.frozen())
            else:
                key += (side.deck.size, side.fainted.size)
        key.append(acting)
        if position.agenda:
            key.append(len(position.agenda))
            key += [task.frozen() for task in position.agenda + position.triggered]
        return tuple(key)

    def _tiles(self, pile: Pile, side: int, deployer: int | None) -> Hashable:
        if side == deployer:
            return pile.frozen()
        if self._may_restore[side]:
            return pile.size, *[tile for tile in pile.frozen() if tile in self._kings]
        return pile.size


def _usable_tiles(position: Position, number: int) -> list[int]:
    """The side's tiles whose abilities could work this turn without a tile being restored first."""
    side = position.side(number)
    stacks = [position.at(square) for square in squares_in(side.squares)]
    tops = [stack.top for stack in stacks]
    if number != position.mover():
        return tops + side.kings.every_copy() + side.flipped.every_copy()
    piles = [side.hand, side.deck, side.fainted, side.kings, *(stack.under for stack in stacks)]
    return tops + [tile for pile in piles for tile in pile.every_copy()]


def _restores(rules: Rulebook, tile: int) -> bool:
    waiting = [rules.tile(tile).skill, rules.tile(tile).special]
    while waiting:
        if (index := waiting.pop()) != NO_EFFECT:
            effect = rules.effect(index)
            if effect.verb == DO_RESTORE:
                return True
            waiting += (effect.next, effect.otherwise)
    return False
