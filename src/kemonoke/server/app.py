"""The ASGI application: the HTTP API, the socket, and the background tasks beside them."""

import asyncio
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager

from fastapi import FastAPI
from starlette.middleware.gzip import GZipMiddleware
from starlette.types import Receive, Scope, Send

from kemonoke.server.http.api import create_api
from kemonoke.server.http.files import serve_files
from kemonoke.server.http.routers import routers
from kemonoke.server.ops import metrics
from kemonoke.server.ops.garbage import collect_garbage
from kemonoke.server.ops.housekeeping import run_housekeeping
from kemonoke.server.services import Services
from kemonoke.server.websocket.endpoint import SocketEndpoint


class App:
    def __init__(self, services: Services) -> None:
        self._services = services
        self._api = create_api(services, routers(), self._lifespan)
        serve_files(self._api)
        # The client, sets and replays are worth compressing; a view is not.
        self._api.add_middleware(GZipMiddleware, minimum_size=8000, compresslevel=6)
        self.sockets = SocketEndpoint(services)
        metrics.READY.set_function(lambda: services.why_not_ready() is None)
        metrics.ROOMS.set_function(lambda: len(services.rooms.open_rooms()))
        metrics.SOCKETS.set_function(lambda: len(self.sockets.connections))

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        # Sockets bypass FastAPI, each of whose layers would handle every message.
        await (self.sockets if scope["type"] == "websocket" else self._api)(scope, receive, send)

    @asynccontextmanager
    async def _lifespan(self, _: FastAPI) -> AsyncIterator[None]:
        services = self._services
        tasks = [
            asyncio.create_task(services.clock.run(services.rooms.resend_timers)),
            asyncio.create_task(services.watcher.run()),
            asyncio.create_task(services.write_check.run()),
            asyncio.create_task(run_housekeeping(services)),
            asyncio.create_task(collect_garbage()),
        ]
        yield
        for task in tasks:
            task.cancel()
        await asyncio.gather(services.close(), asyncio.wait(tasks))
