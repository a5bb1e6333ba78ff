import io
import zipfile
from concurrent.futures import ThreadPoolExecutor
from random import Random

import pytest

from kemonoke.server.limits import Limits
from tests.support.owners import Owner, upload
from tests.support.pictures import picture
from tests.support.servers import Player, play_to_the_end, serving, sql, wait_for

http = Player.http
SMALL_SET = """id,kind,name,tribe,level,move,steps,skill
a,yokai,輪,brave,1,walk,1,On deploy: draw 1
b,yokai,二,brave,1,walk,1,
c,yokai,三,brave,1,walk,1,
d,yokai,四,brave,1,walk,1,
x,king,王一,,,,,
y,king,王二,,,,,
z,king,王三,,,,,
"""


def test_anyone_with_the_link_reads_a_set_and_only_its_maker_changes_it(url, folder):
    mine, other = Owner.copying(url, "tsumi"), Owner.copying(url, "tsumi")
    before = http.get(f"{url}/api/sets/{mine.set}").json()
    assert (before["yours"], mine.do("GET")["yours"]) == (False, True)
    assert {tile["label"] for tile in before["guide"]["tiles"]} == {"stand-in"}
    changes = [
        ("PATCH", "", {"json": {"name": "Stolen"}}),
        ("PUT", "/cards/tiles", {"json": mine.card("tiles", "kappa")}),
        ("PATCH", "/cards/tiles/kappa", {"json": {"old": {}, "new": {}}}),
        ("DELETE", "/cards/tiles/kappa", {}),
        ("GET", "/changes", {}),
        ("POST", "/changes/1/undo", {}),
        ("POST", "/restore", {}),
        ("PUT", "/file", {"content": SMALL_SET}),
        ("POST", "/pictures", {"content": picture()}),
        ("DELETE", "", {}),
    ]
    for method, path, body in changes:
        assert mine.request(method, path, other.token, **body).status_code == 403
        for set_id in (mine.set, "tsumi"):
            assert http.request(method, f"{url}/api/sets/{set_id}{path}", **body).status_code == 403
    assert http.get(f"{url}/api/sets/{mine.set}").json() == before
    assert mine.token not in str(sql(folder, "SELECT data FROM shelf WHERE kind = 'set'"))
    for method, path, body in changes:
        mine.do(method, path, **body)
    assert mine.request("GET").status_code == 404


def test_edits_from_several_devices_at_once_are_all_kept(url):
    mine = Owner.copying(url, "tsumi", blank=True)
    with ThreadPoolExecutor(8) as devices:
        tiles = ({"id": f"k{n}", "kind": "king", "name": "王"} for n in range(8))
        list(devices.map(lambda tile: mine.do("PUT", "/cards/tiles", json=tile), tiles))
    assert len(mine.do("GET")["cards"]["tiles"]) == 8


def test_a_draft_is_kept_with_its_problems_but_not_played(url):
    mine, host = Owner.copying(url, "tsumi"), Player.host(url, "tsumi")
    [problem] = mine.edit("tiles", "kappa", move="jump", steps=1)["problems"]
    assert (problem["card"], problem["text"]["ja"]) == (
        "kappa",
        "移動力: 「跳」の移動力は2以上です",
    )
    assert host.request("PUT", "/set", {"set": mine.set}).json()["code"] == "draft"
    assert host.request("PUT", "/set", {"set": "kemono"}).status_code == 422


def test_a_set_downloads_as_one_file_that_another_server_opens_whole(url, tmp_path):
    mine = Owner.copying(url, "kemono")
    name = mine.add_picture("skills", "scent", picture("JPEG"))
    mine.edit("skills", "scent", printed="=くんくん\n2行め")
    with serving(tmp_path) as elsewhere:
        table = mine.request("GET", "/file?format=csv").content
        assert (
            f"{name}, the picture of 嗅覚, is missing" in upload(elsewhere, table).json()["error"]
        )
        theirs = Owner.uploading(elsewhere, mine.request("GET", "/file?language=ja").content)
        assert theirs.do("GET")["cards"] == mine.do("GET")["cards"]
        kept = [http.get(f"{each}/api/pictures/{name}") for each in (url, elsewhere)]
        assert (kept[0].content, kept[1].headers["content-type"]) == (kept[1].content, "image/webp")


def test_photos_can_be_zipped_beside_a_sheet(url):
    file = io.BytesIO()
    with zipfile.ZipFile(file, "w") as archive:
        archive.writestr("tiles.csv", "id,kind,name,絵\nk,king,王,King.JPG")
        archive.writestr("photos/king.jpg", picture("JPEG"))
    name = Owner.uploading(url, file.getvalue()).card("tiles", "k")["picture"]
    assert http.get(f"{url}/api/pictures/{name}").status_code == 200


def test_a_file_with_problems_imports_nothing_and_lists_them_all(url):
    mine = Owner.uploading(url, SMALL_SET)
    before = mine.do("GET")
    answer = mine.request("PUT", "/file", content=SMALL_SET.replace("walk", "はしる")).json()
    assert [each["ja"][:8] for each in answer["problems"]] == [
        f"{n}行めのmove" for n in range(2, 6)
    ]
    assert mine.do("GET") == before


@pytest.mark.parametrize("game", ["kemono", "tsumi"])
@pytest.mark.parametrize("query", ["", "?format=csv&language=ja"])
def test_a_template_imports_as_it_is(url, game, query):
    template = http.get(f"{url}/api/games/{game}/template{query}").content
    assert Owner.uploading(url, template).do("GET")["guide"]["game"] == game


def test_editing_or_deleting_a_set_changes_no_game(tmp_path):
    with serving(tmp_path) as url:
        mine, host = Owner.copying(url, "tsumi"), Player.host(url, "tsumi", turn_limit=4)
        used = mine.add_picture("tiles", "kappa", picture())
        host.do("/set", {"set": mine.set}, "PUT")
        guest = host.invite("Guest")
        host.do("/start")
        play_to_the_end([host, guest], Random(0))
        host.do("/start")
        paths = ("/view", "/cards", "/cards?next=true", "/matches/1")
        before = [host.do(path, method="GET") for path in paths]
        unused = mine.add_picture("tiles", "kappa", picture(colour="red"))
        mine.edit("tiles", "kappa", level=9)
        mine.do("DELETE")
        still_on_the_shelf = Owner.copying(url, "kemono").add_picture(
            "roles", "fennec", picture(colour="blue")
        )
    sql(tmp_path, "UPDATE shelf SET stored_at = 0")
    with serving(tmp_path) as host.url:
        guest.url = host.url
        wait_for(lambda: http.get(f"{host.url}/api/pictures/{unused}").status_code == 404)
        for name in (used, still_on_the_shelf):
            assert http.get(f"{host.url}/api/pictures/{name}").status_code == 200
        assert [host.do(path, method="GET") for path in paths] == before
        assert play_to_the_end([host, guest], Random(0))


def test_players_bring_their_own_sets_if_the_host_allows_and_all_can_read_them(url):
    host = Player.host(url, "tsumi")
    guest, theirs = host.invite("Guest"), Owner.copying(url, "tsumi", "Theirs")
    theirs.edit("tiles", "kappa", name_en="Their Kappa")
    bringing = ("/members/1/deck", {"deck": "heavy-brawl", "set": theirs.set})
    assert guest.request("PUT", *bringing).json()["code"] == "no-own-sets"
    assert guest.request("PUT", "/own-sets", {"allowed": True}).status_code == 403
    host.do("/own-sets", {"allowed": True}, "PUT")
    guest.do(*bringing, "PUT")
    assert [(each["member"], each["name"]) for each in host.view()["sets"]] == [(1, "Theirs")]
    assert "Their Kappa" in host.request("GET", "/cards?member=1").text

    host.do("/start", {"first": 1})
    own = guest.view()["view"]["sides"][0]
    assert "kappa.2" in own["deck"] + own["hand"]
    assert len(host.do("/cards", method="GET")["tiles"]) == 58 + 1
    host.do("/stop")
    assert http.post(
        f"{url}/api/replays", content=host.request("GET", "/record").content
    ).is_success
    host.do("/own-sets", {"allowed": False}, "PUT")
    assert (guest.view()["sets"], guest.view()["decks"][0]["deck"]) == ([], None)


def test_another_set_keeps_the_choices_that_still_suit_it(url):
    host = Player.host(url, "tsumi", late_deploy=True, decks=["giants", "foxfire"])
    host.do("/members/0/deck", {"deck": "foxfire"}, "PUT")
    host.do("/set", {"set": Owner.copying(url, "tsumi").set}, "PUT")
    assert host.view()["decks"][0]["deck"] == "foxfire"
    host.do("/set", {"set": Owner.uploading(url, SMALL_SET).set}, "PUT")
    assert (host.view()["decks"][0]["deck"], host.view()["options"]["late_deploy"]) == (None, True)
    for path in ("/bots", "/start"):
        host.do(path)


def test_a_small_box_seats_more_than_it_can_deal_to_and_says_so(url):
    small = "id,kind,name,role,sign,copies\nc,role,市民,citizen,rock,8\nr,role,敵,raccoon,paper,1"
    host = Player.host(url, "kemono")
    host.do("/set", {"set": Owner.uploading(url, small).set}, "PUT")
    for _ in range(3):
        host.do("/bots")
    assert len(host.view()["options"]["deck"]) == 9
    assert "4 players need 11 role cards" in host.request("POST", "/start").json()["error"]


def test_a_deck_is_shared_by_a_code_that_never_changes(url):
    deck = {"set": "tsumi", "name": "かっぱ", "deck": ["kappa"] * 3}
    code, again, other = (
        http.post(f"{url}/api/decks", json=each).json()["name"]
        for each in (deck, deck, deck | {"name": "x"})
    )
    assert (len(code), again) == (8, code) != (8, other)
    assert http.get(f"{url}/api/decks/{code[:4].lower()}-{code[4:]}").json() == deck
    assert http.post(f"{url}/api/decks", json=deck | {"deck": ["kapa"]}).status_code == 422


@pytest.mark.parametrize(
    ("name", "told"),
    [("あ" * 81, "名前は80字までです（いま81字）"), (" \n", "名前を入れてください")],
)
def test_a_name_that_cannot_be_used_is_refused_in_both_languages(url, name, told):
    mine = Owner.copying(url, "tsumi")
    answers = (
        mine.request("PATCH", json={"name": name}),
        http.post(f"{url}/api/sets", json={"name": name, "copy_of": "tsumi"}),
        http.post(f"{url}/api/decks", json={"name": name, "set": "tsumi", "deck": ["kappa"]}),
        upload(url, SMALL_SET, name),
    )
    for answer in answers:
        assert (answer.status_code, answer.json()["problems"][0]["ja"]) == (422, told)
    assert mine.do("GET")["name"] == "Mine"


def test_a_set_that_is_asked_for_twice_with_one_token_is_made_once(url):
    first, again = (Owner.copying(url, "tsumi", token="t" * 32) for _ in range(2))
    assert (again.set, again.token, again.do("GET")["yours"]) == (first.set, "t" * 32, True)


def test_uploads_have_limits(tmp_path):
    with serving(tmp_path, limits=Limits(upload_bytes=100_000, uploads_an_hour=2)) as url:
        assert upload(url, bytes(100_001)).status_code == 413
        assert [upload(url, SMALL_SET).status_code for _ in range(3)] == [200, 200, 429]
