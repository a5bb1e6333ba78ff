"""Judging a try. The page keeps the mover's steps and sends them all, so nothing is stored."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import lru_cache
from threading import Lock
from typing import Final

from kemonoke.core.errors import IllegalAction
from kemonoke.core.game import Result
from kemonoke.core.messages import quoted
from kemonoke.games.tsumi.puzzles.answer import shortest_line
from kemonoke.games.tsumi.puzzles.lessons import LESSONS
from kemonoke.games.tsumi.puzzles.puzzle import puzzle_with_id
from kemonoke.games.tsumi.puzzles.solver import Solver
from kemonoke.games.tsumi.puzzles.turn import GAME, after, chance_after, reply
from kemonoke.games.tsumi.rules.events import TsumiEvent
from kemonoke.games.tsumi.rules.hints import TsumiHints
from kemonoke.games.tsumi.rules.state import TsumiState
from kemonoke.games.tsumi.rules.view import TsumiView

# Solvers are kept between requests, and one can serve only one thread at a time.
_SOLVING: Final = Lock()


@dataclass(frozen=True, slots=True)
class WrongStep:
    """Both chances are of a win this turn from where the step was made, with best play after it."""

    step: str
    chance: str
    best: str


@dataclass(frozen=True, slots=True)
class PuzzleTry:
    chance: str
    natural: str | None
    """None for a lesson."""
    answer: tuple[str, ...]
    steps: list[str]
    """Those that were given, and then any picks that left the mover no choice."""
    view: TsumiView
    events: list[TsumiEvent]
    legal: list[str]
    hints: TsumiHints | None
    wrong: WrongStep | None
    """The step that lowered the chance, and so ended the try before any die was thrown for it."""
    result: Result | None
    """Set once the puzzle is solved."""


@dataclass(frozen=True, slots=True)
class _Solved:
    start: TsumiState
    solver: Solver
    natural: str | None
    answer: tuple[str, ...]


def judge(puzzle_id: str, steps: Sequence[str]) -> PuzzleTry:
    """`puzzle_id` may also be a lesson's."""
    with _SOLVING:
        return _judge(_solved(puzzle_id), steps)


@lru_cache(maxsize=16)
def _solved(puzzle_id: str) -> _Solved:
    if lesson := LESSONS.get(puzzle_id):
        start = GAME.state_at(lesson.position)
        line = shortest_line(solver := Solver(start.position), start)
        assert line is not None
        return _Solved(start, solver, None, tuple(map(GAME.action_text, line.actions)))
    puzzle = puzzle_with_id(puzzle_id)
    start = GAME.state_at(puzzle.position)
    return _Solved(start, Solver(start.position), puzzle.natural, puzzle.answer)


def _judge(solved: _Solved, steps: Sequence[str]) -> PuzzleTry:
    solver, state = solved.solver, solved.start.clone()
    made, wrong = list(steps), None
    for step in steps:
        if wrong or state.result():
            raise IllegalAction(f"{quoted(step)} is not allowed: the try is over")
        wrong = _make(solver, state, step)
    while not wrong and (forced := _forced_picks(state, solver.mover)):
        for step in forced:
            _make(solver, state, step)
        made += forced
    return PuzzleTry(
        chance=str(solver.chance(solved.start.position)),
        natural=solved.natural,
        answer=solved.answer,
        steps=made,
        view=state.view(solver.mover),
        events=state.events(solver.mover),
        legal=[] if wrong else GAME.action_texts(state.legal_actions(solver.mover)),
        hints=None if wrong else _hints(solver, state),
        wrong=wrong,
        result=None if wrong else state.result(),
    )


def _make(solver: Solver, state: TsumiState, step: str) -> WrongStep | None:
    best = solver.chance(state.position)
    state.narrate(solver.mover, GAME.parse_action(step))
    if (chance := solver.chance(state.position)) < best:
        return WrongStep(step, str(chance), str(best))
    reply(solver, state)
    return None


def _forced_picks(state: TsumiState, mover: int) -> list[str]:
    """Made here, since each would otherwise cost the player a wait for the network."""
    if not state.is_mid_move() or not (hints := state.hints(mover)):
        return []
    if hints.only_way:
        return list(hints.suggested)
    legal = state.legal_actions(mover)
    return GAME.action_texts(legal) if len(legal) == 1 else []


def _hints(solver: Solver, state: TsumiState) -> TsumiHints | None:
    """The usual suggestion of tiles to bury or shed is left out where it would fail the try."""
    if (hints := state.hints(solver.mover)) is None:
        return None
    best = solver.chance(state.position)
    for action in map(GAME.parse_action, hints.suggested):
        if chance_after(solver, state, action) < best:
            return replace(hints, suggested=())
        state = after(state, action)
    return hints
