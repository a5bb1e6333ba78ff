"""Rates: each key may spend a burst at once, and earns it back steadily."""

import math
import time
from collections.abc import Hashable

from kemonoke.core.errors import RateLimited


class Throttle:
    def __init__(self, what: str, count: int, *, every: float, burst: float) -> None:
        """`count` may be spent `every` so many seconds, and `burst` seconds' worth saved up."""
        self._what = what
        self._price = every / count
        self._burst = max(burst, self._price)
        # When each key will have earned back all that it has spent.
        self._whole_at: dict[Hashable, float] = {}

    def check(self, key: Hashable) -> None:
        wait = self._whole_at.get(key, -math.inf) - time.monotonic() + self._price - self._burst
        if wait > 0:
            raise RateLimited(self._what, wait)

    def spend(self, key: Hashable, count: int = 1) -> None:
        self.check(key)
        now = time.monotonic()
        self._whole_at[key] = max(self._whole_at.get(key, now), now) + count * self._price

    def forget_the_rested(self) -> None:
        now = time.monotonic()
        self._whole_at = {key: at for key, at in self._whole_at.items() if at > now}
