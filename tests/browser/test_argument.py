"""Kemono's talk and its stage: statements, bubbles, claims, portraits, the reveal and the TV."""

import pytest
from playwright.sync_api import expect

from kemonoke.games.kemono.bots.roster import ROSTER
from tests.support import tour
from tests.support.phones import SMALL
from tests.support.prepared import store_room
from tests.support.servers import Player, wait_for

VIEWPORT = SMALL["viewport"]


@pytest.fixture
def table(phone, url, folder):
    """Aoi's small phone at a table of seven in skill time, and everyone's scripts."""
    code, aoi = store_room(folder, tour.seven_in_skill_time().log), phone()
    aoi.page.set_viewport_size(VIEWPORT)
    aoi.come_back_to(code, "kemono", "0")
    aoi.page.locator(".seats").wait_for()
    return aoi, [Player(url, code, str(member)) for member in range(7)]


def say(player, *statements):
    for statement in statements:
        player.do("/statements", {"id": statement, "text": statement})


def last_said(player, statement):
    wait_for(lambda: player.view()["talk"][-1]["text"] == statement)


def everyone_votes(players, target):
    for step in ("move on", "move on"):
        for player in players:
            player.act(step)
    for seat, player in enumerate(players):
        player.act("abstain" if seat == target else f"vote {target}")


def test_one_tap_starts_a_round_among_named_animals(phone):
    aoi = phone()
    aoi.visit()
    aoi.tap("Play now, with bots")
    aoi.sees("chocolate fondue")
    names = aoi.page.locator(".seat .player").all_inner_texts()[1:]
    assert len(set(names) & set(ROSTER.names)) == 4
    sources = aoi.page.locator(".seat .portrait").evaluate_all("all => all.map((i) => i.src)")
    assert len(set(sources)) == 5


def test_a_remark_is_a_whole_bubble_at_its_seat_that_covers_no_control(table):
    aoi, players = table
    say(players[5], "challenge clash raccoon-rock 1 2")
    bubble = aoi.page.locator(".bubble")
    expect(bubble).to_contain_text("Ben and Chihiro, there are too many of Raccoon (rock)")
    expect(aoi.page.locator(".seat.speaking")).to_contain_text("Fumiko")
    box, skills = bubble.bounding_box(), aoi.page.locator(".skills").bounding_box()
    assert 0 <= box["x"] <= VIEWPORT["width"] - box["width"]
    assert box["y"] + box["height"] < skills["y"]
    assert aoi.page.evaluate("document.documentElement.scrollHeight") <= VIEWPORT["height"]


def test_a_contradiction_is_marked_if_wanted_and_pointed_out_in_three_taps(table):
    aoi, players = table
    say(players[6], "role cow", "role citizen")
    expect(aoi.page.locator(".seat .claim").last).to_have_attribute("aria-label", "Claims: Citizen")
    assert aoi.page.locator(".doubtful").count() == 0
    aoi.tap("Say")
    aoi.tap("That can't be")
    aoi.tap("Goro's story changed")
    last_said(players[1], "challenge changed 6")
    aoi.tap("Menu")
    aoi.page.get_by_label("mark claims that cannot all be true").check()
    aoi.close_dialog()
    expect(aoi.page.locator(".seat").last.locator(".doubtful")).to_be_visible()


def test_a_claim_is_marked_stale_once_the_hand_has_changed(table):
    aoi, players = table
    say(players[6], "role citizen")
    players[6].act("use burrow", "touch left")
    expect(aoi.page.locator(".seat").last.locator(".claim.stale")).to_be_visible()


def test_a_look_is_reported_in_one_tap_and_a_lie_has_the_same_form(table):
    aoi, players = table
    aoi.use_skill("Night Eyes")
    aoi.step("touch left")
    aoi.step("touch right")
    seen = [e["card"] for e in wait_for(lambda: looks_of(players[0])[1:] and looks_of(players[0]))]
    aoi.page.locator(".report").first.get_by_text("Tell the truth").tap()
    last_said(players[1], f"saw left {seen[0]}")
    aoi.page.locator(".report").last.get_by_text("Tell a lie").tap()
    aoi.page.locator(".card-choices button").last.tap()
    aoi.page.locator(".saying .primary").tap()
    last_said(players[1], "saw right fennec")


def looks_of(player):
    return [event for event in player.view()["view"]["history"] if event["kind"] == "seen"]


def test_typed_chat_that_plainly_is_a_statement_is_offered_as_one(table):
    aoi, players = table
    aoi.tap("Chat")
    for typed, offer in {
        "市民です": "I am a citizen",
        "I’m a Cow!": "I am a cow",
        "Ｂｅｎがあやしい。": "I suspect Ben",
        "why, dai?": "Why, Dai?",
        "市民じゃないです": None,
        "I suspect Ben and Dai": None,
        "I suspect Emi": "I suspect Emi",
    }.items():
        aoi.page.fill("[name=message]", typed)
        offers = [f'Say "{offer}", so that bots understand too'] if offer else []
        expect(aoi.page.locator(".offered")).to_have_text(offers)
    aoi.page.tap(".offered")
    last_said(players[1], "suspect 4")


def test_other_chat_is_told_once_that_bots_cannot_read_it(phone):
    aoi = phone()
    aoi.visit()
    aoi.tap("Play now, with bots")
    aoi.tap("Chat")
    for message, notices in (("hello", 1), ("anyone?", 0)):
        aoi.page.fill("[name=message]", message)
        aoi.tap("Send")
        aoi.sees(message, ".messages")
        expect(aoi.page.get_by_text("Bots cannot read the chat")).to_have_count(notices)
        aoi.page.locator(".notice").wait_for(state="detached")


def test_a_chosen_portrait_is_seen_by_the_others(phone, url):
    host, aoi = Player.host(url, "kemono", "Ben"), phone()
    aoi.join(host.room, "Aoi")
    aoi.page.tap(".own-portrait")
    aoi.page.get_by_label("Koala").tap()
    wait_for(lambda: host.view()["portraits"] == [{"member": 1, "portrait": "koala"}])
    expect(aoi.page.get_by_label("Koala")).to_have_attribute("aria-pressed", "true")


def test_the_reveal_is_staged_and_a_captured_raccoon_is_scolded(table):
    aoi, players = table
    aoi.page.emulate_media(reduced_motion="no-preference")
    roles = [player.view()["view"]["identity"]["role"] for player in players]
    everyone_votes(players, raccoon := roles.index("raccoon"))
    page = aoi.page
    page.locator(".count-in").wait_for()
    expect(page.locator(".scene-point .pointing")).to_have_count(6)
    expect(page.locator(".scene-spotlight .in-spotlight")).to_contain_text(tour.NAMES[raccoon])
    assert page.locator(".stage .chip").count() == 0
    expect(page.locator(".scene-turn .turned")).to_have_count(3)
    expect(page.locator(".scene-scold .in-spotlight")).to_contain_text("Naughty!")
    expect(page.locator(".winner")).to_have_count(len(players[0].view()["result"]["winners"]))


@pytest.mark.parametrize("motion", ["no-preference", "reduce"])
def test_the_reveal_can_be_skipped_and_is_with_reduced_motion(table, motion):
    aoi, players = table
    aoi.page.emulate_media(reduced_motion=motion)
    everyone_votes(players, 3)
    aoi.page.locator(".stage").wait_for()
    assert aoi.page.locator(".scene-end").count() == (motion == "reduce")
    if motion != "reduce":
        aoi.tap("Skip to the result")
    aoi.page.locator(".outcome").wait_for(timeout=5000)


@pytest.mark.parametrize(("width", "height"), [(960, 540), (1920, 1080)])
def test_the_tv_fills_its_screen_and_shows_a_pause(phone, url, folder, width, height):
    code, tv = store_room(folder, tour.seven_in_skill_time().log), phone()
    players = [Player(url, code, str(member)) for member in range(7)]
    tv.page.set_viewport_size({"width": width, "height": height})
    tv.visit(f"?room={code}&tv")
    tv.page.tap(".entrance .primary")

    def check_that_it_fills():
        assert tv.page.locator(".round-table").bounding_box()["height"] > 0.85 * height
        assert tv.page.locator("main").bounding_box()["width"] == width
        assert tv.page.evaluate("document.documentElement.scrollHeight") == height
        size = tv.page.locator(".stage .player").first.evaluate("e => getComputedStyle(e).fontSize")
        assert float(size.removesuffix("px")) > height / 33

    check_that_it_fills()
    players[0].do("/pause")
    tv.sees("Paused")
    players[0].do("/resume")
    everyone_votes(players, 3)
    tv.page.locator(".outcome").wait_for()
    check_that_it_fills()
