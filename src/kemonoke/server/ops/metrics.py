"""What this process counts for Prometheus. No label names a room, a person or an address."""

from collections.abc import Iterator
from contextlib import contextmanager

from prometheus_client import Counter, Gauge, Histogram, start_http_server

from kemonoke.core.errors import KemonokeError

# A connection that sends nothing for this long is closed, or it would hold a thread for ever.
STALL_SECONDS = 10
_BUCKETS = (0.001, 0.0025, 0.005, 0.01, 0.025, 0.05, 0.1, 0.25, 1, 5)

READY = Gauge("kemonoke_ready", "1 while the database takes writes and the server is not draining")
ROOMS = Gauge("kemonoke_rooms", "Rooms in memory")
SOCKETS = Gauge("kemonoke_sockets", "Open sockets")
APPEND_SECONDS = Histogram("kemonoke_append_seconds", "Storing a change", buckets=_BUCKETS)
CONFLICTS = Counter("kemonoke_conflicts", "Changes decided again, as another server was first")
REQUEST_SECONDS = Histogram(
    "kemonoke_request_seconds", "HTTP requests", ["route", "status"], buckets=_BUCKETS
)
REFUSALS = Counter("kemonoke_refusals", "Refused requests and socket messages", ["code"])
FAULTS = Counter("kemonoke_faults", "Faults of the server's own, each of which is logged")


@contextmanager
def served(host: str, port: int) -> Iterator[int]:
    """Serves the metrics on their own port, so that no proxy exposes them. Yields the port."""
    try:
        server, _ = start_http_server(port, host)
    except (OSError, UnicodeError) as error:
        why = getattr(error, "strerror", "it is no address")
        raise KemonokeError(f"--metrics: cannot listen on {host}:{port}: {why}") from None
    server.RequestHandlerClass.timeout = STALL_SECONDS  # type: ignore[attr-defined]
    with server:
        try:
            yield server.server_port
        finally:
            server.shutdown()
