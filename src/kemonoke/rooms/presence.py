"""Who is at the table now. It changes with time alone, so it is in no log and no view."""

import math
import time
from collections import Counter
from collections.abc import Iterator
from contextlib import contextmanager

from kemonoke.core.errors import RateLimited
from kemonoke.rooms.membership import Company
from kemonoke.server.settings import Settings
from kemonoke.store.store import Sighting


class Presence:
    def __init__(self, company: Company, settings: Settings) -> None:
        self._company = company
        self._settings = settings
        self._sockets: Counter[int] = Counter()
        self._known_since = self._last_visit = time.monotonic()
        self._unshared: set[int] = set()
        self._last_seen: dict[int, float] = {}
        self._last_connected: dict[int, float] = {}

    def visited(self) -> None:
        self._last_visit = time.monotonic()

    def deserted_for(self) -> float:
        return 0 if self._sockets.total() else time.monotonic() - self._last_visit

    def seen(self, member: int) -> None:
        self._last_seen[member] = self._last_connected[member] = time.monotonic()
        self._unshared.add(member)

    def for_other_servers(self) -> tuple[list[int], list[int]]:
        """Who has been seen since this was last asked, and who else holds a socket here."""
        seen, self._unshared = self._unshared, set()
        return list(seen), [member for member in +self._sockets if member not in seen]

    def sighted_elsewhere(self, sighting: Sighting) -> None:
        now = time.monotonic()
        self._last_seen.update(dict.fromkeys(sighting.seen, now))
        self._last_connected.update(dict.fromkeys((*sighting.seen, *sighting.connected), now))

    def forget(self) -> None:
        """After being out of touch with the other servers, where anyone may have been."""
        self._known_since = time.monotonic()

    @contextmanager
    def connected(self, member: int) -> Iterator[None]:
        if self._sockets[member] >= self._settings.limits.member_sockets:
            raise RateLimited("sockets for one member", 5)
        self._sockets[member] += 1
        try:
            yield
        finally:
            self._sockets[member] -= 1
            self._last_connected[member] = self._last_visit = time.monotonic()

    def away(self) -> set[int]:
        """People who have sent nothing of late. A page in the background sends nothing."""
        return self._not_since(self._last_seen, self._settings.away_seconds)

    def absent(self) -> set[int]:
        """People who have long had no socket either, and so go along with the others."""
        gone = self._not_since(self._last_connected, self._settings.absent_seconds)
        return {member for member in gone if not self._sockets[member]}

    def steady_for(self) -> float:
        """How long `absent` is sure to stay as it is."""
        members = self._company.members.values()
        is_full = all(member.bot or self._sockets[member.id] for member in members)
        return self._settings.absent_seconds if is_full else 0

    def _not_since(self, last: dict[int, float], seconds: float) -> set[int]:
        long_ago = time.monotonic() - seconds
        if self._known_since >= long_ago:
            return set()
        people = (member.id for member in self._company.members.values() if not member.bot)
        return {member for member in people if last.get(member, -math.inf) < long_ago}
