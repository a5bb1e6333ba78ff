"""Faults of ours: logged so that they can be found, and without anything that was in play."""

from kemonoke.core.errors import KemonokeError
from kemonoke.server.ops import metrics
from kemonoke.server.ops.logs import log, trace_of


class Fault(KemonokeError):
    code = "fault"

    def __init__(self) -> None:
        super().__init__("something went wrong in the server; its log says where")


class Elsewhere(Exception):
    """A fault in another process, with as much of it as may be logged."""

    @classmethod
    def of(cls, error: BaseException) -> "Elsewhere":
        return cls(trace_of(error))


def log_fault(event: str, error: BaseException, **fields: object) -> None:
    trace = str(error) if isinstance(error, Elsewhere) else trace_of(error)
    metrics.FAULTS.inc()
    log.error(event, extra={**fields, "trace": trace})
