"""A pool of worker processes. A job that overruns has its process killed and replaced."""

import asyncio
import multiprocessing
import os
import sys
from collections.abc import Callable
from concurrent.futures.process import BrokenProcessPool
from contextlib import AsyncExitStack, suppress
from functools import partial
from importlib import import_module
from multiprocessing.context import BaseContext
from typing import TypeVar
from weakref import WeakValueDictionary

from pebble import ProcessPool

from kemonoke.core.errors import KemonokeError
from kemonoke.core.slices import Sliced, without_pause
from kemonoke.server.ops.faults import WorkerFault

T = TypeVar("T")


class WorkerPool:
    """Its processes start with the first job."""

    def __init__(self, size: int) -> None:
        self._size = size
        self._pool: ProcessPool | None = None
        # Jobs queue here and not in the pool, so that one which is cancelled meanwhile never runs.
        self._free = asyncio.Semaphore(size)
        # Only an owner's first job is in that queue. The rest wait here.
        self._turns: WeakValueDictionary[str, asyncio.Lock] = WeakValueDictionary()

    async def run(self, job: Callable[[], T], seconds: float, owner: str | None = None) -> T:
        """Waiting for a free process does not count towards `seconds`. Raises TimeoutError."""
        async with AsyncExitStack() as held:
            if owner is not None:
                await held.enter_async_context(self._turns.setdefault(owner, asyncio.Lock()))
            await held.enter_async_context(self._free)
            running = self._run_in_pool(job, seconds, held.pop_all())
        # A running job is left to finish, since cancelling it would kill its process.
        outcome = await asyncio.shield(running)
        if isinstance(outcome, Exception):
            raise outcome
        return outcome

    async def run_sliced(self, job: Callable[[], Sliced[T]], seconds: float) -> T:
        return await self.run(partial(_run_slices, job), seconds)

    async def run_locally(self, job: Callable[[], T]) -> T:
        return await asyncio.to_thread(job)

    async def close(self) -> None:
        if pool := self._pool:
            await self._discard(pool)

    async def _run_in_pool(
        self, job: Callable[[], T], seconds: float, held: AsyncExitStack
    ) -> T | Exception:
        try:
            # A pool gives up if one of its processes is killed while idle, so try a fresh one.
            with suppress(BrokenProcessPool):
                return await self._schedule(job, seconds)
            return await self._schedule(job, seconds)
        except Exception as error:  # noqa: BLE001 (its caller raises it, if there still is one)
            return error
        finally:
            await held.aclose()

    async def _schedule(self, job: Callable[[], T], seconds: float) -> T:
        if self._pool and not self._pool.active:
            await self._discard(self._pool)
        if self._pool is None:
            self._pool = ProcessPool(self._size, initializer=_prepare_worker, context=_context())
        return await asyncio.wrap_future(self._pool.schedule(_run_job, [job], timeout=seconds))

    async def _discard(self, pool: ProcessPool) -> None:
        self._pool = None
        pool.stop()
        await asyncio.to_thread(pool.join)


def _context() -> BaseContext:
    """A fork server imports the games once, for every worker that is started or replaced."""
    if sys.platform != "linux":
        return multiprocessing.get_context("spawn")
    multiprocessing.set_forkserver_preload(["kemonoke.catalog", __name__])
    return multiprocessing.get_context("forkserver")


def _prepare_worker() -> None:
    import_module("kemonoke.catalog")  # Now, so that no job's time is spent on imports.
    if sys.platform != "win32":
        os.nice(10)


def _run_slices(job: Callable[[], Sliced[T]]) -> T:
    return without_pause(job())


def _run_job(job: Callable[[], T]) -> T:
    try:
        return job()
    except KemonokeError:
        raise
    except Exception as error:  # noqa: BLE001 (the server logs it)
        raise WorkerFault.of(error) from None
