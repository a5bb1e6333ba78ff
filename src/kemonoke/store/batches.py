"""Requests that arrive together are sent to the database as one batch."""

import asyncio
import time
from collections.abc import Awaitable, Callable, Sequence
from typing import Generic, TypeVar

from kemonoke.store.store import StoreUnavailable

Q = TypeVar("Q")
A = TypeVar("A")


class Batches(Generic[Q, A]):
    """A request never joins a batch that has begun, so it sees all that was done before it."""

    def __init__(
        self,
        run_batch: Callable[[list[Q]], Awaitable[Sequence[A]]],
        max_size: int,
        spacing: float = 0,
    ) -> None:
        """`spacing` is the least time between batches, while requests are overlapping."""
        self._spacing = spacing
        self._run_batch = run_batch
        self._max_size = max_size
        self._waiting: list[tuple[Q, asyncio.Future[A]]] = []
        self._task: asyncio.Task[None] | None = None

    def submit(self, request: Q) -> asyncio.Future[A]:
        answer: asyncio.Future[A] = asyncio.get_running_loop().create_future()
        self._waiting.append((request, answer))
        if self._task is None or self._task.done():
            self._task = asyncio.create_task(self._run_batches())
        return answer

    async def _run_batches(self) -> None:
        while batch := self._waiting[: self._max_size]:
            del self._waiting[: self._max_size]
            next_at = time.monotonic() + self._spacing
            await self._answer(batch)
            is_busy = self._waiting or len(batch) > 1
            if is_busy and (left := next_at - time.monotonic()) > 0:
                await asyncio.sleep(left)

    async def _answer(self, batch: list[tuple[Q, asyncio.Future[A]]]) -> None:
        try:
            answers = await self._run_batch([request for request, _ in batch])
        except Exception as error:  # noqa: BLE001 (whatever it is, each waiter must hear of it)
            for _, waiter in batch:
                if not waiter.cancelled():
                    waiter.set_exception(StoreUnavailable(str(error)))
            return
        for (_, waiter), answer in zip(batch, answers, strict=True):
            if not waiter.cancelled():
                waiter.set_result(answer)
