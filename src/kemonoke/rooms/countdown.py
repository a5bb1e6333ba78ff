"""The time left on a match's time-outs, in play time."""

from collections import defaultdict
from collections.abc import Sequence

from kemonoke.core.game import Timer


class Countdown:
    def __init__(self) -> None:
        self.soonest: Timer | None = None
        self._running: Sequence[Timer] = ()
        self._since = 0.0
        self._spent: defaultdict[str, float] = defaultdict(float)
        self._added: defaultdict[str, float] = defaultdict(float)

    def run(self, timers: Sequence[Timer], now: float) -> None:
        """Sets the timers that run from now on. One that ran before resumes where it was."""
        for timer in self._running:
            self._spent[timer.key] += now - self._since
        self._running, self._since = timers, now
        self.soonest = min(timers, key=self.left_at_last_entry) if timers else None

    def add(self, seconds: float, also: Sequence[Timer]) -> None:
        """Every running timer gains the same, so the soonest stays the soonest."""
        for timer in {*self._running, *also}:
            self._added[timer.key] += seconds

    def length(self, timer: Timer) -> float:
        return timer.seconds + self._added[timer.key]

    def left(self, timer: Timer, now: float) -> float:
        return max(0.0, self.left_at_last_entry(timer) - (now - self._since))

    def left_at_last_entry(self, timer: Timer) -> float:
        return self.length(timer) - self._spent[timer.key]
