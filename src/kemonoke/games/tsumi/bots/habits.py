"""A beginner's habits. Each rules out some steps, whether or not they would be good."""

from collections.abc import Callable
from functools import partial
from typing import Final

from kemonoke.games.tsumi.rules.engine.board import steps_to_king
from kemonoke.games.tsumi.rules.view import TsumiView
from kemonoke.games.tsumi.rules.vocabulary import square_number

Habit = Callable[[TsumiView, list[str]], bool]
"""Whether a player with the habit would think of a step, which is given as its words."""

ACTS: Final = ("move", "attack", "skill", "special")


def fields_at_most(yokai: int) -> Habit:
    # A partial can be sent to another process, and a closure cannot.
    return partial(_fields_at_most, yokai)


def _fields_at_most(yokai: int, view: TsumiView, step: list[str]) -> bool:
    return step[0] != "deploy" or sum(each.side == view.mover for each in view.board) < yokai


def acts_with_one_yokai(view: TsumiView, step: list[str]) -> bool:
    """As in shogi, where a turn is one piece's move."""
    return step[0] not in ACTS or view.acting in (None, step[1])


def only_advances(view: TsumiView, step: list[str]) -> bool:
    if step[0] != "move":
        return True
    far, near = (steps_to_king(view.mover, square_number(square)) for square in step[1:])
    return near < far


def forgets_promotion(view: TsumiView, step: list[str]) -> bool:
    return step[0] != "promote"


def forgets_abilities(view: TsumiView, step: list[str]) -> bool:
    return step[0] not in ("skill", "special")


def never_moves_and_attacks(view: TsumiView, step: list[str]) -> bool:
    """It takes a yokai's move for the whole of its turn."""
    return step[0] != "attack" or not any(s.moved for s in view.board if s.square == step[1])
