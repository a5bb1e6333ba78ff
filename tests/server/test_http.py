import json
import sqlite3
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from random import Random

import pytest

from kemonoke import catalog
from kemonoke.core.record import Record
from tests.support.servers import Player, play_to_the_end, serving, started, wait_for

http = Player.http


def test_health_and_the_client(url):
    assert http.get(f"{url}/healthz").status_code == 200
    assert '<div id="app">' in http.get(url).text
    assert "/api/rooms/{room}/actions" in http.get(f"{url}/openapi.json").json()["paths"]


@pytest.mark.parametrize(("game", "players"), [("kemono", 3), ("kemono", 7), ("tsumi", 2)])
def test_a_match_is_played_to_its_result_and_its_record_replays(url, game, players):
    seats = started(url, game, players, **({"turn_limit": 30} if game == "tsumi" else {}))
    assert [player.view()["seat"] for player in seats] == list(range(players))
    assert seats[0].request("GET", "/record").status_code == 409
    result = play_to_the_end(seats, Random(0))

    record = Record.from_json(seats[1].request("GET", "/record").text)
    assert list(record.replay(catalog.open_game(record.setup)).result.winners) == result["winners"]
    assert seats[0].send("end").status_code == 409
    seats[0].do("/start")
    assert seats[0].view()["result"] is None
    assert seats[1].request("GET", "/record?match=1").text == record.to_json()


@pytest.mark.parametrize("bot", ["easy", "random"])
def test_one_person_plays_both_games_at_once_against_bots(url, bot):
    hosts = [Player.host(url, "kemono"), Player.host(url, "tsumi", turn_limit=30)]
    for host, bots in zip(hosts, (4, 1), strict=True):
        for _ in range(bots):
            host.do("/bots", {"bot": bot})
        host.do("/start")
    with ThreadPoolExecutor() as pool:
        results = list(pool.map(lambda host: play_to_the_end([host], Random(0)), hosts))
    assert [list(result) for result in results] == [["winners"]] * 2


def test_chance_is_stored_before_the_answer(url):
    first, second = started(url, "tsumi", 2)
    assert len(first.view()["view"]["sides"][0]["hand"]) == 4
    first.act("end")
    assert "end" in second.view()["legal"]


def test_an_id_acts_once_and_belongs_to_its_seat(url):
    first, second = started(url, "tsumi", 2)
    for player in (first, first, second, first, second):
        assert player.send("end", "1").status_code == 200
    assert first.view()["view"]["turn"] == 3


def test_an_illegal_action_is_told_its_cause_and_changes_nothing(url):
    first, second = started(url, "tsumi", 2)
    before = first.view()
    for player, action, cause in [
        (second, "end", "it is for side 0 to act"),
        (first, "move a1 a2", "you have no yokai on a1"),
        (first, "draw kappa", "nothing is asking"),
        (first, "fly away", '"fly away" is no action of this game'),
    ]:
        answer = player.send(action, "1")
        assert answer.status_code == 409
        assert cause in answer.json()["error"]
    assert first.view() == before
    assert first.send("end", "1").status_code == 200
    assert first.view()["view"]["turn"] == 2


def together(work, players):
    with ThreadPoolExecutor(len(players)) as pool:
        return list(pool.map(work, players))


def test_seven_ballots_sent_together_all_count(url):
    seats = started(url, "kemono", 7, skill_seconds=0, talk_seconds=0)
    together(lambda player: player.act("ready"), seats)
    together(lambda player: player.act("vote 1" if player is seats[0] else "vote 0"), seats)
    assert seats[0].view()["view"]["reveal"]["verdict"]["ballots"] == [1, 0, 0, 0, 0, 0, 0]


def test_of_two_grabbing_one_skill_the_loser_is_told_why_and_keeps_the_use(url):
    seats = started(url, "kemono", 3)
    together(lambda player: player.act("ready"), seats)
    answers = together(lambda player: player.send("use pit-organ 2"), seats[:2])
    assert sorted(answer.json().get("code", "") for answer in answers) == ["", "taken"]
    assert sorted(p["uses_left"] for p in seats[0].view()["view"]["players"]) == [0, 1, 1]


def test_the_server_runs_the_timers(url):
    seats = started(url, "kemono", 3, skill_seconds=1, talk_seconds=1)
    together(lambda player: player.act("ready"), seats)
    assert wait_for(lambda: "abstain" in seats[0].view()["legal"])


def test_only_the_clock_changes_with_time(url):
    host, *_ = started(url, "kemono", 3)
    before = host.view()
    after = wait_for(lambda: (now := host.view())["clock"] != before["clock"] and now)
    assert after | {"clock": None} == before | {"clock": None}


def test_an_absent_player_counts_as_consenting(tmp_path):
    with serving(tmp_path, absent_seconds=1) as url:
        host, *_ = started(url, "kemono", 3, timed=False)
        host.act("ready")
        assert wait_for(lambda: host.view()["view"]["phase"] == "skills")


def test_who_may_do_what(url):
    host = Player.host(url, "kemono")
    guest, stranger = host.invite("Guest"), Player(url, host.room, Player.host(url, "tsumi").token)
    assert stranger.request("GET", "/view").status_code == 401
    assert http.get(f"{url}/api/rooms/{host.room}/view").status_code == 401
    assert Player(url, "YYYYYY", host.token).request("GET", "/view").status_code == 404
    assert Player(url, host.room.lower(), host.token).view()["you"] == 0
    for method, path in [("POST", "/start"), ("POST", "/bots"), ("DELETE", "/members/0")]:
        assert guest.request(method, path).status_code == 403
    assert guest.request("PATCH", "/options", {"timed": False}).status_code == 403
    assert host.request("POST", "/start").json()["code"] == "too-few"
    host.do("/bots")
    host.do("/start")
    assert host.request("POST", "/start").status_code == 409
    assert host.request("POST", "/resign").status_code == 403


@pytest.mark.parametrize(
    ("body", "cause"),
    [
        ({"game": "go", "name": "A"}, '"go" is no game'),
        ({"game": "tsumi"}, "name: Field required"),
        ({"game": "tsumi", "name": 7}, "name: Input should be a valid string"),
        ({"game": "tsumi", "name": " "}, "cannot be blank"),
        ({"game": "tsumi", "name": "\ud800"}, "name"),
        ({"game": "tsumi", "name": "A", "options": {"\ud800": 1}}, ""),
        ({"game": "tsumi", "name": "A", "options": {"set": "tiles.csv"}}, '"set" is no option'),
        ({"game": "tsumi", "name": "A", "options": {"decks": [["kappa"], None]}}, "1 yokai tiles"),
        ({"game": "kemono", "name": "A", "options": {"talk_seconds": -1}}, "from 0 to 3600"),
        ({"game": "kemono", "name": "A" * 100_000}, "at most 64000 bytes"),
        ([], "Input should be"),
    ],
)
def test_a_bad_body_is_refused_with_its_cause(url, body, cause):
    answer = http.post(f"{url}/api/rooms", content=json.dumps(body))
    assert 400 <= answer.status_code < 500
    assert cause in answer.json()["error"]


def test_a_bad_deck_leaves_the_earlier_choice(url):
    host = Player.host(url, "tsumi")
    host.do("/members/0/deck", {"deck": "heavy-brawl"}, "PUT")
    answer = host.request("PUT", "/members/0/deck", {"deck": {"kappa": 12}})
    assert "12 copies of kappa; a deck holds at most 3" in answer.json()["error"]
    assert host.view()["decks"] == [{"member": 0, "deck": "heavy-brawl"}]


def test_an_action_that_cannot_be_stored_is_refused_and_may_be_sent_again(tmp_path):
    with serving(tmp_path) as url:
        first, _ = started(url, "tsumi", 2)
        with closing(sqlite3.connect(tmp_path / "kemonoke.db")) as other:
            other.execute("BEGIN IMMEDIATE")
            answer = first.send("end", "1")
        assert (answer.status_code, first.view()["view"]["turn"]) == (503, 1)
        assert "database is locked" in answer.json()["error"]
        assert first.send("end", "1").status_code == 200


def test_a_server_that_has_fallen_behind_the_log_catches_up_and_checks_again(tmp_path):
    with serving(tmp_path) as one, serving(tmp_path) as other:
        first, _ = started(one, "tsumi", 2)
        elsewhere = Player(other, first.room, first.token)
        assert "end" in elsewhere.view()["legal"]
        first.act("end")
        assert elsewhere.send("end").status_code == 409
        assert elsewhere.view() == first.view()


@pytest.mark.parametrize("claimed", ["application/x-www-form-urlencoded", "text/plain"])
def test_json_is_read_whatever_it_claims_to_be(url, claimed):
    request = {"content": '{"game": "tsumi", "name": "Aoi"}', "headers": {"Content-Type": claimed}}
    assert Player.http.post(f"{url}/api/rooms", **request).status_code == 200
