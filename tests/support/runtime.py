"""All that rooms need, with no server: a store in memory, a clock turned by hand, no processes."""

import asyncio
from dataclasses import dataclass
from functools import partial
from itertools import count
from random import Random

from kemonoke import catalog
from kemonoke.rooms.registry import RoomRegistry
from kemonoke.rooms.requests import lobby, members
from kemonoke.rooms.runtime import Monitor, Runtime
from kemonoke.store.store import Conflict


class MemoryStore:
    is_shared = False

    def __init__(self):
        self.logs = {}

    async def append(self, room, seq, entries):
        if seq != len(log := self.logs.setdefault(room, [])):
            raise Conflict
        log.extend(entries)

    async def read(self, room, seq=0, until=None):
        return self.logs.get(room, [])[seq:until]


@dataclass
class _Alarm:
    callback: object

    def cancel(self):
        self.callback = None


class ManualClock:
    def __init__(self):
        self._now, self._alarms, self._numbers = 0.0, {}, count()

    def now(self):
        return self._now

    def call_later(self, seconds, callback):
        self._alarms[self._now + max(0, seconds), next(self._numbers)] = alarm = _Alarm(callback)
        return alarm

    async def sleep(self, seconds):
        woken = asyncio.Event()
        self.call_later(seconds, woken.set)
        await woken.wait()

    async def advance(self, seconds):
        """Rings each alarm that falls due, in order, and lets the tasks that it wakes run."""
        end = self._now + seconds
        while True:
            for _ in range(5):
                await asyncio.sleep(0)
            if not self._alarms or (first := min(self._alarms))[0] > end:
                break
            self._now = first[0]
            if callback := self._alarms.pop(first).callback:
                callback()
        self._now = end


class InlineWorkers:
    async def run(self, job, seconds, owner=None):
        return job()

    async def run_locally(self, job):
        return job()


class NotingMonitor(Monitor):
    def __init__(self):
        self.faults = []

    def fault(self, event, error, room):
        self.faults.append((event, error))


def local_runtime(store=None):
    return Runtime(
        find_game=catalog.definition,
        store=store or MemoryStore(),
        clock=ManualClock(),
        workers=InlineWorkers(),
        rng=Random(0),
        monitor=NotingMonitor(),
    )


async def started(runtime, game, bots, *, watching=False, level="random", **options):
    room = await RoomRegistry(runtime).create(game, options, "Host", "key")
    host = room.state.membership.member_with("key")
    await room.commit(partial(members.watch, by=host, member=host.id, watching=watching))
    for _ in range(bots):
        await room.commit(partial(members.add_bot, by=host, bot=level))
    await room.commit(partial(lobby.start, by=host, first=None))
    return room, host
