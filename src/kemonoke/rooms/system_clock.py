"""The real time, less any in which this process stood still: that time is nobody's."""

import asyncio
import time
from collections.abc import Callable
from typing import Final

from kemonoke.rooms.runtime import Cancellable

READING_SECONDS: Final = 0.1
# A longer gap between two readings means that the process was stopped, or the machine was asleep.
MAX_GAP_SECONDS: Final = 1.0


class SystemClock:
    """`run` must be running, or a quiet while would be taken for a standstill."""

    def __init__(self, real_time: Callable[[], float] = time.monotonic) -> None:
        self._real_time = real_time
        self._last_reading = real_time()
        self._stood_still = 0.0

    def now(self) -> float:
        real = self._real_time()
        if (gap := real - self._last_reading) > MAX_GAP_SECONDS:
            self._stood_still += gap
        self._last_reading = real
        return real - self._stood_still

    def call_later(self, seconds: float, callback: Callable[[], None]) -> Cancellable:
        return asyncio.get_running_loop().call_later(seconds, callback)

    async def sleep(self, seconds: float) -> None:
        await asyncio.sleep(seconds)

    async def run(self, after_standstill: Callable[[], None]) -> None:
        while True:
            before = self._stood_still
            await asyncio.sleep(READING_SECONDS)
            self.now()
            if self._stood_still > before:
                after_standstill()
