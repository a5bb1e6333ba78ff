"""Everything about one game at one step, and the small changes that all the rules are made of."""

from kemonoke.games.tsumi.rules.engine.board import mask_of, playable_squares, squares_in
from kemonoke.games.tsumi.rules.engine.codes import (
    NO_EFFECT,
    NO_TILE,
    NOWHERE,
    PLAYING,
    SQUARE_COUNT,
)
from kemonoke.games.tsumi.rules.engine.pieces import SideState, Stack
from kemonoke.games.tsumi.rules.engine.rulebook import Rulebook, TileRule
from kemonoke.games.tsumi.rules.engine.task import Task, new_task, square_after_swap
from kemonoke.games.tsumi.rules.engine.types import (
    EffectId,
    RawEvent,
    Side,
    Square,
    SquareSet,
    TileId,
)

# The placeholder on empty squares. Reading a field of None would crash the compiled build.
_NO_STACK = Stack(0, NO_TILE)


class Position:
    def __init__(self, rules: Rulebook) -> None:
        self.rules = rules
        self.turn = 1
        self.outcome = PLAYING
        self.first = SideState()
        self.second = SideState()
        self.board = [_NO_STACK] * SQUARE_COUNT
        # The squares of yokai with an "always" skill.
        self.auras = 0
        # A bit for each stat that any boost or aura has changed this turn. `change_in` skips the
        # other stats.
        self.changed_stats = 0
        self.deploying = True
        self.acting = NOWHERE
        # `agenda` is a stack, so its last task runs next. Triggered abilities wait in `triggered`
        # until what caused them is settled.
        self.agenda: list[Task] = []
        self.triggered: list[Task] = []
        self.runaway = NO_TILE
        self.raw_events: list[RawEvent] | None = None

    def clone(self) -> "Position":
        twin = Position(self.rules)
        twin.copy_from(self)
        return twin

    def copy_from(self, other: "Position") -> None:
        """Reuses this position's objects where it can, so that a search allocates very little."""
        self.turn, self.outcome, self.runaway = other.turn, other.outcome, other.runaway
        self.deploying, self.acting = other.deploying, other.acting
        self.auras, self.changed_stats = other.auras, other.changed_stats
        for square in squares_in(self.occupied() & ~other.occupied()):
            self.board[square] = _NO_STACK
        for square in squares_in(other.occupied()):
            if not self.has_yokai(square):
                self.board[square] = Stack(0, NO_TILE)
            self.at(square).copy_from(other.at(square))
        self.first.copy_from(other.first)
        self.second.copy_from(other.second)
        _copy_tasks(other.agenda, self.agenda)
        _copy_tasks(other.triggered, self.triggered)

    def mover(self) -> Side:
        return 1 - self.turn % 2

    def side(self, side: Side) -> SideState:
        return self.first if side == 0 else self.second

    def at(self, square: Square) -> Stack:
        return self.board[square]

    def rule_at(self, square: Square) -> TileRule:
        return self.rules.tile(self.at(square).top)

    def occupied(self) -> SquareSet:
        return self.first.squares | self.second.squares

    def empty(self) -> SquareSet:
        return playable_squares() & ~self.occupied()

    def has_yokai(self, square: Square) -> bool:
        return self.occupied() & mask_of(square) != 0

    def current(self) -> Task:
        return self.agenda[-1]

    def schedule(self, kind: int, side: Side) -> Task:
        """Put a new task ahead of all the others."""
        task = new_task(kind, side)
        self.agenda.append(task)
        return task

    def schedule_picks(self, kind: int, side: Side, count: int, square: Square) -> None:
        task = self.schedule(kind, side)
        task.count, task.target = count, square

    def put(self, square: Square, stack: Stack) -> None:
        self.board[square] = stack
        owner = self.side(stack.side)
        owner.squares |= mask_of(square)
        self.register_changes(square)

    def register_changes(self, square: Square) -> None:
        """Updates `auras` and `changed_stats` for the yokai's "always" skill and its boosts."""
        stack = self.at(square)
        stats = self.rules.tile(stack.top).aura_stats
        if stats:
            self.auras |= mask_of(square)
        for boost in stack.boosts:
            stats |= 1 << boost.stat
        self.changed_stats |= stats

    def lift(self, square: Square) -> Stack:
        stack = self.at(square)
        self.board[square] = _NO_STACK
        owner = self.side(stack.side)
        owner.squares &= ~mask_of(square)
        self.auras &= ~mask_of(square)
        return stack

    def relocate(self, here: Square, there: Square) -> None:
        """Move a yokai; any yokai on `there` changes places with it."""
        stack = self.lift(here)
        if self.has_yokai(there):
            self.put(here, self.lift(there))
        self.put(there, stack)
        self._follow(here, there)

    def remove(self, square: Square) -> Stack:
        self._follow(square, NOWHERE)
        return self.lift(square)

    def record(
        self, what: str, side: Side, tile: TileId, square: Square, to: Square, amount: int
    ) -> None:
        if self.raw_events is not None:
            self.raw_events.append((what, side, tile, square, to, amount, NO_EFFECT, NO_TILE))

    def record_at(self, what: str, square: Square, to: Square, amount: int) -> None:
        """Records an event about the yokai on a square."""
        if self.raw_events is not None:
            self.record(what, self.at(square).side, self.at(square).top, square, to, amount)

    def detail_event(self, effect: EffectId, target: TileId) -> None:
        """Adds to the last event the effect that caused it, and the tile that it was aimed at."""
        if self.raw_events is not None:
            what, side, tile, square, to, amount, _, _ = self.raw_events.pop()
            self.raw_events.append((what, side, tile, square, to, amount, effect, target))

    def _follow(self, here: Square, there: Square) -> None:
        self.acting = square_after_swap(self.acting, here, there)
        for task in self.agenda:
            task.follow(here, there)
        for task in self.triggered:
            task.follow(here, there)


def _copy_tasks(tasks: list[Task], copies: list[Task]) -> None:
    while copies:
        copies.pop()
    for task in tasks:
        copies.append(task.clone())
