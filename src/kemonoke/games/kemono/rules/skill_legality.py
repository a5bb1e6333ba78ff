"""What some tasks would do, worked out from public counts so that no secret decides it."""

from typing import NamedTuple

from kemonoke.games.kemono.rules import tasks
from kemonoke.games.kemono.rules.roles import MAX_HAND_SIZE
from kemonoke.games.kemono.rules.tasks import Area, Sizes, Tasks


class Prediction(NamedTuple):
    safe: bool
    """No hand can end up empty, whichever way the facts fall."""
    useful: bool


class Predictor:
    """For one use of a skill. Paths that meet again are followed only once."""

    def __init__(self) -> None:
        self._forks: dict[tuple[int, ...], Prediction] = {}

    def predict(self, todo: Tasks, start: Sizes) -> Prediction:
        sizes = dict(start)
        useful = False
        for done, task in enumerate(todo, 1):
            match task:
                case tasks.Look() | tasks.Move() | tasks.Swap():
                    useful |= _handle_cards(task, sizes)
                case tasks.Branch() | tasks.Choice():
                    after = self._fork(task, todo[done:], sizes)
                    return Prediction(after.safe, useful or after.useful)
                case tasks.Shuffle():
                    # Order means nothing within one hand or the discards.
                    places = sum(sizes[a] if a == "centre" else sizes[a] > 0 for a in task.areas)
                    useful |= places > 1
                case tasks.DiscardToLimit():
                    for seat in _seats(sizes):
                        if sizes[seat] > MAX_HAND_SIZE:
                            sizes["discards"] += sizes[seat] - MAX_HAND_SIZE
                            sizes[seat] = MAX_HAND_SIZE
                case _:
                    useful = True
        return Prediction(all(sizes[seat] > 0 for seat in _seats(sizes)), useful)

    def _fork(self, task: tasks.Branch | tasks.Choice, rest: Tasks, sizes: Sizes) -> Prediction:
        # By identity, since hashing the tasks would cost as much as following them.
        key = (id(task), len(rest), *sizes.values())
        if key in self._forks:
            return self._forks[key]
        if isinstance(task, tasks.Branch):
            paths = (self.predict(path + rest, sizes) for path in (task.then, task.otherwise))
            found = Prediction(all(path.safe for path in paths), useful=True)
        else:
            paths = (self.predict(path + rest, sizes) for path in task.options)
            safe = [path for path in paths if path.safe]
            found = Prediction(bool(safe), any(path.useful for path in safe))
        self._forks[key] = found
        return found


def open_options(choice: tasks.Choice, rest: Tasks, sizes: Sizes) -> list[int]:
    """The options that leave no hand empty, and among them those that do something if any does."""
    predict = Predictor().predict
    safe = [n for n, option in enumerate(choice.options) if predict(option + rest, sizes).safe]
    return [n for n in safe if predict(choice.options[n], sizes).useful] or safe


def _seats(sizes: Sizes) -> list[int]:
    return [area for area in sizes if isinstance(area, int)]


def _handle_cards(task: tasks.CardTask, sizes: dict[Area, int]) -> bool:
    handled = tasks.selections(task, sizes)
    if handled and not isinstance(task, tasks.Look):
        here = task.selection.area
        there = task.to if isinstance(task, tasks.Move) else task.other.area
        for selection in handled:
            sizes[selection.area] -= 1
            sizes[there if selection.area == here else here] += 1
    return bool(handled)
