"""A Dask cluster, playing batches. Dask itself hands a dead worker's batches to the others."""

from collections.abc import Iterator
from concurrent.futures import CancelledError
from typing import Final

from distributed import Client, KilledWorker

from kemonoke.core.errors import KemonokeError, printable, quoted
from kemonoke.lab.batch import OTHER_CODE, Batch
from kemonoke.lab.pool import Played, Window

CONNECT_SECONDS: Final = 10
WORKER_SECONDS: Final = 60
# Wide enough for workers that join later, too.
LEAST_WIDTH: Final = 256


class Cluster:
    def __init__(self, scheduler: str) -> None:
        try:
            self._client = Client(scheduler, timeout=CONNECT_SECONDS, set_as_default=False)
        except (OSError, ValueError) as error:
            raise KemonokeError(
                f"scheduler: no Dask scheduler answers at {quoted(scheduler)}; "
                "give its address, as in tcp://HOST:8786"
            ) from error

    def play(self, batches: Iterator[Batch]) -> Played:
        try:
            self._client.wait_for_workers(1, timeout=WORKER_SECONDS)
        except TimeoutError:
            raise KemonokeError(
                "scheduler: it has no workers; start some with dask worker"
            ) from None
        width = max(LEAST_WIDTH, 2 * sum(self._client.nthreads().values()))
        try:
            yield from Window(self._client.get_executor(pure=False), width).play(batches)
        except ImportError as error:
            raise KemonokeError(f"scheduler: {printable(str(error))}; {OTHER_CODE}") from error
        except (OSError, CancelledError, KilledWorker) as error:
            raise KemonokeError("scheduler: the cluster was lost before the run's end") from error

    def close(self) -> None:
        self._client.close()
