"""A pending piece of work, kept as data so that a game can be cloned at any step."""

from kemonoke.games.tsumi.rules.engine.board import mask_of
from kemonoke.games.tsumi.rules.engine.codes import NO_EFFECT, NO_TILE, NOWHERE
from kemonoke.games.tsumi.rules.engine.types import Side, Square, SquareSet


class Task:
    """A task refers to yokai by their squares, which `follow` updates as they move or leave."""

    def begin(self, kind: int, side: Side) -> None:
        self.kind = kind
        self.side = side
        # The ability's tile, its next effect, its yokai's square, and the square from which its
        # distances are measured.
        self.tile = NO_TILE
        self.effect = NO_EFFECT
        self.source = NOWHERE
        self.origin = NOWHERE

        self.attacker = NOWHERE
        self.target = NOWHERE
        self.bonus = 0
        self.range = 0
        self.rerolled = False

        # Whom the last effect was aimed at, and whom this one has yet to affect.
        self.chosen = 0
        self.remaining = 0
        # Tiles still to be picked, or an attack's extra damage.
        self.count = 0

    def clone(self) -> "Task":
        twin = new_task(self.kind, self.side)
        twin.tile, twin.effect = self.tile, self.effect
        twin.source, twin.origin = self.source, self.origin
        twin.attacker, twin.target = self.attacker, self.target
        twin.bonus, twin.range, twin.rerolled = self.bonus, self.range, self.rerolled
        twin.chosen, twin.remaining, twin.count = self.chosen, self.remaining, self.count
        return twin

    def frozen(self) -> tuple[int, ...]:
        return (
            self.kind,
            self.side,
            self.tile,
            self.effect,
            self.source,
            self.origin,
            self.attacker,
            self.target,
            self.bonus,
            self.range,
            self.rerolled,
            self.chosen,
            self.remaining,
            self.count,
        )

    def follow(self, here: Square, there: Square) -> None:
        """Updates the squares after `here` and `there` swap. `there` is NOWHERE for a removal."""
        self.source = square_after_swap(self.source, here, there)
        self.attacker = square_after_swap(self.attacker, here, there)
        self.target = square_after_swap(self.target, here, there)
        self.chosen = _squares_after_swap(self.chosen, here, there)
        self.remaining = _squares_after_swap(self.remaining, here, there)
        if self.source != NOWHERE:
            self.origin = self.source


def new_task(kind: int, side: Side) -> Task:
    """Compiled, this is a plain allocation, whereas calling the class would go through Python."""
    task = Task.__new__(Task)
    task.begin(kind, side)
    return task


def square_after_swap(square: Square, here: Square, there: Square) -> Square:
    if square == here:
        return there
    return here if square == there and there != NOWHERE else square


def _squares_after_swap(squares: SquareSet, here: Square, there: Square) -> SquareSet:
    unmoved = squares & ~(mask_of(here) | mask_of(there))
    went = mask_of(there) if squares & mask_of(here) else 0
    came = mask_of(here) if squares & mask_of(there) else 0
    return unmoved | went | came
