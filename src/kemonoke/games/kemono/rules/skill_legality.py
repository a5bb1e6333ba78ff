"""Whether a skill may be used, worked out from public counts so that no secret decides it."""

from collections import Counter
from typing import NamedTuple

from kemonoke.games.kemono.rules import tasks
from kemonoke.games.kemono.rules.roles import HAND_LIMIT
from kemonoke.games.kemono.rules.tasks import Area, Sizes, Tasks


class Outlook(NamedTuple):
    safe: bool
    """No hand can end up empty, whichever way the facts fall."""
    useful: bool


def foresee(todo: Tasks, start: Sizes) -> Outlook:
    sizes = dict(start)
    useful = False
    for done, task in enumerate(todo, 1):
        match task:
            case tasks.Branch():
                paths = [foresee(path + todo[done:], sizes) for path in (task.then, task.otherwise)]
                return Outlook(all(path.safe for path in paths), useful=True)
            case tasks.Choice():
                paths = [foresee(path + todo[done:], sizes) for path in task.options]
                safe = [path for path in paths if path.safe]
                return Outlook(bool(safe), useful or any(path.useful for path in safe))
            case tasks.Look() | tasks.Carry() | tasks.Swap():
                useful |= _handle_cards(task, sizes)
            case tasks.Shuffle():
                # Order means nothing within one hand or the discards.
                places = sum(sizes[a] if a == "centre" else sizes[a] > 0 for a in task.areas)
                useful |= places > 1
            case tasks.Trim():
                for seat in _seats(sizes):
                    sizes["discards"] += max(sizes[seat] - HAND_LIMIT, 0)
                    sizes[seat] = min(sizes[seat], HAND_LIMIT)
            case _:
                useful = True
    return Outlook(all(sizes[seat] > 0 for seat in _seats(sizes)), useful)


def open_options(choice: tasks.Choice, rest: Tasks, sizes: Sizes) -> list[int]:
    """The options that leave no hand empty, and among them those that do something if any does."""
    safe = [n for n, option in enumerate(choice.options) if foresee(option + rest, sizes).safe]
    return [n for n in safe if foresee(choice.options[n], sizes).useful] or safe


def _seats(sizes: Sizes) -> list[int]:
    return [area for area in sizes if isinstance(area, int)]


def _handle_cards(task: tasks.CardTask, sizes: dict[Area, int]) -> bool:
    handled = Counter(grab.area for grab in tasks.grabs(task, sizes))
    if not isinstance(task, tasks.Look):
        here = task.grab.area
        there = task.to if isinstance(task, tasks.Carry) else task.other.area
        outflow = handled[here] - handled[there]
        sizes[here] -= outflow
        sizes[there] += outflow
    return bool(handled)
