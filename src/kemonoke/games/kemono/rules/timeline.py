"""A round's events and statements in the order in which they happened, and the looks among them."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from kemonoke.core.game import Said
from kemonoke.games.kemono.rules import events
from kemonoke.games.kemono.rules.events import Event, Place
from kemonoke.games.kemono.rules.view import KemonoView


@dataclass(frozen=True, slots=True)
class Look:
    """The cards that a seat saw at one place, by one use of a skill."""

    seat: int
    place: Place
    sights: tuple[int, ...]


def timeline(view: KemonoView, talk: Sequence[Said]) -> Iterator[tuple[int, Event | Said]]:
    """Events and statements in order, each with the number of events before it."""
    waiting, steps = list(reversed(talk)), 0
    for number, event in enumerate(view.history):
        if events.begins_a_step(event):
            while waiting and waiting[-1].after_steps <= steps:
                yield number, waiting.pop()
            steps += 1
        yield number, event
    yield from ((len(view.history), said) for said in reversed(waiting))


def looks(history: Sequence[Event]) -> list[Look]:
    found: dict[tuple[int, int, Place], tuple[int, ...]] = {}
    use = 0
    for number, event in enumerate(history):
        if isinstance(event, events.Used):
            use = number
        elif isinstance(event, events.Seen) and event.by is not None:
            key = (use, event.by, event.place)
            found[key] = (*found.get(key, ()), number)
    return [Look(seat, place, sights) for (_, seat, place), sights in found.items()]
