"""Two servers on one PostgreSQL database, with nothing to say which serves whom."""

import json
import math
import sys
import time
from collections import Counter
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager
from itertools import pairwise
from random import Random

import pytest

from kemonoke import catalog
from kemonoke.core.game import CLOCK
from kemonoke.core.record import Record
from kemonoke.rooms import system_clock
from kemonoke.rooms.requests.timers import TICK_SECONDS
from kemonoke.server.ops.store_watcher import StoreWatcher
from tests.support.owners import Owner
from tests.support.postgres import query
from tests.support.servers import Player, play_to_the_end, serve_command, serving, started, wait_for
from tests.support.sockets import open_socket


@contextmanager
def two_servers(database, **settings):
    with serving(database, **settings) as a, serving(database, **settings) as b:
        yield a, b


@pytest.fixture(autouse=True)
def _no_standstills(monkeypatch):
    """A server that a busy machine holds up for a second rightly stores a tick early."""
    monkeypatch.setattr(system_clock, "MAX_GAP_SECONDS", math.inf)


@pytest.fixture
def servers(database):
    with two_servers(database) as both:
        yield both


def test_a_game_is_played_across_them_and_each_is_pushed_the_others_steps(servers):
    a, b = servers
    first, second = started(a, "tsumi", 2, turn_limit=8)
    with open_socket(second.at(b)) as socket:
        assert socket.next()["room"]["view"]["turn"] == 1
        first.act("end")
        assert socket.next()["room"]["view"]["turn"] == 2
    assert play_to_the_end([first, second.at(b)], Random(0))
    assert first.do("/record", method="GET") == first.at(b).do("/record", method="GET")


def test_what_one_has_answered_the_other_knows_before_any_notice_comes(database, monkeypatch):
    monkeypatch.setattr(StoreWatcher, "grown", lambda *_: None)
    with two_servers(database) as (a, b):
        host = Player.host(a, "tsumi")
        host.at(b).view()
        guest = host.invite("Guest").at(b)
        assert guest.view()["you"] == 1
        host.do("/start", {"first": 0})
        with open_socket(guest) as socket:
            assert socket.next()["room"]["view"]["turn"] == 1
            host.act("end")
            socket.send(type="act", id="1", action="end")
            assert json.loads(socket.drain()[-1]) == {"type": "done", "id": "1"}
        assert host.view()["view"]["turn"] == 3


def test_an_action_sent_to_both_at_once_is_made_once(servers):
    players = started(servers[0], "tsumi", 2)
    with ThreadPoolExecutor(2) as threads:
        for turn in range(20):
            twins = [players[turn % 2].at(url) for url in servers]
            answers = threads.map(Player.send, twins, ["end"] * 2, [str(turn)] * 2)
            assert [answer.status_code for answer in answers] == [200, 200]
    assert players[0].view()["view"]["turn"] == 21


@pytest.fixture
def processes(database):
    """uvloop cannot start bots' processes from two threads at once."""
    eager = (sys.executable, "-m", "tests.support.eager")
    with serve_command(database, command=eager) as a, serving(database) as b:
        yield a, b


def test_both_run_the_clock_and_the_bots_and_no_step_is_made_twice(database, processes):
    host = Player.host(processes[0], "kemono", skill_seconds=3, talk_seconds=4)
    for _ in range(4):
        host.do("/bots", {"bot": "honest"})
    host.do("/start")
    with open_socket(host.at(processes[1])):
        host.act("ready")
        wait_for(lambda: "abstain" in host.view()["legal"], 60)
        host.act("abstain")
        wait_for(lambda: host.view()["result"], 60)
    record = Record.from_json(host.request("GET", "/record").text)
    record.replay(catalog.open_game(record.setup))
    steps = [entry for entry in record.entries if entry.kind == "step"]
    ballots = Counter(s.actor for s in steps if s.action.startswith(("vote", "abstain")))
    assert set(ballots.values()) == {1}
    assert any(step.actor == CLOCK for step in steps)
    assert all(gap > TICK_SECONDS - 0.01 for gap in quiet_before_ticks(database))


def test_a_quiet_room_has_its_time_noted_by_only_one_of_them(database, servers):
    host, _ = started(servers[0], "tsumi", 2, clock_seconds=600)
    with open_socket(host), open_socket(host.at(servers[1])):
        wait_for(lambda: len(quiet_before_ticks(database)) >= 2)
    assert min(quiet_before_ticks(database)) > TICK_SECONDS - 0.01


def quiet_before_ticks(database):
    times = query(database, "SELECT at, kind FROM log ORDER BY seq")
    return [at - before for (before, _), (at, kind) in pairwise(times) if kind == "tick"]


def test_someone_at_the_other_server_is_not_away_until_they_go(database):
    with two_servers(database, away_seconds=2) as (a, b):
        host, guest = started(a, "tsumi", 2)
        guest = guest.at(b)
        with open_socket(guest) as socket:
            until = time.monotonic() + 3
            while time.monotonic() < until:
                socket.drain()
                assert host.request("PUT", "/members/1/cover").json()["code"] == "still-here"
                time.sleep(0.1)
        wait_for(lambda: host.request("PUT", "/members/1/cover").status_code == 200)


def test_a_silent_socket_at_the_other_server_is_waited_for(database):
    with two_servers(database, away_seconds=1, absent_seconds=2) as (a, b):
        *here, there = started(a, "kemono", 3)
        with open_socket(there.at(b)):
            for player in here:
                player.act("ready")
            until = time.monotonic() + 3.5
            while time.monotonic() < until:
                assert {player.view()["view"]["phase"] for player in here} == {"ready"}
                time.sleep(0.1)
        wait_for(lambda: {player.view()["view"]["phase"] for player in here} != {"ready"})


def test_a_set_made_at_one_is_edited_at_the_other(servers):
    owner = Owner.copying(servers[0], "tsumi")
    owner.url = servers[1]
    owner.edit("tiles", "kappa", printed="きゅうり")
    owner.url = servers[0]
    assert owner.card("tiles", "kappa")["printed"] == "きゅうり"
