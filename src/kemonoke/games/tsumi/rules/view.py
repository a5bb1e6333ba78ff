"""What one seat may know: everything but the opponent's undrawn and unflipped tiles."""

from dataclasses import dataclass
from typing import Literal

from kemonoke.games.tsumi.cards.abilities import Stat, Verb
from kemonoke.games.tsumi.rules.compiled_set import CompiledSet
from kemonoke.games.tsumi.rules.engine.board import squares_in
from kemonoke.games.tsumi.rules.engine.codes import NO_EFFECT, NO_TILE, PLAYING
from kemonoke.games.tsumi.rules.engine.legal import next_actor
from kemonoke.games.tsumi.rules.engine.pieces import FrozenStack
from kemonoke.games.tsumi.rules.engine.position import Position
from kemonoke.games.tsumi.rules.engine.stats import frozen_board
from kemonoke.games.tsumi.rules.engine.task import Task
from kemonoke.games.tsumi.rules.engine.types import TileId
from kemonoke.games.tsumi.rules.vocabulary import (
    OUTCOMES,
    SQUARES,
    STATS,
    TASK_KINDS,
    VERBS,
    Outcome,
    TaskKind,
    square_name,
)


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
    outcome: Outcome | None
    deploying: bool
    acting: str | None
    sides: tuple[SideView, ...]
    board: tuple[StackView, ...]
    agenda: tuple[TaskView, ...]
    """The pending tasks. The game is waiting for the last one."""
    triggered: tuple[TaskView, ...]
    runaway: str | None
    """A tile that kept triggering, and is stopped for this turn."""


class ViewBuilder:
    """Builds the views of one position, working out only once what all seats share."""

    def __init__(self, position: Position, compiled_set: CompiledSet) -> None:
        actor = next_actor(position)
        self._compiled_set = compiled_set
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
            compiled_set.map_cached(_stack, frozen_board(position)),
            _tasks(compiled_set, position.agenda),
            _tasks(compiled_set, position.triggered),
            tile_id(compiled_set, position.runaway),
        )

    def view(self, seat: int | None, *, open_lists: bool) -> TsumiView:
        first, second = self._piles
        keys = ((first, open_lists or seat == 0), (second, open_lists or seat == 1))
        sides = self._compiled_set.map_cached(_side, keys)
        return TsumiView("tsumi", seat, *self._before_sides, sides, *self._after_sides)


def tile_id(compiled_set: CompiledSet, tile: TileId) -> str | None:
    return None if tile == NO_TILE else compiled_set.ids[tile]


def _ids(compiled_set: CompiledSet, tiles: tuple[int, ...]) -> tuple[str, ...]:
    return tuple(sorted([compiled_set.ids[tile] for tile in tiles]))


def _side(compiled_set: CompiledSet, key: tuple[tuple[tuple[int, ...], ...], bool]) -> SideView:
    piles, known = key
    hand, fainted, deck, kings, restored, flipped, fired = compiled_set.map_cached(_ids, piles)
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


def _stack(
    compiled_set: CompiledSet, key: tuple[int, FrozenStack, tuple[tuple[int, int], ...]]
) -> StackView:
    square, (side, top, under, (moved, attacked, used_skill, done), boosts), changes = key
    sums: dict[int, int] = {}
    for stat, amount in sorted(changes):
        sums[stat] = sums.get(stat, 0) + amount
    return StackView(
        square=SQUARES[square],
        side=side,
        top=compiled_set.ids[top],
        under=_ids(compiled_set, under),
        moved=moved,
        attacked=attacked,
        used_skill=used_skill,
        done=done,
        boosts=tuple([BoostView(STATS[stat], amount, last) for stat, amount, last in boosts]),
        changes=tuple([Change(STATS[stat], amount) for stat, amount in sums.items() if amount]),
    )


def _tasks(compiled_set: CompiledSet, tasks: list[Task]) -> tuple[TaskView, ...]:
    return compiled_set.map_cached(_task, map(Task.frozen, tasks)) if tasks else ()


def _task(compiled_set: CompiledSet, task: tuple[int, ...]) -> TaskView:
    kind, side, tile, effect, source, origin, attacker, target = task[:8]
    bonus, reach, rerolled, chosen, remaining, count = task[8:]
    return TaskView(
        kind=TASK_KINDS[kind],
        side=side,
        tile=tile_id(compiled_set, tile),
        effect=effect,
        verb=None if effect == NO_EFFECT else VERBS[compiled_set.effects[effect].verb],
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
