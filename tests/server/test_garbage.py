import gc
import weakref

import pytest

from kemonoke.server.ops.garbage import MAX_BLOCKS, is_due
from tests.support.runtime import local_runtime, started
from tests.support.servers import run_async


@pytest.mark.parametrize(
    ("blocks", "cpu_share", "expected"),
    [(1999, 0, False), (2000, 0, True), (2000, 0.5, False), (MAX_BLOCKS, 0.5, True)],
)
def test_a_doubled_heap_is_collected_when_quiet_or_very_large(blocks, cpu_share, expected):
    assert is_due(blocks, 1000, cpu_share) == expected


def test_a_closed_room_is_freed_without_a_collection():
    async def close_one():
        runtime = local_runtime()
        room, _ = await started(runtime, "tsumi", 1)
        await runtime.clock.advance(10)
        room.close()
        await runtime.clock.advance(10)
        return weakref.ref(room.state)

    gc.disable()
    try:
        assert run_async(close_one())() is None
    finally:
        gc.enable()
