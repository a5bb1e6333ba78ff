"""Who is in touch with a room now. Time alone changes it, so it is in no log and no view."""

import math
from collections import Counter
from collections.abc import Callable, Iterator
from contextlib import contextmanager

from kemonoke.core.errors import RateLimited
from kemonoke.rooms.membership import Membership
from kemonoke.rooms.settings import RoomSettings
from kemonoke.store.store import Sighting


class Presence:
    def __init__(
        self, membership: Membership, settings: RoomSettings, clock: Callable[[], float]
    ) -> None:
        self._clock = clock
        self._membership = membership
        self._settings = settings
        self._sockets: Counter[int] = Counter()
        self._known_since = self._last_visit = self._clock()
        self._unshared: set[int] = set()
        self._last_seen: dict[int, float] = {}
        self._last_connected: dict[int, float] = {}

    def visited(self) -> None:
        self._last_visit = self._clock()

    def idle_for(self) -> float:
        return 0 if self._sockets.total() else self._clock() - self._last_visit

    def seen(self, member: int) -> None:
        self._last_seen[member] = self._last_connected[member] = self._clock()
        self._unshared.add(member)

    def for_other_servers(self) -> tuple[list[int], list[int]]:
        """Who has been seen since this was last asked, and who else holds a socket here."""
        seen, self._unshared = self._unshared, set()
        return list(seen), [member for member in +self._sockets if member not in seen]

    def sighted_elsewhere(self, sighting: Sighting) -> None:
        now = self._clock()
        self._last_seen.update(dict.fromkeys(sighting.seen, now))
        self._last_connected.update(dict.fromkeys((*sighting.seen, *sighting.connected), now))

    def assume_all_present(self) -> None:
        """After a gap in the news from other servers, where anyone may have been seen meanwhile."""
        self._known_since = self._clock()

    @contextmanager
    def connected(self, member: int) -> Iterator[None]:
        if self._sockets[member] >= self._settings.limits.member_sockets:
            raise RateLimited("sockets for one member", 5)
        self._sockets[member] += 1
        try:
            yield
        finally:
            self._sockets[member] -= 1
            self._last_connected[member] = self._last_visit = self._clock()

    def away(self) -> set[int]:
        """People who have sent nothing lately. A page in the background sends nothing."""
        return self._not_since(self._last_seen, self._settings.away_seconds)

    def absent(self) -> set[int]:
        """People who have long had no socket either. Nobody waits for their consent."""
        gone = self._not_since(self._last_connected, self._settings.absent_seconds)
        return {member for member in gone if not self._sockets[member]}

    def steady_for(self) -> float:
        """How long `absent` is sure to stay as it is."""
        members = self._membership.members.values()
        is_full = all(member.bot or self._sockets[member.id] for member in members)
        return self._settings.absent_seconds if is_full else 0

    def _not_since(self, last: dict[int, float], seconds: float) -> set[int]:
        long_ago = self._clock() - seconds
        if self._known_since >= long_ago:
            return set()
        people = (member.id for member in self._membership.members.values() if not member.bot)
        return {member for member in people if last.get(member, -math.inf) < long_ago}
