from random import Random

from kemonoke.games.tsumi.cards.tiles import MAX_TILES
from tests.support import inventions
from tests.support.owners import Owner
from tests.support.pictures import picture
from tests.support.servers import Player, serving, sql
from tests.support.set_files import WESTERN, WESTERN_NAME, file_of
from tests.support.workbooks import zipped

http = Player.http
UNFINISHED = """id,kind,name,tribe,level,move,steps,picture,memo
a,yokai,河童,brave,99,walk,1,a.png,cute
k,king,王,,,,,k.png,
"""


def test_a_preview_shows_what_was_read_and_passed_over_and_keeps_nothing(tmp_path):
    with serving(tmp_path) as url:
        file = zipped({"a.csv": UNFINISHED, "a.png": picture(), "b.png": picture()})
        seen = http.post(f"{url}/api/file-previews", content=file).json()
    assert (seen["game"], seen["encoding"], seen["pictures"]) == ("tsumi", "utf-8", 1)
    assert [card["name"] for card in seen["cards"]] == ["河童", "王"]
    assert seen["columns"] == UNFINISHED.split(",")[:8]
    assert [part["en"] for part in seen["passed_over"]] == [
        "k.png, the picture of 王, which is missing; zip it with the table",
        'the column "memo"',
        'the file "b.png"',
    ]
    assert seen["problems"][-1]["ja"] == "河童: レベル: 99 は使えません。1から9までです"
    assert sql(tmp_path, "SELECT kind FROM shelf") == []


def test_what_was_previewed_is_imported_as_a_draft(url):
    made = http.post(f"{url}/api/sets/file?name=x&draft=true", content=UNFINISHED)
    assert Owner(url, made).card("tiles", "a")["level"] == 99
    assert http.post(f"{url}/api/sets/file?name=x", content=UNFINISHED).status_code == 422


def test_each_route_reads_a_file_in_the_chosen_encoding(url):
    seen = http.post(f"{url}/api/file-previews?encoding=cp1252", content=WESTERN).json()
    made = http.post(f"{url}/api/sets/file?name=x&encoding=cp1252", content=WESTERN)
    other = Owner.copying(url, "tsumi")
    other.do("PUT", "/file?encoding=cp1252", content=WESTERN)
    cards = (seen["cards"][0], Owner(url, made).card("tiles", "k"), other.card("tiles", "k"))
    assert {card["name"] for card in cards} == {WESTERN_NAME}


def test_the_backup_of_a_set_with_problems_is_imported_as_it_was(url):
    mine = Owner.copying(url, "tsumi")
    mine.do("DELETE", "/cards/tiles/kappa")
    before = mine.do("GET")
    after = Owner.uploading(url, mine.request("GET", "/file").content).do("GET")
    assert before["problems"]
    assert (after["cards"], after["problems"]) == (before["cards"], before["problems"])


def test_the_record_of_a_match_with_the_largest_set_is_replayed(tmp_path):
    with serving(tmp_path) as url:
        file = file_of(inventions.wordy_tile_set(Random(0), MAX_TILES), "csv", "en", {})
        host = Player.host(url, "tsumi")
        host.do("/set", {"set": Owner.uploading(url, file).set}, "PUT")
        host.invite("Guest")
        host.do("/start")
        host.do("/stop")
        record = host.request("GET", "/record").content
        assert len(record) > 6_000_000
        assert http.post(f"{url}/api/replays", content=record).json()["frames"]
