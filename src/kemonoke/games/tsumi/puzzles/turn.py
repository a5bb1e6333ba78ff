"""A puzzle's turn on the built-in set, and how the puzzle answers the mover's steps."""

from collections import defaultdict
from fractions import Fraction
from typing import Final

from kemonoke.core.game import CHANCE
from kemonoke.games.tsumi.cards.set_format import TsumiSets
from kemonoke.games.tsumi.puzzles.solver import Solver
from kemonoke.games.tsumi.rules.compiled_set import CompiledSet
from kemonoke.games.tsumi.rules.game import Tsumi
from kemonoke.games.tsumi.rules.state import TsumiState

# The solver knows every face-down tile, so the player is shown them too.
GAME: Final = Tsumi(CompiledSet(TsumiSets().built_in()), {"open_lists": True})
# An outcome that holds less than this share of the wins is not worth a detour.
MIN_SHARE: Final = Fraction(1, 8)


def next_side(state: TsumiState) -> int:
    return next(iter(state.actors()), CHANCE)


def words_of(action: int) -> list[str]:
    return GAME.action_text(action).split()


def after(state: TsumiState, action: int) -> TsumiState:
    twin = state.clone()
    twin.apply(next_side(state), action)
    return twin


def chance_after(solver: Solver, state: TsumiState, action: int) -> Fraction:
    return solver.chance_after(state.position, GAME.compiled_set.steps[action])


def best_actions(solver: Solver, state: TsumiState) -> list[int]:
    """Those of the side to act that keep the chance as it is."""
    best = solver.chance(state.position)
    legal = state.legal_actions(next_side(state))
    return [action for action in legal if chance_after(solver, state, action) == best]


def reply(solver: Solver, state: TsumiState) -> None:
    """Plays for chance and the defender, until the mover must choose or the turn is over."""
    while not solver.is_over(state.position) and (actor := next_side(state)) != solver.mover:
        action = _outcome(solver, state) if actor == CHANCE else best_actions(solver, state)[0]
        state.narrate(actor, action)


def _outcome(solver: Solver, state: TsumiState) -> int:
    """The outcome that most wins come through, so that luck never decides a try.

    One that leaves the player more to show is preferred to one that wins on the spot.
    """
    alike: defaultdict[Fraction, list[tuple[int, int]]] = defaultdict(list)
    for action, weight in state.chance_outcomes():
        alike[chance_after(solver, state, action)].append((action, weight))
    wins = {chance: chance * sum(weight for _, weight in alike[chance]) for chance in alike}
    enough = MIN_SHARE * sum(wins.values())
    likeliest = max(wins, key=lambda chance: (chance < 1 and wins[chance] >= enough, wins[chance]))
    # The die's faces run from critical to slack, so a middle one is an ordinary roll.
    action, _ = alike[likeliest][len(alike[likeliest]) // 2]
    return action
