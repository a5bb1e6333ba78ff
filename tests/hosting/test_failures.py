"""Servers are killed, and the database crashes, freezes or shuts one server out."""

import time
from contextlib import ExitStack
from functools import partial
from random import Random

import pytest

from kemonoke.store.postgres import store
from tests.support.postgres import query
from tests.support.retrying_players import (
    KILLS,
    SEED,
    check_nothing_lost_or_doubled,
    playing,
    tireless_rooms,
)
from tests.support.servers import (
    Player,
    is_ready,
    serve_command,
    serve_process,
    serving,
    started,
    wait_for,
)
from tests.support.sockets import open_socket


def test_no_action_is_lost_or_doubled_while_servers_and_the_database_are_killed(postgres, database):
    rng = Random(SEED)
    with ExitStack() as stack:
        urls, servers = map(
            list, zip(*(stack.enter_context(serve_process(database)) for _ in "ab"), strict=True)
        )
        rooms = tireless_rooms(urls, rng)
        with playing(rooms) as stop:
            for kill in range(KILLS):
                time.sleep(rng.uniform(0, 1.2))
                if (victim := kill % 3) == 2:
                    postgres.crash()
                    postgres.start()
                else:
                    servers[victim].kill()
                    servers[victim].communicate()
                    again = serve_process(database, "--port", urls[victim].rpartition(":")[2])
                    _, servers[victim] = stack.enter_context(again)
            stop()
        wait_for(lambda: is_ready(urls[0]))
        check_nothing_lost_or_doubled(rooms, urls[0], partial(query, database))


def test_another_server_carries_on_the_clock_and_the_bots_of_one_that_is_killed(database):
    with serving(database) as survivor:
        with serve_command(database) as doomed:
            timed = started(doomed, "kemono", 3, skill_seconds=3)
            timed[0].at(survivor).view()
            for player in timed:
                player.act("ready")
            against_a_bot = Player.host(doomed, "tsumi")
            against_a_bot.do("/bots")
            against_a_bot.do("/start", {"first": 1})
        wait_for(lambda: query(database, "SELECT 1 FROM log WHERE data LIKE '%\"actor\":-2%'"))
        wait_for(lambda: "end" in against_a_bot.at(survivor).view()["legal"])


def time_left_if_it_stands(player):
    before = player.view()["clock"]["left"]
    time.sleep(0.2)
    return player.view()["clock"]["left"] == before and before


@pytest.mark.parametrize("outage", ["down", "frozen"])
def test_without_the_database_actions_are_refused_and_time_stands_still(
    postgres, database, monkeypatch, outage
):
    monkeypatch.setattr(store, "QUICK_SECONDS", 2)
    with serving(database) as url:
        first, second, _ = everyone = started(url, "kemono", 3)
        for player in everyone:
            player.act("ready")
        with open_socket(second) as socket:
            with getattr(postgres, outage)():
                wait_for(lambda: not is_ready(url))
                refusal = first.send("move on", "1")
                assert (refusal.status_code, refusal.json()["code"]) == (503, "not-stored")
                assert refusal.json()["error"] == "the database is not answering; try again"
                socket.send(type="act", id="2", action="move on")
                assert "try again" in socket.drain()[-1]
                assert Player.http.get(f"{url}/healthz").status_code == 200
                left = wait_for(partial(time_left_if_it_stands, first))
            assert socket.next()["room"]["clock"]["left"] > left - 1
            wait_for(lambda: is_ready(url))
            assert first.send("move on", "1").status_code == 200
            assert socket.next()["type"] == "room"


def test_a_server_that_was_shut_out_pushes_what_it_missed(postgres, database):
    name, admin = database.rpartition("/")[2], partial(query, postgres.url("postgres"))
    with serving(database) as shut_out, serving(postgres.url(name)) as other:
        first, second = started(other, "tsumi", 2)
        with open_socket(second.at(shut_out)) as socket:
            socket.next()
            admin(f"ALTER USER {name} NOLOGIN")
            admin(
                f"SELECT pg_terminate_backend(pid) FROM pg_stat_activity WHERE usename = '{name}'"
            )
            wait_for(lambda: not is_ready(shut_out))
            first.act("end")
            newcomer = first.invite("Newcomer").at(shut_out)
            assert newcomer.request("GET", "/view").status_code == 503
            assert socket.drain() == []
            admin(f"ALTER USER {name} LOGIN")
            assert socket.next()["room"]["view"]["turn"] == 2
