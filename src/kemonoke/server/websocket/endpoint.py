"""Accepts sockets: it checks where each comes from and whose it is, then runs its session."""

import asyncio
import re
from contextlib import suppress
from typing import Final
from urllib.parse import urlsplit

from starlette.datastructures import Headers
from starlette.types import Receive, Scope, Send

from kemonoke.core.errors import RateLimited, Unauthenticated
from kemonoke.server.access import address_of
from kemonoke.server.services import Services
from kemonoke.server.websocket.connection import CloseCode, Closed, Connection
from kemonoke.server.websocket.protocol import Hello, parse_message
from kemonoke.server.websocket.session import Session, refusal
from kemonoke.store.store import StoreUnavailable

PATH: Final = re.compile(r"/api/rooms/([^/]+)/live$")


class SocketEndpoint:
    def __init__(self, services: Services) -> None:
        self._services = services
        self._limits = services.settings.limits
        self.connections: set[Connection] = set()

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        await receive()  # ASGI's "websocket.connect".
        path, headers = PATH.search(scope["path"]), Headers(scope=scope)
        with suppress(OSError, RuntimeError):  # The client has gone already.
            if not (path and self._is_from_our_page(headers)):
                await send({"type": "websocket.close"})
                return
            await send({"type": "websocket.accept"})
            connection = Connection(receive, send, self._limits.stall_seconds)
            self.connections.add(connection)
            try:
                await self._serve(connection, address_of(scope), path[1], headers)
                await connection.finish()
            finally:
                self.connections.remove(connection)

    async def _serve(
        self, connection: Connection, address: str, code: str, headers: Headers
    ) -> None:
        try:
            if len(self.connections) > self._limits.sockets:
                raise RateLimited("sockets on this server")
            hello = await self._hello(connection, headers)
            caller = await self._services.access.caller(address, code, hello.token)
            await Session(connection, caller, hello, self._services).run()
        except Closed:
            pass
        except Exception as error:  # noqa: BLE001 (uvicorn would log its message)
            connection.send(refusal(error))
            is_temporary = isinstance(error, RateLimited | StoreUnavailable)
            connection.close(CloseCode.TRY_AGAIN if is_temporary else CloseCode.REFUSED)

    async def _hello(self, connection: Connection, headers: Headers) -> Hello:
        """A script may send its token as a header. A browser cannot, and a token in the URL would
        reach logs, so it sends a first message."""
        scheme, _, token = headers.get("authorization", "").partition(" ")
        if scheme.lower() == "bearer":
            return Hello(type="hello", token=token)
        with suppress(TimeoutError):
            async with asyncio.timeout(self._limits.stall_seconds):
                first = await connection.receive()
            if isinstance(hello := parse_message(first, self._limits.nesting), Hello):
                return hello
        raise Unauthenticated('begin with {"type": "hello", "token": ...}')

    def _is_from_our_page(self, headers: Headers) -> bool:
        """A program sends no origin; a browser always names the site whose page is calling."""
        public_url = self._services.public_url
        ours = (headers.get("host", ""), urlsplit(public_url or "").netloc)
        origin = headers.get("origin")
        return origin is None or origin.partition("://")[2].lower() in [
            host.lower() for host in ours if host
        ]
