"""Writes a seat's observation straight from the position, without building a view.

This repeats `rules/view.py` and `Encoder.encode`, and is kept because a learner needs an
observation at every step and this is several times as fast. A test checks that the two agree.
"""

from typing import Any

from kemonoke.games.tsumi.rules.engine.board import mask_of, squares_in
from kemonoke.games.tsumi.rules.engine.codes import NO_EFFECT, NO_TILE
from kemonoke.games.tsumi.rules.engine.pieces import Pile
from kemonoke.games.tsumi.rules.engine.position import Position
from kemonoke.games.tsumi.rules.engine.stats import change_in
from kemonoke.games.tsumi.rules.engine.task import Task
from kemonoke.games.tsumi.rules.engine.types import Side, Square, SquareSet


def write_view(
    position: Position, seat: int, open_lists: bool, at: dict[str, Any], cells: Any
) -> None:
    """`at` gives each part's cell indexes, listed by the engine's codes. A spectator is -1."""
    if seat >= 0:
        cells[at["seat"][seat]] = 1.0
    cells[at["mover"][position.mover()]] = 1.0
    cells[at["turn"]] = position.turn / position.rules.turn_limit
    cells[at["deploying"]] = position.deploying
    _write_squares(mask_of(position.acting), at["acting"], cells)
    for square in squares_in(position.occupied()):
        _write_stack(position, square, at, cells)
    for side in range(2):
        _write_side(position, side, open_lists or seat == side, at, cells)
    if position.agenda:
        _write_task(position, position.current(), at, cells)
    for task in position.agenda + position.triggered:
        cells[at["pending"][task.side][task.kind]] += 1.0
    if position.runaway != NO_TILE:
        cells[at["runaway"][position.runaway]] = 1.0


def _write_stack(position: Position, square: Square, at: dict[str, Any], cells: Any) -> None:
    stack = position.at(square)
    cells[at["owner"][square][stack.side]] = cells[at["top"][square][stack.top]] = 1.0
    cells[at["height"][square]] = stack.hp()
    _write_pile(stack.under, at["under"][square], cells)
    if stack.moved or stack.attacked or stack.used_skill or stack.done:
        moved, attacked, used_skill, done = at["spent"][square]
        cells[moved], cells[attacked] = stack.moved, stack.attacked
        cells[used_skill], cells[done] = stack.used_skill, stack.done
    changes = at["changes"][square]
    for stat in range(len(changes)):
        amount = change_in(position, square, stat)
        if amount:
            cells[changes[stat]] = amount
    for boost in stack.boosts:
        if boost.last_turn > position.turn:
            cells[at["lasting"][square][boost.stat]] += boost.amount


def _write_side(
    position: Position, number: Side, is_known: bool, at: dict[str, Any], cells: Any
) -> None:
    side = position.side(number)
    hand, fainted, deck, kings, restored, flipped, fired = at["piles"][number]
    _write_pile(side.hand, hand, cells)
    _write_pile(side.fainted, fainted, cells)
    _write_pile(side.restored, restored, cells)
    _write_pile(side.flipped, flipped, cells)
    _write_pile(side.fired, fired, cells)
    if is_known:
        _write_pile(side.deck, deck, cells)
        _write_pile(side.kings, kings, cells)
    cells[at["deck_size"][number]] = side.deck.size
    cells[at["kings_left"][number]] = side.kings.size


def _write_task(position: Position, task: Task, at: dict[str, Any], cells: Any) -> None:
    cells[at["task"][task.kind]] = 1.0
    if task.effect != NO_EFFECT:
        cells[at["task_verb"][position.rules.effect(task.effect).verb]] = 1.0
    if task.tile != NO_TILE:
        cells[at["task_tile"][task.tile]] = 1.0
    source, origin, attacker, target, chosen, remaining = at["task_squares"]
    _write_squares(mask_of(task.source), source, cells)
    _write_squares(mask_of(task.origin), origin, cells)
    _write_squares(mask_of(task.attacker), attacker, cells)
    _write_squares(mask_of(task.target), target, cells)
    _write_squares(task.chosen, chosen, cells)
    _write_squares(task.remaining, remaining, cells)
    count, bonus, reach, rerolled = at["task_numbers"]
    cells[count], cells[bonus] = task.count, task.bonus
    cells[reach], cells[rerolled] = task.range, task.rerolled


def _write_pile(pile: Pile, places: list[int], cells: Any) -> None:
    for place in range(pile.size):
        if pile.is_first_copy(place):
            cells[places[pile.tiles[place]]] = pile.count(pile.tiles[place])


def _write_squares(squares: SquareSet, places: list[int], cells: Any) -> None:
    for square in squares_in(squares):
        cells[places[square]] = 1.0
