"""Settings, logs, metrics, draining, removing and moving up."""

import asyncio
import json
import os
import subprocess
import sys
import threading
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack

import pytest
from prometheus_client.parser import text_string_to_metric_families
from websockets.exceptions import ConnectionClosed

from kemonoke import KemonokeError
from kemonoke.cli.data import store_location
from kemonoke.core import extras
from kemonoke.store.postgres import transfer as moving
from kemonoke.store.sqlite import SqliteStore
from tests.support.commands import mistakes, output
from tests.support.owners import Owner
from tests.support.pictures import picture
from tests.support.postgres import query
from tests.support.servers import (
    KEMONOKE,
    Player,
    address_printed_by,
    flags_for,
    is_ready,
    launched,
    serve_command,
    serve_process,
    serving,
    sql,
    started,
    wait_for,
)
from tests.support.sockets import open_socket

http = Player.http
needs_signals = pytest.mark.skipif(sys.platform == "win32", reason="it needs signals")


@needs_signals
def test_a_server_set_by_its_environment_logs_json_and_counts_in_private(tmp_path):
    settings = {
        "DATA": tmp_path,
        "PORT": 1,
        "METRICS": 0,
        "LIMIT": "members=2 rooms=9",
        "LOG_FORMAT": "json",
        "LOG_LEVEL": "debug",
        "PUBLIC_URL": "https://example.org/games",
    }
    environment = os.environ | {f"KEMONOKE_{name}": str(value) for name, value in settings.items()}
    command = [*KEMONOKE, "serve", "--port", 0]
    with launched(command, env=environment, stderr=subprocess.PIPE) as server:
        url, start = address_printed_by(server), json.loads(server.stderr.readline())
        host, _ = started(url, "tsumi", 2)
        assert host.do("", method="GET")["link"] == f"https://example.org/games/?room={host.room}"
        assert host.request("POST", "/join", {"name": "Third"}).json()["code"] == "room-full"
        assert http.get(f"{url}/metrics").status_code == 404
        with open_socket(host) as socket:
            socket.next()
            page = http.get(f"http://127.0.0.1:{start['metrics_port']}/metrics").text
        server.terminate()
        printed = server.stderr.read()
        assert server.wait() == 0

    samples = [each for family in text_string_to_metric_families(page) for each in family.samples]
    counted = {(each.name, *sorted(each.labels.values())): each.value for each in samples}
    assert counted.items() >= {
        (("kemonoke_ready",), 1),
        (("kemonoke_rooms",), 1),
        (("kemonoke_sockets",), 1),
        (("kemonoke_append_seconds_count",), 2),
        (("kemonoke_refusals_total", "room-full"), 1),
        (("kemonoke_request_seconds_count", "/api/rooms/{room}/join", "409"), 1),
    }
    lines = [json.loads(line) for line in printed.splitlines()]
    assert start["store"] == str(tmp_path / "kemonoke.db")
    assert [line["event"] for line in lines[-3:]] == ["request", "draining", "stopped"]
    assert lines[0].items() >= {("route", "/api/rooms"), ("status", 200), ("level", "debug")}
    assert [secret for secret in (host.room, host.token) if secret in printed + page] == []


def test_a_flag_for_the_store_outranks_both_variables(monkeypatch, tmp_path):
    monkeypatch.setenv("KEMONOKE_DATA", str(tmp_path / "variable"))
    assert store_location(None, None) == tmp_path / "variable" / "kemonoke.db"
    monkeypatch.setenv("KEMONOKE_DATABASE", "postgresql:///club")
    assert store_location(None, None) == "postgresql:///club"
    assert store_location(tmp_path, None) == tmp_path / "kemonoke.db"
    monkeypatch.setattr(extras, "find_spec", lambda _: None)
    with pytest.raises(KemonokeError, match=r'pip install "\.\[postgres\]"'):
        store_location(None, None)


@pytest.mark.parametrize(
    ("flags", "cause"),
    [
        (("--trusted-proxy", "*"), "--trusted-proxy: '*' does not appear to be"),
        (("--host", "example.org"), "is no IP address"),
        (("--metrics", "all"), "is no port"),
    ],
)
def test_a_setting_that_cannot_be_used(tmp_path, flags, cause):
    [line] = mistakes("serve", "--port", 0, "--data", tmp_path, *flags)
    assert cause in line
    assert list(tmp_path.iterdir()) == []


@needs_signals
def test_a_draining_server_says_that_it_is_not_ready_and_serves_on(tmp_path):
    with serve_process(tmp_path, "--drain-seconds", 600) as (url, server):
        player, _ = started(url, "tsumi", 2)
        assert is_ready(url)
        server.terminate()
        wait_for(lambda: not is_ready(url))
        assert http.get(f"{url}/readyz").json()["code"] == "draining"
        player.act("end")


def test_a_server_that_stops_answers_the_actions_that_it_has_before_it_hangs_up(
    tmp_path, monkeypatch
):
    arrived, may_go_on, write = threading.Semaphore(0), threading.Event(), SqliteStore.append

    async def held_up(*append):
        arrived.release()
        await asyncio.to_thread(may_go_on.wait, 30)
        await write(*append)

    with ExitStack() as server, ThreadPoolExecutor() as threads:
        url = server.enter_context(serving(tmp_path))
        (by_socket, bystander), (by_request, _) = (started(url, "tsumi", 2) for _ in range(2))
        monkeypatch.setattr(SqliteStore, "append", held_up)
        with open_socket(by_socket) as socket, open_socket(bystander) as idle:
            assert socket.next()["type"] == idle.next()["type"] == "room"
            socket.send(type="act", id="1", action="end")
            request = threads.submit(by_request.send, "end")
            assert all(arrived.acquire(timeout=30) for _ in range(2))
            threads.submit(server.pop_all().close)
            with pytest.raises(ConnectionClosed, match="1012"):
                idle.next()
            may_go_on.set()
            assert [socket.next()["type"] for _ in range(2)] == ["room", "done"]
            assert request.result().status_code == 200


@pytest.mark.parametrize("by_link", [False, True], ids=["code", "link"])
def test_a_removed_room_ends_for_those_in_it_and_others_play_on(place, by_link):
    with serving(place) as url:
        (removed, _), (other, _) = (started(url, "tsumi", 2) for _ in range(2))
        name = f"{url}/?room={removed.room}&replay=1" if by_link else removed.room.lower()
        with open_socket(removed) as socket:
            socket.next()
            assert removed.room in output("remove", "room", name, *flags_for(place))
            with pytest.raises(ConnectionClosed):
                socket.next()
        assert removed.send("end").json()["code"] == "no-room"
        other.act("end")
    assert "there is no room" in mistakes("remove", "room", name, *flags_for(place))[0]


def test_a_removed_set_leaves_its_pictures_to_games_unless_they_are_to_go_too(place):
    with serving(place) as url:
        for flags, status in (((), 200), (("--pictures",), 404)):
            owner = Owner.copying(url, "tsumi")
            name = owner.add_picture("tiles", "kappa", picture())
            output("remove", "set", f"{url}/?set={owner.set}#key", *flags, *flags_for(place))
            assert owner.request("GET").status_code == 404
            assert http.get(f"{url}/api/pictures/{name}").status_code == status


def test_removing_makes_no_database(tmp_path):
    assert "there is no database" in mistakes("remove", "room", "CDFGHJ", "--data", tmp_path)[0]
    assert list(tmp_path.iterdir()) == []


def test_moving_up_takes_what_a_killed_server_left_and_may_be_checked_again(tmp_path, database):
    command = ("transfer", "--data", tmp_path, "--database", database)
    with serve_command(tmp_path) as url:
        first, second = started(url, "tsumi", 2)
        first.act("end")
        before, owner = second.view(), Owner.copying(url, "kemono")
        assert "another kemonoke server is using" in mistakes(*command)[0]
    [(entries,)] = sql(tmp_path, "SELECT count(*) FROM log")
    counts = {"rooms": 1, "entries": entries, "sets": 1, "decks": 0, "pictures": 0}
    assert json.loads(output(*command, "--json")) == counts
    assert "Copied and checked: rooms 1" in output(*command)
    with serving(database) as owner.url:
        assert second.at(owner.url).view() == before
        assert owner.do("GET")["yours"]
        second.at(owner.url).act("end")
    assert "holds other data" in mistakes(*command)[0]
    assert "pg_dump" in mistakes("backup", tmp_path / "copy", "--database", database)[0]


@pytest.mark.parametrize(
    "damage", ["at = 'noon'", "data = CAST(x'ff00' AS TEXT)", "card_set = 'gone'", "seq = 1e12"]
)
def test_a_row_that_postgresql_cannot_hold_is_named_and_nothing_moves(tmp_path, database, damage):
    with serving(tmp_path) as url:
        player, _ = started(url, "tsumi", 2)
    sql(tmp_path, f"UPDATE log SET {damage} WHERE seq = 2")
    with pytest.raises(KemonokeError, match=f"nothing was copied .* room {player.room} is damaged"):
        moving.transfer(tmp_path / "kemonoke.db", database)
    assert query(database, "SELECT 1 FROM pg_namespace WHERE nspname = 'kemonoke'") == []


def test_a_copy_that_differs_is_not_kept(tmp_path, database, monkeypatch):
    with serving(tmp_path) as url:
        started(url, "tsumi", 2)
    copy = moving._copy

    def careless(original, target, table):
        copy(original, target, table)
        target.execute("UPDATE log SET at = at + 0.001 WHERE seq = 3")

    monkeypatch.setattr(moving, "_copy", careless)
    with pytest.raises(KemonokeError, match="its log did not read back the same"):
        moving.transfer(tmp_path / "kemonoke.db", database)
    assert query(database, "SELECT 1 FROM pg_namespace WHERE nspname = 'kemonoke'") == []
