"""Connections to PostgreSQL that fail fast.

A connection pool would wait and retry while the database is down, but players need an answer.
"""

import asyncio
import os
import socket
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager, suppress
from typing import Any, Final, NoReturn

import psycopg
from psycopg.conninfo import conninfo_to_dict, make_conninfo

from kemonoke.core.errors import KemonokeError
from kemonoke.store.store import StoreUnavailable

HEARTBEAT_SECONDS: Final = 1
DOWN: Final = "the database is not answering; try again"

_DEFAULTS: Final = {"connect_timeout": 3, "application_name": "kemonoke"}
_SESSION: Final = """
    SET search_path = kemonoke;
    SET lock_timeout = '2s';
    SET default_transaction_isolation = 'read committed';
    SET jit = off;
    SELECT set_config('synchronous_commit', 'on', false)
    WHERE current_setting('synchronous_commit') = 'off'"""


def connection_details(url: str) -> str:
    try:
        given: dict[str, Any] = _DEFAULTS | conninfo_to_dict(url) | {"client_encoding": "utf8"}
    except (psycopg.Error, ValueError):
        # psycopg's message would repeat the URL, and so perhaps a password.
        raise KemonokeError(
            "--database: that is no URL like postgresql://USER:PASSWORD@HOST:PORT/NAME"
        ) from None
    return make_conninfo(**given)


@contextmanager
def connected(details: str) -> Iterator[psycopg.Connection[Any]]:
    """A blocking connection, for commands and migrations."""
    try:
        with psycopg.connect(details, autocommit=True) as database:
            database.execute(_SESSION)
            yield database
    except psycopg.Error as error:
        raise KemonokeError(f"cannot use the PostgreSQL database: {_cause(error)}") from None


class Connection:
    """One connection, made when it is first needed and again after it breaks."""

    _countdown: asyncio.TimerHandle

    def __init__(self, details: str, seconds: int, listener: "Connection | None" = None) -> None:
        """It refuses every statement while `listener` has lost the database, so none queue up."""
        self._details = details
        self._seconds = seconds
        self._listener = listener
        self.is_lost = False
        self._lock = asyncio.Lock()
        self._psycopg: psycopg.AsyncConnection[Any] | None = None
        self._socket: socket.socket | None = None

    async def run(self, statement: str, values: Sequence[object]) -> psycopg.AsyncCursor[Any]:
        async with self._lock:
            if self._listener and self._listener.is_lost:
                raise StoreUnavailable(DOWN)
            connection = await self._open()
            with self._time_limited():
                return await connection.execute(statement, values)

    async def listen(
        self, channel: str, on_listening: Callable[[], None], on_notice: Callable[[str], None]
    ) -> NoReturn:
        try:
            connection = await self._open()
            with self._time_limited():
                await connection.execute(f"LISTEN {channel}")
            self.is_lost = False
            on_listening()
            while True:
                with self._time_limited():
                    async for notice in connection.notifies(timeout=HEARTBEAT_SECONDS):
                        on_notice(notice.payload)
                    await connection.execute("")
        except StoreUnavailable:
            self.is_lost = True
            raise
        finally:
            self.close()

    def close(self) -> None:
        if self._psycopg and self._socket:
            self._psycopg.pgconn.finish()
            self._socket.close()
        self._psycopg = self._socket = None

    async def _open(self) -> psycopg.AsyncConnection[Any]:
        if self._psycopg is None or self._psycopg.closed or self._is_closed_by_server():
            self.close()
            with self._time_limited():
                made = await psycopg.AsyncConnection.connect(self._details, autocommit=True)
            self._psycopg, self._socket = made, socket.socket(fileno=os.dup(made.fileno()))
            with self._time_limited():
                await made.execute(_SESSION)
        return self._psycopg

    def _is_closed_by_server(self) -> bool:
        """The server sends an idle connection nothing, unless it is closing it."""
        try:
            return (
                not self._socket
                or self._socket.recv(1, socket.MSG_PEEK | socket.MSG_DONTWAIT) is not None
            )
        except OSError as error:
            return not isinstance(error, BlockingIOError)

    @contextmanager
    def _time_limited(self) -> Iterator[None]:
        """Shuts the socket if the answer is late. A cancel request would hang on the same host."""
        self._count_down(self._seconds)
        try:
            yield
        except psycopg.Error as error:
            if self._psycopg and not self._psycopg.closed and error.sqlstate:
                raise StoreUnavailable(f"{_cause(error)}; try again") from None
            self.close()
            # The cause may name hosts and users, so it is for the log alone.
            raise StoreUnavailable(DOWN) from ConnectionError(_cause(error))
        finally:
            self._countdown.cancel()

    def _count_down(self, seconds: int) -> None:
        """Counts one second at a time, so that a stall of this process uses up only one."""
        if seconds:
            loop = asyncio.get_running_loop()
            self._countdown = loop.call_later(1, self._count_down, seconds - 1)
        elif self._socket:
            with suppress(OSError):
                self._socket.shutdown(socket.SHUT_RDWR)


def _cause(error: psycopg.Error) -> str:
    """Only its first line, since the others may quote a row."""
    return " ".join(str(error).partition("\n")[0].split())
