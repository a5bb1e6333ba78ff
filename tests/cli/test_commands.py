import json
import socket
from importlib.resources import files
from random import Random

import pytest

import kemonoke
from kemonoke.games.tsumi.rules.engine.build import COMPILED
from tests.support.commands import mistakes, output
from tests.support.servers import Player, play_to_the_end, serve_command, started
from tests.support.tsumi import PLAIN_TILES


def test_the_version_says_which_build_it_is():
    printed = output("--version")
    assert kemonoke.__version__ in printed
    assert ("uncompiled" not in printed) == COMPILED


@pytest.mark.parametrize("arguments", [["dance"], ["check"], ["serve", "--port", "x"], ["--loud"]])
def test_a_mistyped_command_is_one_line(arguments):
    assert len(mistakes(*arguments)) == 1


def test_check_gives_a_set_as_json():
    tiles = json.loads(output("check", PLAIN_TILES, "--json"))["tiles"]
    assert [tile["id"] for tile in tiles[:2]] == ["walk1", "run1"]
    promoted = {"name": "成四", "tribe": "shady", "level": 4, "steps": 2, "promotes_from": "走一"}
    assert promoted.items() <= tiles[7].items()


def test_check_gives_a_kemono_set_by_its_columns():
    box = files("kemonoke.games.kemono.cards") / "sets" / "box.csv"
    cards = json.loads(output("check", box, "--json"))["cards"]
    assert {"sign": "absolute", "copies": 1, "7p": 0, "effect": None}.items() <= cards[9].items()
    assert (
        cards[10]["effect"]
        == "Choose one other player. Mark their sign, or announce that there is none."
    )


def test_check_takes_decks_of_both_games(tmp_path):
    deck = tmp_path / "deck.txt"
    deck.write_text("河童×3\n3 kyubi\n3 nue\n3 Baku\nonibi\nkekkai\nhangonko", "cp932")
    assert "a legal Tsumi deck" in output("check", deck, guessed=deck)
    deck.write_text("6 citizen-scissors\n2 raccoon-rock\nfennec")
    assert "a Kemono deck for 3 players" in output("check", deck)
    deck.write_text("3 walk1\n3 run1\n3 run3\n3 up4\nking-a\nking-b\nking-d")
    assert json.loads(output("check", deck, "--set", PLAIN_TILES, "--json"))["deck"]["up4"] == 3


def test_check_takes_a_deck_that_a_spreadsheet_saved(tmp_path):
    (deck := tmp_path / "deck.csv").write_text(
        '"市民【チョキ】",6\nraccoon-rock,2\nfennec,\n', "cp932"
    )
    found = json.loads(output("check", deck, "--json", guessed=deck))
    assert found == {"deck": {"citizen-scissors": 6, "fennec": 1, "raccoon-rock": 2}}


def test_a_bad_deck_gets_a_line_a_problem(tmp_path):
    deck = tmp_path / "deck.txt"
    deck.write_text("4 kappa\nonibi")
    assert mistakes("check", deck) == [
        f"{deck}: 4 copies of kappa; a deck holds at most 3",
        f"{deck}: 4 yokai tiles; a deck holds exactly 12",
        f"{deck}: 1 king tiles; a deck holds exactly 3",
    ]
    deck.write_text("4 kappa\n2 kyuubi")
    assert mistakes("check", deck) == [
        f'{deck}, line 2: "kyuubi" is no card of the set; did you mean "kyubi"?',
        f"{deck}: 4 copies of kappa; a deck holds at most 3",
    ]


@pytest.mark.parametrize("command", ["check", "replay"])
def test_a_file_that_cannot_be_read(command, tmp_path):
    assert "cannot read it" in mistakes(command, tmp_path / "missing")[0]
    assert "this is not a file" in mistakes(command, tmp_path)[0]


def test_replay_prints_a_downloaded_record(url, tmp_path):
    first, second = started(url, "tsumi", 2)
    first.act("end")
    second.do("/resign")
    path = tmp_path / "record.json"
    path.write_bytes(first.request("GET", "/record").content)
    assert "use kemonoke replay" in mistakes("check", path)[0]
    lines = output("replay", path).splitlines()
    assert lines[7].endswith("Host: end")
    assert lines[-1] == "Verified. Won by Host by resignation."
    assert json.loads(output("replay", path, "--json"))["result"] == {"winners": [0]}


def test_a_port_in_use(tmp_path):
    with socket.create_server(("127.0.0.1", 0)) as taken:
        port = taken.getsockname()[1]
        [line] = mistakes("serve", "--port", port, "--data", tmp_path)
    assert f"port {port}: it is already in use" in line


def test_a_data_folder_that_cannot_be_written(tmp_path):
    blocker = tmp_path / "file"
    blocker.write_text("keep me")
    for folder in (blocker, blocker / "rooms"):
        [line] = mistakes("serve", "--port", 0, "--data", folder)
        assert f"cannot write to the data folder {folder}" in line
    assert blocker.read_text() == "keep me"


def test_addresses_that_cannot_be_used():
    assert "SQLite" in mistakes("serve", "--database", "mysql://name:secret@localhost/db")[0]
    assert "is no address" in mistakes("serve", "--public-url", "localhost")[0]


def test_the_public_url_is_in_a_rooms_link(tmp_path):
    with serve_command(tmp_path, "--public-url", "http://localhost/games") as url:
        host = Player.host(url, "tsumi")
        assert host.do("", method="GET")["link"] == f"http://localhost/games/?room={host.room}"


def test_what_was_acknowledged_survives_a_kill_and_no_token_is_on_disk(tmp_path):
    with serve_command(tmp_path) as url:
        seats = started(url, "kemono", 3)
        for player in seats:
            player.act("ready")
        assert seats[1].send("use night-eyes", "tap").status_code == 200
        before = seats[1].view() | {"clock": None}
    assert not any(seats[0].token.encode() in file.read_bytes() for file in tmp_path.iterdir())
    with serve_command(tmp_path) as url:
        seats = [Player(url, player.room, player.token) for player in seats]
        assert seats[1].send("touch left", "tap").status_code == 200
        assert seats[1].view() | {"clock": None} == before
        assert play_to_the_end(seats, Random(0))


def test_backup_copies_a_running_servers_rooms_and_overwrites_nothing(tmp_path):
    copy = tmp_path / "copies" / "today"
    assert "there is no database" in mistakes("backup", copy, "--data", tmp_path)[0]
    with serve_command(tmp_path) as url:
        first, _ = started(url, "tsumi", 2)
        first.act("end")
        assert json.loads(output("backup", copy, "--data", tmp_path, "--json"))["rooms"] == 1
        before = first.view()
        first.do("/resign")
    assert [file.name for file in copy.iterdir()] == ["kemonoke.db"]
    assert "already there" in mistakes("backup", copy, "--data", tmp_path)[0]
    assert "cannot copy" in mistakes("backup", copy / "kemonoke.db" / "x", "--data", tmp_path)[0]
    with serve_command(copy) as url:
        assert Player(url, first.room, first.token).view() == before


def test_limits_are_set_by_name(tmp_path):
    assert 'did you mean "rooms"' in mistakes("serve", "--limit", "room=5")[0]
    assert "a whole number above 0" in mistakes("serve", "--limit", "rooms=many")[0]
    with serve_command(tmp_path, "--limit", "name-characters=3") as url:
        answer = Player.http.post(f"{url}/api/rooms", json={"game": "tsumi", "name": "Four"})
    assert answer.json()["error"] == "a name has at most 3 characters"
