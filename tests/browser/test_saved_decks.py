"""No saved deck is overwritten, doubled or left behind."""

from collections import Counter

from playwright.sync_api import expect

from kemonoke.games.tsumi.cards.set_format import built_in_tiles
from tests.support.editing import choose, open_as_maker
from tests.support.mishaps import until_unguarded, with_every_tap_doubled
from tests.support.owners import Owner
from tests.support.servers import Player, wait_for

GIANTS = list(built_in_tiles().decks[-1].tiles)


def decks(phone):
    """By name."""
    stored = phone.page.evaluate("JSON.parse(localStorage['kemonoke:decks'] ?? '[]')")
    assert len({each["name"] for each in stored}) == len(stored)
    return {each["name"]: each["deck"] for each in stored}


def code_of(url, set_id, deck):
    body = {"set": set_id, "name": "Shared", "deck": deck}
    return Player.http.post(f"{url}/api/decks", json=body).json()["name"]


def test_variants_of_a_ready_deck_are_kept_apart_and_deleted_one_at_a_time(phone, monkeypatch):
    aoi = phone(guarded=True)
    for name in ("Kappa", "Baku"):
        aoi.visit("?set=tsumi&deck=giants")
        aoi.tap(f"One {name} more")
    until_unguarded(aoi.page)
    aoi.button("One Baku more").dblclick()  # A stepper counts every tap.
    both = {"Giants 2": [*GIANTS, "kappa"], "Giants 3": [*GIANTS, *["baku"] * 3]}
    assert decks(aoi) == both
    with_every_tap_doubled(aoi, monkeypatch).visit("?set=tsumi")
    aoi.page.tap(".decks summary")
    aoi.button("Delete").first.tap()
    assert list(decks(aoi)) == ["Giants 2"]
    aoi.tap("Restore", ".decks")
    assert decks(aoi) == both


def test_a_saved_deck_outlasts_an_empty_list_another_sets_code_and_starting_again(phone, url):
    theirs = Owner.uploading(url, "id,kind,name\nk,king,王")
    aoi = phone()
    aoi.visit("?set=tsumi&deck=giants")
    aoi.page.fill("[name=deck-name]", "Mine")
    aoi.page.tap(".sharing summary")
    for typed, told in (("", "Enter a code"), (code_of(url, theirs.set, ["k"]), "another set")):
        aoi.page.fill("[name=list]", typed)
        aoi.tap("Make it the deck")
        aoi.sees(told, ".sharing")
    aoi.page.fill("[name=list]", "kappa")
    aoi.tap("Make it the deck")
    aoi.sees("1 yokai, 0 kings", ".totals")
    aoi.page.reload()
    aoi.tap("Undo")
    choose(aoi, "Start again from", "Empty")
    aoi.tap("One Kappa more")
    assert decks(aoi) == {"Mine": GIANTS, "": ["kappa"]}


def test_a_deck_is_put_in_the_set_beside_the_one_that_it_began_as(phone, url):
    mine, aoi = Owner.copying(url, "tsumi"), phone()
    before = mine.do("GET")["cards"]["decks"]
    open_as_maker(aoi, mine, "&deck=giants")
    aoi.page.fill("[name=deck-name]", "Titans")
    aoi.tap("Put it in the set")
    aoi.page.locator(".pile").first.wait_for()
    *earlier, added = mine.do("GET")["cards"]["decks"]
    assert (earlier, added["name"], added["tiles"]) == (before, "Titans", GIANTS)


def test_a_deck_opened_by_its_code_is_saved_once_and_goes_into_the_room(phone, url):
    aoi, code = phone(), code_of(url, "tsumi", GIANTS)
    aoi.visit(f"?deck={code}")
    aoi.page.fill("[name=deck-name]", "Renamed")
    aoi.page.reload()
    expect(aoi.page.locator("[name=deck-name]")).to_have_value("Renamed")
    aoi.visit(f"?deck={code}")
    aoi.sees("Legal", ".totals")
    assert decks(aoi) == {"Renamed": GIANTS}
    aoi.tap("Done")
    aoi.tap("Open a room with it")
    host = Player(url, aoi.page.inner_text(".invitation .code"), aoi.token())
    assert Counter(wait_for(lambda: host.view()["decks"][0]["deck"])) == Counter(GIANTS)
