"""The socket: it pushes a member's view whenever it changes, and takes their actions."""

import asyncio
import re
from contextlib import suppress
from functools import partial
from typing import Final, NoReturn
from urllib.parse import urlsplit

import orjson
from pydantic import ValidationError
from starlette.datastructures import Headers
from starlette.types import Message, Receive, Scope, Send

from kemonoke.core.errors import (
    IllegalAction,
    KemonokeError,
    RateLimited,
    Unauthenticated,
    WrongState,
)
from kemonoke.formats.stored_json import described
from kemonoke.rooms.requests import play
from kemonoke.rooms.snapshot_diff import News
from kemonoke.server.access import Caller, Gate
from kemonoke.server.http import schemas
from kemonoke.server.http.middleware import address_of, check_nesting
from kemonoke.server.ops import metrics
from kemonoke.server.ops.faults import Fault, log_fault
from kemonoke.server.websocket.line import EXTENSION, RESTARTING, Line
from kemonoke.store.store import StoreUnavailable

PATH: Final = re.compile(r"/api/rooms/([^/]+)/live$")
REFUSED: Final = 1008
COME_AGAIN: Final = 1013


class Sockets:
    def __init__(self, gate: Gate) -> None:
        self._gate = gate
        self._settings = gate.rooms.settings
        self._open = 0
        metrics.SOCKETS.set_function(lambda: self._open)

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        await receive()
        path, headers = PATH.search(scope["path"]), Headers(scope=scope)
        closing: Message = {"type": "websocket.close"}
        with suppress(OSError, RuntimeError):  # The other end has gone, or uvicorn has hung up.
            if path and self._is_our_page(headers):
                await send({"type": "websocket.accept"})
                line = scope["extensions"][EXTENSION]["line"]
                socket = _Socket(self._gate, receive, line)
                closing["code"] = await self._serve(socket, address_of(scope), path[1], headers)
            await send(closing)

    async def _serve(self, socket: "_Socket", address: str, code: str, headers: Headers) -> int:
        """Returns the code to close with."""
        self._open += 1
        try:
            if self._open > self._settings.limits.sockets:
                raise RateLimited("sockets on this server")
            await socket.serve(await self._gate.caller(address, code, await socket.token(headers)))
        except _HungUp as end:
            return end.code
        except Exception as error:  # noqa: BLE001 (the web server would log its words)
            socket.refuse(None, error)
            return COME_AGAIN if isinstance(error, RateLimited | StoreUnavailable) else REFUSED
        finally:
            self._open -= 1

    def _is_our_page(self, headers: Headers) -> bool:
        """A program sends no origin; a browser always names the site whose page is calling."""
        ours = (headers.get("host", ""), urlsplit(self._settings.public_url or "").netloc)
        origin = headers.get("origin")
        return origin is None or origin.partition("://")[2].lower() in [
            host.lower() for host in ours if host
        ]


class _HungUp(Exception):
    def __init__(self, code: int) -> None:
        self.code = code if code in (REFUSED, RESTARTING) else COME_AGAIN


class _Socket:
    def __init__(self, gate: Gate, receive: Receive, line: Line) -> None:
        self._gate = gate
        self._limits = gate.rooms.settings.limits
        self._receive = receive
        self._line = line
        self._hints = self._brief = False
        self._is_acting = False
        """An answer is on its way, which a push may as well leave with."""

    async def token(self, headers: Headers) -> str:
        """A browser cannot set a socket's headers, and a token in the URL would reach logs."""
        scheme, _, token = headers.get("authorization", "").partition(" ")
        if scheme.lower() == "bearer":
            return token
        with suppress(TimeoutError):
            hello = self._parse(await asyncio.wait_for(self._next(), self._limits.stall_seconds))
            if isinstance(hello, schemas.Hello):
                self._hints, self._brief = hello.hints, hello.brief
                return hello.token
        raise Unauthenticated('begin with {"type": "hello", "token": ...}')

    async def serve(self, you: Caller) -> NoReturn:
        room, member = you.room, you.member.id
        push = partial(self._push, you, News(room.table, hints=self._hints, brief=self._brief))
        with room.presence.connected(member):
            room.listeners.add(push)
            try:
                push()
                while True:
                    text = await self._next()
                    room.presence.seen(member)
                    self._gate.requests.spend(you.key)  # A flood ends the socket.
                    await self._answer(you, text)
            finally:
                room.listeners.discard(push)

    def refuse(self, action_id: str | None, error: Exception) -> None:
        if not isinstance(error, KemonokeError):
            log_fault("a socket failed", error)
            error = Fault()
        metrics.REFUSALS.labels(error.code).inc()
        self._tell(schemas.Refused(action_id, str(error), error.code))

    def _push(self, you: Caller, news: News) -> None:
        try:
            if not you.room.is_open:
                self._line.hang_up(COME_AGAIN)
            elif latest := news.latest_for(you.member):
                self._line.write(latest, hold=self._is_acting)
        except Exception as error:  # noqa: BLE001 (the room's other sockets go on)
            self.refuse(None, error)
            self._line.hang_up(REFUSED)

    async def _answer(self, you: Caller, text: bytes) -> None:
        action_id = None
        try:
            message = self._parse(text)
            if isinstance(message, schemas.Act):
                action_id, self._is_acting = message.id, True
                await _act(you, message)
                self._tell(schemas.Done(message.id))
            elif isinstance(message, schemas.Ping):
                self._tell(schemas.Pong(sorted(you.room.presence.away())))
        except Exception as error:  # noqa: BLE001 (the socket goes on)
            self.refuse(action_id, error)
        self._is_acting = False

    async def _next(self) -> bytes:
        frame = await self._receive()
        if frame["type"] == "websocket.disconnect":
            raise _HungUp(frame["code"])
        return frame.get("bytes") or (frame.get("text") or "").encode()

    def _parse(self, text: bytes) -> schemas.Hello | schemas.Act | schemas.Ping:
        check_nesting(text, self._limits.nesting)
        try:
            return schemas.FROM_CLIENT.validate_json(text)
        except ValidationError as error:
            raise KemonokeError(*described(error.errors())) from None

    def _tell(self, message: object) -> None:
        self._line.write(orjson.dumps(message))


async def _act(you: Caller, message: schemas.Act) -> None:
    try:
        await you.ask(play.act, message.action, message.id)
    except (IllegalAction, WrongState):
        # The player may have heard from another server what this one has yet to hear.
        if not await you.room.refresh():
            raise
        await you.ask(play.act, message.action, message.id)
