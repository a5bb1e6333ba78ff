"""uvicorn's WebSocket, with a direct way to write to it.

Through ASGI each message costs a task switch and a system call, which together outweigh the game.
"""

import asyncio
from typing import Final

from uvicorn.protocols.websockets.websockets_sansio_impl import WebSocketsSansIOProtocol

EXTENSION: Final = "kemonoke.line"
MOST_UNREAD_BYTES: Final = 2_000_000
MOST_UNHEARD_MESSAGES: Final = 8


class Line(WebSocketsSansIOProtocol):
    stall_seconds: float
    _unsent: tuple[bytes, ...] = ()
    _dropping: asyncio.TimerHandle | None = None

    async def run_asgi(self) -> None:
        self.scope["extensions"][EXTENSION] = {"line": self}
        await super().run_asgi()

    def write(self, text: bytes) -> None:
        """It never waits. What one turn of the loop writes leaves together, in one system call."""
        if not self._unsent:
            self.loop.call_soon(self.flush)
        self._unsent += (_header(len(text)), text)

    def flush(self) -> None:
        frames, self._unsent = self._unsent, ()
        if frames and not self.close_sent and not self.transport.is_closing():
            self.transport.write(b"".join(frames))
            if self._dropping and self.transport.get_write_buffer_size() > MOST_UNREAD_BYTES:
                self.transport.abort()

    def hang_up(self, code: int) -> None:
        """From outside the socket's own task, which then hears a disconnect."""
        self.queue.put_nowait({"type": "websocket.disconnect", "code": code})

    def send_receive_event_to_app(self) -> None:
        # uvicorn stops reading after every message; a few may as well wait in its queue.
        was_paused = self.read_paused
        self.read_paused = was_paused or self.queue.qsize() < MOST_UNHEARD_MESSAGES
        pretending = self.read_paused and not was_paused
        super().send_receive_event_to_app()
        if pretending:
            self.read_paused = False

    def pause_writing(self) -> None:
        """Drops a client that has stopped reading. Closing would wait for it to read the rest."""
        super().pause_writing()
        self._dropping = self.loop.call_later(self.stall_seconds, self.transport.abort)

    def resume_writing(self) -> None:
        super().resume_writing()
        if self._dropping:
            self._dropping.cancel()
            self._dropping = None


def line_protocol(stall_seconds: float) -> type[Line]:
    return type("Line", (Line,), {"stall_seconds": stall_seconds})


def _header(size: int) -> bytes:
    """Of a whole text frame, as a server sends it (RFC 6455, 5.2)."""
    if size < 126:
        return bytes((0x81, size))
    return b"\x81\x7e" + size.to_bytes(2) if size < 65536 else b"\x81\x7f" + size.to_bytes(8)
