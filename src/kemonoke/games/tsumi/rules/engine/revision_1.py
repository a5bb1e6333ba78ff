"""How revision 1 of the rules judged abilities. Only its records and matches come here."""

from kemonoke.games.tsumi.rules.engine.board import mask_of, squares_in
from kemonoke.games.tsumi.rules.engine.codes import (
    DO_HEAL,
    DO_RESTORE,
    DO_ROLL,
    MAX_KINGS,
    NO_EFFECT,
    NO_ONE,
)
from kemonoke.games.tsumi.rules.engine.position import Position
from kemonoke.games.tsumi.rules.engine.rulebook import EffectRule
from kemonoke.games.tsumi.rules.engine.targets import aimed_at, can_affect, has_tile_for
from kemonoke.games.tsumi.rules.engine.task import Task
from kemonoke.games.tsumi.rules.engine.types import EffectId, SquareSet


def targets_in_revision_1(position: Position, task: Task, effect: EffectRule) -> SquareSet:
    """A yokai that the effect could not act on at once was no target, and so was not "them"."""
    found = 0
    for square in squares_in(aimed_at(position, task, effect)):
        if can_affect(position, task, effect, square):
            found |= mask_of(square)
    return found


def could_work_in_revision_1(position: Position, task: Task, index: EffectId, pays: bool) -> bool:
    """Paying for a special move was assumed to make any healing or restoring possible."""
    while index != NO_EFFECT:
        effect = position.rules.effect(index)
        if effect.verb == DO_ROLL:
            works = could_work_in_revision_1(position, task, effect.otherwise, pays)
        elif pays and effect.verb in (DO_HEAL, DO_RESTORE):
            works = effect.verb == DO_HEAL or position.side(task.side).kings.size < MAX_KINGS
        elif effect.who == NO_ONE:
            works = has_tile_for(position, task.side, effect.verb)
        else:
            works = targets_in_revision_1(position, task, effect) != 0
        if works:
            return True
        index = effect.next
    return False
