"""A slow bot, or a machine that stands still, costs the players nothing."""

import asyncio
import threading
import time
from dataclasses import replace
from functools import partial

import pytest

from kemonoke import catalog
from kemonoke.core.entries import Step
from kemonoke.core.errors import WrongState
from kemonoke.games.kemono.rules import illegal_reasons
from kemonoke.games.kemono.rules.every_use import predict_every_use
from kemonoke.rooms import bot_jobs
from kemonoke.rooms.choices import ChosenSet
from kemonoke.rooms.requests import lobby
from kemonoke.rooms.requests.play import act, stop
from kemonoke.rooms.snapshot import snapshot
from kemonoke.rooms.system_clock import SystemClock
from tests.support.heavy_sets import BOXES
from tests.support.runtime import InlineWorkers, local_runtime, started
from tests.support.servers import run_async


class Overrunning(InlineWorkers):
    """The first job is stopped for taking too long."""

    asked = 0

    async def run(self, job, seconds, owner=None):
        self.asked += 1
        if self.asked == 1:
            raise TimeoutError
        return job()


def test_a_gap_between_readings_of_the_clock_is_not_counted():
    clock = SystemClock(iter([100, 100.5, 115.5, 116, 116.75]).__next__)
    assert [clock.now() for _ in range(4)] == [100.5, 100.5, 101, 101.75]


def test_a_bot_that_overran_once_is_asked_for_all_its_later_steps():
    async def play():
        runtime = replace(local_runtime(), workers=Overrunning())
        room, _ = await started(runtime, "tsumi", 2, watching=True, turn_limit=6)
        await runtime.clock.advance(1000)
        return await room.record(1), runtime

    record, runtime = run_async(play())
    steps = [entry for entry in record.entries if isinstance(entry, Step) and entry.actor >= 0]
    assert runtime.workers.asked == len(steps) > 6
    assert len(runtime.monitor.faults) == 1


def test_a_hint_that_overran_says_so_and_can_be_asked_for_again():
    async def ask():
        room, host = await started(replace(local_runtime(), workers=Overrunning()), "kemono", 2)
        with pytest.raises(WrongState) as refusal:
            await bot_jobs.hint(room, host)
        return refusal.value.code, await bot_jobs.hint(room, host)

    assert run_async(ask()) == ("busy", "ready")


@pytest.mark.parametrize(("waited", "left"), [(0, 0.7), (1.2, 0.3), (20, 0.1)])
def test_a_bot_that_waited_for_a_worker_thinks_less(monkeypatch, waited, left):
    class Queued(InlineWorkers):
        async def run(self, job, seconds, owner=None):
            with monkeypatch.context() as later:
                later.setattr(time, "monotonic", lambda: asked + waited)
                return job()

    def note(game, effort):
        efforts.append(effort)
        return roster.factories["random"](game, effort)

    async def ask():
        room, host = await started(replace(local_runtime(), workers=Queued()), "kemono", 2)
        monkeypatch.setattr(time, "monotonic", lambda: asked)
        await bot_jobs.hint(room, host)

    roster, efforts, asked = catalog.definition("kemono").bots, [], time.monotonic()
    monkeypatch.setitem(roster.factories, roster.adviser, note)
    run_async(ask())
    assert [effort.deadline for effort in efforts] == [
        pytest.approx(asked + waited + left, abs=1e-3)
    ]


def test_the_skills_of_an_owners_set_are_never_worked_out_on_the_event_loop(monkeypatch):
    class Threaded(InlineWorkers):
        async def run_locally(self, job):
            return await asyncio.to_thread(job)

    def predict(*arguments):
        threads.append(threading.current_thread())
        return predict_every_use(*arguments)

    async def play():
        runtime = replace(local_runtime(), workers=Threaded())
        room, host = await started(runtime, "kemono", 6)
        own = ChosenSet("id", "Heavy", BOXES["10 skills of five ifs"]().cards)
        await room.commit(partial(stop, by=host))
        await room.commit(partial(lobby.choose_set, by=host, chosen=own))
        await room.commit(partial(lobby.start, by=host, first=None))
        monkeypatch.setattr(illegal_reasons, "predict_every_use", predict)
        for member in room.state.match.lineup:
            await room.commit(partial(act, by=member, action="ready"))
        assert len(snapshot(room.state, host).legal) > 100
        return threading.current_thread()

    threads = []
    assert run_async(play()) not in threads
    assert threads
