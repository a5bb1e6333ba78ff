"""Fitting cards to slots under constraints, by random search with propagation.

A slot's domain is a bit set of the kinds of card it could still be.
"""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from random import Random

Domains = list[int]


def kinds_in(domain: int) -> Iterator[int]:
    return (kind for kind in range(domain.bit_length()) if domain >> kind & 1)


def is_fixed(domain: int) -> bool:
    return domain & (domain - 1) == 0


@dataclass(frozen=True, slots=True)
class SameCards:
    """Two groups of slots hold the same cards in some order."""

    before: tuple[int, ...]
    after: tuple[int, ...]

    @property
    def slots(self) -> tuple[int, ...]:
        return self.before + self.after

    def narrow(self, domains: Domains) -> bool:
        return _cover(self.before, self.after, domains) and _cover(self.after, self.before, domains)


def _cover(givers: Sequence[int], takers: Sequence[int], domains: Domains) -> bool:
    """Narrows the domains so that each fixed taker has its own giver of the same card.

    The open takers may then be only what is left. Returns False if that is impossible.
    """
    sure = [domains[slot] for slot in takers if is_fixed(domains[slot])]
    offered = 0
    for slot in givers:
        offered |= domains[slot]
    for card in set(sure):
        able = [slot for slot in givers if domains[slot] & card]
        if len(able) < sure.count(card):
            return False
        if len(able) == sure.count(card):
            offered &= ~card
            for slot in able:
                domains[slot] = card
    for slot in takers:
        if not is_fixed(domains[slot]):
            domains[slot] &= offered
    return all(domains[slot] for slot in takers)


@dataclass(frozen=True, slots=True)
class Satisfies:
    """The kinds in these slots pass a test."""

    slots: tuple[int, ...]
    test: Callable[[dict[int, int]], bool]

    def narrow(self, domains: Domains) -> bool:
        open_slots = [slot for slot in self.slots if not is_fixed(domains[slot])]
        if len(open_slots) > 1:
            return True
        kinds = {slot: domains[slot].bit_length() - 1 for slot in self.slots}
        if not open_slots:
            return self.test(kinds)
        [last] = open_slots
        domains[last] = sum(1 << k for k in kinds_in(domains[last]) if self.test(kinds | {last: k}))
        return domains[last] != 0


Constraint = SameCards | Satisfies


class _Restart(Exception):
    pass


class Solver:
    def __init__(
        self,
        constraints: Sequence[Constraint],
        weight: Callable[[int, int, Domains], float],
        spend: Callable[[int], object],
    ) -> None:
        """`weight(slot, kind, domains)` says how likely a kind is for a slot.

        `spend` is told how many slots each step looks at, and may raise to end the search.
        """
        self._spend = spend
        self._constraints = constraints
        self._weight = weight
        self._tested = {slot for c in constraints if isinstance(c, Satisfies) for slot in c.slots}
        self._watchers: dict[int, list[int]] = {}
        for number, constraint in enumerate(constraints):
            for slot in constraint.slots:
                self._watchers.setdefault(slot, []).append(number)
        self._failures_left = 0

    def solve(self, domains: Domains, rng: Random) -> list[int] | None:
        """A kind for every slot; None if there is no way."""
        if not all(domains) or not self._propagate(domains, set(range(len(self._constraints)))):
            return None
        # An early bad guess can cost a long search, so restart, each time allowing more failures.
        max_failures = 16
        while True:
            self._failures_left = max_failures
            try:
                found = self._search(domains, rng)
            except _Restart:
                max_failures += max_failures // 4
            else:
                return found and [domain.bit_length() - 1 for domain in found]

    def _search(self, domains: Domains, rng: Random) -> Domains | None:
        self._spend(len(domains))
        open_slots = [slot for slot, domain in enumerate(domains) if not is_fixed(domain)]
        if not open_slots:
            return domains
        slot = min(open_slots, key=lambda s: self._search_order(s, domains))
        kinds = list(kinds_in(domains[slot]))
        kinds.sort(key=lambda kind: rng.expovariate(self._weight(slot, kind, domains)))
        for kind in kinds:
            guess = domains.copy()
            guess[slot] = 1 << kind
            if self._propagate(guess, set(self._watchers[slot])) and (
                found := self._search(guess, rng)
            ):
                return found
            self._failures_left -= 1
            if self._failures_left < 0:
                raise _Restart
        return None

    def _search_order(self, slot: int, domains: Domains) -> tuple[bool, int, int]:
        """Slots under a test come first, then the narrowest, then the newest.

        Fixing a newer slot also narrows the older ones, back to the deal.
        """
        return slot not in self._tested, domains[slot].bit_count(), -slot

    def _propagate(self, domains: Domains, stale: set[int]) -> bool:
        while stale:
            constraint = self._constraints[stale.pop()]
            before = [(slot, domains[slot]) for slot in constraint.slots]
            self._spend(len(before))
            if not constraint.narrow(domains):
                return False
            for slot, domain in before:
                if domains[slot] != domain:
                    stale.update(self._watchers[slot])
        return True
