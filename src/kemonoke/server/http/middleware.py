"""Middleware for every HTTP request: a bounded body, safe headers, and errors in one form."""

import asyncio
import re
import time
from collections.abc import Sequence

from fastapi.routing import APIRoute
from starlette.datastructures import Headers
from starlette.routing import BaseRoute, Match
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from kemonoke.core.errors import (
    InternalError,
    KemonokeError,
)
from kemonoke.server.access import address_of
from kemonoke.server.bodies import check_nesting
from kemonoke.server.http.errors import TooLarge, TooSlow, error_response
from kemonoke.server.http.raw_bodies import FILE_BODY, RECORD_BODY
from kemonoke.server.limits import Limits
from kemonoke.server.ops import metrics
from kemonoke.server.ops.faults import log_fault
from kemonoke.server.ops.logs import log

POLICY = (
    "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self' data:; "
    "manifest-src 'self'; base-uri 'none'; form-action 'none'; frame-ancestors 'none'; "
    "connect-src 'self'"
)
_NAMED_BY_CONTENT = re.compile("/assets/|/api/pictures/")
_HOST = re.compile(r"[A-Za-z0-9.-]+(:\d+)?")


class RequestMiddleware:
    def __init__(self, app: ASGIApp, limits: Limits, routes: Sequence[BaseRoute]) -> None:
        self._app = app
        self._limits = limits
        declared = [route for route in routes if isinstance(route, APIRoute)]
        self._record_routes = [route for route in declared if route.openapi_extra == RECORD_BODY]
        self._file_routes = [route for route in declared if route.openapi_extra == FILE_BODY]

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if scope["type"] != "http":
            return await self._app(scope, receive, send)
        answered, began = False, time.monotonic()
        # A body is JSON or a file whatever it claims to be; `curl -d` calls it a form.
        scope["headers"] = [each for each in scope["headers"] if each[0] != b"content-type"]

        async def send_safely(message: Message) -> None:
            nonlocal answered
            if message["type"] == "http.response.start":
                message["headers"] = [*message["headers"], *_safe_headers(scope, message["status"])]
                answered = True
                _log_request(scope, message["status"], time.monotonic() - began)
            await send(message)

        async def receive_again() -> Message:
            return unread.pop() if unread else await receive()

        try:
            unread = [{"type": "http.request", "body": await self._body(scope, receive)}]
            await self._app(scope, receive_again, send_safely)
        except Exception as error:  # noqa: BLE001 (uvicorn would log its message)
            if not isinstance(error, KemonokeError):
                log_fault("a request failed", error)
            if not answered:
                answer = error_response(
                    error if isinstance(error, KemonokeError) else InternalError()
                )
                await answer(scope, receive, send_safely)
        return None

    async def _body(self, scope: Scope, receive: Receive) -> bytes:
        limits, body, more = self._limits, bytearray(), True
        is_record = _is_for(scope, self._record_routes)
        most = limits.record_bytes if is_record else limits.body_bytes
        if is_upload := _is_for(scope, self._file_routes):
            most = limits.upload_bytes
        try:
            async with asyncio.timeout(limits.stall_seconds * (1 + most / 1_000_000)):
                while more and len(body) <= most:
                    message = await receive()
                    if message["type"] == "http.disconnect":
                        raise TimeoutError
                    body += message.get("body", b"")
                    more = message.get("more_body", False)
        except TimeoutError:
            raise TooSlow("the body stopped coming") from None
        if len(body) > most:
            raise TooLarge(f"a body has at most {most} bytes")
        if not is_upload:
            check_nesting(bytes(body), limits.nesting)
        return bytes(body)


def _is_for(scope: Scope, routes: Sequence[BaseRoute]) -> bool:
    return any(route.matches(scope)[0] == Match.FULL for route in routes)


def _log_request(scope: Scope, status: int, seconds: float) -> None:
    """Names the route's pattern and not the path, which holds a room's code."""
    route = getattr(scope.get("route"), "path", "other")
    metrics.REQUEST_SECONDS.labels(route, status).observe(seconds)
    asked = {"address": address_of(scope), "method": scope["method"], "route": route}
    log.debug("request", extra={**asked, "status": status, "ms": round(1000 * seconds, 1)})


def _safe_headers(scope: Scope, status: int) -> list[tuple[bytes, bytes]]:
    host = Headers(scope=scope).get("host", "")
    # Safari before 15.4 does not count a page's own socket as 'self'.
    sockets = f" ws://{host} wss://{host}" if _HOST.fullmatch(host) else ""
    lasts = status < 400 and _NAMED_BY_CONTENT.search(scope["path"])
    caching = b"max-age=31536000, immutable" if lasts else b"no-store"
    return [
        (b"content-security-policy", (POLICY + sockets).encode()),
        (b"x-content-type-options", b"nosniff"),
        (b"referrer-policy", b"no-referrer"),
        (b"cache-control", caching),
    ]
