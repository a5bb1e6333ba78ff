"""The long-lived parts of one server, wired together."""

import asyncio
from collections.abc import Callable

from kemonoke import catalog
from kemonoke.rooms.registry import RoomRegistry
from kemonoke.rooms.runtime import Runtime
from kemonoke.rooms.system_clock import SystemClock
from kemonoke.server.access import Access
from kemonoke.server.ops.faults import ServerMonitor
from kemonoke.server.ops.store_watcher import StoreWatcher
from kemonoke.server.ops.write_check import WriteCheck
from kemonoke.server.rate_limiter import RateLimits
from kemonoke.server.settings import Settings
from kemonoke.server.workers.pool import WorkerPool
from kemonoke.store.store import Store, StoreUnavailable
from kemonoke.workshop.repository import SetRepository


class Services:
    def __init__(self, store: Store, settings: Settings, is_draining: Callable[[], bool]) -> None:
        self.is_draining = is_draining
        self.store = store
        self.settings = settings
        # Three pools, so that a long analysis or a large upload never keeps a bot waiting.
        self._bot_pool = WorkerPool(settings.limits.bot_processes)
        self._upload_pool = WorkerPool(1)
        self.analysis_pool = WorkerPool(1)
        self.clock = SystemClock()
        runtime = Runtime(
            find_game=catalog.definition,
            store=store,
            clock=self.clock,
            workers=self._bot_pool,
            settings=settings,
            monitor=ServerMonitor(),
        )
        self.rooms = RoomRegistry(runtime)
        self.watcher = StoreWatcher(self.rooms, store, settings.away_seconds)
        self.write_check = WriteCheck(store)
        self.sets = SetRepository(store, self._upload_pool)
        self.rates = RateLimits(settings.limits)
        self.access = Access(self.rooms, self.rates)

    def why_not_ready(self) -> StoreUnavailable | None:
        if self.is_draining():
            return StoreUnavailable("this server is stopping", code="draining")
        if not self.watcher.is_connected:
            return StoreUnavailable("the database is not answering")
        if not self.write_check.can_write:
            return StoreUnavailable("the database cannot be written to")
        return None

    async def close(self) -> None:
        await self.rooms.close()
        pools = (self._bot_pool, self._upload_pool, self.analysis_pool)
        await asyncio.gather(*(pool.close() for pool in pools))
