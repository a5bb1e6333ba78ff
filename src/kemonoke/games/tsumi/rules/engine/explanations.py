"""Events that change nothing: why an ability had no effect, and which "always" skills counted.

Finding these out takes time, so callers first check that `position.raw_events` is being kept.
"""

from kemonoke.games.tsumi.rules.engine.board import mask_of, squares_in
from kemonoke.games.tsumi.rules.engine.codes import (
    CANNOT_ATTACK,
    DO_AGAIN,
    DO_ATTACK,
    DO_DAMAGE,
    DO_DRAW,
    DO_HEAL,
    DO_PLACE,
    DO_PULL,
    DO_PUSH,
    DO_REVIVE,
    DO_ROLL,
    EMPTY_DECK,
    EMPTY_HAND,
    NO_EFFECT,
    NO_KING_TILE,
    NO_ONE,
    NO_ROOM,
    NO_TARGET,
    NONE_FAINTED,
    NOT_ACTED,
    NOWHERE,
    SHIELDED,
    UNHURT,
)
from kemonoke.games.tsumi.rules.engine.order import first_square
from kemonoke.games.tsumi.rules.engine.position import Position
from kemonoke.games.tsumi.rules.engine.rulebook import EffectRule
from kemonoke.games.tsumi.rules.engine.stats import covers
from kemonoke.games.tsumi.rules.engine.targets import aimed_at
from kemonoke.games.tsumi.rules.engine.task import Task
from kemonoke.games.tsumi.rules.engine.types import Square, SquareSet


def record_fizzle(position: Position, task: Task) -> None:
    """Records why the task's next effect does nothing. A roll is judged by what it leads to."""
    effect = position.rules.effect(task.effect)
    while effect.verb == DO_ROLL and effect.next != NO_EFFECT:
        effect = position.rules.effect(effect.next)
    if effect.who == NO_ONE:
        why = _missing_tile(effect.verb)
    else:
        why = _obstacle(position, effect, aimed_at(position, task, effect))
    position.record("fizzle", task.side, task.tile, task.origin, NOWHERE, why)


def record_unaffected(position: Position, task: Task, effect: EffectRule, square: Square) -> None:
    why = _obstacle(position, effect, mask_of(square))
    if effect.verb == DO_ATTACK:  # The obstacle is the attacker's, and the target may be a king.
        position.record("fizzle", task.side, task.tile, task.origin, NOWHERE, why)
    else:
        position.record_at("unaffected", square, NOWHERE, why)


def record_auras(position: Position, square: Square, stat: int) -> None:
    """Records each "always" effect that changes this stat of the yokai on `square`."""
    holders = position.auras if position.has_yokai(square) else 0
    while holders:
        holder = first_square(position, position.mover(), holders)
        holders &= ~mask_of(holder)
        index = position.rule_at(holder).skill
        while index != NO_EFFECT:
            effect = position.rules.effect(index)
            if effect.stat == stat and covers(position, effect, holder, square):
                position.record_at("aura", holder, square, 0)
                position.detail_event(index, position.at(square).top)
            index = effect.next


def _missing_tile(verb: int) -> int:
    if verb == DO_DRAW:
        return EMPTY_DECK
    return NONE_FAINTED if verb == DO_REVIVE else NO_KING_TILE


def _obstacle(position: Position, effect: EffectRule, squares: SquareSet) -> int:
    """Why an effect that is aimed at `squares` can do nothing to any of them."""
    if squares == 0:
        return NO_TARGET
    if effect.verb == DO_HEAL:
        for square in squares_in(squares):
            if position.at(square).hp() < position.rule_at(square).level:
                return EMPTY_HAND
        return UNHURT
    if effect.verb in (DO_PUSH, DO_PULL, DO_PLACE):
        return NO_ROOM
    if effect.verb == DO_ATTACK:
        return CANNOT_ATTACK
    if effect.verb == DO_DAMAGE:
        return SHIELDED
    return NOT_ACTED if effect.verb == DO_AGAIN else NO_TARGET
