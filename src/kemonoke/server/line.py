"""uvicorn's WebSocket, with a direct way to write to it.

Through ASGI each message costs a task switch and a system call, which together outweigh the game.
"""

import asyncio
from collections.abc import Sequence
from typing import Final

from uvicorn.protocols.websockets.websockets_sansio_impl import WebSocketsSansIOProtocol

EXTENSION: Final = "kemonoke.line"
MOST_UNREAD_BYTES: Final = 2_000_000
MOST_UNHEARD_MESSAGES: Final = 8


class Line(WebSocketsSansIOProtocol):
    stall_seconds: float
    _dropping: asyncio.TimerHandle | None = None

    async def run_asgi(self) -> None:
        self.scope["extensions"][EXTENSION] = {"line": self}
        await super().run_asgi()

    def write(self, texts: Sequence[bytes]) -> None:
        """It never waits, so a slow reader holds nobody up."""
        if not self.close_sent and not self.transport.is_closing():
            self.transport.write(b"".join([_frame(text) for text in texts]))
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


def _frame(text: bytes) -> bytes:
    """A whole text frame, as a server sends it (RFC 6455, 5.2)."""
    size = len(text)
    if size < 126:
        return bytes((0x81, size)) + text
    return (
        b"\x81\x7e" + size.to_bytes(2) if size < 65536 else b"\x81\x7f" + size.to_bytes(8)
    ) + text
