"""What holds for every HTTP request: a bounded body, safe headers, and one form of refusal."""

import asyncio
import re
import time
from contextlib import suppress
from dataclasses import asdict
from ipaddress import IPv6Address, IPv6Network
from itertools import accumulate

from starlette.datastructures import Headers
from starlette.responses import JSONResponse
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from kemonoke.core.errors import (
    Forbidden,
    IllegalAction,
    KemonokeError,
    NotFound,
    RateLimited,
    Unauthenticated,
    WrongState,
)
from kemonoke.server.ops import metrics
from kemonoke.server.ops.faults import Fault, log_fault
from kemonoke.server.ops.logs import log
from kemonoke.server.settings import Limits
from kemonoke.store.store import Damaged, StoreUnavailable


class TooLarge(KemonokeError):
    code = "too-large"


class TooSlow(KemonokeError):
    code = "too-slow"


STATUSES = {
    Unauthenticated: 401,
    Forbidden: 403,
    NotFound: 404,
    TooSlow: 408,
    WrongState: 409,
    IllegalAction: 409,
    Damaged: 410,
    TooLarge: 413,
    RateLimited: 429,
    Fault: 500,
    StoreUnavailable: 503,
    KemonokeError: 422,
}
POLICY = (
    "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self' data:; "
    "base-uri 'none'; form-action 'none'; frame-ancestors 'none'; connect-src 'self'"
)
_UPLOAD = re.compile(r"/api/sets/(file|[^/]+/(file|pictures))$")
_NAMED_BY_CONTENT = re.compile("/assets/|/api/pictures/")
_HOST = re.compile(r"[A-Za-z0-9.-]+(:\d+)?")
# A string need not be closed to match, so that no quote is tried twice.
_STRINGS_AND_BRACKETS = re.compile(rb'"(?:[^"\\]|\\.)*+"?|([\[\]{}])', re.DOTALL)


def address_of(scope: Scope) -> str:
    """One IPv6 home has a whole /64 to choose from, so that counts as one address."""
    address = str(scope["client"][0]) if scope.get("client") else ""
    if ":" in address:
        with suppress(ValueError):
            return str(IPv6Address(address).ipv4_mapped or IPv6Network((address, 64), strict=False))
    return address


def refusal(error: KemonokeError) -> JSONResponse:
    status = next(status for kind, status in STATUSES.items() if isinstance(error, kind))
    metrics.REFUSALS.labels(error.code).inc()
    headers = {"WWW-Authenticate": "Bearer"} if status == 401 else {}
    if isinstance(error, RateLimited):
        headers["Retry-After"] = str(error.seconds)
    body: dict[str, object] = {"error": str(error), "code": error.code}
    if any(message.ja != message.en for message in error.messages):
        body["problems"] = list(map(asdict, error.messages))
    return JSONResponse(body, status, headers)


def check_nesting(text: bytes, most: int) -> None:
    if text.count(b"[") + text.count(b"{") > most:
        brackets = filter(None, _STRINGS_AND_BRACKETS.findall(text))
        if max(accumulate(1 if each in b"[{" else -1 for each in brackets), default=0) > most:
            raise KemonokeError(f"JSON may be nested at most {most} deep", code="too-deep")


class Guard:
    def __init__(self, app: ASGIApp, limits: Limits) -> None:
        self._app = app
        self._limits = limits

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
                _note(scope, message["status"], time.monotonic() - began)
            await send(message)

        async def receive_again() -> Message:
            return unread.pop() if unread else await receive()

        try:
            unread = [{"type": "http.request", "body": await self._body(scope, receive)}]
            await self._app(scope, receive_again, send_safely)
        except Exception as error:  # noqa: BLE001 (the web server would log its words)
            if not isinstance(error, KemonokeError):
                log_fault("a request failed", error)
            if not answered:
                answer = refusal(error if isinstance(error, KemonokeError) else Fault())
                await answer(scope, receive, send_safely)
        return None

    async def _body(self, scope: Scope, receive: Receive) -> bytes:
        limits, body, more = self._limits, bytearray(), True
        is_record = scope["path"].endswith(("/api/replays", "/api/reviews"))
        most = limits.record_bytes if is_record else limits.body_bytes
        if is_upload := _UPLOAD.search(scope["path"]):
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


def _note(scope: Scope, status: int, seconds: float) -> None:
    """By the route's pattern, since a path holds the code that lets anyone into a room."""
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
