"""The time left on a match's time-outs, in play time."""

from collections import defaultdict
from collections.abc import Sequence

from kemonoke.core.game import Timer


class Countdown:
    def __init__(self) -> None:
        self._running: Sequence[Timer] = ()
        self._since = 0.0
        self._spent: defaultdict[str, float] = defaultdict(float)
        self._added: defaultdict[str, float] = defaultdict(float)

    def run(self, timers: Sequence[Timer], now: float) -> None:
        """From now on these are running. One that was stopped goes on from where it was."""
        for timer in self._running:
            self._spent[timer.key] += now - self._since
        self._running, self._since = timers, now

    def add(self, seconds: float, also: Sequence[Timer]) -> None:
        for timer in {*self._running, *also}:
            self._added[timer.key] += seconds

    def length(self, timer: Timer) -> float:
        return timer.seconds + self._added[timer.key]

    def left(self, timer: Timer, now: float) -> float:
        return max(0.0, self.banked(timer) - (now - self._since))

    def banked(self, timer: Timer) -> float:
        """What it had left at the last entry."""
        return self.length(timer) - self._spent[timer.key]

    def soonest(self) -> Timer | None:
        return min(self._running, key=self.banked) if self._running else None
