"""Plays batches on a Dask cluster. Dask itself hands a dead worker's batches to the others."""

from collections.abc import Iterator
from concurrent.futures import CancelledError
from typing import Final

import dask
from distributed import Client, KilledWorker
from distributed.client import ClosedClientError
from distributed.comm.addressing import get_address_host_port

from kemonoke.core.errors import KemonokeError
from kemonoke.core.messages import quoted
from kemonoke.lab.batch import OTHER_CODE, Batch, fingerprint
from kemonoke.lab.pool import Played, Window

CONNECT_SECONDS: Final = 10
WORKER_SECONDS: Final = 60
# Wide enough for workers that join later, too.
LEAST_WIDTH: Final = 256


class Cluster:
    def __init__(self, scheduler: str) -> None:
        if scheduler.startswith("tls://") and not dask.config.get("distributed.comm.tls.ca-file"):
            raise KemonokeError("scheduler: tls:// needs certificates in Dask's configuration")
        try:
            # A client that fails to read its address prints a traceback when it is collected.
            get_address_host_port(scheduler)
            self._client = Client(scheduler, timeout=CONNECT_SECONDS, set_as_default=False)
        except (OSError, ValueError) as error:
            raise KemonokeError(
                f"scheduler: no Dask scheduler answers at {quoted(scheduler)}; "
                "give its address, as in tcp://HOST:8786"
            ) from error
        try:
            self._width = max(LEAST_WIDTH, 2 * self._count_threads())
            self._check_code()
        except BaseException:
            self.close()
            raise

    def play(self, batches: Iterator[Batch]) -> Played:
        try:
            yield from Window(self._client.get_executor(pure=False), self._width).play(batches)
        except (OSError, CancelledError, ClosedClientError, KilledWorker) as error:
            raise KemonokeError("scheduler: the cluster was lost before the run's end") from error

    def close(self) -> None:
        self._client.close()

    def _count_threads(self) -> int:
        try:
            self._client.wait_for_workers(1, timeout=WORKER_SECONDS)
            return sum(self._client.nthreads().values())
        except OSError as error:
            raise KemonokeError("scheduler: it has no workers; start some") from error

    def _check_code(self) -> None:
        """Checked first, since a worker that cannot import a batch dies with no message."""
        try:
            found = [self._client.run_on_scheduler(fingerprint)]
            found += self._client.run(fingerprint).values()
        except Exception as error:  # Whatever importing kemonoke raised there.
            raise KemonokeError(f"scheduler: {quoted(error)}; {OTHER_CODE}") from error
        if set(found) != {fingerprint()}:
            raise KemonokeError(f"scheduler: the cluster would play differently; {OTHER_CODE}")
