"""What needs you now is never covered, and a reload or Back loses nothing."""

from playwright.sync_api import expect

from kemonoke.rooms.requests import lobby
from tests.support.local_room import LocalRoom
from tests.support.prepared import store_room
from tests.support.servers import Player, started
from tests.support.tour import seven_in_skill_time


def test_a_pick_and_the_ballot_close_the_notebook_and_the_chat_keeps_its_draft(phone, url, folder):
    local = seven_in_skill_time()
    aoi, code = phone(), store_room(folder, local.log)
    everyone = [Player(url, code, str(member)) for member in range(7)]
    aoi.come_back_to(code, "kemono", "0")
    aoi.tap("Notebook")
    everyone[4].act("use groom 0")
    while not everyone[0].view()["legal"]:
        everyone[4].act(everyone[4].view()["legal"][0])
    expect(aoi.page.locator("dialog")).to_have_count(0)
    aoi.pick_a_card(asked_by_another=True)
    aoi.page.locator(".picks").wait_for(state="detached")
    while legal := everyone[4].view()["view"]["ask"] and everyone[4].view()["legal"]:
        everyone[4].act(legal[0])
    aoi.tap("Chat")
    aoi.page.fill("[name=message]", "It was Dai")
    for player in everyone * 2:
        player.act("move on")
    expect(aoi.page.locator("dialog")).to_have_count(0)
    aoi.step("vote 3")
    aoi.page.reload()
    for player in everyone[1:]:
        player.act("abstain")
    aoi.page.locator(".outcome").wait_for()
    aoi.tap("Chat")
    expect(aoi.page.locator("[name=message]")).to_have_value("It was Dai")


def test_a_turn_on_the_clock_closes_the_rules(phone, url):
    first, second = started(url, "tsumi", 2, clock_seconds=600)
    ben = phone()
    ben.come_back_to(second.room, "tsumi", second.token)
    ben.sees("Waiting for")
    ben.tap("Rules")
    first.act("end")
    expect(ben.page.locator("dialog")).to_have_count(0)


def test_a_lesson_goes_on_after_a_reload_and_starts_afresh_from_the_first_page(phone):
    aoi = phone()
    aoi.visit()
    aoi.page.locator(".cover.kemono").get_by_role("button", name="Learn").tap()
    opening = aoi.page.inner_text(".coach p")
    aoi.step("ready")
    expect(aoi.page.locator(".coach p")).not_to_have_text(opening)
    reached = aoi.page.inner_text(".coach p")
    aoi.page.reload()
    aoi.sees(reached, ".coach")
    aoi.tap("kemonoke")
    aoi.page.locator(".cover.kemono").get_by_role("button", name="Learn").tap()
    aoi.sees(opening, ".coach")


def test_a_replay_keeps_its_file_its_place_and_its_point_of_view(phone, url):
    first, second = started(url, "tsumi", 2)
    for player in (first, second) * 2:
        player.act("end")
    first.do("/resign")
    aoi, record = phone(), first.request("GET", "/record").content
    aoi.visit("?replay")
    aoi.page.set_input_files("[type=file]", {"name": "a.json", "mimeType": "", "buffer": record})
    aoi.page.get_by_label("See as").select_option(label="Guest 1")
    aoi.sees("Guest 1", ".yours")
    aoi.page.locator(".replay-controls input").fill("3")
    aoi.sees("3/", ".replay-controls")
    aoi.page.reload()
    aoi.sees("3/", ".replay-controls")
    aoi.sees("Guest 1", ".yours")


def test_the_judge_keeps_its_house_rule(phone):
    aoi = phone()
    aoi.visit("?helper=kemono")
    aoi.tap("Judge")
    aoi.page.get_by_label("counts in a ring").tap()
    aoi.page.reload()
    expect(aoi.page.get_by_label("counts in a ring")).to_be_checked()


def with_the_real_card_timer_running(phone):
    aoi = phone()
    aoi.page.clock.install()
    aoi.visit("?helper=kemono")
    aoi.page.locator(".timers .primary").tap()
    aoi.sees("Pause")
    return aoi


def test_the_real_card_timer_counts_the_time_that_its_page_was_away(phone):
    aoi = with_the_real_card_timer_running(phone)
    aoi.visit("healthz")
    aoi.page.clock.fast_forward(450_000)
    aoi.visit("?helper=kemono")
    aoi.sees("Talk", ".timers h2")
    assert "1:00" < aoi.page.inner_text(".countdown") <= "1:30"


def test_the_real_card_timer_adds_unused_skill_time_to_the_talk(phone):
    aoi = with_the_real_card_timer_running(phone)
    aoi.page.clock.fast_forward(360_000)
    aoi.tap("Next")
    aoi.sees("Talk", ".timers h2")
    assert "2:30" < aoi.page.inner_text(".countdown") <= "3:00"


def test_the_real_card_timer_asks_to_be_heard_and_warns_where_the_screen_may_sleep(phone):
    aoi = phone()
    aoi.context.add_init_script("navigator.audioSession = {type: 'auto'}")
    aoi.visit("?helper=kemono")
    aoi.sees("turn off your phone's auto-lock", ".timers")
    aoi.page.wait_for_function("() => navigator.audioSession.type === 'playback'")


def test_taking_a_minute_off_never_ends_a_period(phone):
    aoi = with_the_real_card_timer_running(phone)
    aoi.page.clock.fast_forward(381_000)
    aoi.tap("−1 min")
    aoi.sees("A minute or less is left", ".notice")
    assert "0:00" < aoi.page.inner_text(".countdown") <= "0:39"
    aoi.sees("Skills and talk", ".timers h2")


def test_back_closes_one_dialog_at_a_time(phone, url):
    host, _ = started(url, "tsumi", 2)
    aoi = phone()
    aoi.come_back_to(host.room, "tsumi", host.token)
    aoi.page.locator(".board").wait_for()
    aoi.tap("Menu")
    aoi.page.get_by_text("People in the room").tap()
    aoi.manage("Host", "Leave the room")
    aoi.tap("Cancel")
    for left in (1, 0):
        aoi.page.evaluate("history.back()")
        expect(aoi.page.locator("dialog")).to_have_count(left)
    assert host.room in aoi.page.url


def test_a_tap_outside_closes_a_dialog(phone):
    aoi = phone()
    aoi.visit()
    aoi.tap("Menu")
    aoi.page.wait_for_timeout(400)
    aoi.page.touchscreen.tap(180, 100)
    expect(aoi.page.locator("dialog")).to_have_count(0)


def test_focus_moves_to_the_heading_after_start_and_ready(phone, folder):
    local = LocalRoom("kemono", guests=2)
    local.by(0, lobby.change_options, {"timed": False})
    aoi = phone()
    aoi.come_back_to(store_room(folder, local.log), "kemono", "0")
    for label in ("Start", "Ready"):
        aoi.button(label).press("Enter")
        expect(aoi.page.locator(".round h1")).to_be_focused()
