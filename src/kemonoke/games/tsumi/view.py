"""What one seat may know: everything but the opponent's undrawn and unflipped tiles."""

from dataclasses import dataclass
from typing import Literal, get_args

from kemonoke.games.tsumi.abilities import Stat, Verb
from kemonoke.games.tsumi.engine.board import squares_in
from kemonoke.games.tsumi.engine.codes import NO_EFFECT, NO_TILE, PLAYING
from kemonoke.games.tsumi.engine.legal import next_actor
from kemonoke.games.tsumi.engine.pieces import Pile
from kemonoke.games.tsumi.engine.position import Position
from kemonoke.games.tsumi.engine.stats import change_in
from kemonoke.games.tsumi.engine.task import Task
from kemonoke.games.tsumi.names import SQUARES, TASK_KINDS, TaskKind, square_name
from kemonoke.games.tsumi.tables import Tables

STATS: tuple[Stat, ...] = get_args(Stat)


@dataclass(frozen=True, slots=True)
class SideView:
    hand: tuple[str, ...]
    fainted: tuple[str, ...]
    deck_size: int
    deck: tuple[str, ...] | None
    kings_left: int
    kings: tuple[str, ...] | None
    restored: tuple[str, ...]
    """King tiles that everyone saw go back face down."""
    flipped: tuple[str, ...]
    fired: tuple[str, ...]


@dataclass(frozen=True, slots=True)
class BoostView:
    stat: Stat
    amount: int
    last_turn: int


@dataclass(frozen=True, slots=True)
class Change:
    stat: Stat
    amount: int


@dataclass(frozen=True, slots=True)
class StackView:
    square: str
    side: int
    top: str
    under: tuple[str, ...]
    moved: bool
    attacked: bool
    used_skill: bool
    done: bool
    boosts: tuple[BoostView, ...]
    changes: tuple[Change, ...]
    """Boosts and "always" skills, summed."""


@dataclass(frozen=True, slots=True)
class TaskView:
    kind: TaskKind
    side: int
    tile: str | None
    effect: int
    verb: Verb | None
    source: str | None
    origin: str | None
    attacker: str | None
    target: str | None
    bonus: int
    range: int
    rerolled: bool
    chosen: tuple[str, ...]
    remaining: tuple[str, ...]
    count: int


@dataclass(frozen=True, slots=True)
class TsumiView:
    game: Literal["tsumi"]
    seat: int | None
    turn: int
    mover: int
    actor: int | None
    """The side that must act; None while chance is next, and at the end."""
    outcome: Literal["first", "second", "drawn"] | None
    deploying: bool
    acting: str | None
    sides: tuple[SideView, ...]
    board: tuple[StackView, ...]
    agenda: tuple[TaskView, ...]
    """What is under way. The last is what the game is waiting for."""
    triggered: tuple[TaskView, ...]
    runaway: str | None
    """A tile that kept triggering, and is stopped for this turn."""


OUTCOMES: tuple[Literal["first", "second", "drawn"], ...] = ("first", "second", "drawn")


def view_of(position: Position, tables: Tables, seat: int | None, *, open_lists: bool) -> TsumiView:
    actor = next_actor(position)
    return TsumiView(
        game="tsumi",
        seat=seat,
        turn=position.turn,
        mover=position.mover(),
        actor=actor if actor >= 0 else None,
        outcome=None if position.outcome == PLAYING else OUTCOMES[position.outcome],
        deploying=position.deploying,
        acting=square_name(position.acting),
        sides=tuple(_side(position, tables, n, known=open_lists or n == seat) for n in (0, 1)),
        board=tuple(_stack(position, tables, at) for at in squares_in(position.occupied())),
        agenda=tuple(_task(task, tables) for task in position.agenda),
        triggered=tuple(_task(task, tables) for task in position.triggered),
        runaway=tile_id(tables, position.runaway),
    )


def tile_id(tables: Tables, tile: int) -> str | None:
    return None if tile == NO_TILE else tables.ids[tile]


def _ids(tables: Tables, pile: Pile) -> tuple[str, ...]:
    return tuple(sorted(tables.ids[tile] for tile in pile.every_copy()))


def _side(position: Position, tables: Tables, number: int, *, known: bool) -> SideView:
    side = position.side(number)
    return SideView(
        hand=_ids(tables, side.hand),
        fainted=_ids(tables, side.fainted),
        deck_size=side.deck.size,
        deck=_ids(tables, side.deck) if known else None,
        kings_left=side.kings.size,
        kings=_ids(tables, side.kings) if known else None,
        restored=_ids(tables, side.restored),
        flipped=_ids(tables, side.flipped),
        fired=_ids(tables, side.fired),
    )


def _stack(position: Position, tables: Tables, square: int) -> StackView:
    stack = position.at(square)
    changes = ((stat, change_in(position, square, code)) for code, stat in enumerate(STATS))
    return StackView(
        square=SQUARES[square],
        side=stack.side,
        top=tables.ids[stack.top],
        under=_ids(tables, stack.under),
        moved=stack.moved,
        attacked=stack.attacked,
        used_skill=stack.used_skill,
        done=stack.done,
        boosts=tuple(BoostView(STATS[b.stat], b.amount, b.last_turn) for b in stack.boosts),
        changes=tuple(Change(stat, amount) for stat, amount in changes if amount),
    )


def _task(task: Task, tables: Tables) -> TaskView:
    return TaskView(
        kind=TASK_KINDS[task.kind],
        side=task.side,
        tile=tile_id(tables, task.tile),
        effect=task.effect,
        verb=None if task.effect == NO_EFFECT else get_args(Verb)[tables.effects[task.effect].verb],
        source=square_name(task.source),
        origin=square_name(task.origin),
        attacker=square_name(task.attacker),
        target=square_name(task.target),
        bonus=task.bonus,
        range=task.range,
        rerolled=task.rerolled,
        chosen=tuple(SQUARES[square] for square in squares_in(task.chosen)),
        remaining=tuple(SQUARES[square] for square in squares_in(task.remaining)),
        count=task.count,
    )
