"""What one seat may know: everything but the opponent's undrawn and unflipped tiles."""

from dataclasses import dataclass
from typing import Literal, get_args

from kemonoke.games.tsumi.cards.abilities import Stat, Verb
from kemonoke.games.tsumi.rules.compiled_set import Tables
from kemonoke.games.tsumi.rules.engine.board import squares_in
from kemonoke.games.tsumi.rules.engine.codes import NO_EFFECT, NO_TILE, PLAYING
from kemonoke.games.tsumi.rules.engine.legal import next_actor
from kemonoke.games.tsumi.rules.engine.pieces import FrozenStack
from kemonoke.games.tsumi.rules.engine.position import Position
from kemonoke.games.tsumi.rules.engine.stats import frozen_board
from kemonoke.games.tsumi.rules.engine.task import Task
from kemonoke.games.tsumi.rules.names import SQUARES, TASK_KINDS, TaskKind, square_name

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


class Onlooker:
    """One position's views. What the seats have in common is worked out once."""

    def __init__(self, position: Position, tables: Tables) -> None:
        actor = next_actor(position)
        self._tables = tables
        self._piles = (position.first.frozen(), position.second.frozen())
        self._before_sides = (
            position.turn,
            position.mover(),
            actor if actor >= 0 else None,
            None if position.outcome == PLAYING else OUTCOMES[position.outcome],
            position.deploying,
            square_name(position.acting),
        )
        self._after_sides = (
            tables.each(_stack, frozen_board(position)),
            _tasks(tables, position.agenda),
            _tasks(tables, position.triggered),
            tile_id(tables, position.runaway),
        )

    def view(self, seat: int | None, *, open_lists: bool) -> TsumiView:
        first, second = self._piles
        keys = ((first, open_lists or seat == 0), (second, open_lists or seat == 1))
        sides = self._tables.each(_side, keys)
        return TsumiView("tsumi", seat, *self._before_sides, sides, *self._after_sides)


def tile_id(tables: Tables, tile: int) -> str | None:
    return None if tile == NO_TILE else tables.ids[tile]


def _ids(tables: Tables, tiles: tuple[int, ...]) -> tuple[str, ...]:
    return tuple(sorted([tables.ids[tile] for tile in tiles]))


def _side(tables: Tables, key: tuple[tuple[tuple[int, ...], ...], bool]) -> SideView:
    piles, known = key
    hand, fainted, deck, kings, restored, flipped, fired = tables.each(_ids, piles)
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


def _stack(tables: Tables, key: tuple[int, FrozenStack, tuple[tuple[int, int], ...]]) -> StackView:
    square, (side, top, under, (moved, attacked, used_skill, done), boosts), changes = key
    sums = {
        stat: sum(amount for each, amount in changes if each == stat) for stat, _ in sorted(changes)
    }
    return StackView(
        square=SQUARES[square],
        side=side,
        top=tables.ids[top],
        under=_ids(tables, under),
        moved=moved,
        attacked=attacked,
        used_skill=used_skill,
        done=done,
        boosts=tuple([BoostView(STATS[stat], amount, last) for stat, amount, last in boosts]),
        changes=tuple([Change(STATS[stat], amount) for stat, amount in sums.items() if amount]),
    )


def _tasks(tables: Tables, tasks: list[Task]) -> tuple[TaskView, ...]:
    return tables.each(_task, map(Task.frozen, tasks)) if tasks else ()


def _task(tables: Tables, task: tuple[int, ...]) -> TaskView:
    kind, side, tile, effect, source, origin, attacker, target = task[:8]
    bonus, reach, rerolled, chosen, remaining, count = task[8:]
    return TaskView(
        kind=TASK_KINDS[kind],
        side=side,
        tile=tile_id(tables, tile),
        effect=effect,
        verb=None if effect == NO_EFFECT else VERBS[tables.effects[effect].verb],
        source=square_name(source),
        origin=square_name(origin),
        attacker=square_name(attacker),
        target=square_name(target),
        bonus=bonus,
        range=reach,
        rerolled=bool(rerolled),
        chosen=tuple(SQUARES[square] for square in squares_in(chosen)),
        remaining=tuple(SQUARES[square] for square in squares_in(remaining)),
        count=count,
    )
