"""Abilities being set off, put in order, and stopped when they loop."""

from kemonoke.games.tsumi.rules.engine.codes import (
    DRAWN,
    FAINTS_TO_LOSE,
    MAX_FIRINGS,
    NOWHERE,
    OFFERING,
    PILE_CAPACITY,
    RESOLVING,
)
from kemonoke.games.tsumi.rules.engine.order import resolves_before
from kemonoke.games.tsumi.rules.engine.pieces import SideState
from kemonoke.games.tsumi.rules.engine.position import Position
from kemonoke.games.tsumi.rules.engine.task import Task, new_task
from kemonoke.games.tsumi.rules.engine.types import EffectId, Side, Square, TileId


def ability(side: Side, tile: TileId, effect: EffectId, square: Square) -> Task:
    task = new_task(RESOLVING, side)
    task.tile, task.effect = tile, effect
    task.source = task.origin = square
    return task


def may_fire(side: SideState, tile: TileId) -> bool:
    return side.fired.size < PILE_CAPACITY and side.fired.count(tile) < MAX_FIRINGS


def trigger(
    position: Position, square: Square, when: int, attacker: Square, target: Square
) -> None:
    """Set off the skill of the yokai on `square`, if this is the time that it names."""
    if position.rule_at(square).when == when:
        stack = position.at(square)
        queue_skill(position, stack.side, stack.top, square, attacker, target)


def queue_skill(
    position: Position, side: Side, tile: TileId, square: Square, attacker: Square, target: Square
) -> bool:
    """Returns False if the tile is in a loop, which stops it for the rest of the turn."""
    if not may_fire(position.side(side), tile):
        position.runaway = tile
        position.record("runaway", side, tile, square, NOWHERE, 0)
        return False
    position.side(side).fired.add(tile)
    task = ability(side, tile, position.rules.tile(tile).skill, square)
    task.kind, task.attacker, task.target = OFFERING, attacker, target
    position.triggered.append(task)
    return True


def settle(position: Position) -> None:
    """Checks for a win, and then puts the triggered abilities on the agenda in their order."""
    first_lost, second_lost = _has_lost(position.first), _has_lost(position.second)
    if first_lost or second_lost:
        finish(position, DRAWN if first_lost and second_lost else 1 if first_lost else 0)
    while position.triggered:
        last = 0
        for index in range(1, len(position.triggered)):
            if not resolves_before(position, position.triggered[index], position.triggered[last]):
                last = index
        position.agenda.append(position.triggered.pop(last))


def finish(position: Position, outcome: int) -> None:
    position.outcome = outcome
    position.agenda, position.triggered = [], []
    position.first.flipped.give_all(position.first.hand)
    position.second.flipped.give_all(position.second.hand)


def _has_lost(side: SideState) -> bool:
    return side.kings.size == 0 or side.fainted.size >= FAINTS_TO_LOSE
