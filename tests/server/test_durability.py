import signal
import sys
import time
from random import Random

import pytest
from websockets.exceptions import ConnectionClosed

from kemonoke.games.tsumi.definition import TSUMI
from kemonoke.rooms.state import RoomState
from kemonoke.server.limits import Limits
from kemonoke.server.ops.logs import TextLines
from tests.support import bots
from tests.support.servers import (
    Player,
    play_to_the_end,
    serve_command,
    serve_process,
    serving,
    sql,
    started,
    wait_for,
)
from tests.support.sockets import open_socket

DAY = 86_400


def test_after_a_kill_the_time_that_was_left_a_pending_pick_and_the_bots_go_on(tmp_path):
    with serve_command(tmp_path) as url:
        picker, *others = started(url, "kemono", 3, pick_seconds=600)
        for player in (picker, *others):
            player.act("ready")
        picker.act("use night-eyes")
        wait_for(lambda: sql(tmp_path, "SELECT at FROM log WHERE kind = 'tick'"))
        left = picker.view()["clock"]["left"]
        against_a_bot = Player.host(url, "tsumi")
        against_a_bot.do("/bots")
        against_a_bot.do("/start", {"first": 1})
    with serving(tmp_path) as url:
        room = picker.at(url).view()
        assert "touch left" in room["legal"]
        assert left - 1 < room["clock"]["left"] <= 598
        wait_for(lambda: "end" in against_a_bot.at(url).view()["legal"])


@pytest.mark.skipif(sys.platform == "win32", reason="it needs signals")
def test_a_server_that_is_stopped_notes_the_time_first(tmp_path):
    with serve_process(tmp_path) as (url, process):
        player, *_ = started(url, "kemono", 3)
        left = wait_for(lambda: (left := player.view()["clock"]["left"]) < 29.5 and left)
        process.send_signal(signal.SIGTERM)
        process.wait()
    with serving(tmp_path) as url:
        assert player.at(url).view()["clock"]["left"] <= left


@pytest.mark.skipif(sys.platform != "linux", reason="it limits another process's files")
def test_a_full_disk_refuses_the_action_and_memory_agrees_with_disk(tmp_path):
    import resource

    with serve_process(tmp_path) as (url, process):
        first, second = started(url, "tsumi", 2)
        before = first.view()
        most = (tmp_path / "kemonoke.db-wal").stat().st_size
        resource.prlimit(process.pid, resource.RLIMIT_FSIZE, (most, resource.RLIM_INFINITY))
        refusal = first.send("end", "1")
        assert (refusal.status_code, refusal.json()["code"]) == (503, "not-stored")
        assert "could not be saved" in refusal.json()["error"]
        with serving(tmp_path) as reader:
            assert first.view() == before == first.at(reader).view()

        resource.prlimit(process.pid, resource.RLIMIT_FSIZE, (resource.RLIM_INFINITY,) * 2)
        assert first.send("end", "1").status_code == 200
        after = second.view()
    with serving(tmp_path) as url:
        assert second.at(url).view() == after != before


def test_a_room_that_fails_to_take_in_an_entry_is_read_back_and_others_play_on(
    tmp_path, monkeypatch
):
    with serving(tmp_path) as url:
        (first, second), (other, _) = (started(url, "tsumi", 2) for _ in range(2))
        with open_socket(second) as socket, open_socket(other) as others_socket:
            socket.next()
            with monkeypatch.context() as patched:
                patched.setattr(RoomState, "_apply_to_match", lambda *_: 1 / 0)
                assert first.send("end", "1").status_code == 500
            with pytest.raises(ConnectionClosed):
                socket.next()
            other.act("end")
            assert len(others_socket.drain()) == 2
        assert first.send("end", "1").status_code == 200
        assert second.view()["view"]["turn"] == 2


@pytest.mark.parametrize("broken", [bots.Raises, bots.Hangs, bots.Cheats, bots.Dies])
def test_a_bot_that_fails_is_reported_once_and_its_match_ends(
    tmp_path, monkeypatch, caplog, broken
):
    caplog.handler.setFormatter(TextLines())
    monkeypatch.setitem(TSUMI.bots.factories, "greedy", broken)
    with serving(tmp_path, limits=Limits(stall_seconds=4)) as url:
        hosts = {bot: Player.host(url, "tsumi", turn_limit=6) for bot in ("greedy", "easy")}
        for bot, host in hosts.items():
            host.do("/bots", {"bot": bot})
            host.do("/start", {"first": 1})
        assert play_to_the_end([hosts["easy"]], Random(0))
        assert play_to_the_end([hosts["greedy"]], Random(0))
    assert caplog.text.count("a bot failed") == 1
    assert "TsumiView" not in caplog.text


@pytest.mark.parametrize(
    "damage",
    [
        "UPDATE log SET data = '{\"actor\": ' WHERE room = ? AND seq = 5",
        "UPDATE log SET data = '[]' WHERE room = ? AND seq = 0",
        "UPDATE log SET data = CAST(x'ff00' AS TEXT) WHERE room = ? AND seq = 1",
        "UPDATE log SET at = 'noon' WHERE room = ? AND seq = 5",
        "UPDATE log SET kind = 'keep', data = 'x' WHERE room = ? AND seq = 5",
        "UPDATE log SET card_set = NULL WHERE room = ?",
        "DELETE FROM log WHERE room = ? AND seq = 2",
    ],
)
def test_a_damaged_room_is_refused_and_kept_and_the_rest_are_served(tmp_path, damage):
    with serving(tmp_path) as url:
        (damaged, _), (whole, _) = (started(url, "tsumi", 2) for _ in range(2))
    sql(tmp_path, damage, damaged.room)
    rows = sql(tmp_path, "SELECT count(*) FROM log")
    with serving(tmp_path, keep_days=1) as url:
        answer = damaged.at(url).request("GET", "/view")
        assert (answer.status_code, answer.json()["code"]) == (410, "damaged")
        assert "end" in whole.at(url).view()["legal"]
    assert sql(tmp_path, "SELECT count(*) FROM log") == rows


def test_an_idle_room_leaves_memory_and_comes_back_and_one_with_a_socket_stays(
    tmp_path, monkeypatch
):
    opened, real = [], RoomState.__init__
    with serving(tmp_path, limits=Limits(idle_seconds=0.2)) as url:
        (idle, _), (watched, _) = (started(url, "tsumi", 2) for _ in range(2))
        with open_socket(watched) as socket:
            idle.send("end", "1")
            before = idle.view()
            socket.next()
            monkeypatch.setattr(RoomState, "__init__", lambda *given: opened.append(real(*given)))
            wait_for(lambda: time.sleep(0.5) or (idle.view() and opened))
            assert (idle.send("end", "1").status_code, idle.view()) == (200, before)
            watched.act("end")
            assert socket.next()["room"]["view"]["turn"] == 2


@pytest.mark.parametrize(
    ("keep_days", "kept"),
    [(None, {"new", "old", "long"}), (30, {"new"}), (60, {"new", "old", "long"})],
)
def test_rooms_are_kept_as_long_as_the_server_and_their_host_both_allow(tmp_path, keep_days, kept):
    with serving(tmp_path) as url:
        hosts = {name: Player.host(url, "tsumi") for name in ("new", "old", "short", "long")}
        for name, days in (("new", 7), ("short", 7), ("long", 1), ("long", 365)):
            hosts[name].do("/keep", {"days": days}, "PUT")
    sql(
        tmp_path,
        "UPDATE log SET stored_at = stored_at - ? WHERE room != ?",
        40 * DAY,
        hosts["new"].room,
    )
    with serving(tmp_path, keep_days=keep_days):
        codes = {(hosts[name].room,) for name in kept}
        wait_for(lambda: set(sql(tmp_path, "SELECT room FROM log")) == codes)
    assert set(sql(tmp_path, "SELECT room FROM log")) == codes


def test_an_earlier_match_is_read_from_the_log_when_its_record_is_asked_for(url):
    first, second = started(url, "tsumi", 2)
    for loser in (first, second):
        first.do("/chat", {"id": loser.token[:9], "text": "not for the record"})
        loser.do("/resign")
        first.do("/start", {"first": 0})
    records = [first.do(f"/record?match={number}", method="GET") for number in (1, 2)]
    assert [record["result"]["winners"] for record in records] == [[1], [0]]
    assert {entry["kind"] for entry in records[0]["entries"]} == {"step", "resign"}
