import asyncio
import os
import signal
import sys
import time
from functools import partial

import psutil
import pytest

from kemonoke.server.ops.faults import WorkerFault
from kemonoke.server.workers.pool import WorkerPool
from tests.support.servers import Player, run_async, serve_process, wait_for


def with_a_pool(work):
    async def run():
        pool = WorkerPool(1)
        try:
            return await work(pool)
        finally:
            await pool.close()

    return run_async(run())


def test_a_job_that_overruns_costs_its_process_and_one_that_is_cancelled_does_not():
    async def work(pool):
        first = await pool.run(os.getpid, 60)
        cancelled = asyncio.create_task(pool.run(partial(time.sleep, 0.3), 60))
        await asyncio.sleep(0.1)
        cancelled.cancel()
        second = await pool.run(os.getpid, 60)
        with pytest.raises(TimeoutError):
            await pool.run(partial(time.sleep, 600), 0.1)
        return first, second, await pool.run(os.getpid, 60)

    first, second, third = with_a_pool(work)
    assert first == second != third
    assert not psutil.pid_exists(first)


def test_a_fault_comes_back_without_its_message():
    async def work(pool):
        with pytest.raises(WorkerFault, match="ValueError") as raised:
            await pool.run(partial(int, "a secret"), 60)
        return str(raised.value)

    assert "a secret" not in with_a_pool(work)


@pytest.mark.skipif(sys.platform == "win32", reason="it needs signals")
def test_it_goes_on_after_an_idle_process_is_killed():
    async def work(pool):
        os.kill(killed := await pool.run(os.getpid, 60), signal.SIGKILL)
        return killed, await pool.run(os.getpid, 60)

    killed, replacement = with_a_pool(work)
    assert killed != replacement


def test_no_worker_outlives_a_server_that_is_killed(tmp_path):
    with serve_process(tmp_path) as (url, server):
        host = Player.host(url, "tsumi")
        host.do("/bots")
        host.do("/start", {"first": 0})
        host.do("/hint", method="GET")
        workers = psutil.Process(server.pid).children()
    assert workers
    wait_for(lambda: not any(map(is_running, workers)))


def is_running(process):
    try:
        return process.status() != psutil.STATUS_ZOMBIE
    except psutil.NoSuchProcess:
        return False


def test_rooms_take_turns_however_many_jobs_one_of_them_has():
    async def work(pool):
        finished = []

        async def ask(room):
            await pool.run(os.getpid, 60, room)
            finished.append(room)

        await asyncio.gather(*map(ask, ["heavy"] * 6 + ["light"]))
        return finished

    assert with_a_pool(work).index("light") == 1
