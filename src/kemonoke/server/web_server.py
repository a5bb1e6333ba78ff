"""Runs the application under uvicorn, and drains it before it stops."""

import asyncio
import gc
import signal
import socket
import sys
import time
from collections.abc import Callable
from contextlib import suppress
from typing import Any, Final

import uvicorn
from uvicorn.middleware.proxy_headers import ProxyHeadersMiddleware
from uvicorn.protocols.http.auto import AutoHTTPProtocol

from kemonoke.server import windows
from kemonoke.server.app import App
from kemonoke.server.header_deadline import HeaderDeadlineMiddleware
from kemonoke.server.ops.logs import log
from kemonoke.server.services import Pools, Services
from kemonoke.server.settings import Settings
from kemonoke.server.websocket.connection import CloseCode
from kemonoke.server.workers.pool import WorkerPool
from kemonoke.store.store import Store

IS_WINDOWS: Final = sys.platform == "win32"
KEEP_ALIVE_SECONDS: Final = 5
# Pages ping for themselves. This finds dead scripts and hidden pages, within a proxy's usual 60 s.
WEBSOCKET_PING_SECONDS: Final = 45
LAST_ANSWERS_SECONDS: Final = 3
STALLS_BEFORE_ABORT: Final = 4
# A connection that has just been accepted gets this long to send its request before the server
# stops, since a proxy would not send that request again.
FIRST_REQUEST_SECONDS: Final = 0.1


class WebServer(uvicorn.Server):
    def __init__(self, store: Store, settings: Settings) -> None:
        pools = Pools(WorkerPool(settings.limits.bot_processes), WorkerPool(1), WorkerPool(1))
        self.services = Services(store, settings, pools, is_draining=lambda: self.should_exit)
        self._app = App(self.services)
        app: Any = self._app
        if settings.trusted_proxies:  # Anyone else could forward whatever address they liked.
            app = ProxyHeadersMiddleware(app, list(settings.trusted_proxies))
        stall_seconds = settings.limits.stall_seconds
        app = HeaderDeadlineMiddleware(app, stall_seconds, KEEP_ALIVE_SECONDS + stall_seconds)
        watchers = [app.watch, windows.ConnectionLimit().watch] if IS_WINDOWS else [app.watch]
        config = uvicorn.Config(
            app,
            http=_http_protocol(watchers),
            loop=windows.LOOP if IS_WINDOWS else "auto",
            timeout_keep_alive=KEEP_ALIVE_SECONDS,
            log_config=None,
            access_log=False,
            proxy_headers=False,
            ws="websockets-sansio",
            ws_ping_interval=WEBSOCKET_PING_SECONDS,
            ws_max_size=settings.limits.body_bytes,
            ws_per_message_deflate=False,  # Its buffers would take more memory than the rooms.
            timeout_graceful_shutdown=LAST_ANSWERS_SECONDS,
        )
        super().__init__(config)
        self._settings = settings

    def run(self, sockets: list[socket.socket] | None = None) -> None:
        # ASGI cannot abort a connection, and closing one waits for its client to read the rest.
        # Linux can abort it for us; elsewhere it lingers, though its session has ended.
        if sys.platform == "linux":
            milliseconds = int(1000 * STALLS_BEFORE_ABORT * self._settings.limits.stall_seconds)
            for listener in sockets or ():
                listener.setsockopt(
                    socket.IPPROTO_TCP, socket.TCP_USER_TIMEOUT, min(milliseconds, 2**31 - 1)
                )
        super().run(sockets)

    async def shutdown(self, sockets: list[socket.socket] | None = None) -> None:
        """Reports not ready, stops listening, answers what has come, and closes the sockets."""
        log.info("draining")
        await self._wait(self._settings.drain_seconds, lambda: False)
        for listener in self.servers:
            listener.close()
        await asyncio.sleep(FIRST_REQUEST_SECONDS)
        connections = self._app.sockets.connections
        for connection in connections:
            connection.close(CloseCode.RESTARTING)
        await self._wait(LAST_ANSWERS_SECONDS, lambda: not connections)
        await super().shutdown(sockets)
        log.info("stopped")

    async def _wait(self, seconds: float, is_done: Callable[[], bool]) -> None:
        """A second Ctrl-C cuts it short."""
        deadline = time.monotonic() + seconds
        while time.monotonic() < deadline and not self.force_exit and not is_done():
            await asyncio.sleep(0.02)


def _http_protocol(watchers: list[Callable[[asyncio.Transport], None]]) -> type[asyncio.Protocol]:
    """uvicorn's own, which also shows us each new connection. Only asyncio's interface is used."""

    class Watched(AutoHTTPProtocol):  # type: ignore[valid-type, misc]
        def connection_made(self, transport: asyncio.Transport) -> None:
            super().connection_made(transport)
            for watch in watchers:
                watch(transport)

    return Watched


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
    gc.disable()  # `collect_garbage` collects instead.
