"""Whether a position makes a puzzle."""

from fractions import Fraction
from typing import Final

from kemonoke.games.tsumi.puzzles.answer import grade_of, ideas_of, shortest_line
from kemonoke.games.tsumi.puzzles.natural import HABITS, NaturalPlay
from kemonoke.games.tsumi.puzzles.puzzle import Puzzle, id_of
from kemonoke.games.tsumi.puzzles.solver import Solver, TooLarge
from kemonoke.games.tsumi.puzzles.turn import GAME
from kemonoke.games.tsumi.rules.position_spec import PositionSpec

# A try is judged by solving the puzzle again, which must be quick without the compiled engine.
MAX_SOLVER_STEPS: Final = 8000
MIN_CHANCE: Final = Fraction(1, 3)
MIN_LEAD: Final = Fraction(15, 100)
ANSWER_STEPS: Final = range(2, 11)


def puzzle_from(position: PositionSpec) -> Puzzle | None:
    state = GAME.state_at(position)
    solver = Solver(state.position, max_steps=MAX_SOLVER_STEPS)
    try:
        chance = solver.chance(state.position)
    except TooLarge:
        return None
    if chance < MIN_CHANCE:
        return None
    solver.max_steps = None
    natural = Fraction(0)
    for habit in HABITS.values():
        play = NaturalPlay(solver, habit)
        natural = max(natural, play.chance(state))
        # A habit may go wrong only after a roll that a try never meets, and would then pass.
        if chance - natural < MIN_LEAD or shortest_line(solver, state, play.liked):
            return None
    line = shortest_line(solver, state)
    if line is None or len(line.actions) not in ANSWER_STEPS:
        return None
    if not (ideas := tuple(ideas_of(solver, line))):
        return None
    answer = tuple(map(GAME.action_text, line.actions))
    grade = grade_of(solver, line)
    return Puzzle(id_of(position), position, str(chance), str(natural), grade, ideas, answer)
