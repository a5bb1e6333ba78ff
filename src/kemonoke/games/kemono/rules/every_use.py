"""What `skill_legality.py` predicts, for every user and target of a skill at once.

A table can have 29,000 such cases, with 80 paths through each. One at a time they take minutes.
"""

from collections.abc import Callable, Iterable
from copy import copy
from functools import reduce
from operator import and_, or_
from typing import Final, NamedTuple

from kemonoke.games.kemono.cards import skills
from kemonoke.games.kemono.cards.skills import Effect, Where
from kemonoke.games.kemono.rules.cases import (
    Cases,
    Flags,
    Mask,
    Numbers,
    Place,
    in_every_byte,
    places,
)
from kemonoke.games.kemono.rules.events import CENTRE
from kemonoke.games.kemono.rules.roles import MAX_HAND_SIZE
from kemonoke.games.kemono.rules.tasks import Area, Sizes

# The most that leaves a byte's top bit clear. No pile holds as many cards.
BELOW_TOP_BIT: Final = 127

Combine = Callable[[Flags, Flags], Flags]


class Predictions(NamedTuple):
    """A byte for each case."""

    safe: bytes
    usable: bytes
    """Both safe and useful."""


def predict_every_use(script: skills.Script, cases: Cases, sizes: Sizes) -> Predictions:
    if not cases.count:
        return Predictions(b"", b"")
    paths = _Paths(cases, sizes)
    paths.follow(script.effects)
    safe = paths.no_hand_is_empty()
    found = (paths.at_the_start(flags) for flags in (safe, safe & paths.useful))
    return Predictions(*(flags.to_bytes(cases.count, "little") for flags in found))


class _Paths:
    """The size of each pile, in each case, on each path that the skill could have taken so far."""

    def __init__(self, cases: Cases, sizes: Sizes) -> None:
        self._cases = cases
        self.count = 1
        self.ones: Flags = in_every_byte(1, cases.count)
        self.sizes = {area: size * self.ones for area, size in sizes.items()}
        self.useful: Flags = 0
        self.forks: list[tuple[Combine, list[_Paths]]] = []

    def follow(self, effects: Iterable[Effect]) -> None:
        for effect in effects:
            match effect:
                case skills.Look(_, cards):
                    for place in self._places(cards.where):
                        self.useful |= self._above(self._size(place), 0)
                case skills.Move(_, cards, to):
                    for place in self._places(cards.where):
                        self._move(cards, place, self._places(to))
                case skills.Swap():
                    self._swap(effect.cards, effect.other)
                case skills.Shuffle(_, wheres):
                    self._shuffle(wheres)
                case skills.Tell(_, fact):
                    asked = self._anyone(fact.who)
                    self.useful |= asked
                    self._discard_to_limit(asked)
                case skills.If(_, _, then, otherwise):
                    self.useful = self.ones
                    self._discard_to_limit(self.ones)
                    self._fork((then, otherwise), and_)
                case skills.Either(_, options):
                    self._fork(options, or_)
                case skills.ByHand():
                    self.useful = self.ones
                case _:
                    self.useful |= self._anyone(effect.who)

    def no_hand_is_empty(self) -> Flags:
        return reduce(and_, (self._above(self.sizes[seat], 0) for seat in self._cases.seats))

    def at_the_start(self, flags: Flags) -> Flags:
        """Where `flags` will hold, whichever way the facts fall, if the user chooses well."""
        for combine, branches in reversed(self.forks):
            parts = []
            for branch in branches:
                parts.append(branch.at_the_start(flags & branch.ones))
                flags >>= 8 * branch.count * self._cases.count
            flags = reduce(combine, parts)
        return flags

    def _fork(self, options: Iterable[tuple[Effect, ...]], combine: Combine) -> None:
        branches = []
        for option in dict.fromkeys(options):
            branches.append(branch := copy(self))
            branch.sizes, branch.forks = dict(self.sizes), []
            branch.follow(option)
        self.forks.append((combine, branches))
        self.count, self.useful, self.sizes = 0, 0, dict.fromkeys(self.sizes, 0)
        for branch in branches:
            shift = 8 * self.count * self._cases.count
            self.count += branch.count
            self.useful |= branch.useful << shift
            for area, size in branch.sizes.items():
                self.sizes[area] |= size << shift
        self.ones = self._each(1)

    def _move(self, cards: skills.Cards, source: Place, destinations: list[Place]) -> None:
        held = left = self._size(source)
        self._look_before_picking(cards, source, held)
        for to in destinations:
            if not left:
                break
            moved = self._take(cards, left, _apart(source, to))
            if "centre" in to.areas:
                moved = self._least(moved, self._each(len(CENTRE)) - self.sizes["centre"])
            left -= moved
            self._add(to, moved)
        self._remove(source, held - left)
        self.useful |= self._above(held - left, 0)

    def _swap(self, cards: skills.Cards, other_cards: skills.Cards) -> None:
        [here], [there] = self._places(cards.where), self._places(other_cards.where)
        mine, theirs = self._size(here), self._size(there)
        self._look_before_picking(cards, here, mine)
        self._look_before_picking(other_cards, there, theirs)
        swapping = self._above(mine, 0) & self._above(theirs, 0) & _apart(here, there)
        self.useful |= swapping
        if cards.where == other_cards.where == "centre":
            self.useful |= self._above(mine, 1)
        elif "centre" not in (cards.where, other_cards.where):  # The centre swaps one for one.
            for source, to, moved in (
                (here, there, self._take(cards, mine, 255 * swapping)),
                (there, here, self._take(other_cards, theirs, 255 * swapping)),
            ):
                self._remove(source, moved)
                self._add(to, moved)

    def _shuffle(self, wheres: Iterable[Where]) -> None:
        """Order means nothing within one hand or the discards."""
        shuffled: dict[Area, Mask] = dict.fromkeys(self.sizes, 0)
        for place in (place for where in {*wheres} for place in self._places(where)):
            for area, mask in place.areas.items():
                shuffled[area] |= mask
        positions = sum(
            shuffled[area] & (size if area == "centre" else self._above(size, 0))
            for area, size in self.sizes.items()
        )
        self.useful |= self._above(positions, 1)

    def _discard_to_limit(self, cases: Flags) -> None:
        for seat in self._cases.seats:
            while over := self._above(self.sizes[seat], MAX_HAND_SIZE) & cases:
                self.sizes[seat] -= over
                self.sizes["discards"] += over

    def _look_before_picking(self, cards: skills.Cards, place: Place, size: Numbers) -> None:
        if cards.are_seen_first():
            [own_hand] = self._places("you")
            self.useful |= self._above(size, 0) & _apart(place, own_hand)

    def _take(self, cards: skills.Cards, size: Numbers, cases: Mask) -> Numbers:
        """An effect does as much as it can."""
        if cards.picking == "all":
            return size & cases
        if cards.count == 1:
            return self._above(size, 0) & cases
        return self._least(size, self._each(cards.count)) & cases

    def _places(self, where: Where) -> list[Place]:
        return places(self._cases, where, self.count)

    def _anyone(self, who: Where) -> Flags:
        return reduce(or_, (place.cases for place in self._places(who)), 0) & self.ones

    def _size(self, place: Place) -> Numbers:
        return reduce(or_, (self.sizes[area] & mask for area, mask in place.areas.items()))

    def _add(self, place: Place, cards: Numbers) -> None:
        for area, mask in place.areas.items():
            self.sizes[area] += cards & mask

    def _remove(self, place: Place, cards: Numbers) -> None:
        for area, mask in place.areas.items():
            self.sizes[area] -= cards & mask

    def _each(self, number: int) -> Numbers:
        return in_every_byte(number, self.count * self._cases.count)

    def _above(self, numbers: Numbers, limit: int) -> Flags:
        """The sum reaches a byte's top bit only where its number is above the limit."""
        return (numbers + self._each(BELOW_TOP_BIT - limit)) >> 7 & self.ones

    def _least(self, one: Numbers, other: Numbers) -> Numbers:
        one_is_larger = (one + self._each(BELOW_TOP_BIT) - other) >> 7 & self.ones
        return one ^ (one ^ other) & 255 * one_is_larger


def _apart(one: Place, other: Place) -> Mask:
    """The cases in which both piles exist, and are not the same one."""
    apart = one.cases & other.cases
    for area in one.areas.keys() & other.areas.keys():
        apart ^= one.areas[area] & other.areas[area]
    return apart
