"""Where a tab runs its slow jobs: between its requests. A Web Worker has one thread and no
processes, and a second Python would take over 100 MB. The page has a thread of its own."""

import asyncio
import time
from collections.abc import Callable
from typing import Final, TypeVar

from kemonoke.core.slices import Sliced

T = TypeVar("T")

# A phone may be this many times slower than the machine that a job's limit was set for.
SLOWNESS: Final = 5
WORK_SECONDS: Final = 0.1
# A request takes many turns of the event loop, and Pyodide makes a sleep of 2 ms or less just one.
REST_SECONDS: Final = 0.008


class InlineWorkers:
    def __init__(self) -> None:
        self._turn = asyncio.Lock()

    async def run(self, job: Callable[[], T], seconds: float, owner: str | None = None) -> T:
        """For bots, which stop by their deadlines."""
        async with self._turn:
            await asyncio.sleep(0)  # A move that came during the last job goes first.
            return job()

    async def run_sliced(self, job: Callable[[], Sliced[T]], seconds: float) -> T:
        async with asyncio.timeout(seconds * SLOWNESS):
            work = job()
            try:
                while True:
                    await asyncio.sleep(REST_SECONDS)
                    rest_at = time.monotonic() + WORK_SECONDS
                    while time.monotonic() < rest_at:
                        next(work)
            except StopIteration as end:
                result: T = end.value
                return result

    async def run_locally(self, job: Callable[[], T]) -> T:
        return job()

    async def close(self) -> None:
        """Does nothing, since it has started nothing."""
