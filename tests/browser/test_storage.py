"""What browsers have stored goes on working. The values are as commit 805186a wrote them."""

import json
from unittest.mock import ANY

from playwright.sync_api import expect

from tests.support.owners import Owner
from tests.support.servers import Player, wait_for


def store(phone, area="localStorage", **values):
    phone.visit("healthz")
    phone.page.evaluate(
        "([area, values]) => Object.assign(window[area], values)",
        [area, {f"kemonoke:{key}": json.dumps(value) for key, value in values.items()}],
    )


def stored(phone, key):
    return phone.page.evaluate("key => JSON.parse(localStorage[key])", f"kemonoke:{key}")


def test_rooms_and_the_name_are_remembered(phone, url):
    aoi, host = phone(), Player.host(url, "tsumi", "Aoi")
    rooms = [{"room": host.room, "game": "tsumi", "tokens": [host.token], "tv": False}]
    store(aoi, rooms=rooms, name="Aoi")
    aoi.visit()
    expect(aoi.page.locator("[name=name]")).to_have_value("Aoi")
    aoi.page.get_by_role("link", name=host.room).tap()
    aoi.sees("Aoiyouhost", ".members")

    code = aoi.open_room("kemono", "Ben")
    newest = {"room": code, "game": "kemono", "tokens": [aoi.token()], "tv": False}
    tickets = [
        ticket | {"people": [{"id": 0, "name": name, "bot": None}], "visited": ANY}
        for ticket, name in zip([newest, *rooms], ("Ben", "Aoi"), strict=True)
    ]
    assert (stored(aoi, "rooms"), stored(aoi, "name")) == (tickets, "Ben")


def test_a_request_for_a_seat_is_taken_up_again(phone, url):
    aoi, host = phone(), Player.host(url, "tsumi", "Aoi")
    claim = host.do("/claims", {"member": 0})
    store(aoi, claim={"room": host.room, "token": claim["token"], "number": claim["number"]})
    aoi.visit(f"?room={host.room}")
    aoi.sees(f"Request number {claim['number']}")
    host.do(f"/claims/{claim['number']}", {"granted": True})
    aoi.sees("Aoiyouhost", ".members")


def test_a_set_is_still_edited_with_its_token(phone, url):
    aoi, mine = phone(), Owner.copying(url, "kemono", "My box")
    known = {"id": mine.set, "game": "kemono", "name": "My box", "token": mine.token}
    store(aoi, sets=[known])
    aoi.visit("?sets")
    aoi.tap("My box")
    aoi.page.get_by_text("Rename or delete").tap()
    aoi.page.fill("[name=title]", "Our box")
    aoi.tap("Rename")
    aoi.sees("Our box", "h1")
    assert stored(aoi, "sets") == [known | {"name": "Our box"}]


def test_a_saved_deck_is_played_with_and_edited(phone, url):
    aoi, host = phone(), Player.host(url, "tsumi", "Aoi")
    tiles = host.do("/cards", method="GET")["decks"][-1]["tiles"]
    deck = {"id": "12-34", "set": "tsumi", "name": "Mine", "deck": tiles}
    store(aoi, decks=[deck])
    aoi.come_back_to(host.room, "tsumi", host.token)
    aoi.choose_deck("Mine")
    assert wait_for(lambda: host.view()["decks"][0]["deck"]) == tiles
    aoi.visit("?set=tsumi&deck=12-34")
    aoi.page.fill("[name=deck-name]", "Still mine")
    assert stored(aoi, "decks") == [deck | {"name": "Still mine"}]


def test_preferences_are_kept(phone):
    aoi, chosen = phone(), {"language": "ja", "furigana": True, "sound": False, "warnings": False}
    store(aoi, preferences=chosen)
    aoi.visit()
    aoi.page.locator("h1 ruby").first.wait_for()
    aoi.tap("メニュー")
    boxes = aoi.page.locator("dialog [type=checkbox]")
    checked = boxes.evaluate_all("boxes => boxes.map(box => box.checked)")
    assert checked == [False, False, True, False, False, True]
    boxes.nth(4).check()
    assert stored(aoi, "preferences") == chosen | {"warnings": True}


def test_the_timers_and_hands_for_real_cards_are_kept(phone):
    aoi = phone()
    kept = {
        "timers 3": {"period": "talk", "left": 83, "since": None},
        "hands 3": [{"name": "Ben", "hand": ["cow-rock"], "vote": None}] * 3,
    }
    store(aoi, "sessionStorage", players=3, tab="judge", **kept)
    aoi.visit("?helper=kemono")
    expect(aoi.page.locator("[name=player-2]")).to_have_value("Ben")
    expect(aoi.button("Cow (rock)")).to_have_count(3)
    aoi.tap("Timers")
    aoi.sees("Talk only1:23", ".timers")
