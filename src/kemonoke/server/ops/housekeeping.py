"""Periodic chores: evicting idle rooms, and deleting old ones."""

import asyncio
import time
from typing import Final

from kemonoke.server.ops.faults import log_fault
from kemonoke.server.ops.logs import log
from kemonoke.server.services import Services
from kemonoke.store.store import StoreUnavailable

TIDY_SECONDS: Final = 30
PRUNE_SECONDS: Final = 3600


async def run_housekeeping(services: Services) -> None:
    rooms, settings, next_pruning = services.rooms, services.settings, 0.0
    idle_seconds = settings.limits.idle_seconds
    while True:
        try:
            services.rates.prune()
            rooms.evict(idle_seconds)
            if time.monotonic() >= next_pruning:
                next_pruning = time.monotonic() + PRUNE_SECONDS
                await services.store.prune(settings.keep_days, rooms.is_in_use)
                await services.sets.prune_pictures()
        except StoreUnavailable as error:
            log.warning("old rooms and pictures could not be deleted", extra={"cause": error})
        except Exception as error:  # noqa: BLE001 (the next round must still come)
            log_fault("housekeeping failed", error)
        await asyncio.sleep(min(TIDY_SECONDS, idle_seconds / 2))
