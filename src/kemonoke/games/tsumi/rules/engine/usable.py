"""An ability can be used if any part of it could do something, and not otherwise.

A part that does nothing leaves the position as it is, so every part is judged on the present one.
"""

from kemonoke.games.tsumi.rules.engine.board import mask_of, squares_in
from kemonoke.games.tsumi.rules.engine.codes import (
    DAMAGE_TAKEN,
    DO_AGAIN,
    DO_CHANGE,
    DO_DAMAGE,
    DO_ROLL,
    EVERY_FACE,
    NO_EFFECT,
    NO_ONE,
    ONE,
    THEM,
)
from kemonoke.games.tsumi.rules.engine.position import Position
from kemonoke.games.tsumi.rules.engine.revision_1 import (
    could_work_in_revision_1,
    targets_in_revision_1,
)
from kemonoke.games.tsumi.rules.engine.rulebook import EffectRule
from kemonoke.games.tsumi.rules.engine.stats import change_in
from kemonoke.games.tsumi.rules.engine.targets import aimed_at, can_affect, has_tile_for
from kemonoke.games.tsumi.rules.engine.task import Task
from kemonoke.games.tsumi.rules.engine.types import EffectId, Square, SquareSet


def could_work(position: Position, task: Task) -> bool:
    if position.rules.revision == 1:
        return could_work_in_revision_1(position, task, task.effect, False)
    return _any_part_works(position, task, task.effect)


def could_work_once_paid(position: Position, special: Task) -> bool:
    """A special move is paid first, which lowers the yokai's HP and adds tiles to the hand."""
    rule = position.rules.tile(special.tile)
    if position.rules.revision == 1:
        return could_work_in_revision_1(position, special, special.effect, rule.special_cost > 0)
    if could_work(position, special):
        return True
    return rule.paying_may_help and could_work(_after_paying(position, special), special)


def targets_of(position: Position, task: Task, effect: EffectRule) -> SquareSet:
    """Whom the effect is aimed at; or, if it is aimed at one, whom its user may choose."""
    if position.rules.revision == 1:
        return targets_in_revision_1(position, task, effect)
    squares = aimed_at(position, task, effect)
    if effect.who == ONE:
        for square in squares_in(squares):
            if not _is_worth_aiming_at(position, task, effect, mask_of(square)):
                squares &= ~mask_of(square)
    return squares


def _any_part_works(position: Position, task: Task, index: EffectId) -> bool:
    while index != NO_EFFECT:
        effect = position.rules.effect(index)
        if effect.verb == DO_ROLL:
            works = effect.faces != EVERY_FACE and _any_part_works(position, task, effect.otherwise)
        elif effect.who == NO_ONE:
            works = has_tile_for(position, task.side, effect.verb)
        elif effect.who == ONE:
            works = targets_of(position, task, effect) != 0
        else:
            works = _is_worth_aiming_at(position, task, effect, aimed_at(position, task, effect))
        if works:
            return True
        index = effect.next
    return False


def _is_worth_aiming_at(
    position: Position, task: Task, effect: EffectRule, squares: SquareSet
) -> bool:
    """Whether this effect could do something to them, or a later one that says "them" could."""
    if _changes_any(position, task, effect, squares):
        return True
    if squares == 0 or effect.next == NO_EFFECT:
        return False
    later = task.clone()
    later.chosen = squares
    return _works_on_them(position, later, effect.next)


def _works_on_them(position: Position, task: Task, index: EffectId) -> bool:
    """Looks ahead as far as the next effect that has targets, since it changes who "them" is."""
    while index != NO_EFFECT:
        effect = position.rules.effect(index)
        if effect.who == THEM:
            return _is_worth_aiming_at(position, task, effect, aimed_at(position, task, effect))
        if effect.partner == THEM:
            return _changes_any(position, task, effect, aimed_at(position, task, effect))
        if effect.who != NO_ONE:
            return False
        has_otherwise = effect.verb == DO_ROLL and effect.faces != EVERY_FACE
        if has_otherwise and _works_on_them(position, task, effect.otherwise):
            return True
        index = effect.next
    return False


def _changes_any(position: Position, task: Task, effect: EffectRule, squares: SquareSet) -> bool:
    for square in squares_in(squares):
        if can_affect(position, task, effect, square) and not _is_wasted(position, effect, square):
            return True
    return False


def _is_wasted(position: Position, effect: EffectRule, square: Square) -> bool:
    """Whether an effect that reaches this square would leave everything as it is."""
    if effect.verb == DO_DAMAGE and position.has_yokai(square):
        return effect.amount + change_in(position, square, DAMAGE_TAKEN) <= 0
    if effect.verb == DO_AGAIN:
        stack = position.at(square)
        return not (stack.moved or stack.attacked or stack.done or position.acting == square)
    return effect.verb == DO_CHANGE and effect.amount == 0


def _after_paying(position: Position, special: Task) -> Position:
    """It pays with king tiles first, since only they can be restored."""
    paid = position.clone()
    under, hand = paid.at(special.source).under, paid.side(special.side).hand
    for _ in range(position.rules.tile(special.tile).special_cost):
        tile = under.tiles[0]
        for place in range(under.size):
            if position.rules.tile(under.tiles[place]).is_king:
                tile = under.tiles[place]
        under.give(tile, hand)
    return paid
