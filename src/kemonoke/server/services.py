"""The long-lived parts of one server, wired together."""

import asyncio
from collections.abc import Callable
from typing import NamedTuple, Protocol, TypeVar

from kemonoke import catalog
from kemonoke.core.slices import Sliced
from kemonoke.rooms.registry import RoomRegistry
from kemonoke.rooms.runtime import Runtime, Workers
from kemonoke.rooms.system_clock import SystemClock
from kemonoke.server.access import Access
from kemonoke.server.ops.faults import ServerMonitor
from kemonoke.server.ops.store_watcher import StoreWatcher
from kemonoke.server.ops.write_check import WriteCheck
from kemonoke.server.rate_limiter import RateLimits
from kemonoke.server.settings import Settings
from kemonoke.store.store import Store, StoreUnavailable
from kemonoke.workshop.repository import SetRepository

T = TypeVar("T")


class Pool(Workers, Protocol):
    async def run_sliced(self, job: Callable[[], Sliced[T]], seconds: float) -> T:
        """As `run`, for a job so long that a pool with no processes must pause it."""

    async def close(self) -> None: ...


class Pools(NamedTuple):
    """Three, so that a long analysis or a large upload never keeps a bot waiting."""

    bots: Pool
    uploads: Pool
    analyses: Pool


class Services:
    def __init__(
        self,
        store: Store,
        settings: Settings,
        pools: Pools,
        is_draining: Callable[[], bool] = lambda: False,
    ) -> None:
        self.is_draining = is_draining
        self.store = store
        self.settings = settings
        self.public_url = settings.public_url
        """It changes when a tunnel opens or is lost."""
        self.pools = pools
        self.clock = SystemClock()
        runtime = Runtime(
            find_game=catalog.definition,
            store=store,
            clock=self.clock,
            workers=pools.bots,
            settings=settings,
            monitor=ServerMonitor(),
        )
        self.rooms = RoomRegistry(runtime)
        self.watcher = StoreWatcher(self.rooms, store, settings.away_seconds)
        self.write_check = WriteCheck(store)
        self.sets = SetRepository(store, pools.uploads)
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
        await asyncio.gather(*(pool.close() for pool in self.pools))
