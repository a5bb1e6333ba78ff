"""Applies the rates of `limits.py`: a caller may spend a burst, and earns it back steadily."""

import math
import time
from collections.abc import Hashable

from kemonoke.core.errors import RateLimited
from kemonoke.server.limits import Limits


class RateLimit:
    def __init__(self, what: str, count: int, *, every: float, burst: float) -> None:
        """`count` may be spent `every` so many seconds, and `burst` seconds' worth saved up."""
        self._what = what
        self._price = every / count
        self._burst = max(burst, self._price)
        # When each caller will have earned back all that they have spent.
        self._full_at: dict[Hashable, float] = {}

    def check(self, caller: Hashable) -> None:
        wait = self._full_at.get(caller, -math.inf) - time.monotonic() + self._price - self._burst
        if wait > 0:
            raise RateLimited(self._what, wait)

    def spend(self, caller: Hashable, count: int = 1) -> None:
        now, full_at = time.monotonic(), self._full_at.get(caller, -math.inf)
        if full_at > now:
            self.check(caller)
        self._full_at[caller] = max(full_at, now) + count * self._price

    def prune(self) -> None:
        """Forgets the callers who have their whole allowance back."""
        now = time.monotonic()
        self._full_at = {caller: at for caller, at in self._full_at.items() if at > now}


class RateLimits:
    """Members are counted by token, so a club behind one router shares no allowance. Anyone else
    is counted by address."""

    def __init__(self, limits: Limits) -> None:
        self.requests = RateLimit("requests", limits.requests_a_second, every=1, burst=10)
        self.talk = RateLimit("messages", limits.talk_a_minute, every=60, burst=30)
        self.new_rooms = RateLimit("new rooms", limits.new_rooms_an_hour, every=3600, burst=3600)
        self.uploads = RateLimit("uploads", limits.uploads_an_hour, every=3600, burst=3600)
        self.wrong_codes = RateLimit(
            "wrong codes", limits.wrong_codes_a_minute, every=60, burst=300
        )

    def prune(self) -> None:
        for limit in vars(self).values():
            limit.prune()
