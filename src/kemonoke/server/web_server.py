"""The web server around the application."""

import asyncio
import gc
import signal
import socket
import sys
import time
from collections.abc import Callable
from contextlib import suppress
from typing import Final

import uvicorn

from kemonoke.server.app import create_app
from kemonoke.server.ops.logs import log
from kemonoke.server.settings import Settings
from kemonoke.server.websocket.line import RESTARTING, Line, line_protocol
from kemonoke.store.store import Store

LAST_ANSWERS_SECONDS: Final = 3
# For a connection that has been accepted to send its request, which a proxy would not send again.
FIRST_WORD_SECONDS: Final = 0.1


class WebServer(uvicorn.Server):
    def __init__(self, store: Store, settings: Settings) -> None:
        config = uvicorn.Config(
            create_app(store, settings, is_draining=lambda: self.should_exit),
            log_config=None,
            access_log=False,
            # From anyone else a forwarded address would be one of their own choosing.
            proxy_headers=bool(settings.trusted_proxies),
            forwarded_allow_ips=list(settings.trusted_proxies),
            ws=line_protocol(settings.limits.stall_seconds),
            ws_max_size=settings.limits.body_bytes,
            ws_per_message_deflate=False,  # Its buffers would outweigh the rooms.
            timeout_graceful_shutdown=LAST_ANSWERS_SECONDS,
        )
        super().__init__(config)
        self._drain_seconds = settings.drain_seconds

    async def shutdown(self, sockets: list[socket.socket] | None = None) -> None:
        """Says that it is not ready, then takes no more, answers what it has, and hangs up."""
        log.info("draining")
        await self._wait(self._drain_seconds, lambda: False)
        for listener in self.servers:
            listener.close()
        await asyncio.sleep(FIRST_WORD_SECONDS)
        lines = {each for each in self.server_state.connections if isinstance(each, Line)}
        for line in lines:
            line.hang_up(RESTARTING)
        await self._wait(LAST_ANSWERS_SECONDS, lambda: all(line.has_ended for line in lines))
        await super().shutdown(sockets)
        log.info("stopped")

    async def _wait(self, seconds: float, is_done: Callable[[], bool]) -> None:
        """A second Ctrl-C cuts it short."""
        deadline = time.monotonic() + seconds
        while time.monotonic() < deadline and not self.force_exit and not is_done():
            await asyncio.sleep(0.02)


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
    # uvicorn raises the signal again once it has drained, which would end the process as killed.
    signal.signal(signal.SIGTERM, signal.default_int_handler)
    gc.freeze()
    gc.disable()  # Housekeeping collects instead.
