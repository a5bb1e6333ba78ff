"""What a server does now and then: idle rooms leave memory, and old ones the store."""

import asyncio
import gc
import sys
import time
from typing import Final

from kemonoke.server.access import Gate
from kemonoke.server.ops.faults import log_fault
from kemonoke.server.ops.logs import log
from kemonoke.store.store import StoreUnavailable

TIDY_SECONDS: Final = 30
PRUNE_SECONDS: Final = 3600


async def keep_house(gate: Gate) -> None:
    await asyncio.gather(_tidy(gate), _collect_garbage())


async def _collect_garbage() -> None:
    """Only when the heap has doubled. Steps make no cycles, but they replace so many objects that
    Python's own schedule would stall every room every few seconds."""
    kept = sys.getallocatedblocks()
    while not gc.isenabled():
        await asyncio.sleep(1)
        if sys.getallocatedblocks() >= 2 * kept:
            gc.collect()
            kept = sys.getallocatedblocks()


async def _tidy(gate: Gate) -> None:
    rooms, next_pruning = gate.rooms, 0.0
    idle_seconds = rooms.settings.limits.idle_seconds
    while True:
        try:
            gate.forget_the_rested()
            rooms.put_away(idle_seconds)
            if time.monotonic() >= next_pruning:
                next_pruning = time.monotonic() + PRUNE_SECONDS
                await rooms.prune()
                await gate.shelf.prune()
        except StoreUnavailable as error:
            log.warning("old rooms and pictures could not be deleted", extra={"cause": error})
        except Exception as error:  # noqa: BLE001 (the next round must still come)
            log_fault("housekeeping failed", error)
        await asyncio.sleep(min(TIDY_SECONDS, idle_seconds / 2))
