"""uvicorn's WebSocket, with short cuts for reading and writing.

Through ASGI each message costs a task switch and a system call, which together outweigh the game.
"""

import asyncio
from typing import Final

from uvicorn.protocols.websockets.websockets_sansio_impl import WebSocketsSansIOProtocol
from websockets.frames import apply_mask  # type: ignore[attr-defined]

EXTENSION: Final = "kemonoke.line"
RESTARTING: Final = 1012
MAX_UNREAD_BYTES: Final = 2_000_000
MAX_HELD_BYTES: Final = 64_000
MAX_UNHEARD_MESSAGES: Final = 8
# A frame's first byte (RFC 6455, 5.2).
WHOLE_TEXT: Final = 0x81
PONG: Final = 0x8A


class Line(WebSocketsSansIOProtocol):
    stall_seconds: float
    _held = b""
    _dropping: asyncio.TimerHandle | None = None
    _is_between_frames = False

    async def run_asgi(self) -> None:
        self.scope["extensions"][EXTENSION] = {"line": self}
        self._is_between_frames = not self.conn.reader.buffer
        await super().run_asgi()

    def data_received(self, data: bytes) -> None:
        """Nearly all that comes is one short masked text frame, which needs no parser. Once
        anything but that or a pong has come, the parser keeps the rest."""
        is_one_frame = len(data) >= 6 and data[1] == 0x80 + len(data) - 6 < 0xFE
        if (
            self._is_between_frames
            and is_one_frame
            and data[0] == WHOLE_TEXT
            and len(data) <= self.config.ws_max_size
        ):
            self.curr_msg_data_type, self.frames = "text", [apply_mask(data[6:], data[2:6])]
            self.send_receive_event_to_app()
        else:
            self._is_between_frames &= is_one_frame and data[0] == PONG
            super().data_received(data)

    def write(self, text: bytes, *, hold: bool = False) -> None:
        """It never waits. What is held leaves with the next write, in one system call."""
        frames, self._held = b"".join((self._held, _header(len(text)), text)), b""
        if hold and len(frames) < MAX_HELD_BYTES:
            self._held = frames
        elif not self.has_ended:
            self.transport.write(frames)
            if self._dropping and self.transport.get_write_buffer_size() > MAX_UNREAD_BYTES:
                self.transport.abort()

    def hang_up(self, code: int) -> None:
        """From outside the socket's own task, which hears of it after what has come."""
        self.queue.put_nowait({"type": "websocket.disconnect", "code": code})

    @property
    def has_ended(self) -> bool:
        return self.close_sent or self.transport.is_closing()

    def send_receive_event_to_app(self) -> None:
        # uvicorn stops reading after every message; a few may as well wait in its queue.
        was_paused = self.read_paused
        self.read_paused = was_paused or self.queue.qsize() < MAX_UNHEARD_MESSAGES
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
    """Of a whole text frame, as a server sends it."""
    if size < 126:
        return bytes((WHOLE_TEXT, size))
    return b"\x81\x7e" + size.to_bytes(2) if size < 65536 else b"\x81\x7f" + size.to_bytes(8)
