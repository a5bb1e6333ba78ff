"""A slow or lost answer leaves the screen true."""

import re

import pytest
from playwright.sync_api import expect

from tests.support.local_room import LocalRoom
from tests.support.mishaps import on_a_bad_network, set_network, until_quiet
from tests.support.phones import Relay
from tests.support.prepared import store_room, tsumi_game_where
from tests.support.servers import Player, serving, wait_for
from tests.support.tour import seven_in_skill_time


@pytest.fixture
def in_the_lobby(phone, url):
    aoi, host = on_a_bad_network(phone()), Player.host(url, "kemono")
    aoi.come_back_to(host.room, "kemono", host.token)
    aoi.page.locator(".members").wait_for()
    return aoi, host


def test_forced_picks_are_each_sent_once(phone, url, folder):
    log = tsumi_game_where(lambda room: room.hints.only_way and room.hints.suggested[1:])
    aoi, code = on_a_bad_network(phone(), delay=250), store_room(folder, log)
    picks, relay = Player(url, code, "0").view()["hints"]["suggested"], Relay(aoi)
    aoi.come_back_to(code, "tsumi", "0")
    relay.until(lambda: len(relay.answers) >= len(picks))
    aoi.page.wait_for_timeout(800)
    assert [message["action"] for message in relay.actions][: len(picks)] == picks
    assert {answer["type"] for answer in relay.answers} == {"done"}


def test_skills_unticked_one_after_another_all_stay_off(in_the_lobby):
    aoi, host = in_the_lobby
    before = host.view()["options"]["skills"]
    aoi.page.get_by_text("Skill cards").tap()
    set_network(aoi, "{delay: 500}")
    ticked = aoi.page.locator("details[open] input:checked")
    for left in range(len(before) - 1, len(before) - 4, -1):
        ticked.first.tap()
        assert ticked.count() == left
    aoi.sees(f"Skill cards ({len(before) - 3})")
    wait_for(lambda: host.view()["options"]["skills"] == before[3:])
    until_quiet(aoi)
    expect(ticked).to_have_count(len(before) - 3)


def test_an_option_that_was_not_saved_shows_as_it_is(in_the_lobby):
    aoi, _ = in_the_lobby
    refusal = {"code": "log-full", "error": ""}
    aoi.page.route("**/options", lambda route: route.fulfill(status=409, json=refusal))
    aoi.page.get_by_text("Time and house rules").tap()
    aoi.page.get_by_label("Use the timers").tap()
    aoi.page.get_by_label("Talk-only time").select_option(label="1 min")
    aoi.sees("log is full", ".notice")
    expect(aoi.page.get_by_label("Use the timers")).to_be_checked()
    expect(aoi.page.get_by_label("Talk-only time").locator(":checked")).to_have_text("2 min")


def test_an_impatient_second_tap_and_a_resend_add_one_bot(in_the_lobby):
    aoi, host = in_the_lobby
    set_network(aoi, "{losesAnswersTo: /bots/}")
    aoi.tap("+ easy bot")
    aoi.sees("Waiting for the server")
    aoi.tap("+ easy bot")
    set_network(aoi, "{losesAnswersTo: null}")
    aoi.page.locator(".pending").wait_for(state="detached")
    assert len(host.view()["members"]) == 2


def test_a_request_that_hangs_is_sent_again(in_the_lobby):
    aoi, host = in_the_lobby
    aoi.page.route("**/lock", lambda route: None, times=1)
    aoi.tap("Lock room")
    aoi.button("Unlock").wait_for()
    assert host.view()["locked"]


@pytest.mark.parametrize("then", ["wait", "reload"])
def test_a_join_whose_answer_is_lost_takes_one_seat(phone, url, then):
    ben, host = on_a_bad_network(phone()), Player.host(url, "tsumi")
    ben.visit(f"?room={host.room}")
    set_network(ben, "{losesAnswersTo: /join/}")
    ben.tap("Join room")
    wait_for(lambda: len(host.view()["members"]) == 2)
    if then == "reload":
        ben.page.reload()
    else:
        ben.sees("Waiting for the server")
        set_network(ben, "{losesAnswersTo: null}")
    ben.sees("you", ".members")
    until_quiet(ben)
    assert len(host.view()["members"]) == 2


def test_the_join_page_looks_again_when_the_room_is_unlocked(phone, url):
    ben, host = phone(), Player.host(url, "tsumi")
    host.do("/lock", {"locked": True}, "PUT")
    ben.visit(f"?room={host.room}")
    ben.sees("locked this room")
    host.do("/lock", {"locked": False}, "PUT")
    ben.button("Join room").wait_for()


def test_the_join_page_looks_again_when_the_server_is_back(phone, url):
    ben, host = phone(), Player.host(url, "tsumi")
    ben.page.clock.install()
    ben.page.route("**/api/rooms/*", lambda route: route.abort())
    ben.visit(f"?room={host.room}")
    ben.sees("Waiting for the server")
    ben.page.clock.fast_forward(20_000)
    ben.sees("cannot be reached")
    ben.page.unroute("**/api/rooms/*")
    ben.button("Join room").wait_for()


def test_the_countdown_stands_still_while_reconnecting(phone, tmp_path):
    code = store_room(tmp_path, seven_in_skill_time().log)
    with serving(tmp_path) as url:
        aoi = phone(at=url)
        aoi.come_back_to(code, "kemono", "0")
        aoi.page.locator(".countdown").wait_for()
    aoi.sees("Reconnecting")
    shown = aoi.page.inner_text(".countdown")
    aoi.page.wait_for_timeout(1500)
    assert aoi.page.inner_text(".countdown") == shown


def upgrade_the_server(phone, url):
    """Its page names other files, and those that the open page has yet to load are gone."""
    html, reloads = Player.http.get(url).text.replace('.css"', '.css?new"'), []

    def page(route):
        reloads.extend([route] * route.request.is_navigation_request())
        return route.fallback() if reloads else route.fulfill(content_type="text/html", body=html)

    phone.page.route(re.compile(r":\d+/(\?.*)?$"), page)
    phone.page.route("**/*.js", lambda r: r.fallback() if reloads else r.fulfill(status=404))
    return reloads


@pytest.mark.parametrize(
    ("label", "shown"), [("Rules", "dialog .rule-page"), ("Make or edit sets", ".game-sets")]
)
def test_a_page_left_open_across_an_upgrade_still_opens_every_screen(
    in_the_lobby, url, label, shown
):
    aoi, _ = in_the_lobby
    aoi.page.get_by_text("Set: ").tap()
    reloads = upgrade_the_server(aoi, url)
    aoi.tap(label)
    aoi.page.locator(shown).first.wait_for()
    assert len(reloads) == 1


def test_an_upgraded_page_reloads_in_the_lobby_and_not_in_the_match(phone, url, folder):
    local = LocalRoom("tsumi", guests=1)
    aoi, code = phone(), store_room(folder, local.log)
    host = Player(url, code, "0")
    host.do("/start")
    aoi.come_back_to(code, "tsumi", "0")
    aoi.page.locator(".board").wait_for()
    reloads = upgrade_the_server(aoi, url)
    aoi.ping()
    aoi.page.wait_for_timeout(1500)
    host.do("/stop")
    aoi.page.locator(".outcome").wait_for()
    assert reloads == []
    with aoi.page.expect_event("load"):
        aoi.tap("Lobby")
    aoi.page.locator(".lobby").wait_for()
