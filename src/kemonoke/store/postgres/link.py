"""Connections to PostgreSQL. A pool would wait and back off, where players need a quick answer."""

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
        # Its own words would repeat the URL, and so perhaps a password.
        raise KemonokeError(
            "--database: that is no URL like postgresql://USER:PASSWORD@HOST:PORT/NAME"
        ) from None
    return make_conninfo(**given)


@contextmanager
def connected(details: str) -> Iterator[psycopg.Connection[Any]]:
    """For a command's work, which may wait."""
    try:
        with psycopg.connect(details, autocommit=True) as database:
            database.execute(_SESSION)
            yield database
    except psycopg.Error as error:
        raise KemonokeError(f"cannot use the PostgreSQL database: {_cause(error)}") from None


class Link:
    """One connection, made when it is first needed and again after it breaks."""

    _countdown: asyncio.TimerHandle

    def __init__(self, details: str, seconds: int, lookout: "Link | None" = None) -> None:
        """While its `lookout` is out of touch it does not try, so that nothing queues up."""
        self._details = details
        self._seconds = seconds
        self._lookout = lookout
        self._is_lost = False
        self._lock = asyncio.Lock()
        self._connection: psycopg.AsyncConnection[Any] | None = None
        self._wire: socket.socket | None = None

    async def run(self, statement: str, values: Sequence[object]) -> psycopg.AsyncCursor[Any]:
        async with self._lock:
            if self._lookout and self._lookout._is_lost:
                raise StoreUnavailable(DOWN)
            connection = await self._open()
            with self._watched():
                return await connection.execute(statement, values)

    async def listen(
        self, channel: str, begun: Callable[[], None], heard: Callable[[str], None]
    ) -> NoReturn:
        try:
            connection = await self._open()
            with self._watched():
                await connection.execute(f"LISTEN {channel}")
            self._is_lost = False
            begun()
            while True:
                with self._watched():
                    async for notice in connection.notifies(timeout=HEARTBEAT_SECONDS):
                        heard(notice.payload)
                    await connection.execute("")
        except StoreUnavailable:
            self._is_lost = True
            raise
        finally:
            self.close()

    def close(self) -> None:
        if self._connection and self._wire:
            self._connection.pgconn.finish()
            self._wire.close()
        self._connection = self._wire = None

    async def _open(self) -> psycopg.AsyncConnection[Any]:
        if self._connection is None or self._connection.closed or self._has_been_hung_up_on():
            self.close()
            with self._watched():
                made = await psycopg.AsyncConnection.connect(self._details, autocommit=True)
            self._connection, self._wire = made, socket.socket(fileno=os.dup(made.fileno()))
            with self._watched():
                await made.execute(_SESSION)
        return self._connection

    def _has_been_hung_up_on(self) -> bool:
        """An idle connection is sent nothing but its end."""
        try:
            return (
                not self._wire
                or self._wire.recv(1, socket.MSG_PEEK | socket.MSG_DONTWAIT) is not None
            )
        except OSError as error:
            return not isinstance(error, BlockingIOError)

    @contextmanager
    def _watched(self) -> Iterator[None]:
        """Cuts the wire if the answer is late. Cancelling would wait on the same silent host."""
        self._count_down(self._seconds)
        try:
            yield
        except psycopg.Error as error:
            if self._connection and not self._connection.closed and error.sqlstate:
                raise StoreUnavailable(f"{_cause(error)}; try again") from None
            self.close()
            # The cause may name hosts and users, so it is for the log alone.
            raise StoreUnavailable(DOWN) from ConnectionError(_cause(error))
        finally:
            self._countdown.cancel()

    def _count_down(self, seconds: int) -> None:
        """A second at a time, so that a stall of this process is not blamed on the database."""
        if seconds:
            loop = asyncio.get_running_loop()
            self._countdown = loop.call_later(1, self._count_down, seconds - 1)
        elif self._wire:
            with suppress(OSError):
                self._wire.shutdown(socket.SHUT_RDWR)


def _cause(error: psycopg.Error) -> str:
    """The first line: the others may quote a row."""
    return " ".join(str(error).partition("\n")[0].split())
