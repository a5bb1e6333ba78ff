"""One open socket, over ASGI. Sending never waits, so a slow client cannot hold up its room."""

import asyncio
from contextlib import suppress
from enum import IntEnum
from typing import Final

import orjson
from starlette.types import Receive, Send

from kemonoke.server.websocket.protocol import ServerMessage

MAX_UNSENT_BYTES: Final = 2_000_000


class CloseCode(IntEnum):
    REFUSED = 1008
    RESTARTING = 1012
    TRY_AGAIN = 1013


class Closed(Exception):
    """The connection has ended, or is ending."""


class Connection:
    def __init__(self, receive: Receive, send: Send, stall_seconds: float) -> None:
        self._receive = receive
        self._send = send
        self._stall_seconds = stall_seconds
        self._outbox: list[bytes] = []
        self._unsent_bytes = 0
        self._sender: asyncio.Task[None] | None = None
        self._receiving: asyncio.Timeout | None = None
        self._close_code: CloseCode | None = None
        self._is_dropped = False

    async def receive(self, seconds: float | None = None) -> bytes:
        """The next message. Raises Closed, or TimeoutError after so many seconds."""
        try:
            if self._close_code is None:
                async with asyncio.timeout(seconds) as self._receiving:
                    frame = await self._receive()
                if frame["type"] == "websocket.receive":
                    return frame.get("bytes") or (frame.get("text") or "").encode()
        except TimeoutError:
            if self._close_code is None:
                raise
        finally:
            self._receiving = None
        raise Closed

    def send(self, message: ServerMessage) -> None:
        if self._unsent_bytes > MAX_UNSENT_BYTES:
            self._drop()
        if not self._is_dropped:
            self._outbox.append(text := orjson.dumps(message))
            self._unsent_bytes += len(text)
            self._sender = self._sender or asyncio.create_task(self._send_outbox())

    def close(self, code: CloseCode) -> None:
        """Makes `receive` raise Closed. A message that is being handled is still answered."""
        if self._close_code is None:
            self._close_code = code
            if self._receiving and not self._receiving.expired():
                self._receiving.reschedule(0)

    async def finish(self) -> None:
        """Sends what is left, and then the closing frame."""
        if self._sender:
            await self._sender
        if self._close_code and not self._is_dropped:
            with suppress(OSError, RuntimeError):
                async with asyncio.timeout(self._stall_seconds):
                    await self._send({"type": "websocket.close", "code": self._close_code})

    async def _send_outbox(self) -> None:
        try:
            while batch := self._outbox:
                self._outbox = []
                async with asyncio.timeout(self._stall_seconds):
                    for text in batch:
                        await self._send({"type": "websocket.send", "text": text.decode()})
                        self._unsent_bytes -= len(text)
        except (OSError, RuntimeError):  # The client has gone, or has stopped reading.
            self._drop()
        self._sender = None

    def _drop(self) -> None:
        """Ends it with no closing frame, which would queue behind what the client has not read."""
        self._is_dropped, self._outbox = True, []
        self.close(CloseCode.TRY_AGAIN)
