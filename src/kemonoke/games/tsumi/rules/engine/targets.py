"""Whom an effect is aimed at, and whether it can act on them now."""

from kemonoke.games.tsumi.rules.engine.board import (
    in_range,
    king_square,
    mask_of,
    squares_in,
    step_from,
)
from kemonoke.games.tsumi.rules.engine.codes import (
    DO_ATTACK,
    DO_DRAW,
    DO_HEAL,
    DO_PLACE,
    DO_PULL,
    DO_PUSH,
    DO_REVIVE,
    DO_SWAP,
    HOME,
    MAX_KINGS,
    NEAR,
    NOWHERE,
    SELF,
    THE_ATTACKER,
    THE_TARGET,
    THEM,
)
from kemonoke.games.tsumi.rules.engine.filters import matching_squares
from kemonoke.games.tsumi.rules.engine.position import Position
from kemonoke.games.tsumi.rules.engine.reach import attack_targets, deployment_squares, in_reach
from kemonoke.games.tsumi.rules.engine.rulebook import EffectRule
from kemonoke.games.tsumi.rules.engine.task import Task
from kemonoke.games.tsumi.rules.engine.types import Side, Square, SquareSet, TileId


def squares_meant_by(position: Position, task: Task, who: int) -> SquareSet:
    if who == SELF:
        return mask_of(task.source)
    if who == THE_ATTACKER:
        return mask_of(task.attacker)
    if who == THE_TARGET:
        return mask_of(task.target)
    if who == THEM:
        return task.chosen
    return position.occupied() | mask_of(king_square(1 - task.side))


def aimed_at(position: Position, task: Task, effect: EffectRule) -> SquareSet:
    """All who fit the effect's words, whether or not it can then do anything to them."""
    squares = squares_meant_by(position, task, effect.who)
    if effect.other:
        squares &= ~mask_of(task.source)
    if effect.verb == DO_ATTACK:
        squares &= 0 if task.source == NOWHERE else in_reach(position, task.source, effect.range)
    return matching_squares(position, effect, task.side, task.origin, squares)


def can_affect(position: Position, task: Task, effect: EffectRule, square: Square) -> bool:
    if effect.verb == DO_ATTACK:
        if task.source == NOWHERE:
            return False
        return mask_of(square) & attack_targets(position, task.source, effect.range) != 0
    if effect.verb == DO_HEAL:
        stack = position.at(square)
        has_tiles = position.side(stack.side).hand.size > 0
        return has_tiles and stack.hp() < position.rule_at(square).level
    if effect.verb in (DO_PUSH, DO_PULL):
        return push_destination(position, task, effect, square) != square
    if effect.verb == DO_SWAP:
        return partner_of(position, task, effect) not in (NOWHERE, square)
    if effect.verb == DO_PLACE:
        return landing_squares(position, task, effect, square) != 0
    return True


def push_destination(position: Position, task: Task, effect: EffectRule, square: Square) -> Square:
    """A push or pull stops before an edge, a yokai or a king square."""
    for _ in range(effect.amount):
        ahead = step_from(square, task.origin, 1 if effect.verb == DO_PUSH else -1)
        if not position.empty() & mask_of(ahead):
            break
        square = ahead
    return square


def partner_of(position: Position, task: Task, effect: EffectRule) -> Square:
    partners = squares_in(squares_meant_by(position, task, effect.partner) & position.occupied())
    return partners[0] if len(partners) == 1 else NOWHERE


def landing_squares(
    position: Position, task: Task, effect: EffectRule, square: Square
) -> SquareSet:
    if effect.landing == HOME:
        return deployment_squares(position, position.at(square).side)
    if effect.landing == NEAR:
        return in_range(task.origin, effect.range) & position.empty()
    return position.empty()


def restorable_kings(position: Position, side: Side) -> list[TileId]:
    owner = position.side(side)
    if owner.kings.size >= MAX_KINGS:
        return []
    return [tile for tile in owner.hand.kinds() if position.rules.tile(tile).is_king]


def has_tile_for(position: Position, side: Side, verb: int) -> bool:
    """Whether the side has a tile to draw, to revive or to restore."""
    if verb == DO_DRAW:
        return position.side(side).deck.size > 0
    if verb == DO_REVIVE:
        return position.side(side).fainted.size > 0
    return len(restorable_kings(position, side)) > 0
