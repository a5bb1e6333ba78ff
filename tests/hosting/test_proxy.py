"""The files in deploy/, behind a real nginx that ends TLS and serves under /games/."""

import os
import sys
from contextlib import ExitStack, contextmanager
from functools import partial
from http.server import HTTPServer, SimpleHTTPRequestHandler
from threading import Thread

import httpx
import pytest

from kemonoke.server.http.middleware import address_of
from kemonoke.server.limits import Limits
from tests.support.nginx import running_nginx, unit_command
from tests.support.phones import HOST, Phone
from tests.support.postgres import free_port
from tests.support.servers import (
    KEMONOKE,
    Player,
    address_printed_by,
    launched,
    serving,
    started,
)
from tests.support.sockets import open_socket

pytestmark = pytest.mark.skipif(sys.platform != "linux", reason="it needs all of 127.0.0.0/8")


class Site:
    """Servers started as the service file would, and nginx in front of them."""

    def __init__(self, stack, folder, settings_file, count, by_room=True, **changes):
        self._stack, port = stack, free_port()
        self.url = f"https://127.0.0.1:{port}/games"
        self.public_url = f"https://{HOST}:{port}/games/"
        self._unit = unit_command(settings_file, KEMONOKE, PUBLIC_URL=self.public_url, **changes)
        self.servers = [self.start() for _ in range(count)]
        self.addresses = [address_printed_by(server) for server in self.servers]
        self.trust = stack.enter_context(running_nginx(folder, port, self.addresses, by_room))

    def start(self, *flags):
        command, settings = self._unit
        return self._stack.enter_context(launched([*command, *flags], env=os.environ | settings))

    def restart(self, number):
        self.servers[number] = self.start("--port", self.addresses[number].rpartition(":")[2])
        address_printed_by(self.servers[number])


@pytest.fixture
def site(needs_nginx, tmp_path, monkeypatch):
    def make(*set_up, **changes):
        made = Site(stack, tmp_path, *set_up, **changes)
        client = httpx.Client(trust_env=False, timeout=30, verify=made.trust)
        monkeypatch.setattr(Player, "http", stack.enter_context(client))
        return made

    with ExitStack() as stack:
        yield make


def test_one_server_serves_pages_sockets_and_large_uploads(site, tmp_path):
    one = site("one-server.env", 1, DATA=tmp_path / "data")
    first, second = started(one.url, "tsumi", 2)
    assert first.do("", method="GET")["link"] == f"{one.public_url}?room={first.room}"
    with open_socket(
        second, ssl=one.trust, origin=one.public_url.removesuffix("/games/")
    ) as socket:
        socket.next()
        first.act("end")
        assert socket.next()["room"]["view"]["turn"] == 2
    moved = Player.http.get(f"{one.url}?room={first.room}", follow_redirects=True)
    assert (moved.status_code, moved.url) == (200, f"{one.url}/?room={first.room}")
    assert Player.http.post(f"{one.url}/api/sets/file", content=bytes(2_000_000)).json()["error"]


def test_two_phones_play_through_two_servers_and_on_when_one_is_killed(site, database, browser):
    several = site("several-servers.env", 2, False, DATABASE=database)
    aoi, ben = (Phone(browser, several.url) for _ in range(2))
    code = aoi.open_room("tsumi", "Aoi")
    aoi.page.wait_for_function("document.querySelector('.invitation img').naturalWidth > 0")
    ben.join(code, "Ben")
    aoi.sees("Ben", ".members")
    aoi.page.tap(".dock .primary")
    ben.page.wait_for_selector(".board")
    several.servers[0].kill()
    for speaker, hearer, words in ((aoi, ben, "Still there?"), (ben, aoi, "Still here")):
        speaker.chat(words)
        hearer.page.tap(".top .tool:nth-of-type(3)")
        hearer.sees(words, ".messages")
        hearer.close_dialog()
    assert aoi.faults == ben.faults == []


def test_servers_are_replaced_one_at_a_time_and_no_request_fails(site, database):
    several = site("several-servers.env", 2, DATABASE=database)
    rooms = [started(several.url, "tsumi", 2, turn_limit=10_000) for _ in range(4)]
    turns = 0

    def play_while(condition):
        nonlocal turns
        while condition():
            for players in rooms:
                players[turns % 2].act("end")
            turns += 1

    for number, server in enumerate(list(several.servers)):
        server.terminate()
        play_while(lambda server=server: server.poll() is None)
        assert server.returncode == 0
        several.restart(number)
    assert {players[0].view()["view"]["turn"] for players in rooms} == {turns + 1} != {1}


def test_a_script_that_only_one_version_has_is_found(needs_nginx, tmp_path, url):
    (tmp_path / "assets").mkdir()
    (tmp_path / "assets" / "older.js").write_text("older")
    files, port = partial(SimpleHTTPRequestHandler, directory=tmp_path), free_port()
    with HTTPServer(("127.0.0.1", 0), files) as older:
        Thread(target=older.serve_forever, daemon=True).start()
        both = [url, f"http://127.0.0.1:{older.server_port}"]
        with running_nginx(tmp_path, port, both) as trust, visitor("127.0.0.1", trust) as client:
            script = f"https://127.0.0.1:{port}/games/assets/older.js"
            assert [client.get(script).text for _ in range(4)] == ["older"] * 4
        older.shutdown()


@contextmanager
def visitor(address, trust=True):
    transport = httpx.HTTPTransport(local_address=address, verify=trust)
    with httpx.Client(transport=transport, trust_env=False) as client:
        yield client


def guesses_allowed(client, url):
    """Each claims to come from somewhere new."""
    forged = ({"X-Forwarded-For": f"198.51.100.{number}"} for number in range(20))
    answers = (client.get(f"{url}/api/rooms/CCCCCC", headers=headers) for headers in forged)
    return [answer.status_code for answer in answers].count(404)


def test_an_address_is_taken_from_the_trusted_proxy_and_from_nobody_else(needs_nginx, tmp_path):
    port, limits = free_port(), Limits(wrong_codes_a_minute=1)
    with (
        serving(tmp_path, limits=limits, trusted_proxies=("127.0.0.1/32",)) as url,
        running_nginx(tmp_path, port, [url]) as trust,
    ):
        for address in ("127.0.0.2", "127.0.0.3"):
            with visitor(address, trust) as client:
                assert guesses_allowed(client, f"https://127.0.0.1:{port}/games") == 5
        with visitor("127.0.0.4") as client:
            assert guesses_allowed(client, url) == 5
    with serving(tmp_path, limits=limits) as url:
        assert guesses_allowed(Player.http, url) == 5


def test_an_ipv6_home_counts_as_one_address():
    given = ["2001:db8::1", "2001:db8::2", "2001:db8:0:1::1", "::ffff:192.0.2.1", "192.0.2.1"]
    counted = [address_of({"client": (address, 0)}) for address in given]
    assert counted == ["2001:db8::/64"] * 2 + ["2001:db8:0:1::/64"] + ["192.0.2.1"] * 2
