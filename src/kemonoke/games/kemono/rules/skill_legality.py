"""Whether a skill may be used, worked out from public counts so that no secret decides it."""

from collections import Counter
from typing import NamedTuple

from kemonoke.games.kemono.rules import tasks
from kemonoke.games.kemono.rules.roles import MAX_HAND_SIZE
from kemonoke.games.kemono.rules.tasks import Area, Sizes, Tasks


class Prediction(NamedTuple):
    safe: bool
    """No hand can end up empty, whichever way the facts fall."""
    useful: bool


def predict(todo: Tasks, start: Sizes) -> Prediction:
    sizes = dict(start)
    useful = False
    for done, task in enumerate(todo, 1):
        match task:
            case tasks.Branch():
                paths = [predict(path + todo[done:], sizes) for path in (task.then, task.otherwise)]
                return Prediction(all(path.safe for path in paths), useful=True)
            case tasks.Choice():
                paths = [predict(path + todo[done:], sizes) for path in task.options]
                safe = [path for path in paths if path.safe]
                return Prediction(bool(safe), useful or any(path.useful for path in safe))
            case tasks.Look() | tasks.Move() | tasks.Swap():
                useful |= _handle_cards(task, sizes)
            case tasks.Shuffle():
                # Order means nothing within one hand or the discards.
                places = sum(sizes[a] if a == "centre" else sizes[a] > 0 for a in task.areas)
                useful |= places > 1
            case tasks.DiscardToLimit():
                for seat in _seats(sizes):
                    sizes["discards"] += max(sizes[seat] - MAX_HAND_SIZE, 0)
                    sizes[seat] = min(sizes[seat], MAX_HAND_SIZE)
            case _:
                useful = True
    return Prediction(all(sizes[seat] > 0 for seat in _seats(sizes)), useful)


def open_options(choice: tasks.Choice, rest: Tasks, sizes: Sizes) -> list[int]:
    """The options that leave no hand empty, and among them those that do something if any does."""
    safe = [n for n, option in enumerate(choice.options) if predict(option + rest, sizes).safe]
    return [n for n in safe if predict(choice.options[n], sizes).useful] or safe


def _seats(sizes: Sizes) -> list[int]:
    return [area for area in sizes if isinstance(area, int)]


def _handle_cards(task: tasks.CardTask, sizes: dict[Area, int]) -> bool:
    handled = Counter(selection.area for selection in tasks.selections(task, sizes))
    if not isinstance(task, tasks.Look):
        here = task.selection.area
        there = task.to if isinstance(task, tasks.Move) else task.other.area
        outflow = handled[here] - handled[there]
        sizes[here] -= outflow
        sizes[there] += outflow
    return bool(handled)
