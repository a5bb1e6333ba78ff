"""Narrows the search to the answers that lead to different results."""

from kemonoke.games.tsumi.rules.engine.codes import (
    CRITICAL,
    DRAWING,
    FACE_COUNT,
    PLUS_TWO,
    ROLL,
    ROLLING,
    ROLLING_FOR_EFFECT,
    SHEDDING,
    SLACK,
    TUCKING,
)
from kemonoke.games.tsumi.rules.engine.combat import attack_value, defence_value, hits
from kemonoke.games.tsumi.rules.engine.legal import squares_named
from kemonoke.games.tsumi.rules.engine.position import Position
from kemonoke.games.tsumi.rules.engine.steps import Steps, first_of, pack
from kemonoke.games.tsumi.rules.engine.task import Task
from kemonoke.games.tsumi.rules.engine.types import Step, TileId


def prune(position: Position, steps: Steps) -> None:
    """Merges die faces that have the same result, and keeps one choice of a tile.

    A merged face is repeated, so that it keeps its weight.
    """
    if not position.agenda:
        return
    task = position.current()
    if task.kind in (ROLLING, ROLLING_FOR_EFFECT):
        for face in range(FACE_COUNT):
            steps.packed[face] = pack(ROLL, _equivalent_face(position, task, face), 0)
    elif task.kind in (TUCKING, SHEDDING):
        steps.packed[0], steps.size = _best_guess_pick(position, task, steps), 1
    elif task.kind == DRAWING:
        steps.packed[0], steps.size = steps.packed[steps.size // 2], 1


def _equivalent_face(position: Position, task: Task, face: int) -> int:
    if task.kind == ROLLING_FOR_EFFECT:
        faces = position.rules.effect(task.effect).faces
        while face > 0 and faces >> face & 1 == faces >> (face - 1) & 1:
            face -= 1
        return face
    power = attack_value(position, task.attacker) + task.bonus
    if not hits(power, defence_value(position, task.target), face):
        return SLACK
    return PLUS_TWO if face != CRITICAL and position.has_yokai(task.target) else CRITICAL


def _best_guess_pick(position: Position, task: Task, steps: Steps) -> Step:
    """Buries the tile that is least useful in the hand, or sheds the most useful one."""
    picked, highest_score = 0, -100
    for index in range(steps.size):
        use = _value_in_hand(position, task, first_of(steps.packed[index]))
        score = -use if task.kind == TUCKING else use
        if score > highest_score:
            picked, highest_score = steps.packed[index], score
    return picked


def _value_in_hand(position: Position, task: Task, tile: TileId) -> int:
    rule, hand = position.rules.tile(tile), position.side(task.side).hand
    is_spare = hand.count(tile) > (1 if task.kind == TUCKING else 0)
    if rule.is_king or is_spare or squares_named(position, task.side, rule.name):
        return 0
    if squares_named(position, task.side, rule.promotes_from):
        return 20
    tiles_left = hand.size + (-task.count if task.kind == TUCKING else task.count)
    return 10 + rule.level if rule.level <= tiles_left else 10 - rule.level
