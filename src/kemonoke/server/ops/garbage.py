"""Collects cyclic garbage when nobody is waiting.

Steps make no cycles, but they replace so many objects that Python's own schedule would stop every
room every few seconds. Only closed connections leave cycles, inside the web server's libraries.
"""

import asyncio
import gc
import sys
import time
from typing import Final

CHECK_SECONDS: Final = 2
QUIET_CPU_SHARE: Final = 0.03
# About 450 MB: twice the heap of 1,000 busy rooms.
MAX_BLOCKS: Final = 4_000_000


async def collect_garbage() -> None:
    """Does nothing in a process that has not turned Python's own collection off."""
    kept = sys.getallocatedblocks()
    while not gc.isenabled():
        began = time.process_time()
        await asyncio.sleep(CHECK_SECONDS)
        cpu_share = (time.process_time() - began) / CHECK_SECONDS
        if is_due(sys.getallocatedblocks(), kept, cpu_share):
            gc.collect()
            kept = sys.getallocatedblocks()


def is_due(blocks: int, kept: int, cpu_share: float) -> bool:
    """Once the heap has doubled, it waits for a quiet moment for as long as memory allows."""
    return blocks >= 2 * kept and (cpu_share < QUIET_CPU_SHARE or blocks >= MAX_BLOCKS)
