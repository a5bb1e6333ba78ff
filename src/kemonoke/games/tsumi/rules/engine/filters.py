"""Which squares fit an effect's description of its targets, such as "enemies in this row"."""

from kemonoke.games.tsumi.rules.engine.board import (
    column_of,
    in_range,
    king_square,
    mask_of,
    row_of,
    squares_in,
    whole_column,
    whole_row,
)
from kemonoke.games.tsumi.rules.engine.codes import (
    ALLIES,
    ANY,
    ENEMIES,
    IN_COLUMN,
    IN_ROW,
    KING_ONLY,
)
from kemonoke.games.tsumi.rules.engine.position import Position
from kemonoke.games.tsumi.rules.engine.rulebook import EffectRule
from kemonoke.games.tsumi.rules.engine.types import Side, Square, SquareSet


def matching_squares(
    position: Position, effect: EffectRule, side: Side, origin: Square, squares: SquareSet
) -> SquareSet:
    """Those of `squares` that fit the effect's description, as `side` sees it from `origin`."""
    if effect.within != ANY:
        squares &= in_range(origin, effect.within)
    if effect.line == IN_ROW:
        squares &= whole_row(row_of(origin))
    elif effect.line == IN_COLUMN:
        squares &= whole_column(column_of(origin))

    found = squares & mask_of(king_square(1 - side)) if effect.reaches_king else 0
    if effect.among == KING_ONLY:
        return found
    if effect.among != ENEMIES:
        found |= _matching_yokai(position, effect, squares & position.side(side).squares)
    if effect.among != ALLIES:
        found |= _matching_yokai(position, effect, squares & position.side(1 - side).squares)
    return found


def _matching_yokai(position: Position, effect: EffectRule, squares: SquareSet) -> SquareSet:
    found = 0
    for square in squares_in(squares):
        tile = position.rule_at(square)
        if (
            effect.tribe in (ANY, tile.tribe)
            and effect.name in (ANY, tile.name)
            and effect.lowest_level <= tile.level <= effect.highest_level
            and (not effect.damaged or position.at(square).hp() < tile.level)
        ):
            found |= mask_of(square)
    return found
