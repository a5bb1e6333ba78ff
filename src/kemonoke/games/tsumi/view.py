"""What one seat may know: everything but the opponent's undrawn and unflipped tiles."""

from dataclasses import dataclass
from functools import lru_cache
from typing import Literal, get_args

from kemonoke.games.tsumi.abilities import Stat, Verb
from kemonoke.games.tsumi.engine.board import squares_in
from kemonoke.games.tsumi.engine.codes import NO_EFFECT, NO_TILE, PLAYING
from kemonoke.games.tsumi.engine.legal import next_actor
from kemonoke.games.tsumi.engine.pieces import FrozenStack
from kemonoke.games.tsumi.engine.position import Position
from kemonoke.games.tsumi.engine.stats import changes_at
from kemonoke.games.tsumi.engine.task import Task
from kemonoke.games.tsumi.names import SQUARES, TASK_KINDS, TaskKind, square_name
from kemonoke.games.tsumi.tables import Tables

STATS: tuple[Stat, ...] = get_args(Stat)
VERBS: tuple[Verb, ...] = get_args(Verb)


@dataclass(frozen=True)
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


@dataclass(frozen=True)
class BoostView:
    stat: Stat
    amount: int
    last_turn: int


@dataclass(frozen=True)
class Change:
    stat: Stat
    amount: int


@dataclass(frozen=True)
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


@dataclass(frozen=True)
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


@dataclass(frozen=True)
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


def board_of(position: Position, tables: Tables) -> tuple[StackView, ...]:
    return tuple(
        [
            _stack(tables, at, position.at(at).frozen(), changes_at(position, at))
            for at in squares_in(position.occupied())
        ]
    )


def view_of(
    position: Position,
    tables: Tables,
    board: tuple[StackView, ...],
    seat: int | None,
    *,
    open_lists: bool,
) -> TsumiView:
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
        sides=(
            _side(tables, position.first.frozen(), open_lists or seat == 0),
            _side(tables, position.second.frozen(), open_lists or seat == 1),
        ),
        board=board,
        agenda=tuple([_task(task, tables) for task in position.agenda]),
        triggered=tuple([_task(task, tables) for task in position.triggered]),
        runaway=tile_id(tables, position.runaway),
    )


def tile_id(tables: Tables, tile: int) -> str | None:
    return None if tile == NO_TILE else tables.ids[tile]


# A step changes little, and two seats see nearly the same, so the parts are made once and shared.
@lru_cache(maxsize=8192)
def _ids(tables: Tables, tiles: tuple[int, ...]) -> tuple[str, ...]:
    return tuple(sorted([tables.ids[tile] for tile in tiles]))


@lru_cache(maxsize=8192)
def _side(tables: Tables, piles: tuple[tuple[int, ...], ...], known: bool) -> SideView:
    hand, fainted, deck, kings, restored, flipped, fired = [_ids(tables, pile) for pile in piles]
    return SideView(
        hand=hand,
        fainted=fainted,
        deck_size=len(deck),
        deck=deck if known else None,
        kings_left=len(kings),
        kings=kings if known else None,
        restored=restored,
        flipped=flipped,
        fired=fired,
    )


@lru_cache(maxsize=16384)
def _stack(tables: Tables, square: int, stack: FrozenStack, changes: tuple[int, ...]) -> StackView:
    side, top, under, (moved, attacked, used_skill, done), boosts = stack
    return StackView(
        square=SQUARES[square],
        side=side,
        top=tables.ids[top],
        under=_ids(tables, under),
        moved=moved,
        attacked=attacked,
        used_skill=used_skill,
        done=done,
        boosts=tuple(BoostView(STATS[stat], amount, last) for stat, amount, last in boosts),
        changes=tuple(Change(STATS[stat], amount) for stat, amount in enumerate(changes) if amount),
    )


def _task(task: Task, tables: Tables) -> TaskView:
    return TaskView(
        kind=TASK_KINDS[task.kind],
        side=task.side,
        tile=tile_id(tables, task.tile),
        effect=task.effect,
        verb=None if task.effect == NO_EFFECT else VERBS[tables.effects[task.effect].verb],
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
