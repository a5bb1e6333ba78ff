"""The routes of an evening, and what a table's own code answers to."""

import csv
import io
from random import Random

from kemonoke import catalog
from kemonoke.core.record import Record
from tests.support.servers import Player, play_to_the_end, wait_for
from tests.support.sockets import open_socket


def club(url, *names, game="tsumi", **options):
    host = Player.host(url, game, names[0], **options)
    return [host, *map(host.invite, names[1:])]


def at_table(player, table):
    return Player(player.url, table["room"], player.token)


def tournament_of(player):
    return player.do("/tournament", method="GET")


def test_a_kemono_room_goes_on_to_a_tournament_whose_tables_take_the_same_tokens(url):
    host, *_ = everyone = club(url, "A", "B", "C", "D", "E", game="kemono")
    assert host.request("GET", "/tournament").status_code == 404
    assert host.request("PUT", "/game", {"game": "chess"}).status_code == 422
    host.do("/game", {"game": "tsumi"}, "PUT")
    host.do("/options", {"turn_limit": 4}, "PATCH")
    host.do("/tournament", {"format": "swiss", "rounds": 2})
    for number in (1, 2):
        now = tournament_of(host)
        assert (now["round"], now["finished"], len(now["tables"])) == (number, False, 2)
        assert host.request("POST", "/tournament/next").status_code == 409
        for table in now["tables"]:
            seated = [at_table(everyone[member], table) for member in table["members"]]
            assert [player.view()["seat"] for player in seated] == [0, 1]
            assert seated[0].request("POST", "/rematch").json()["code"] == "a-table"
            result = play_to_the_end(seated, Random(0))
            record = Record.from_json(seated[0].request("GET", "/record").text)
            assert (
                list(record.replay(catalog.open_game(record.setup)).result.winners)
                == result["winners"]
            )
            assert '"table"' not in record.to_json()
        assert host.request("POST", "/tournament/next").status_code == (200, 409)[number - 1]
    assert tournament_of(host)["finished"]
    assert sum(each["points"] for each in tournament_of(host)["standings"]) == 6
    assert Player(url, f"{host.room}5", host.token).request("GET", "/view").status_code == 404


def test_the_room_hears_of_a_tables_result_but_not_of_its_moves(url):
    host, *_ = everyone = club(url, "A", "B", "C", "D")
    host.do("/tournament", {"format": "knockout"})
    table = tournament_of(host)["tables"][0]
    first, second = (at_table(everyone[member], table) for member in table["members"])
    with open_socket(host) as room, open_socket(second) as own:
        assert room.next()["room"]["tables"][0]["ending"] is None
        assert own.next()["room"]["legal"] == []
        first.act("end")
        assert "end" in own.next()["room"]["legal"]
        second.do("/resign")
        assert room.next()["room"]["tables"][0]["winners"] == table["members"][:1]


def test_bots_of_another_game_play_their_tables_out_by_themselves(url):
    [host] = club(url, "Host", game="kemono")
    for _ in range(3):
        host.do("/bots", {"bot": "honest"})
    host.do("/game", {"game": "tsumi"}, "PUT")
    host.do("/bots", {"bot": "random", "may_wait": True})
    host.do("/options", {"turn_limit": 2}, "PATCH")
    host.do("/members/0/watching", {"watching": True}, "PUT")
    host.do("/tournament", {"format": "swiss", "rounds": 1})
    wait_for(lambda: tournament_of(host)["finished"])
    assert len(tournament_of(host)["standings"]) == 4


def test_results_list_each_match_and_names_stay_text_in_their_file(url):
    host, guest, *_ = club(url, '=HYPERLINK("x")', "007", "あおい, Jr")
    host.do("/start", {"first": 0})
    guest.do("/resign")
    host.do("/players", {"members": [2, 1]}, "PUT")
    host.do("/start", {"first": 2})
    host.do("/stop")
    [[won, stopped]] = guest.do("/results", method="GET")
    assert (won["room"], won["match"], won["game"], won["winners"]) == (host.room, 1, "tsumi", [0])
    assert (stopped["ending"], stopped["date"] >= won["date"] > 0) == ("stopped", True)
    file = guest.request("GET", "/results.csv?language=ja&utc_offset=540").content
    assert file.startswith(b"\xef\xbb\xbf")
    rows = list(csv.DictReader(io.StringIO(file.decode("utf-8-sig"))))
    assert [(row["名前"], row["結果"]) for row in rows] == [
        ('\'=HYPERLINK("x")', "勝ち"),
        ("'007", "負け"),
        ("あおい, Jr", "中止"),
        ("'007", "中止"),
    ]
    assert Player(url, host.room, "stranger").request("GET", "/results.csv").status_code == 401
