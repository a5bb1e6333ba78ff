"""Faults of ours, logged with their traces but without anything that was in play."""

from kemonoke.rooms.runtime import Monitor
from kemonoke.server.ops import metrics
from kemonoke.server.ops.logs import log, trace_of


class WorkerFault(Exception):
    """A fault in a worker process. Its message is the part of the trace that may be logged."""

    @classmethod
    def of(cls, error: BaseException) -> "WorkerFault":
        return cls(trace_of(error))


def log_fault(event: str, error: BaseException, **fields: object) -> None:
    trace = str(error) if isinstance(error, WorkerFault) else trace_of(error)
    metrics.FAULTS.inc()
    log.error(event, extra={**fields, "trace": trace})


class ServerMonitor(Monitor):
    """Passes what rooms report on to the log and the metrics."""

    def fault(self, event: str, error: Exception, room: str) -> None:
        log_fault(event, error, room=room)

    def appended(self, seconds: float) -> None:
        metrics.APPEND_SECONDS.observe(seconds)

    def conflicted(self) -> None:
        metrics.CONFLICTS.inc()
