"""A position's answer, and what it shows: how hard it is to find, and the ideas that it needs."""

from collections import deque
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from itertools import pairwise
from math import log2
from typing import Final

from kemonoke.games.tsumi.puzzles.puzzle import Idea
from kemonoke.games.tsumi.puzzles.solver import Solver
from kemonoke.games.tsumi.puzzles.turn import best_actions, reply, words_of
from kemonoke.games.tsumi.rules.state import TsumiState
from kemonoke.games.tsumi.rules.vocabulary import step_code

# The bits of guessing at which grades 2 to 5 begin.
GRADE_STARTS: Final = (6.5, 8.5, 10.0, 12.0)
_IDEAS_BY_VERB: Final[dict[str, Idea]] = {
    "promote": "promotion",
    "special": "special",
    "deploy": "deploy",
    "skill": "skill",
}


@dataclass(frozen=True, slots=True)
class Line:
    actions: tuple[int, ...]
    states: tuple[TsumiState, ...]
    """The state before each of the mover's actions, and the last one."""


def shortest_line(
    solver: Solver, start: TsumiState, allowed: Callable[[TsumiState], list[int]] | None = None
) -> Line | None:
    """A try that would be judged right, if one can be made of `allowed` actions alone."""
    waiting, seen = deque([Line((), (start,))]), set()
    while waiting:
        line = waiting.popleft()
        state = line.states[-1]
        if solver.is_over(state.position):
            return line
        for action in best_actions(solver, state):
            if allowed is None or action in allowed(state):
                following = state.clone()
                following.narrate(solver.mover, action)
                reply(solver, following)
                if (view := following.view(None)) not in seen:
                    seen.add(view)
                    waiting.append(Line((*line.actions, action), (*line.states, following)))
    return None


def guessing_bits(solver: Solver, line: Line) -> float:
    """How unlikely it is that steps picked at random are right at each point of the line."""
    return sum(
        log2(len(state.legal_actions(solver.mover)) / len(best_actions(solver, state)))
        for state in line.states[:-1]
    )


def grade_of(solver: Solver, line: Line) -> int:
    bits = guessing_bits(solver, line)
    return 1 + sum(bits >= start for start in GRADE_STARTS)


def ideas_of(solver: Solver, line: Line) -> Iterator[Idea]:
    start, last = line.states[0].position, line.states[-1]
    if _order_matters(solver, line):
        yield "order"
    if _clears_a_path(line):
        yield "path"
    verbs = {words_of(action)[0] for action in line.actions}
    for verb, idea in _IDEAS_BY_VERB.items():
        if verb in verbs:
            without = Solver(start, barred=(step_code(verb),))
            if without.chance(start) < solver.chance(start):
                yield idea
    if _outlasts_a_king_tile(line):
        yield "king-effect"
    if last.view(None).sides[1 - solver.mover].kings_left:
        yield "faints"


def _order_matters(solver: Solver, line: Line) -> bool:
    """Whether one of two attackers could have gone before the other, and would have done worse."""
    yokai = [_yokai_of(state, action) for state, action in _steps(line)]
    attackers = [
        name
        for name, action in zip(yokai, line.actions, strict=True)
        if words_of(action)[0] in ("attack", "special")
    ]
    for first, second in pairwise(dict.fromkeys(attackers)):
        state, too_soon = line.states[yokai.index(first)], line.actions[yokai.index(second)]
        is_legal = too_soon in state.legal_actions(solver.mover)
        if is_legal and too_soon not in best_actions(solver, state):
            return True
    return False


def _clears_a_path(line: Line) -> bool:
    """Whether a yokai goes to a square that another had to leave, or past one."""
    occupied = {stack.square for stack in line.states[0].view(None).board}
    for index, (state, action) in enumerate(_steps(line)):
        verb, *squares = words_of(action)
        if verb != "move":
            continue
        if squares[1] in occupied and _top(line.states[0], squares[1]) != _top(state, squares[0]):
            return True
        for earlier in line.states[:index]:
            was_blocked = (
                not earlier.is_mid_move()
                and _board(earlier) - _board(state)
                and _top(earlier, squares[0]) == _top(state, squares[0])
                and action not in earlier.legal_actions(earlier.position.mover())
            )
            if was_blocked:
                return True
    return False


def _outlasts_a_king_tile(line: Line) -> bool:
    """Whether the answer has to win on through the effect of a king tile that it flips."""
    events = line.states[-1].events(None)
    kings = {event.tile for event in events if event.kind == "flip"}
    return any(
        event.kind == "skill"
        and event.tile in kings
        and following.kind in ("damage", "return", "shift", "restore")
        for event, following in pairwise(events)
    )


def _steps(line: Line) -> Iterator[tuple[TsumiState, int]]:
    return zip(line.states, line.actions, strict=False)


def _yokai_of(state: TsumiState, action: int) -> str | None:
    """The yokai that acts in this step. A side has at most one of a name."""
    verb, *squares = words_of(action)
    return _top(state, squares[0]) if verb in ("move", "attack", "special", "skill") else None


def _top(state: TsumiState, square: str) -> str | None:
    return next((stack.top for stack in state.view(None).board if stack.square == square), None)


def _board(state: TsumiState) -> set[str]:
    return {stack.square for stack in state.view(None).board}
