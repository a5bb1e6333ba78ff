"""Where a yokai can be deployed, where it can go, and what it can attack."""

from kemonoke.games.tsumi.rules.engine.board import (
    home_squares,
    in_range,
    king_square,
    mask_of,
    reserve_squares,
    spread,
    spread_all_ways,
)
from kemonoke.games.tsumi.rules.engine.codes import DIAGONAL, JUMP, NO_ATTACK, NO_MOVE, RANGE, STEPS
from kemonoke.games.tsumi.rules.engine.position import Position
from kemonoke.games.tsumi.rules.engine.stats import change_in
from kemonoke.games.tsumi.rules.engine.types import Side, Square, SquareSet


def deployment_squares(position: Position, side: Side) -> SquareSet:
    home = home_squares(side)
    overrun = position.side(1 - side).squares & home == home
    return (reserve_squares(side) if overrun else home) & position.empty()


def destinations(position: Position, square: Square) -> SquareSet:
    if change_in(position, square, NO_MOVE) > 0:
        return 0
    tile = position.rule_at(square)
    steps = tile.steps + change_in(position, square, STEPS)
    empty = position.empty()
    if tile.gait == JUMP:
        return in_range(square, steps) & empty
    reached = mask_of(square)
    for _ in range(steps):
        reached |= (spread_all_ways(reached) if tile.gait == DIAGONAL else spread(reached)) & empty
    return reached & empty


def attack_targets(position: Position, square: Square, base_range: int) -> SquareSet:
    if change_in(position, square, NO_ATTACK) > 0:
        return 0
    return in_reach(position, square, base_range)


def in_reach(position: Position, square: Square, base_range: int) -> SquareSet:
    """The enemies and the enemy king that are within the yokai's range."""
    enemy = 1 - position.at(square).side
    reach = in_range(square, max(1, base_range + change_in(position, square, RANGE)))
    return reach & (position.side(enemy).squares | mask_of(king_square(enemy)))
