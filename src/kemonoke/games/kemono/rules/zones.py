"""Where every card lies, and who has witnessed what."""

from collections.abc import Iterable
from copy import copy
from typing import TypeVar

from kemonoke.games.kemono.rules import events
from kemonoke.games.kemono.rules.events import CENTRE, CentrePosition, Event, Place, Secret
from kemonoke.games.kemono.rules.tasks import Area

T = TypeVar("T")


class Zones:
    """Piles are sorted, so a card has no position by which it could be followed."""

    def __init__(self, players: int, deck: Iterable[str]) -> None:
        self.players = players
        self.stock = tuple(sorted(deck))
        self.piles: dict[Place, tuple[str, ...]] = dict.fromkeys(
            (*range(players), *CENTRE, "discards"), ()
        )
        self.lifted: tuple[tuple[Place, str], ...] = ()
        self.markers: tuple[tuple[str, ...], ...] = ((),) * players
        self.shielded: frozenset[int] = frozenset()
        self.weights = (1,) * players
        self.history: list[Event] = []
        # Each seat's own copy of the history, and under None a spectator's.
        self.known: dict[int | None, list[Event]] = {seat: [] for seat in (*range(players), None)}

    def clone(self) -> "Zones":
        twin = copy(self)
        twin.piles, twin.history = dict(self.piles), self.history.copy()
        twin.known = {seat: known.copy() for seat, known in self.known.items()}
        return twin

    def announce(self, event: Event) -> None:
        self.history.append(event)
        for known in self.known.values():
            known.append(event)

    def apply_to_seat(self, event: events.Marked | events.Shielded | events.Weighed) -> None:
        seat = event.seat
        match event:
            case events.Marked():
                self.markers = _set(self.markers, seat, (*self.markers[seat], event.marker))
            case events.Shielded():
                self.shielded |= {seat}
            case events.Weighed():
                self.weights = _set(self.weights, seat, event.weight)
        self.announce(event)

    def reveal_to(self, event: Secret, *witnesses: Place | None) -> None:
        """Only seats among `witnesses` learn the card or answer."""
        hidden = events.face_down(event)
        self.history.append(event)
        for seat, known in self.known.items():
            known.append(event if seat is not None and seat in witnesses else hidden)

    def places(self, area: Area) -> tuple[Place, ...]:
        return CENTRE if area == "centre" else (area,)

    def sizes(self) -> dict[Area, int]:
        sizes: dict[Area, int] = {seat: len(self.piles[seat]) for seat in range(self.players)}
        sizes["centre"] = len(CENTRE) - len(self.gaps())
        sizes["discards"] = len(self.piles["discards"])
        return sizes

    def gaps(self) -> list[CentrePosition]:
        return [position for position in CENTRE if not self.piles[position]]

    def unlifted(self, area: Area) -> list[tuple[Place, str]]:
        cards = [(place, card) for place in self.places(area) for card in self.piles[place]]
        for lifted in self.lifted:
            if lifted in cards:
                cards.remove(lifted)
        return cards

    def deal(self, place: Place, card: str) -> None:
        self.stock = _without(self.stock, card)
        self.piles[place] = _with(self.piles[place], card)
        self.reveal_to(events.Dealt(place, card), place)

    def gather(self, areas: Iterable[Area]) -> tuple[Place, ...]:
        """Take these areas' cards into the stock; returns the place of each, to deal them to."""
        places = tuple(place for area in areas for place in self.places(area) if self.piles[place])
        homes = tuple(place for place in places for _ in self.piles[place])
        self.stock = tuple(sorted(card for place in places for card in self.piles[place]))
        self.piles.update(dict.fromkeys(places, ()))
        self.announce(events.Gathered(places))
        return homes

    def lift(self, place: Place, card: str, by: int | None) -> None:
        self.lifted += ((place, card),)
        self.reveal_to(events.Lifted(place, card, by), by)

    def look_at_lifted(self, by: int | None) -> None:
        for place, card in self.lifted:
            if by is None:
                self.announce(events.Seen(place, card, None))
            else:
                self.reveal_to(events.Seen(place, card, by), by)
        self.lifted = ()

    def move_lifted(self, destinations: Iterable[Place]) -> None:
        for (place, card), to in zip(self.lifted, destinations, strict=True):
            self.piles[place] = _without(self.piles[place], card)
            self.piles[to] = _with(self.piles[to], card)
            self.reveal_to(events.Moved(place, card, to), place, to)
        self.lifted = ()


def _set(values: tuple[T, ...], seat: int, value: T) -> tuple[T, ...]:
    return (*values[:seat], value, *values[seat + 1 :])


def _with(pile: tuple[str, ...], card: str) -> tuple[str, ...]:
    return tuple(sorted((*pile, card)))


def _without(pile: tuple[str, ...], card: str) -> tuple[str, ...]:
    at = pile.index(card)
    return pile[:at] + pile[at + 1 :]
