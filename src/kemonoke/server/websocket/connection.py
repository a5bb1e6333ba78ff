"""One open socket, over ASGI. Sending never waits, so a slow client cannot hold up its room."""

import asyncio
from collections.abc import Awaitable
from contextlib import suppress
from enum import IntEnum
from typing import Final, cast

from starlette.types import Receive, Send

from kemonoke.server.json_encoding import encode_push
from kemonoke.server.websocket import eager
from kemonoke.server.websocket.protocol import ServerMessage

MAX_BACKLOG_CHARACTERS: Final = 2_000_000


class CloseCode(IntEnum):
    REFUSED = 1008
    RESTARTING = 1012
    TRY_AGAIN = 1013


class Closed(Exception):
    """The connection has ended, or is ending."""


class Connection:
    """It must be made in the task that will receive from it."""

    def __init__(self, receive: Receive, send: Send, stall_seconds: float) -> None:
        self._receive = receive
        self._send = send
        self._stall_seconds = stall_seconds
        self._receiver = cast(asyncio.Task[None], asyncio.current_task())
        self._is_receiving = False
        self._sender: asyncio.Task[None] | None = None
        """There is one only while the client is behind with its reading."""
        self._backlog: list[str] = []
        self._backlog_size = 0
        self._close_code: CloseCode | None = None
        self._is_dropped = False

    async def receive(self) -> bytes:
        """The next message. Raises Closed."""
        if self._close_code is not None:
            raise Closed
        self._is_receiving = True
        try:
            frame = await self._receive()
        except asyncio.CancelledError:
            if self._close_code is None or self._receiver.uncancel():
                raise
            raise Closed from None
        finally:
            self._is_receiving = False
        if frame["type"] != "websocket.receive":
            raise Closed
        return frame.get("bytes") or (frame.get("text") or "").encode()

    def send(self, message: ServerMessage) -> None:
        if self._is_dropped:
            return
        text = encode_push(message).decode()
        if self._sender:
            self._backlog.append(text)
            self._backlog_size += len(text)
            if self._backlog_size > MAX_BACKLOG_CHARACTERS:
                self._drop()
            return
        try:
            if rest := eager.begin(self._send({"type": "websocket.send", "text": text})):
                self._sender = asyncio.create_task(self._send_backlog(after=rest))
        except (OSError, RuntimeError):  # The client has gone.
            self._drop()

    def close(self, code: CloseCode) -> None:
        """Makes `receive` raise Closed. A message that is being handled is still answered."""
        if self._close_code is None:
            self._close_code = code
            if self._is_receiving:
                self._receiver.cancel()

    async def finish(self) -> None:
        """Sends what is left, and then the closing frame."""
        if self._sender:
            await self._sender
        if self._close_code and not self._is_dropped:
            with suppress(OSError, RuntimeError):
                async with asyncio.timeout(self._stall_seconds):
                    await self._send({"type": "websocket.close", "code": self._close_code})

    async def _send_backlog(self, after: Awaitable[None]) -> None:
        try:
            async with asyncio.timeout(self._stall_seconds):
                await after
            while batch := self._backlog:
                self._backlog = []
                async with asyncio.timeout(self._stall_seconds):
                    for text in batch:
                        await self._send({"type": "websocket.send", "text": text})
                        self._backlog_size -= len(text)
        except (OSError, RuntimeError):  # The client has gone, or has stopped reading.
            self._drop()
        self._sender = None

    def _drop(self) -> None:
        """Ends it with no closing frame, which would queue behind what the client has not read."""
        self._is_dropped, self._backlog = True, []
        self.close(CloseCode.TRY_AGAIN)
