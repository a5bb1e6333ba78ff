"""Closes connections that never finish a request's headers.

uvicorn times only a kept-alive connection that is silent, and stops at the first byte.
"""

import asyncio
from weakref import WeakValueDictionary

from starlette.types import ASGIApp, Receive, Scope, Send


class _Deadline:
    """One connection's timer, which runs whenever the application has no request from it."""

    def __init__(self, transport: asyncio.Transport, seconds: float) -> None:
        self._transport = transport
        self._requests = 0  # A pipelined request can begin before the last one has returned.
        self._start(seconds)

    def request_began(self) -> None:
        self._requests += 1
        self._timer.cancel()

    def request_ended(self, seconds: float) -> None:
        self._requests -= 1
        if not self._requests and not self._transport.is_closing():
            self._start(seconds)

    def _start(self, seconds: float) -> None:
        self._timer = asyncio.get_running_loop().call_later(seconds, self._expire)

    def _expire(self) -> None:
        # Unlike aborting, closing lets a slow client read the rest of its last answer.
        self._transport.close()


class HeaderDeadlineMiddleware:
    """It knows a connection by its addresses, so it must come before a proxy's headers are read."""

    def __init__(self, app: ASGIApp, first_seconds: float, later_seconds: float) -> None:
        self._app = app
        self._first_seconds = first_seconds
        self._later_seconds = later_seconds
        # A deadline is kept alive by its timer, or else by the request in progress.
        self._deadlines: WeakValueDictionary[object, _Deadline] = WeakValueDictionary()

    def watch(self, transport: asyncio.Transport) -> None:
        ends = map(transport.get_extra_info, ("peername", "sockname"))
        addresses = tuple(end and end[:2] for end in ends)
        self._deadlines[addresses] = _Deadline(transport, self._first_seconds)

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        deadline = self._deadlines.get((scope.get("client"), scope.get("server")))
        if deadline is None:
            return await self._app(scope, receive, send)
        deadline.request_began()
        try:
            return await self._app(scope, receive, send)
        finally:
            deadline.request_ended(self._later_seconds)
