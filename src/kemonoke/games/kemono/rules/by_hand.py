"""The moves of a skill that is resolved by hand. Each is a step, so every player sees it.

The user chooses cards in their own hand, and positions in the centre. Any other card is picked at
random.
"""

from collections.abc import Iterator
from functools import cache
from itertools import combinations
from typing import Final

from kemonoke.core.game import CHANCE
from kemonoke.games.kemono.rules.events import Marked
from kemonoke.games.kemono.rules.skill_legality import Predictor
from kemonoke.games.kemono.rules.tasks import (
    Area,
    ByHand,
    Look,
    Move,
    Selection,
    Sizes,
    Swap,
    Task,
    Tasks,
)

DONE: Final = "hand done"
MARKERS: Final = ("rock", "scissors", "paper", "north", "south")


@cache
def moves(players: int) -> dict[str, tuple[str, tuple[Area, ...]]]:
    """By step, what is done (or which marker is laid) and where."""
    seats: list[Area] = list(range(players))
    areas: list[Area] = [*seats, "centre", "discards"]
    found: list[tuple[str, tuple[Area, ...]]] = [
        *((verb, (area,)) for verb in ("see", "see-all", "take", "discard") for area in areas),
        *(("swap", pair) for pair in combinations(areas, 2)),
        *((f"mark {marker}", (seat,)) for marker in MARKERS for seat in seats),
    ]
    return {" ".join(["hand", verb, *map(str, where)]): (verb, where) for verb, where in found}


def open_moves(task: ByHand, rest: Tasks, sizes: Sizes, players: int) -> Iterator[str]:
    """The moves that do something, touch no shielded hand, and leave no hand empty."""
    yield DONE
    predict = Predictor().predict
    for step, (verb, areas) in moves(players).items():
        if (task.shielded - {task.user}).isdisjoint(areas):
            move = _task(task.user, verb, areas)
            if predict((move,), sizes).useful and predict((move, *rest), sizes).safe:
                yield step


def after(task: ByHand, step: str, players: int) -> Tasks:
    if step == DONE:
        return ()
    again = (ByHand(task.user, task.shielded, task.moves_left - 1),) if task.moves_left > 1 else ()
    return (_task(task.user, *moves(players)[step]), *again)


def _task(user: int, verb: str, areas: tuple[Area, ...]) -> Task:
    selection, *other = (
        Selection(area, user if area in (user, "centre") else CHANCE, 1) for area in areas
    )
    match verb.split():
        case ["see"]:
            return Look(selection, user)
        case ["see-all"]:
            return Look(Selection(selection.area, None, 1), user)
        case ["swap"]:
            return Swap(selection, *other)
        case ["mark", marker]:
            return Marked(int(selection.area), marker)
    return Move(selection, user if verb == "take" else "discards")
