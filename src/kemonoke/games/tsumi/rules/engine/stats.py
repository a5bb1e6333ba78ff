"""A yokai's stats under its boosts and the auras ("always" skills) that cover it."""

from kemonoke.games.tsumi.rules.engine.board import (
    mask_of,
    squares_in,
)
from kemonoke.games.tsumi.rules.engine.codes import (
    NO_EFFECT,
    SELF,
)
from kemonoke.games.tsumi.rules.engine.filters import matching_squares
from kemonoke.games.tsumi.rules.engine.pieces import FrozenStack
from kemonoke.games.tsumi.rules.engine.position import Position
from kemonoke.games.tsumi.rules.engine.rulebook import EffectRule
from kemonoke.games.tsumi.rules.engine.types import Square


def change_in(position: Position, square: Square, stat: int) -> int:
    """The sum of the yokai's own boosts and of every "always" skill that covers it."""
    return _summed_change(position, square, stat) if position.changed_stats >> stat & 1 else 0


def _summed_change(position: Position, square: Square, stat: int) -> int:
    total = position.at(square).boost(stat)
    for holder in squares_in(position.auras):
        tile = position.rule_at(holder)
        index = tile.skill if tile.aura_stats >> stat & 1 else NO_EFFECT
        while index != NO_EFFECT:
            effect = position.rules.effect(index)
            if effect.stat == stat and covers(position, effect, holder, square):
                total += effect.amount
            index = effect.next
    return total


def frozen_board(position: Position) -> list[tuple[int, FrozenStack, tuple[tuple[int, int], ...]]]:
    """Each stack and its stat changes as hashable values, which key the cache of views."""
    return [
        (square, position.at(square).frozen(), _changes_at(position, square))
        for square in squares_in(position.occupied())
    ]


def _changes_at(position: Position, square: Square) -> tuple[tuple[int, int], ...]:
    """(stat, amount) for each boost on the yokai, and each "always" effect that covers it."""
    found = [(boost.stat, boost.amount) for boost in position.at(square).boosts]
    for holder in squares_in(position.auras):
        index = position.rule_at(holder).skill
        while index != NO_EFFECT:
            effect = position.rules.effect(index)
            if covers(position, effect, holder, square):
                found.append((effect.stat, effect.amount))
            index = effect.next
    return tuple(found)


def covers(position: Position, aura: EffectRule, holder: Square, square: Square) -> bool:
    if (aura.who == SELF and square != holder) or (aura.other and square == holder):
        return False
    return matching_squares(position, aura, position.at(holder).side, holder, mask_of(square)) != 0
