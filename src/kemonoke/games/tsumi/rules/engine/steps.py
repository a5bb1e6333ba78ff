"""A list of steps, each a kind with up to two operands: tiles, squares or a face."""

from kemonoke.games.tsumi.rules.engine.board import squares_in
from kemonoke.games.tsumi.rules.engine.build import COMPILED, plain_array
from kemonoke.games.tsumi.rules.engine.codes import STEP_CAPACITY
from kemonoke.games.tsumi.rules.engine.pieces import Pile
from kemonoke.games.tsumi.rules.engine.types import SquareSet, Step


def pack(kind: int, first: int, second: int) -> Step:
    return kind << 16 | first << 4 | second


def kind_of(step: Step) -> int:
    return step >> 16


def first_of(step: Step) -> int:
    return step >> 4 & 0xFFF


def second_of(step: Step) -> int:
    return step & 0xF


class Steps:
    def __init__(self) -> None:
        self.size = 0
        if not COMPILED:
            self.packed = plain_array(STEP_CAPACITY)

    def add(self, kind: int, first: int, second: int) -> None:
        if self.size == STEP_CAPACITY:
            raise OverflowError("too many legal steps")
        self.packed[self.size] = pack(kind, first, second)
        self.size += 1

    def add_copies(self, kind: int, pile: Pile) -> None:
        for place in range(pile.size):
            self.add(kind, pile.tiles[place], 0)

    def add_kinds(self, kind: int, pile: Pile) -> None:
        for place in range(pile.size):
            if pile.is_first_copy(place):
                self.add(kind, pile.tiles[place], 0)

    def add_squares(self, kind: int, squares: SquareSet) -> None:
        for square in squares_in(squares):
            self.add(kind, square, 0)

    def add_to_each(self, kind: int, first: int, squares: SquareSet) -> None:
        for square in squares_in(squares):
            self.add(kind, first, square)

    def as_list(self) -> list[Step]:
        return [self.packed[index] for index in range(self.size)]
