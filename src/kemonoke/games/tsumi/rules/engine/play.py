"""Making a legal step, and everything that follows from it until someone must act again."""

from kemonoke.games.tsumi.rules.engine.board import mask_of
from kemonoke.games.tsumi.rules.engine.codes import (
    ACCEPT,
    AIMING,
    ATTACK,
    CHANGING_TURN,
    DECLINE,
    DEPLOY,
    DRAW,
    DRAWING,
    END,
    FLIP,
    FLIPPING,
    MOVE,
    NOWHERE,
    OFFERING,
    PLACE,
    PLAYING,
    PROMOTE,
    RESOLVING,
    RESTORE,
    RESTORING,
    REVIVE,
    REVIVING,
    ROLL,
    ROLLING,
    SETTLING,
    SHED,
    SHEDDING,
    SKILL,
    SPECIAL,
    SWEEPING,
    TARGET,
    TUCK,
    TUCKING,
)
from kemonoke.games.tsumi.rules.engine.combat import aim, flip_king, roll_attack
from kemonoke.games.tsumi.rules.engine.effects import (
    affect_next_target,
    begin_effect,
    begin_skill,
    drop_skill,
    next_effect,
    roll_for_effect,
    shift,
)
from kemonoke.games.tsumi.rules.engine.explanations import record_fizzle
from kemonoke.games.tsumi.rules.engine.legal import list_steps
from kemonoke.games.tsumi.rules.engine.position import Position
from kemonoke.games.tsumi.rules.engine.steps import Steps, first_of, kind_of, second_of
from kemonoke.games.tsumi.rules.engine.targets import restorable_kings
from kemonoke.games.tsumi.rules.engine.task import Task
from kemonoke.games.tsumi.rules.engine.triggers import settle
from kemonoke.games.tsumi.rules.engine.turn import (
    attack,
    deploy,
    end_turn,
    move,
    next_turn,
    promote,
    use_skill,
    use_special,
)
from kemonoke.games.tsumi.rules.engine.types import Step, TileId
from kemonoke.games.tsumi.rules.engine.usable import could_work

# Playouts use drand48's generator, which is simple enough to give the same numbers in C and in
# Python.
MULTIPLIER = 0x5DEECE66D
LOW_48_BITS = (1 << 48) - 1


def play(position: Position, step: Step) -> None:
    kind, first, second = kind_of(step), first_of(step), second_of(step)
    if position.agenda:
        _answer(position, position.current(), kind, first)
    elif kind == MOVE:
        move(position, first, second)
    elif kind == ATTACK:
        attack(position, first, second)
    elif kind == END:
        end_turn(position)
    elif kind == DEPLOY:
        deploy(position, first, second)
    elif kind == PROMOTE:
        promote(position, first, second)
    elif kind == SKILL:
        use_skill(position, first)
    elif kind == SPECIAL:
        use_special(position, first)
    while position.agenda and _advance(position, position.current()):
        pass


def play_out(position: Position, seed: int) -> int:
    steps = Steps()
    made = 0
    while position.outcome == PLAYING:
        list_steps(position, steps)
        seed = (seed * MULTIPLIER + 11) & LOW_48_BITS
        play(position, steps.packed[(seed >> 16) * steps.size >> 32])
        made += 1
    return made


def _answer(position: Position, task: Task, kind: int, operand: int) -> None:
    if kind == ROLL and task.kind == ROLLING:
        roll_attack(position, task, operand)
    elif kind == ROLL:
        roll_for_effect(position, task, operand)
    elif kind == ACCEPT:
        begin_skill(position, task)
    elif kind == DECLINE:
        position.record("decline", task.side, task.tile, task.origin, NOWHERE, 0)
        drop_skill(task)
    elif kind == TARGET:
        begin_effect(position, task, mask_of(operand))
    elif kind == PLACE:
        position.agenda.pop()
        shift(position, task.target, operand)
    else:
        task.count -= 1
        _pick_tile(position, task, kind, operand)


def _pick_tile(position: Position, task: Task, kind: int, tile: TileId) -> None:
    side = position.side(task.side)
    if kind == DRAW:
        side.deck.give(tile, side.hand)
        position.record("draw", task.side, tile, NOWHERE, NOWHERE, 0)
    elif kind == TUCK:
        side.hand.give(tile, position.at(task.target).under)
        position.record("tuck", task.side, tile, task.target, NOWHERE, 0)
    elif kind == SHED:
        position.at(task.target).under.give(tile, side.hand)
        position.record("shed", task.side, tile, task.target, NOWHERE, 0)
    elif kind == FLIP:
        flip_king(position, task, tile)
    elif kind == REVIVE:
        side.fainted.give(tile, side.hand)
        position.record("revive", task.side, tile, NOWHERE, NOWHERE, 0)
    elif kind == RESTORE:
        side.hand.give(tile, side.kings)
        side.restored.add(tile)
        position.record("restore", task.side, tile, NOWHERE, NOWHERE, 0)


def _advance(position: Position, task: Task) -> bool:
    """Do as much of the task as needs no step; False if it has to wait for one."""
    if task.kind == SETTLING:
        position.agenda.pop()
        settle(position)
    elif task.kind == CHANGING_TURN:
        position.agenda.pop()
        next_turn(position)
    elif task.kind == AIMING:
        aim(position, task)
    elif task.kind == RESOLVING:
        next_effect(position, task)
    elif task.kind == SWEEPING:
        affect_next_target(position, task)
    elif task.kind == OFFERING and not could_work(position, task):
        if position.raw_events is not None:
            record_fizzle(position, task)
        drop_skill(task)
    elif task.kind == OFFERING and not position.rules.tile(task.tile).optional:
        begin_skill(position, task)
    elif _is_finished(position, task):
        position.agenda.pop()
    else:
        return False
    return True


def _is_finished(position: Position, task: Task) -> bool:
    side = position.side(task.side)
    if task.kind == DRAWING:
        return task.count == 0 or side.deck.size == 0
    if task.kind == FLIPPING:
        return task.count == 0 or side.kings.size == 0
    if task.kind == TUCKING:
        return task.count == 0 or side.hand.size == 0
    if task.kind == REVIVING:
        return task.count == 0 or side.fainted.size == 0
    if task.kind == RESTORING:
        return task.count == 0 or not restorable_kings(position, task.side)
    return task.kind == SHEDDING and task.count == 0
