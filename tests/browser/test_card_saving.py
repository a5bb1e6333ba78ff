"""No edit of a card is lost: to another screen, to the network, or to a stray tap."""

import pytest
from playwright.sync_api import expect

from tests.support.editing import a_file, choose, done, go_back, new_set, open_as_maker, saved
from tests.support.mishaps import with_every_tap_doubled
from tests.support.owners import Owner
from tests.support.pictures import picture
from tests.support.servers import wait_for

TILES = """id,kind,name,tribe,level,move,steps,promotes_from,skill_name,skill,tiles
kappa,yokai,Kappa,brave,1,walk,1,,Splash,On deploy: draw 2,
suiko,yokai,Suiko,brave,3,walk,1,Kappa,,,
c,yokai,Tengu,brave,1,walk,1,,,,
d,yokai,Baku,brave,1,walk,1,,,,
x,king,Moat,,,,,,,,
y,king,Wall,,,,,,,,
z,king,Gate,,,,,,,,
river,deck,River,,,,,,,,3 kappa; 3 suiko; 3 c; 3 d; x; y; z
"""


@pytest.fixture
def mine(url):
    return Owner.uploading(url, TILES)


@pytest.fixture
def aoi(phone, mine):
    """In Kappa's editor."""
    open_as_maker(aoi := phone(), mine, "&card=kappa")
    aoi.page.locator(".preview .face").wait_for()
    return aoi


def kappa(mine, *fields):
    return [mine.card("tiles", "kappa")[field] for field in fields]


def test_another_devices_edit_is_merged_and_a_conflict_shows_both_versions(aoi, mine):
    mine.edit("tiles", "kappa", printed="Theirs")
    choose(aoi, "Level", "2")
    expect(aoi.page.locator("[name=printed]")).to_have_value("Theirs")
    for choice, kept in (("Keep the other", "Theirs 1"), ("Keep this screen's", "Mine")):
        mine.edit("tiles", "kappa", printed=kappa(mine, "printed")[0] + " 1")
        aoi.page.fill("[name=printed]", "Mine")
        expect(aoi.page.locator(".version")).to_contain_text(["Mine", "Theirs 1"])
        assert aoi.page.locator(".saved").count() == 0
        aoi.tap(choice)
        saved(aoi)
        assert aoi.page.input_value("[name=printed]") == kept
        assert kappa(mine, "level", "printed") == [2, kept]

    mine.do("DELETE", "/cards/tiles/kappa")
    choose(aoi, "Level", "3")
    aoi.tap("Bring it back")
    saved(aoi)
    assert kappa(mine, "level", "printed") == [3, "Mine"]


def test_two_tabs_show_each_others_edits_and_keep_both(aoi, mine):
    tab = aoi.context.new_page()
    tab.goto(aoi.page.url)
    tab.fill("[name=name_en]", "Imp")
    aoi.page.fill("[name=printed]", "Cucumbers")
    expect(aoi.page.locator("[name=name_en]")).to_have_value("Imp")
    expect(tab.locator("[name=printed]")).to_have_value("Cucumbers")
    saved(aoi)
    assert kappa(mine, "name_en", "printed") == ["Imp", "Cucumbers"]


def test_a_slow_photo_erases_nothing_typed_meanwhile(aoi, mine):
    held = []

    def hold(route):
        held.append(route)

    aoi.page.route("**/pictures", hold)
    aoi.page.set_input_files("[type=file]", a_file("me.jpg", picture("JPEG")))
    aoi.page.fill("[name=printed]", "Later")
    wait_for(lambda: aoi.page.wait_for_timeout(10) or (held and kappa(mine, "printed")[0]))
    aoi.sees("Saving…", ".saving")
    held[0].continue_()
    saved(aoi)
    assert all(kappa(mine, "printed", "picture"))


def test_an_edit_made_in_a_network_cut_is_sent_later_even_after_the_page_is_closed(aoi, mine):
    aoi.context.set_offline(True)
    aoi.page.fill("[name=printed]", "Cut")
    aoi.tap("Done")
    aoi.sees("Kappa", ".unsaved")
    aoi.context.set_offline(False)
    aoi.page.locator(".unsaved").wait_for(state="detached")
    assert kappa(mine, "printed") == ["Cut"]

    aoi.page.locator(".entry").first.tap()
    aoi.page.locator("[name=printed]").wait_for()
    aoi.context.set_offline(True)
    aoi.page.fill("[name=printed]", "Cut and closed")
    aoi.page.goto("about:blank")
    aoi.context.set_offline(False)
    aoi.visit()
    wait_for(lambda: kappa(mine, "printed") == ["Cut and closed"])


def test_a_half_typed_effect_and_a_refused_edit_outlast_back_and_a_reload(aoi, mine):
    aoi.page.get_by_text("Type it instead").tap()
    aoi.page.fill("[name=effect]", "On deploy: dr")
    aoi.page.reload()
    aoi.page.get_by_text("Type it instead").tap()
    expect(aoi.page.locator("[name=effect]")).to_have_value("On deploy: dr")
    aoi.page.fill("[name=printed]", long := "x" * 401)
    aoi.sees("Not saved", ".preview")
    go_back(aoi)
    aoi.page.reload()
    aoi.tap("at most 400 characters", ".unsaved")
    expect(aoi.page.locator("[name=printed]")).to_have_value(long)
    aoi.page.fill("[name=printed]", "Short")
    saved(aoi)
    assert kappa(mine, "printed") == ["Short"]


def test_unticking_and_ticking_a_skill_brings_it_back(aoi, mine):
    before, box = mine.card("tiles", "kappa"), aoi.page.locator(".skill-menus [type=checkbox]")
    box.first.tap()
    wait_for(lambda: kappa(mine, "skill") == [None])
    box.first.tap()
    wait_for(lambda: kappa(mine, "skill") != [None])
    assert mine.card("tiles", "kappa") == before


def test_a_card_in_use_is_deleted_after_a_warning_and_a_new_one_leaves_nothing(aoi, mine):
    before = mine.do("GET")["cards"]
    aoi.tap("Delete")
    aoi.sees("Suiko, River", "dialog")
    aoi.confirm()
    aoi.sees("Before it can be played")
    aoi.tap("Undo", ".notice")
    aoi.sees("(4)", ".yokai-pile h2")
    aoi.tap("+ Add", ".yokai-pile")
    aoi.page.locator(".preview .face").wait_for()
    go_back(aoi)
    assert mine.do("GET")["cards"] == before


def test_cards_replaced_from_a_file_are_brought_back_from_the_list_of_changes(phone, mine):
    before = mine.do("GET")["cards"]
    mine.do("PUT", "/file", content="id,kind,name\nk,king,Other")
    aoi = phone()
    aoi.visit(f"?set={mine.set}")
    aoi.sees("Other")
    aoi.visit(f"?set={mine.set}#edit={mine.token}")  # This loads no page.
    aoi.page.tap(".changes summary")
    aoi.tap("Undo", ".changes")
    aoi.sees("Kappa", ".yokai-pile")
    assert (mine.do("GET")["cards"], mine.token in aoi.page.url) == (before, False)


def test_a_new_set_shows_its_edit_link(phone, url):
    new_set(aoi := phone(), "tsumi")
    mine = Owner.at(url, aoi)
    aoi.sees(f"?set={mine.set}#edit={mine.token}", ".new-set")


def test_double_taps_make_one_copy_and_delete_one_thing(phone, mine, monkeypatch):
    mine.do("PUT", "/cards/decks", json=mine.card("decks", "river") | {"id": "lake"})
    aoi = with_every_tap_doubled(phone(guarded=True), monkeypatch)
    open_as_maker(aoi, mine, "&card=kappa")
    aoi.tap("Duplicate")
    done(aoi)
    aoi.page.tap(".decks summary")
    aoi.button("Delete", ".decks").first.tap()
    expect(aoi.button("Delete", ".decks")).to_have_count(1)
    aoi.page.tap(".keeping summary")
    aoi.tap("Delete the set")
    aoi.tap("Undo", ".notice")
    aoi.page.locator(".pile").first.wait_for()
    cards = mine.do("GET")["cards"]
    assert (len(cards["tiles"]), [deck["id"] for deck in cards["decks"]]) == (8, ["lake"])
