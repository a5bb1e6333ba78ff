"""`serve --share`, with a stand-in for cloudflared. No test reaches Cloudflare."""

import json
import os
import signal
import subprocess
import sys

import psutil
import pytest

from kemonoke.server.ops.tunnel import install_command
from tests.support import cloudflared
from tests.support.cloudflared import ADDRESS, FAILURE
from tests.support.servers import KEMONOKE, Player, is_ready, serve_process, wait_for
from tests.support.sockets import open_socket


@pytest.fixture
def environment(tmp_path):
    """Its path holds nothing else, so the real program cannot be run."""
    program = tmp_path / "cloudflared"
    program.write_text(f'#!/bin/sh\nexec "{sys.executable}" "{cloudflared.__file__}" "$@"\n')
    program.chmod(0o755)
    own = {"PATH": str(tmp_path), "STAND_IN_NOTES": str(tmp_path / "notes"), "TUNNEL_NAME": "mine"}
    return os.environ | own


def printed_until(server, text):
    lines = []
    for line in server.stdout:
        lines.append(line)
        if text in line:
            return "".join(lines)
    raise AssertionError(lines)


def notes_in(folder):
    return json.loads((folder / "notes").read_text())


def test_links_name_the_tunnel_until_it_dies_and_play_goes_on(tmp_path, environment):
    flags = ("--share", "--limit", "new_rooms_an_hour=1")
    with serve_process(tmp_path, *flags, env=environment) as (url, server):
        printed, notes = printed_until(server, "now public"), notes_in(tmp_path)
        assert f"{ADDRESS}/" in printed
        assert all(words in printed for words in ("█", "Cloudflare carries", "changes each time"))
        assert notes["arguments"][notes["arguments"].index("--url") + 1] == url
        assert notes["name"] is None
        wait_for(lambda: is_ready(url))
        aoi = Player.host(url, "tsumi")
        assert aoi.do("", method="GET")["link"] == f"{ADDRESS}/?room={aoi.room}"
        with open_socket(aoi, origin=ADDRESS) as socket:
            assert socket.next()["type"] == "room"

        def opens_a_room(forwarded):
            body, headers = {"game": "tsumi", "name": "Ben"}, {"X-Forwarded-For": forwarded}
            return Player.http.post(f"{url}/api/rooms", json=body, headers=headers).is_success

        # Cloudflare adds the visitor's address after any that the visitor sent.
        visitors = ["192.0.2.1", "192.0.2.2", "192.0.2.3, 192.0.2.2"]
        assert list(map(opens_a_room, visitors)) == [True, True, False]

        os.kill(notes["pid"], signal.SIGKILL)
        printed = printed_until(server, "cloudflared:")
        assert (
            f"The tunnel has stopped, so there is no public link. Play goes on at {url}" in printed
        )
        assert "From anywhere" not in printed
        assert aoi.do("", method="GET")["link"] is None


def test_the_tunnel_ends_with_the_server(tmp_path, environment):
    with serve_process(tmp_path, "--share", env=environment) as (url, server):
        printed_until(server, "now public")
        wait_for(lambda: is_ready(url))
        server.terminate()
        assert "has stopped" not in server.stdout.read()
        assert server.wait() == 0
        assert not psutil.pid_exists(notes_in(tmp_path)["pid"])


def test_a_tunnel_that_never_opens_is_reported_with_its_cause(tmp_path, environment):
    with serve_process(tmp_path, "--share", env=environment | {"STAND_IN_FAILS": "1"}) as running:
        url, server = running
        assert "From anywhere" not in printed_until(server, FAILURE)
        wait_for(lambda: is_ready(url))


@pytest.mark.parametrize(
    ("flags", "advice"),
    [
        ((), install_command(sys.platform, "")[:12]),
        (("--public-url", ADDRESS), "leave --public-url"),
    ],
)
def test_a_mistake_says_what_to_do(tmp_path, flags, advice):
    command = [*KEMONOKE, "serve", "--share", "--data", tmp_path, *flags]
    done = subprocess.run(command, env=os.environ | {"PATH": ""}, capture_output=True, check=False)
    assert done.returncode == 2
    assert advice in done.stderr.decode()


def test_each_system_has_its_own_way_to_install_it():
    assert install_command("win32", "AMD64").startswith("winget install")
    assert "cloudflared-linux-arm64 " in install_command("linux", "aarch64")
