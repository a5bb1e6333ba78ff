"""Who acts next, and every step open to them."""

from kemonoke.games.tsumi.rules.engine.board import mask_of, squares_in
from kemonoke.games.tsumi.rules.engine.codes import (
    ACCEPT,
    ANY,
    AT_WILL,
    ATTACK,
    CHANCE,
    DECLINE,
    DEPLOY,
    DRAW,
    DRAWING,
    END,
    FACE_COUNT,
    FLIP,
    FLIPPING,
    MOVE,
    NO_ATTACK,
    NO_EFFECT,
    NOBODY,
    OFFERING,
    PLACE,
    PLACING,
    PLAYING,
    PROMOTE,
    RESTORE,
    RESTORING,
    REVIVE,
    REVIVING,
    ROLL,
    ROLLING,
    ROLLING_FOR_EFFECT,
    SHED,
    SHEDDING,
    SKILL,
    SPECIAL,
    TARGET,
    TARGETING,
    TUCK,
    TUCKING,
)
from kemonoke.games.tsumi.rules.engine.position import Position
from kemonoke.games.tsumi.rules.engine.reach import attack_targets, deployment_squares, destinations
from kemonoke.games.tsumi.rules.engine.stats import change_in
from kemonoke.games.tsumi.rules.engine.steps import Steps
from kemonoke.games.tsumi.rules.engine.targets import (
    landing_squares,
    restorable_kings,
)
from kemonoke.games.tsumi.rules.engine.task import Task
from kemonoke.games.tsumi.rules.engine.triggers import ability, may_fire
from kemonoke.games.tsumi.rules.engine.types import Side, Square, SquareSet, Step
from kemonoke.games.tsumi.rules.engine.usable import could_work, could_work_once_paid, targets_of


def next_actor(position: Position) -> int:
    if position.outcome != PLAYING:
        return NOBODY
    if not position.agenda:
        return position.mover()
    task = position.current()
    return CHANCE if task.kind in (DRAWING, FLIPPING, ROLLING, ROLLING_FOR_EFFECT) else task.side


def list_steps(position: Position, steps: Steps) -> None:
    """Fills `steps` with the legal steps.

    Chance gets one for each copy of a tile or face of the die, so a uniform pick among them has the
    right odds.
    """
    steps.size = 0
    if position.agenda:
        _list_answers(position, position.current(), steps)
    elif position.outcome == PLAYING:
        steps.add(END, 0, 0)
        if position.deploying:
            _list_deployments(position, steps)
        for square in squares_in(position.side(position.mover()).squares):
            _list_acts(position, square, steps)


def legal_steps(position: Position) -> list[Step]:
    steps = Steps()
    list_steps(position, steps)
    return steps.as_list()


def _list_answers(position: Position, task: Task, steps: Steps) -> None:
    side = position.side(task.side)
    if task.kind in (ROLLING, ROLLING_FOR_EFFECT):
        for face in range(FACE_COUNT):
            steps.add(ROLL, face, 0)
    elif task.kind == DRAWING:
        steps.add_copies(DRAW, side.deck)
    elif task.kind == FLIPPING:
        steps.add_copies(FLIP, side.kings)
    elif task.kind == TUCKING:
        steps.add_kinds(TUCK, side.hand)
    elif task.kind == SHEDDING:
        steps.add_kinds(SHED, position.at(task.target).under)
    elif task.kind == REVIVING:
        steps.add_kinds(REVIVE, side.fainted)
    elif task.kind == RESTORING:
        for tile in restorable_kings(position, task.side):
            steps.add(RESTORE, tile, 0)
    elif task.kind == OFFERING:
        steps.add(ACCEPT, 0, 0)
        steps.add(DECLINE, 0, 0)
    elif task.kind == TARGETING:
        effect = position.rules.effect(task.effect)
        steps.add_squares(TARGET, targets_of(position, task, effect))
    elif task.kind == PLACING:
        effect = position.rules.effect(task.effect)
        steps.add_squares(PLACE, landing_squares(position, task, effect, task.target))


def _list_deployments(position: Position, steps: Steps) -> None:
    side = position.mover()
    hand = position.side(side).hand
    open_squares = deployment_squares(position, side)
    for place in range(hand.size):
        tile = hand.tiles[place]
        rule = position.rules.tile(tile)
        if rule.is_king or not hand.is_first_copy(place):
            continue
        squares = open_squares if hand.size >= rule.level else 0
        bases = squares_named(position, side, rule.promotes_from)
        if squares | bases and not squares_named(position, side, rule.name):
            steps.add_to_each(DEPLOY, tile, squares)
            steps.add_to_each(PROMOTE, tile, bases)


def squares_named(position: Position, side: Side, name: int) -> SquareSet:
    """Where the side has a yokai of this name."""
    found = 0
    for square in squares_in(0 if name == ANY else position.side(side).squares):
        if position.rule_at(square).name == name:
            found |= mask_of(square)
    return found


def _list_acts(position: Position, square: Square, steps: Steps) -> None:
    stack, rule = position.at(square), position.rule_at(square)
    if stack.done:
        return
    if not stack.moved:
        steps.add_to_each(MOVE, square, destinations(position, square))
    if not stack.attacked:
        steps.add_to_each(ATTACK, square, attack_targets(position, square, 1))
        if rule.special != NO_EFFECT and _can_use_special(position, square):
            steps.add(SPECIAL, square, 0)
    if rule.when == AT_WILL and _can_use_skill(position, square):
        steps.add(SKILL, square, 0)


def _can_use_special(position: Position, square: Square) -> bool:
    stack, rule = position.at(square), position.rule_at(square)
    return (
        stack.under.size >= rule.special_cost
        and change_in(position, square, NO_ATTACK) <= 0
        and may_fire(position.side(stack.side), stack.top)
        and could_work_once_paid(position, ability(stack.side, stack.top, rule.special, square))
    )


def _can_use_skill(position: Position, square: Square) -> bool:
    stack, rule = position.at(square), position.rule_at(square)
    return (
        not stack.used_skill
        and may_fire(position.side(stack.side), stack.top)
        and could_work(position, ability(stack.side, stack.top, rule.skill, square))
    )
