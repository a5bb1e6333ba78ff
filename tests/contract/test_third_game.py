"""A game that lives wholly under tests/ gets everything from its definition alone."""

import json
import subprocess
import sys
from pathlib import Path
from random import Random

import pytest
from pettingzoo.test import api_test

from kemonoke import catalog
from kemonoke.adapters import pettingzoo
from tests.support.servers import Player, play_to_the_end, serve_command, started
from tests.support.sockets import open_socket
from tests.third_game.definition import STICKS

COMMAND = (sys.executable, "-m", "tests.third_game")
ROOT = Path(__file__).parents[2]
ALL_WHITE = "id,kind,name,puts_back\nchalk,pebble,Chalk,0\n"


def output(*arguments, typed=""):
    command = [*COMMAND, *map(str, arguments)]
    return subprocess.check_output(command, input=typed, cwd=ROOT, encoding="utf-8", timeout=60)


def server(folder):
    return serve_command(folder, command=COMMAND, cwd=ROOT)


@pytest.fixture(scope="module")
def url(tmp_path_factory):
    with server(tmp_path_factory.mktemp("data")) as address:
        yield address


def test_its_room_outlives_the_server_and_its_record_replays(tmp_path):
    with server(tmp_path) as url:
        first, second = started(url, "sticks", 2, sticks=9)
        first.act("take 2")
        before = second.view()
    with server(tmp_path) as url:
        assert second.at(url).view() == before
        result = play_to_the_end([first.at(url), second.at(url)], Random(0))
        record = first.at(url).request("GET", "/record").content
        frames = Player.http.post(f"{url}/api/replays", content=record).json()["frames"]
    assert (frames[0]["view"]["heap"], frames[-1]["view"]["heap"]) == (9, 0)
    (tmp_path / "record.json").write_bytes(record)
    assert json.loads(output("replay", tmp_path / "record.json", "--json"))["result"] == result


def test_its_steps_and_events_are_pushed_and_its_secret_option_is_not(url):
    first, second = started(url, "sticks", 2, wishes=["a kite", "a drum"])
    with open_socket(second, brief=True) as socket:
        socket.drain()
        first.act("take 1")
        [push] = socket.drain()
    assert json.loads(push)["room"]["events"][0] == {"actor": 0, "step": "take 1"}
    assert (second.view()["options"], second.view()["view"]["wish"]) == ({"sticks": 7}, "a drum")
    assert "kite" not in push + json.dumps(second.view())


def test_its_bot_takes_a_seat_and_gives_hints_in_a_room_with_an_owners_set(url):
    made = Player.http.post(f"{url}/api/sets/file", params={"name": "Mine"}, content=ALL_WHITE)
    host = Player.host(url, "sticks", sticks=20, wishes=["a kite", "a drum"])
    host.do("/set", {"set": made.json()["set"]}, "PUT")
    host.do("/bots")
    host.do("/start", {"first": 0})
    assert host.do("/hint", method="GET") == {"action": "take 2"}
    play_to_the_end([host], Random(0))
    steps = {(each["actor"], each["step"]) for each in host.view()["events"][:-2]}
    assert {step for step in steps if step[0] != 0} == {(1, "take 2"), (-1, "draw chalk")}


def test_its_options_are_checked_and_it_has_a_lesson_and_a_schema(url):
    body = {"game": "sticks", "name": "Host", "options": {"sticks": 21}}
    refusal = Player.http.post(f"{url}/api/rooms", json=body).json()
    assert refusal["error"] == "sticks: 21 is not a whole number from 1 to 20"
    lesson = Player.http.get(f"{url}/api/games/sticks/lesson").json()
    assert [frame["cue"]["coach"]["en"] for frame in lesson["frames"]] == [
        "Take both",
        "That is all",
    ]
    schemas = Player.http.get(f"{url}/openapi.json").json()["components"]["schemas"]
    assert list(schemas["SticksPublicOptions"]["properties"]) == ["sticks"]


def test_its_bots_play_in_the_arena_on_a_set_from_a_file(tmp_path):
    (bag := tmp_path / "bag.csv").write_text(ALL_WHITE)
    assert "a set of 1 cards" in output("check", bag)
    found = output(
        "arena", "sticks", "--bots", "greedy,greedy", "--games", 6, "--set", bag, "--json"
    )
    # Seven sticks go in four turns, so the second seat always wins, and seats are rotated.
    assert json.loads(found)["wins"] == [3, 3]


def test_it_is_played_in_the_terminal(tmp_path):
    (bag := tmp_path / "bag.csv").write_text(ALL_WHITE)
    shown = output("play", "sticks", "--seat", 1, "--set", bag, "--lang", "en", typed="take 2\n1\n")
    assert "5 left" in shown
    assert "seat 0 (greedy): take 2" in shown
    assert "You win!" in shown


@pytest.mark.filterwarnings("ignore::UserWarning")
def test_it_passes_pettingzoos_own_test(monkeypatch):
    monkeypatch.setitem(catalog.GAMES, STICKS.name, STICKS)
    env = pettingzoo.env("sticks", sticks=12)
    api_test(env, num_cycles=50)
    env.reset(seed=0)
    assert env.observe("player_0")["observation"].tolist() == [12]
