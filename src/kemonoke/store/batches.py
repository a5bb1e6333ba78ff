"""Requests that arrive together share one trip to the database."""

import asyncio
from collections.abc import Awaitable, Callable, Sequence
from typing import Generic, TypeVar

from kemonoke.store.store import StoreUnavailable

Q = TypeVar("Q")
A = TypeVar("A")


class Batches(Generic[Q, A]):
    """A request never joins a trip that has begun, so it sees all that was done before it."""

    def __init__(self, trip: Callable[[list[Q]], Awaitable[Sequence[A]]], most: int) -> None:
        self._trip = trip
        self._most = most
        self._waiting: list[tuple[Q, asyncio.Future[A]]] = []
        self._carrier: asyncio.Task[None] | None = None

    def ask(self, request: Q) -> asyncio.Future[A]:
        answer: asyncio.Future[A] = asyncio.get_running_loop().create_future()
        self._waiting.append((request, answer))
        if self._carrier is None or self._carrier.done():
            self._carrier = asyncio.create_task(self._carry())
        return answer

    async def _carry(self) -> None:
        while batch := self._waiting[: self._most]:
            del self._waiting[: self._most]
            try:
                answers = await self._trip([request for request, _ in batch])
            except Exception as error:  # noqa: BLE001 (whatever it is, each waiter must hear of it)
                for _, waiter in batch:
                    if not waiter.cancelled():
                        waiter.set_exception(StoreUnavailable(str(error)))
                continue
            for (_, waiter), answer in zip(batch, answers, strict=True):
                if not waiter.cancelled():
                    waiter.set_result(answer)
