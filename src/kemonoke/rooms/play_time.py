"""A room's play time, which stands still in pauses and while nothing can be stored."""

from collections.abc import Callable


class PlayTime:
    """It runs on from the last entry's time, so time in which no server ran never counts."""

    def __init__(self, clock: Callable[[], float]) -> None:
        self.is_paused = False
        self.thaws = 0
        """How often it has gone on after a freeze. Clients must then reset their countdowns."""
        self._clock = clock
        self._last_entry_at = 0.0
        self._applied_at = clock()
        self._frozen_after: float | None = None

    def now(self) -> float:
        return self._last_entry_at + self.since_last_entry()

    def since_last_entry(self) -> float:
        if self._frozen_after is not None:
            return self._frozen_after
        return 0 if self.is_paused else self._clock() - self._applied_at

    @property
    def is_frozen(self) -> bool:
        return self._frozen_after is not None

    def freeze(self, at: float) -> None:
        """Until the next entry, so that nobody runs out of time while the store is down."""
        self._frozen_after = max(0, at - self._last_entry_at)

    def entry_applied(self, at: float) -> None:
        if self.is_frozen:
            self._frozen_after = None
            self.thaws += 1
        self._last_entry_at, self._applied_at = at, self._clock()
