"""A second tap does nothing that the first did not show, and quick play is not slowed."""

import pytest
from playwright.sync_api import expect

from tests.support.local_room import LocalRoom
from tests.support.mishaps import (
    on_a_bad_network,
    set_network,
    until_quiet,
    until_unguarded,
    with_every_tap_doubled,
)
from tests.support.prepared import (
    at_a_suggestion_of_several_steps,
    at_the_first_turn,
    store_room,
    stored_entries,
)
from tests.support.servers import Player
from tests.support.tour import seven_in_skill_time


@pytest.fixture
def clumsy(phone, url, folder, monkeypatch):
    """Opens a stored room with some members' tokens. Gives the phone, and member 0 as a script."""

    def make(game, log, tokens="0"):
        aoi = on_a_bad_network(phone(guarded=True, warnings=False))
        with_every_tap_doubled(aoi, monkeypatch).come_back_to(
            code := store_room(folder, log), game, *tokens
        )
        return aoi, Player(url, code, "0")

    return make


@pytest.mark.parametrize("label", ["Resign", "Stop the match", "Leave the room"])
def test_what_cannot_be_undone_is_confirmed_elsewhere(clumsy, label):
    aoi, player = clumsy("tsumi", at_the_first_turn())
    aoi.tap("Menu")
    if label == "Leave the room":
        aoi.page.get_by_text("People in the room").tap()
        aoi.tap("Manage Aoi")
    asked = aoi.button(label).bounding_box()
    aoi.tap(label)
    confirmed = aoi.page.locator(".confirm").bounding_box()
    assert abs(confirmed["y"] - asked["y"]) > 2 * asked["height"]
    assert player.view()["result"] is None
    aoi.confirm()
    until_quiet(aoi)
    answer = player.request("GET", "/view")
    assert answer.status_code == 401 if label == "Leave the room" else answer.json()["result"]


def test_one_bot_is_added_or_removed(clumsy):
    aoi, player = clumsy("kemono", LocalRoom("kemono", bots=3).log)
    host, first, second, third = (member["name"] for member in player.view()["members"])
    aoi.tap(f"Remove {second}")
    until_quiet(aoi)
    assert [member["name"] for member in player.view()["members"]] == [host, first, third]
    aoi.tap("+ easy bot")
    until_quiet(aoi)
    assert len(player.view()["members"]) == 4


def test_a_suggestion_does_not_end_the_turn(clumsy):
    aoi, player = clumsy("tsumi", at_a_suggestion_of_several_steps())
    aoi.tap("Suggested")
    aoi.button("End turn").wait_for()
    assert "end" in player.view()["legal"]


def test_a_hint_does_not_end_the_turn(clumsy):
    aoi, player = clumsy("tsumi", LocalRoom("tsumi", bots=1).log)
    player.do("/start", {"first": 0})
    aoi.tap("Hint")
    aoi.tap("Do that")
    until_quiet(aoi)
    assert player.view()["view"]["turn"] == 1


def test_a_shared_phone_does_not_skip_the_other_players_turn(clumsy):
    aoi, player = clumsy("tsumi", at_the_first_turn(), "01")
    aoi.step("end")
    until_quiet(aoi)
    assert player.view()["view"]["turn"] == 2


def test_a_button_is_guarded_when_a_slow_answer_gives_it_another_meaning(clumsy):
    aoi, _ = clumsy("tsumi", at_the_first_turn(), "01")
    aoi.button("End turn").wait_for()
    set_network(aoi, "{delay: 700}")
    aoi.step("end")
    aoi.page.locator(".turned-round [data-step=end][data-guarded]").wait_for()


def test_talk_time_is_not_skipped(clumsy):
    local = seven_in_skill_time(timed=False)
    aoi, player = clumsy("kemono", local.log, "0123456")
    aoi.step("move on")
    aoi.sees("Talk only")
    until_quiet(aoi)
    assert player.view()["view"]["phase"] == "talk"
    aoi.tap("Goro")
    aoi.tap("I am Goro")
    aoi.tap("cover it")
    until_quiet(aoi)
    assert (player.view()["view"]["phase"], aoi.page.locator("dialog").count()) == ("talk", 0)


@pytest.mark.parametrize("use", ["use burrow", "use night-eyes"])
def test_the_next_pick_is_not_made_unseen(clumsy, folder, use):
    local = seven_in_skill_time(timed=False)
    local.play(0, use)
    aoi, player = clumsy("kemono", local.log)
    aoi.page.locator(".picks button").first.tap()
    until_quiet(aoi)
    assert player.view()["view"]["ask"]
    made = stored_entries(folder, player.room, len(local.log))
    assert [entry.actor for entry in made].count(0) == 1


def test_the_real_card_timer_skips_no_period(phone, monkeypatch):
    aoi = with_every_tap_doubled(phone(guarded=True), monkeypatch)
    aoi.visit("?helper=kemono")
    aoi.tap("Next")
    aoi.sees("Talk", ".timers h2")


def test_a_control_that_takes_anothers_place_by_itself_is_guarded(phone, url, folder):
    local = seven_in_skill_time(timed=False)
    for member in range(7):
        local.play(member, "move on")
    for member in range(6):
        local.play(member, "move on")
    aoi, code = phone(guarded=True), store_room(folder, local.log)
    aoi.come_back_to(code, "kemono", "0")
    aoi.page.locator(".spent-skills").wait_for()
    aoi.page.evaluate(
        """() => new MutationObserver(() => {
            window.wasGuarded ||= !!document.querySelector("[data-step^=vote][data-guarded]")
        }).observe(document.body, {subtree: true, attributes: true})"""
    )
    Player(url, code, "6").act("move on")
    aoi.step("vote 2")
    assert aoi.page.evaluate("window.wasGuarded")


def test_quick_taps_on_other_places_and_on_a_stepper_all_count(phone, url, folder):
    aoi, code = phone(guarded=True), store_room(folder, at_the_first_turn())
    aoi.come_back_to(code, "tsumi", "0")

    def touch(selector):
        box = aoi.page.locator(selector).first.bounding_box()
        aoi.page.touchscreen.tap(box["x"] + box["width"] / 2, box["y"] + box["height"] / 2)

    aoi.page.locator(".playable").first.wait_for()
    until_unguarded(aoi.page)
    touch(".playable")
    touch(".lit")
    aoi.sees("goes beneath", ".reading")
    aoi.visit("?helper=kemono")
    aoi.sees("7:00", ".countdown")
    until_unguarded(aoi.page)
    for _ in range(3):
        touch("text=+1 min")
    expect(aoi.page.locator(".countdown")).to_have_text("10:00")
