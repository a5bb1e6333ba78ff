"""Whom an effect describes, and a yokai's stats under all the changes that reach it."""

from kemonoke.games.tsumi.rules.engine.board import (
    column_of,
    in_range,
    king_square,
    only,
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
    NO_EFFECT,
    SELF,
)
from kemonoke.games.tsumi.rules.engine.pieces import FrozenStack
from kemonoke.games.tsumi.rules.engine.position import Position
from kemonoke.games.tsumi.rules.engine.rulebook import EffectRule


def narrowed(position: Position, effect: EffectRule, side: int, origin: int, squares: int) -> int:
    """Those of `squares` that fit the effect's description, as `side` sees it from `origin`."""
    if effect.within != ANY:
        squares &= in_range(origin, effect.within)
    if effect.line == IN_ROW:
        squares &= whole_row(row_of(origin))
    elif effect.line == IN_COLUMN:
        squares &= whole_column(column_of(origin))

    found = squares & only(king_square(1 - side)) if effect.reaches_king else 0
    if effect.among == KING_ONLY:
        return found
    if effect.among != ENEMIES:
        found |= _fitting(position, effect, squares & position.side(side).squares)
    if effect.among != ALLIES:
        found |= _fitting(position, effect, squares & position.side(1 - side).squares)
    return found


def _fitting(position: Position, effect: EffectRule, squares: int) -> int:
    found = 0
    for square in squares_in(squares):
        tile = position.rule_at(square)
        if (
            effect.tribe in (ANY, tile.tribe)
            and effect.name in (ANY, tile.name)
            and effect.lowest_level <= tile.level <= effect.highest_level
            and (not effect.damaged or position.at(square).hp() < tile.level)
        ):
            found |= only(square)
    return found


def change_in(position: Position, square: int, stat: int) -> int:
    """The sum of the yokai's own boosts and of every "always" skill that covers it."""
    return _summed_change(position, square, stat) if position.changed_stats >> stat & 1 else 0


def _summed_change(position: Position, square: int, stat: int) -> int:
    total = position.at(square).boost(stat)
    for holder in squares_in(position.auras):
        index = position.rule_at(holder).skill
        while index != NO_EFFECT:
            effect = position.rules.effect(index)
            if effect.stat == stat and _covers(position, effect, holder, square):
                total += effect.amount
            index = effect.next
    return total


def frozen_board(position: Position) -> list[tuple[int, FrozenStack, tuple[tuple[int, int], ...]]]:
    return [
        (square, position.at(square).frozen(), _changes_at(position, square))
        for square in squares_in(position.occupied())
    ]


def _changes_at(position: Position, square: int) -> tuple[tuple[int, int], ...]:
    """(stat, amount) for each boost on the yokai, and each "always" effect that covers it."""
    found = [(boost.stat, boost.amount) for boost in position.at(square).boosts]
    for holder in squares_in(position.auras):
        index = position.rule_at(holder).skill
        while index != NO_EFFECT:
            effect = position.rules.effect(index)
            if _covers(position, effect, holder, square):
                found.append((effect.stat, effect.amount))
            index = effect.next
    return tuple(found)


def _covers(position: Position, aura: EffectRule, holder: int, square: int) -> bool:
    if (aura.who == SELF and square != holder) or (aura.other and square == holder):
        return False
    return narrowed(position, aura, position.at(holder).side, holder, only(square)) != 0
