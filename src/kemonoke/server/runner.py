"""The web server around the application."""

import gc
import sys
from contextlib import suppress

import uvicorn

from kemonoke.server.app import create_app
from kemonoke.server.line import line_protocol
from kemonoke.server.settings import Settings
from kemonoke.store.store import Store


def web_server(store: Store, settings: Settings) -> uvicorn.Server:
    config = uvicorn.Config(
        create_app(store, settings),
        log_level="warning",
        proxy_headers=False,  # Anyone could send one, and so choose their own address.
        ws=line_protocol(settings.limits.stall_seconds),
        ws_max_size=settings.limits.body_bytes,
        ws_per_message_deflate=False,  # Its buffers would outweigh the rooms.
        timeout_graceful_shutdown=3,
    )
    return uvicorn.Server(config)


def tune_process(settings: Settings) -> None:
    """For a process that does nothing but serve."""
    if sys.platform != "win32":
        import resource

        # Each socket is an open file, and the usual allowance is 256 or 1,024.
        soft, hard = resource.getrlimit(resource.RLIMIT_NOFILE)
        wanted = max(soft, settings.limits.sockets + 200)
        with suppress(ValueError, OSError):
            most = wanted if hard == resource.RLIM_INFINITY else min(wanted, hard)
            resource.setrlimit(resource.RLIMIT_NOFILE, (most, hard))
    gc.collect()
    gc.freeze()
    gc.disable()  # Housekeeping collects instead.
