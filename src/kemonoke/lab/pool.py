"""Plays batches in processes on this machine."""

import multiprocessing
import os
import signal
from collections.abc import Iterable, Iterator
from concurrent.futures import FIRST_COMPLETED, Executor, Future, ProcessPoolExecutor, wait
from concurrent.futures.process import BrokenProcessPool
from itertools import chain, islice
from threading import Thread
from typing import Final, Protocol

from kemonoke.core.errors import KemonokeError
from kemonoke.lab.batch import Batch
from kemonoke.lab.trial import Tally

MAX_DEATHS_IN_A_ROW: Final = 3

Played = Iterator[tuple[Batch, Tally]]


class Workers(Protocol):
    def play(self, batches: Iterator[Batch]) -> Played:
        """Yields results in any order. It takes only a few batches ahead, to bound memory."""

    def close(self) -> None: ...


class ThisProcess:
    def play(self, batches: Iterator[Batch]) -> Played:
        return ((batch, batch.play()) for batch in batches)

    def close(self) -> None:
        pass


class Pool:
    def __init__(self, jobs: int) -> None:
        self._jobs = jobs
        self._executor = ProcessPoolExecutor(jobs, initializer=_end_with_the_run)

    def play(self, batches: Iterator[Batch]) -> Played:
        """If a process dies, new ones play what was under way."""
        lost: list[Batch] = []
        deaths = 0
        while deaths < MAX_DEATHS_IN_A_ROW:
            window = Window(self._executor, 2 * self._jobs)
            waiting = iter(lost)
            try:
                for played in window.play(chain(waiting, batches)):
                    deaths = 0
                    yield played
                return
            except BrokenProcessPool:
                lost, deaths = [*window.under_way.values(), *waiting], deaths + 1
                self.close()
                self._executor = ProcessPoolExecutor(self._jobs, initializer=_end_with_the_run)
        raise KemonokeError("the lab's processes keep dying; if memory is short, use fewer jobs")

    def close(self) -> None:
        self._executor.shutdown(cancel_futures=True)


class Window:
    """Keeps so many batches under way on an executor."""

    def __init__(self, executor: Executor, width: int) -> None:
        self.under_way: dict[int, Batch] = {}
        self._executor = executor
        self._width = width

    def play(self, batches: Iterable[Batch]) -> Played:
        waiting, futures = iter(batches), dict[Future[Tally], Batch]()
        while True:
            for batch in islice(waiting, self._width - len(futures)):
                self.under_way[id(batch)] = batch
                futures[self._executor.submit(batch.play)] = batch
            if not futures:
                return
            for future in wait(futures, return_when=FIRST_COMPLETED).done:
                tally, batch = future.result(), futures.pop(future)
                del self.under_way[id(batch)]
                yield batch, tally


def _end_with_the_run() -> None:
    """Makes a worker exit quietly on Ctrl-C, and exit by itself if its parent is killed."""

    def follow_parent() -> None:
        if parent := multiprocessing.parent_process():
            parent.join()
            os._exit(1)

    if signal.getsignal(signal.SIGINT) != signal.SIG_IGN:
        signal.signal(signal.SIGINT, signal.SIG_DFL)
    Thread(target=follow_parent, daemon=True).start()
