"""Where a tab runs its slow jobs. A Web Worker has one thread, and no processes."""

import asyncio
import pickle
from collections.abc import Awaitable, Callable
from typing import Final, TypeVar

T = TypeVar("T")

# A phone may be this many times slower than the machine that a job's limit was set for.
SLOWNESS: Final = 5


class InlineWorkers:
    """For bots, which stop by their deadlines. The page has a thread of its own meanwhile."""

    def __init__(self) -> None:
        self._turn = asyncio.Lock()

    async def run(self, job: Callable[[], T], seconds: float, owner: str | None = None) -> T:
        async with self._turn:
            await asyncio.sleep(0)  # A move that came during the last job goes first.
            return job()

    async def run_locally(self, job: Callable[[], T]) -> T:
        return job()

    async def close(self) -> None:
        """Does nothing, since it has started nothing."""


class SecondWorker(InlineWorkers):
    """For analyses, which would hold every request up for many seconds."""

    def __init__(self, send: Callable[[bytes, float], Awaitable[bytes | None]]) -> None:
        """`send` has another Web Worker call `jobs.run_pickled`, and gives None if it overruns."""
        super().__init__()
        self._send = send

    async def run(self, job: Callable[[], T], seconds: float, owner: str | None = None) -> T:
        async with self._turn:
            answer = await self._send(pickle.dumps(job), seconds * SLOWNESS)
        if answer is None:
            raise TimeoutError
        outcome: T | Exception = pickle.loads(answer)
        if isinstance(outcome, Exception):
            raise outcome
        return outcome
