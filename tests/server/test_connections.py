"""Connections that never make a request, and the event loop that Windows gets."""

import asyncio
import socket
import struct
from contextlib import ExitStack, suppress
from http.client import HTTPConnection
from urllib.parse import urlsplit

import pytest

from kemonoke.server import web_server, windows
from kemonoke.server.limits import Limits
from kemonoke.server.ops import metrics
from kemonoke.store.sqlite import SqliteStore
from tests.support.servers import is_ready, serving, started, wait_for
from tests.support.sockets import open_socket

UNFINISHED = b"GET /healthz HTTP/1.1\r\nHost: table\r\nX-Slow: "


@pytest.fixture(params=["here", "windows"])
def hasty(request, tmp_path, monkeypatch):
    """A server that waits for one second, on each kind of event loop."""
    monkeypatch.setattr(web_server, "IS_WINDOWS", request.param == "windows")
    monkeypatch.setattr(web_server, "KEEP_ALIVE_SECONDS", 1)
    with serving(tmp_path, limits=Limits(stall_seconds=1)) as url:
        yield url


def connect(url):
    return socket.create_connection(("127.0.0.1", urlsplit(url).port))


def is_closed(connection, sending=b""):
    connection.settimeout(0.1)
    try:
        connection.sendall(sending)
        return connection.recv(1) == b""
    except TimeoutError:
        return False
    except ConnectionError:
        return True


def test_a_connection_that_never_finishes_its_headers_is_closed(hasty):
    with connect(hasty) as silent, connect(hasty) as stalled, connect(hasty) as dripping:
        stalled.sendall(UNFINISHED)
        dripping.sendall(UNFINISHED)
        assert wait_for(lambda: is_closed(dripping, sending=b"a"))
        assert wait_for(lambda: is_closed(silent) and is_closed(stalled))


def test_so_is_one_that_never_finishes_its_second_request(hasty):
    client = HTTPConnection(urlsplit(hasty).netloc)
    client.request("GET", "/healthz")
    assert client.getresponse().read() == b'{"ok":true}'
    with client.sock as connection:
        connection.sendall(UNFINISHED)
        assert wait_for(lambda: is_closed(connection, sending=b"a"))


def test_a_slow_answer_and_a_quiet_socket_outlast_the_deadline(hasty, monkeypatch):
    append = SqliteStore.append

    async def slowly(*arguments):
        await asyncio.sleep(2.5)
        await append(*arguments)

    first, second = started(hasty, "tsumi", 2)
    monkeypatch.setattr(SqliteStore, "append", slowly)
    with open_socket(second) as listening:
        listening.next()
        first.act("end")
        assert listening.next()["room"]["view"]["turn"] == 2


def test_a_silent_connection_to_the_metrics_is_closed(monkeypatch):
    monkeypatch.setattr(metrics, "STALL_SECONDS", 0.2)
    with metrics.served("127.0.0.1", 0) as port, connect(f"//127.0.0.1:{port}") as silent:
        assert wait_for(lambda: is_closed(silent))


@pytest.fixture
def on_windows(tmp_path, monkeypatch):
    monkeypatch.setattr(web_server, "IS_WINDOWS", True)
    monkeypatch.setattr(windows, "MAX_CONNECTIONS", 5)
    with serving(tmp_path, limits=Limits(stall_seconds=60)) as url:
        yield url


def test_the_loop_for_windows_listens_on_after_an_accept_fails(on_windows, monkeypatch):
    accept, failures = socket.socket.accept, [ConnectionResetError()]

    def failing_once(listener):
        if failures:
            raise failures.pop()
        return accept(listener)

    monkeypatch.setattr(socket.socket, "accept", failing_once)
    with connect(on_windows) as hung_up:
        hung_up.setsockopt(socket.SOL_SOCKET, socket.SO_LINGER, struct.pack("ii", 1, 0))
    assert is_ready(on_windows)
    assert failures == []


def test_windows_drops_the_connections_that_its_loop_could_not_watch(on_windows, caplog):
    player, _ = started(on_windows, "tsumi", 2)
    with ExitStack() as stack:
        for _ in range(windows.MAX_CONNECTIONS - 1):  # The players' requests hold the other.
            stack.enter_context(open_socket(player)).next()
        extra = [stack.enter_context(connect(on_windows)) for _ in range(3)]
        assert wait_for(lambda: is_closed(extra[-1]))
        assert caplog.messages.count("connections are being refused") == 1

    def answers_a_new_connection():
        with suppress(ConnectionError), connect(on_windows) as connection:
            connection.sendall(UNFINISHED + b"no\r\n\r\n")
            return connection.recv(100).startswith(b"HTTP/1.1 200")

    assert wait_for(answers_a_new_connection)
