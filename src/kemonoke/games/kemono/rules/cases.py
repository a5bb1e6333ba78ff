"""Every way to use one skill, laid side by side so that all are worked out at once.

A case is a user with their targets. One big integer holds a byte for each case, so a single `+` or
`&` acts on all of them. A skill that branches has a copy of the cases for each path through it.
"""

from functools import lru_cache
from itertools import zip_longest
from typing import NamedTuple

from kemonoke.games.kemono.cards.skills import Naming, Where
from kemonoke.games.kemono.rules.tasks import Area, SkillContext

Targets = tuple[int, ...]

Numbers = int
"""A count of cards in each byte."""
Flags = int
"""1 or 0 in each byte."""
Mask = int
"""255 or 0 in each byte."""


class Place(NamedTuple):
    """One pile, such as "the first player's hand", which is a different area in different cases."""

    cases: Mask
    """The cases that have such a pile."""
    areas: dict[Area, Mask]


class Cases:
    def __init__(
        self,
        players: int,
        naming: Naming | None,
        target_lists: tuple[Targets, ...],
        shielded: frozenset[int],
    ) -> None:
        self.seats = range(players)
        self._naming = naming
        self._target_lists = target_lists
        self._contexts: list[SkillContext] = []
        self.of_user: list[dict[int, int]] = [{} for _ in self.seats]
        """By user: for the number of each target list that they may name, its case's byte."""
        for user in self.seats:
            for number, targets in enumerate(target_lists):
                if self.may_name(user, number) and shielded.isdisjoint(targets):
                    self.of_user[user][number] = len(self._contexts)
                    self._contexts.append(SkillContext(players, user, targets, shielded))
        self.count = len(self._contexts)
        self._areas: dict[Where, list[dict[Area, bytes]]] = {}

    def may_name(self, user: int, target_list: int) -> bool:
        targets, players = self._target_lists[target_list], len(self.seats)
        if self._naming == "neighbour":
            return (targets[0] - user) % players in (1, players - 1)
        return self._naming not in ("other", "two-others") or user not in targets

    def areas(self, where: Where) -> list[dict[Area, bytes]]:
        """For each pile that a word means, in order, the cases in which it is each area."""
        if where not in self._areas:
            piles = zip_longest(*(context.areas(where) for context in self._contexts))
            self._areas[where] = [
                {area: bytes([255 * (a == area) for a in pile]) for area in {*pile} - {None}}
                for pile in piles
            ]
        return self._areas[where]


cases_of = lru_cache(maxsize=64)(Cases)


@lru_cache(maxsize=128)
def places(cases: Cases, where: Where, paths: int) -> list[Place]:
    masks = (
        {area: int.from_bytes(mask * paths, "little") for area, mask in areas.items()}
        for areas in cases.areas(where)
    )
    return [Place(sum(areas.values()), areas) for areas in masks]


@lru_cache(maxsize=128)
def in_every_byte(number: int, length: int) -> Numbers:
    return int.from_bytes(bytes([number]) * length)
