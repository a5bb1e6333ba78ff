"""The 3 × 5 board. Squares count a1, b1, c1, a2 … c5; a set of squares is a bit mask."""

from kemonoke.games.tsumi.rules.engine.codes import COLUMNS, ROWS, SQUARE_COUNT
from kemonoke.games.tsumi.rules.engine.types import Side, Square, SquareSet

EVERY_SQUARE = 0b111_111_111_111_111
COLUMN_A = 0b001_001_001_001_001
COLUMN_C = 0b100_100_100_100_100
KING_SQUARES = 0b010_000_000_000_010
FIRST_ROW = 0b111

# Each mask's squares, filled in on first use.
_SQUARES_BY_MASK: list[bytes | None] = [None] * (EVERY_SQUARE + 1)


def mask_of(square: Square) -> SquareSet:
    """The set that holds only this square, or the empty set for NOWHERE."""
    return 1 << square if square >= 0 else 0


def squares_in(mask: SquareSet) -> bytes:
    """The mask's squares in order. Compiled, a `for` over them is a loop over the mask's bits."""
    members = _SQUARES_BY_MASK[mask]
    return _list_squares(mask) if members is None else members


def _list_squares(mask: SquareSet) -> bytes:
    members = _SQUARES_BY_MASK[mask] = bytes([n for n in range(SQUARE_COUNT) if mask >> n & 1])
    return members


def row_of(square: Square) -> int:
    return square // COLUMNS


def column_of(square: Square) -> int:
    return square % COLUMNS


def whole_row(row: int) -> SquareSet:
    return FIRST_ROW << row * COLUMNS


def whole_column(column: int) -> SquareSet:
    return COLUMN_A << column


def playable_squares() -> SquareSet:
    """Every square but the kings'."""
    return EVERY_SQUARE & ~KING_SQUARES


def king_square(side: Side) -> Square:
    return 1 if side == 0 else SQUARE_COUNT - 2


def distance(square: Square, other: Square) -> int:
    """In orthogonal steps, ignoring what is in the way."""
    return abs(row_of(square) - row_of(other)) + abs(column_of(square) - column_of(other))


def steps_to_king(side: Side, square: Square) -> int:
    """The distance to the enemy king."""
    return distance(square, king_square(1 - side))


def home_squares(side: Side) -> SquareSet:
    return whole_row(0 if side == 0 else ROWS - 1) & ~KING_SQUARES


def reserve_squares(side: Side) -> SquareSet:
    return whole_row(1 if side == 0 else ROWS - 2)


def spread_sideways(mask: SquareSet) -> SquareSet:
    return mask | (mask & ~COLUMN_C) << 1 | (mask & ~COLUMN_A) >> 1


def spread_lengthways(mask: SquareSet) -> SquareSet:
    return (mask | mask << COLUMNS | mask >> COLUMNS) & EVERY_SQUARE


def spread(mask: SquareSet) -> SquareSet:
    """These squares and their orthogonal neighbours."""
    return spread_sideways(mask) | spread_lengthways(mask)


def spread_all_ways(mask: SquareSet) -> SquareSet:
    return spread_lengthways(spread_sideways(mask))


def in_range(square: Square, steps: int) -> SquareSet:
    """The squares within `steps` orthogonal steps, ignoring obstacles. It includes `square`."""
    reached = mask_of(square)
    for _ in range(min(steps, COLUMNS + ROWS)):
        reached = spread(reached)
    return reached


def step_from(square: Square, origin: Square, direction: int) -> Square:
    """One step away from `origin` (1) or towards it (-1), along the longer gap; rows win a tie.

    Returns `square` itself at an edge.
    """
    row, column = row_of(square), column_of(square)
    rows_apart, columns_apart = row - row_of(origin), column - column_of(origin)
    if abs(columns_apart) > abs(rows_apart):
        column += direction if columns_apart > 0 else -direction
    elif rows_apart != 0:
        row += direction if rows_apart > 0 else -direction
    return row * COLUMNS + column if 0 <= row < ROWS and 0 <= column < COLUMNS else square
