"""Working through an ability, effect by effect and yokai by yokai."""

from kemonoke.games.tsumi.rules.engine.board import mask_of
from kemonoke.games.tsumi.rules.engine.codes import (
    DO_AGAIN,
    DO_ATTACK,
    DO_CHANGE,
    DO_DAMAGE,
    DO_DRAW,
    DO_HEAL,
    DO_PLACE,
    DO_PULL,
    DO_PUSH,
    DO_RETURN,
    DO_REVIVE,
    DO_ROLL,
    DO_SWAP,
    DRAWING,
    FOR_GOOD,
    NO_EFFECT,
    NO_LAST_TURN,
    NO_ONE,
    NO_TILE,
    NOWHERE,
    ONE,
    PLACING,
    RESOLVING,
    RESTORING,
    REVIVING,
    ROLLING_FOR_EFFECT,
    SETTLING,
    SWEEPING,
    TARGETING,
    THIS_TURN,
    TUCKING,
    WRONG_FACE,
    YOUR_NEXT_TURN,
)
from kemonoke.games.tsumi.rules.engine.combat import announce_attack, deal_damage
from kemonoke.games.tsumi.rules.engine.explanations import record_fizzle, record_unaffected
from kemonoke.games.tsumi.rules.engine.order import next_target
from kemonoke.games.tsumi.rules.engine.pieces import Boost
from kemonoke.games.tsumi.rules.engine.position import Position
from kemonoke.games.tsumi.rules.engine.rulebook import EffectRule
from kemonoke.games.tsumi.rules.engine.targets import (
    can_affect,
    has_tile_for,
    partner_of,
    push_destination,
)
from kemonoke.games.tsumi.rules.engine.task import Task
from kemonoke.games.tsumi.rules.engine.types import Side, Square, SquareSet
from kemonoke.games.tsumi.rules.engine.usable import targets_of


def begin_skill(position: Position, task: Task) -> None:
    position.record("skill", task.side, task.tile, task.origin, NOWHERE, 0)
    task.kind = RESOLVING


def drop_skill(task: Task) -> None:
    task.kind, task.effect = RESOLVING, NO_EFFECT


def next_effect(position: Position, task: Task) -> None:
    if task.effect == NO_EFFECT:
        position.agenda.pop()
        if position.rules.tile(task.tile).is_king:
            position.side(task.side).flipped.give(task.tile, position.side(task.side).hand)
        return
    effect = position.rules.effect(task.effect)
    if effect.verb == DO_ROLL:
        task.kind = ROLLING_FOR_EFFECT
    elif effect.who == NO_ONE:
        if position.raw_events is not None and not has_tile_for(position, task.side, effect.verb):
            record_fizzle(position, task)
        task.effect = effect.next
        kind = DRAWING if effect.verb == DO_DRAW else RESTORING
        kind = REVIVING if effect.verb == DO_REVIVE else kind
        position.schedule_picks(kind, task.side, effect.amount, NOWHERE)
    else:
        squares = targets_of(position, task, effect)
        if squares == 0 and position.raw_events is not None:
            record_fizzle(position, task)
        if effect.who == ONE and squares != 0:
            task.kind = TARGETING
        else:
            begin_effect(position, task, squares)


def roll_for_effect(position: Position, task: Task, face: int) -> None:
    position.record("fortune", task.side, task.tile, task.origin, NOWHERE, face)
    position.detail_event(task.effect, NO_TILE)
    effect = position.rules.effect(task.effect)
    task.kind = RESOLVING
    task.effect = effect.next if effect.faces >> face & 1 else effect.otherwise
    if task.effect == NO_EFFECT and not effect.faces >> face & 1:
        position.record("fizzle", task.side, task.tile, task.origin, NOWHERE, WRONG_FACE)


def begin_effect(position: Position, task: Task, squares: SquareSet) -> None:
    """Schedules the effect on each of `squares`.

    Wins and triggered abilities wait until all have been affected, so that the targets count as hit
    together.
    """
    sweep = task.clone()
    sweep.kind, sweep.remaining = SWEEPING, squares
    task.kind, task.chosen = RESOLVING, squares
    task.effect = position.rules.effect(task.effect).next
    position.schedule(SETTLING, task.side)
    position.agenda.append(sweep)


def affect_next_target(position: Position, sweep: Task) -> None:
    if sweep.remaining == 0:
        position.agenda.pop()
        return
    square = next_target(position, sweep)
    sweep.remaining &= ~mask_of(square)
    effect = position.rules.effect(sweep.effect)
    if can_affect(position, sweep, effect, square):
        _affect(position, sweep, effect, square)
    elif position.raw_events is not None:
        record_unaffected(position, sweep, effect, square)


def _affect(position: Position, task: Task, effect: EffectRule, square: Square) -> None:
    if effect.verb == DO_DAMAGE:
        deal_damage(position, square, effect.amount, _attacker_of(position, task, square))
    elif effect.verb == DO_ATTACK:
        attack = announce_attack(position, task.source, square, effect.range)
        attack.bonus, attack.count = effect.bonus, effect.amount
    elif effect.verb == DO_HEAL:
        room = position.rule_at(square).level - position.at(square).hp()
        position.schedule_picks(TUCKING, position.at(square).side, min(room, effect.amount), square)
        if position.raw_events is not None:
            in_hand = position.side(position.at(square).side).hand.size
            position.record_at("heal", square, NOWHERE, min(room, effect.amount, in_hand))
    elif effect.verb in (DO_PUSH, DO_PULL):
        shift(position, square, push_destination(position, task, effect, square))
    elif effect.verb == DO_SWAP:
        partner = partner_of(position, task, effect)
        position.record_at("shift", partner, square, 0)
        shift(position, square, partner)
    elif effect.verb == DO_PLACE:
        placing = task.clone()
        placing.kind, placing.target = PLACING, square
        position.agenda.append(placing)
    elif effect.verb == DO_RETURN:
        _return_to_hand(position, square)
    elif effect.verb == DO_CHANGE:
        boost = Boost(effect.stat, effect.amount, _last_turn(position, task.side, effect.until))
        position.at(square).add_boost(boost)
        position.register_changes(square)
        position.record_at("change", square, NOWHERE, boost.last_turn)
        position.detail_event(task.effect, NO_TILE)
    elif effect.verb == DO_AGAIN:
        position.record_at("again", square, NOWHERE, 0)
        position.at(square).refresh()
        if position.acting == square:
            position.acting = NOWHERE


def _attacker_of(position: Position, task: Task, square: Square) -> Square:
    """Who counts as "the attacker" for direct damage to this square. It is never an ally."""
    if not position.has_yokai(task.source):
        return NOWHERE
    is_ally = position.side(task.side).squares & mask_of(square) != 0
    return NOWHERE if is_ally and position.rules.revision != 1 else task.source


def shift(position: Position, here: Square, there: Square) -> None:
    position.record_at("shift", here, there, 0)
    position.relocate(here, there)


def _return_to_hand(position: Position, square: Square) -> None:
    position.record_at("return", square, NOWHERE, 0)
    stack = position.remove(square)
    hand = position.side(stack.side).hand
    stack.under.give_all(hand)
    hand.add(stack.top)


def _last_turn(position: Position, side: Side, until: int) -> int:
    if until == FOR_GOOD:
        return NO_LAST_TURN
    if until == THIS_TURN:
        return position.turn
    whose = side if until == YOUR_NEXT_TURN else 1 - side
    return position.turn + (2 if whose == position.mover() else 1)
