"""The event loop for Windows, and the limit on connections that comes with it.

Python's usual loop there closes the listener for good if a client hangs up while it is being
accepted (python/cpython#93821). The selector loop goes on listening, but it fails if it has to
watch more than 512 sockets.
"""

import asyncio
from typing import Final

from kemonoke.server.ops.logs import log

LOOP: Final = "asyncio:SelectorEventLoop"
MAX_CONNECTIONS: Final = 500


class ConnectionLimit:
    """Drops each connection beyond `MAX_CONNECTIONS`."""

    def __init__(self) -> None:
        self._transports: list[asyncio.Transport] = []
        self._was_full = False

    def watch(self, transport: asyncio.Transport) -> None:
        self._transports = list(filter(_is_watched, self._transports))
        is_full = len(self._transports) >= MAX_CONNECTIONS
        if is_full:
            transport.abort()
        else:
            self._transports.append(transport)
        if is_full and not self._was_full:
            log.warning("connections are being refused", extra={"limit": MAX_CONNECTIONS})
        self._was_full = is_full


def _is_watched(transport: asyncio.Transport) -> bool:
    return not transport.is_closing() or transport.get_write_buffer_size() > 0
