"""Square order: which of several abilities, or of several targets, goes first."""

from kemonoke.games.tsumi.rules.engine.board import KING_SQUARES, distance, mask_of, squares_in
from kemonoke.games.tsumi.rules.engine.codes import DO_PULL, DO_PUSH, SQUARE_COUNT
from kemonoke.games.tsumi.rules.engine.position import Position
from kemonoke.games.tsumi.rules.engine.task import Task
from kemonoke.games.tsumi.rules.engine.types import Side, Square, SquareSet


def first_square(position: Position, side: Side, squares: SquareSet) -> Square:
    first = squares_in(squares)[0]
    for square in squares_in(squares):
        if _comes_before(position, side, square, first):
            first = square
    return first


def next_target(position: Position, sweep: Task) -> Square:
    """A push takes the farthest first and a pull the nearest, so that each makes way for the next.

    Otherwise, and between targets that are as far away, it is square order.
    """
    verb, squares = position.rules.effect(sweep.effect).verb, sweep.remaining
    if verb in (DO_PUSH, DO_PULL) and position.rules.revision != 1:
        squares = _leading(squares, sweep.origin, 1 if verb == DO_PUSH else -1)
    return first_square(position, sweep.side, squares)


def resolves_before(position: Position, task: Task, other: Task) -> bool:
    """The mover's abilities resolve first, and each side's in square order."""
    if task.side != other.side:
        return task.side == position.mover()
    return _comes_before(position, task.side, task.origin, other.origin)


def _comes_before(position: Position, side: Side, square: Square, other: Square) -> bool:
    if position.rules.revision == 1:
        return square < other  # From a1 to c5, for both sides.
    return _place_in_order(side, square) < _place_in_order(side, other)


def _place_in_order(side: Side, square: Square) -> int:
    """As the side sees the board: its own back row first, from its left. A king comes last."""
    if mask_of(square) & KING_SQUARES:
        return SQUARE_COUNT
    return square if side == 0 else SQUARE_COUNT - 1 - square


def _leading(squares: SquareSet, origin: Square, direction: int) -> SquareSet:
    """Those that are farthest from `origin` (1), or nearest to it (-1)."""
    leading, best = 0, 0
    for square in squares_in(squares):
        lead = direction * distance(origin, square)
        if leading == 0 or lead > best:
            leading, best = mask_of(square), lead
        elif lead == best:
            leading |= mask_of(square)
    return leading
