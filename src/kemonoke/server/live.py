"""The socket: it pushes a member's view whenever it changes, and takes their actions."""

import asyncio
import re
from contextlib import suppress
from typing import Final
from urllib.parse import urlsplit

import orjson
from pydantic import ValidationError
from starlette.datastructures import Headers
from starlette.types import Receive, Scope, Send

from kemonoke.core.errors import KemonokeError
from kemonoke.files.stored import described
from kemonoke.server import wire
from kemonoke.server.faults import Fault, log_fault
from kemonoke.server.gate import Caller, Gate
from kemonoke.server.guard import address_of, check_nesting
from kemonoke.server.throttle import TooMany
from kemonoke.table import play
from kemonoke.table.news import News
from kemonoke.table.refusals import Stranger

PATH: Final = re.compile(r"/api/rooms/([^/]+)/live$")
REFUSED: Final = 1008
COME_AGAIN: Final = 1013


class Sockets:
    def __init__(self, gate: Gate) -> None:
        self._gate = gate
        self._settings = gate.rooms.settings
        self._open = 0

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        await receive()
        path, headers = PATH.search(scope["path"]), Headers(scope=scope)
        if path is None or not self._is_our_page(headers):
            return await send({"type": "websocket.close"})
        socket = _Socket(self._gate, receive, send)
        self._open += 1
        try:
            with suppress(OSError):  # The other end has gone.
                await send({"type": "websocket.accept"})
                await self._serve(socket, address_of(scope), path[1], headers)
        finally:
            self._open -= 1
        return None

    async def _serve(self, socket: "_Socket", address: str, code: str, headers: Headers) -> None:
        try:
            if self._open > self._settings.limits.sockets:
                raise TooMany("sockets on this server")
            await socket.serve(await self._gate.caller(address, code, await socket.token(headers)))
        except ConnectionError:
            raise
        except Exception as error:  # noqa: BLE001 (the web server would log its words)
            await socket.refuse(None, error)
            await socket.close(COME_AGAIN if isinstance(error, TooMany) else REFUSED)

    def _is_our_page(self, headers: Headers) -> bool:
        """A program sends no origin; a browser always names the site whose page is calling."""
        ours = (headers.get("host", ""), urlsplit(self._settings.public_url or "").netloc)
        origin = headers.get("origin")
        return origin is None or origin.partition("://")[2].lower() in [
            host.lower() for host in ours if host
        ]


class _Socket:
    def __init__(self, gate: Gate, receive: Receive, send: Send) -> None:
        self._gate = gate
        self._limits = gate.rooms.settings.limits
        self._receive = receive
        self._send = send

    async def token(self, headers: Headers) -> str:
        """A browser cannot set a socket's headers, and a token in the URL would reach logs."""
        scheme, _, token = headers.get("authorization", "").partition(" ")
        if scheme.lower() == "bearer":
            return token
        with suppress(TimeoutError):
            hello = self._parse(await asyncio.wait_for(self._next(), self._limits.stall_seconds))
            if isinstance(hello, wire.Hello):
                return hello.token
        raise Stranger('begin with {"type": "hello", "token": ...}')

    async def serve(self, you: Caller) -> None:
        with you.room.presence.connected(you.member.id):
            tasks = [asyncio.create_task(work(you)) for work in (self._push, self._listen)]
            try:
                await next(asyncio.as_completed(tasks))
            finally:
                for task in tasks:
                    task.cancel()
                await asyncio.gather(*tasks, return_exceptions=True)
        await self.close(COME_AGAIN)

    async def refuse(self, action_id: str | None, error: Exception) -> None:
        if not isinstance(error, KemonokeError):
            log_fault("a socket failed", error)
            error = Fault()
        await self._tell(wire.Refused(action_id, str(error), error.code))

    async def close(self, code: int) -> None:
        with suppress(RuntimeError):  # It has been closed already.
            await self._send({"type": "websocket.close", "code": code})

    async def _push(self, you: Caller) -> None:
        """A slow reader is never queued for: it is sent the latest when it is ready."""
        room, news = you.room, News(you.room.table)
        with room.watch() as changed:
            while room.is_open:
                changed.clear()
                if latest := news.latest_for(you.member):
                    await self._tell(wire.Push(latest))
                await changed.wait()

    async def _listen(self, you: Caller) -> None:
        presence, member = you.room.presence, you.member.id
        while True:
            text, action_id = await self._next(), None
            try:
                presence.seen(member)
                self._gate.requests.spend(you.key)
                message = self._parse(text)
                if isinstance(message, wire.Act):
                    action_id = message.id
                    await you.ask(play.act, message.action, message.id)
                    await self._tell(wire.Done(message.id))
                elif isinstance(message, wire.Ping):
                    await self._tell(wire.Pong(sorted(presence.away())))
            except (ConnectionError, TooMany):
                raise  # A flood is not answered message by message.
            except Exception as error:  # noqa: BLE001 (the socket goes on)
                await self.refuse(action_id, error)

    async def _next(self) -> bytes:
        frame = await self._receive()
        if frame["type"] == "websocket.disconnect":
            raise ConnectionResetError
        return frame.get("bytes") or (frame.get("text") or "").encode()

    def _parse(self, text: bytes) -> wire.Hello | wire.Act | wire.Ping:
        check_nesting(text, self._limits.nesting)
        try:
            return wire.FROM_CLIENT.validate_json(text)
        except ValidationError as error:
            raise KemonokeError(*described(error.errors())) from None

    async def _tell(self, message: object) -> None:
        try:
            await self._send({"type": "websocket.send", "text": orjson.dumps(message).decode()})
        except (OSError, RuntimeError):
            # The second is how uvicorn says that it has closed the socket itself.
            raise ConnectionResetError from None
