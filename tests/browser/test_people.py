"""Shared phones, draws, and seats that move between browsers."""

from playwright.sync_api import expect

from tests.support.phones import Relay
from tests.support.prepared import at_the_first_turn, store_room
from tests.support.servers import Player, started, wait_for
from tests.support.tour import seven_in_skill_time

ENGLISH = "en-GB"


def test_either_player_on_a_shared_phone_offers_a_draw_in_their_own_name(phone, folder):
    aoi = phone()
    aoi.come_back_to(store_room(folder, at_the_first_turn()), "tsumi", "0", "1")
    aoi.page.locator(".board").wait_for()
    aoi.tap("Menu")
    aoi.tap("Ben offers a draw")
    aoi.sees("Ben offers a draw", ".banner")
    aoi.tap("Accept")
    aoi.sees("A draw", ".outcome")


def test_the_offerer_is_told_of_a_refusal_but_not_of_their_own_withdrawal(phone, url):
    first, second = started(url, "tsumi", 2)
    aoi = phone()
    aoi.come_back_to(first.room, "tsumi", first.token)
    first.do("/draw")
    aoi.tap("Withdraw")
    aoi.page.locator(".banner").wait_for(state="detached")
    first.do("/draw")
    aoi.sees("You have offered a draw")
    assert aoi.page.locator(".notice").count() == 0
    second.do("/draw", method="DELETE")
    aoi.sees("declined", ".notice")


def test_a_guests_shared_phone_turns_the_timers_off_and_says_why(seated):
    _, (aoi, ben) = seated("kemono", ENGLISH, ENGLISH)
    ben.add_companion("Chihiro")
    aoi.page.get_by_text("Time and house rules").tap()
    expect(aoi.page.get_by_label("Use the timers")).not_to_be_checked()
    aoi.page.get_by_text("Use the timers").evaluate("e => e.scrollIntoView({block: 'center'})")
    aoi.page.get_by_text("Use the timers").tap(force=True)
    aoi.sees("while players share a device", ".notice")
    ben.page.get_by_text("Time and house rules").tap()
    ben.page.get_by_label("Skill time").evaluate("e => e.scrollIntoView({block: 'center'})")
    ben.page.get_by_label("Skill time").tap(force=True)
    ben.sees("Only the host", ".notice")


def passed_round(phone, folder, local):
    aoi, code = phone(), store_room(folder, local.log)
    aoi.come_back_to(code, "kemono", *"0123456")
    return aoi, code


def take_the_phone(aoi, label, name):
    aoi.tap(label)
    aoi.tap(f"I am {name}")


def test_a_shared_phone_shows_nobodys_screen_until_every_player_is_connected(phone, folder):
    aoi, code = phone(), store_room(folder, seven_in_skill_time(timed=False).log)
    relay = Relay(aoi)
    relay.late_token = "1"
    aoi.come_back_to(code, "kemono", "0", "1")
    relay.until(lambda: len(relay.sockets) >= 2)
    aoi.page.wait_for_timeout(1000)
    assert aoi.page.locator(".playing").count() == 0
    relay.release()
    aoi.sees("Who wants to look")


def test_an_earlier_voter_takes_the_phone_back_to_change_their_ballot(phone, url, folder):
    local = seven_in_skill_time(timed=False)
    for member in [*range(7)] * 2:
        local.play(member, "move on")
    local.play(0, "vote 1")
    aoi, code = passed_round(phone, folder, local)
    aoi.tap("Change a vote")
    assert aoi.page.evaluate("document.documentElement.scrollHeight <= innerHeight")
    take_the_phone(aoi, "Aoi", "Aoi")
    aoi.step("vote 2")
    wait_for(lambda: Player(url, code, "0").view()["view"]["ballot"] == "vote 2")


def test_grooms_user_is_called_back_to_see_the_new_card(phone, url, folder):
    aoi, code = passed_round(phone, folder, seven_in_skill_time(timed=False))
    take_the_phone(aoi, "Emi", "Emi")
    aoi.use_skill("Groom", "Goro")
    aoi.pick_a_card()
    take_the_phone(aoi, "Pass it to Goro", "Goro")
    aoi.pick_a_card(asked_by_another=True)
    wait_for(lambda: not Player(url, code, "0").view()["view"]["ask"])
    aoi.tap("cover it")
    aoi.page.reload()
    take_the_phone(aoi, "Pass it to Emi", "Emi")
    aoi.page.locator("dialog .hand").wait_for()


def test_stopping_a_shared_round_offers_nobodys_hand(phone, url, folder):
    aoi, code = passed_round(phone, folder, seven_in_skill_time(timed=False))
    aoi.page.locator(".holders").wait_for()
    Player(url, code, "0").do("/stop")
    aoi.page.locator(".outcome").wait_for()
    assert aoi.page.locator(".hold, .hand, .own-tools").count() == 0


def asking_for(phone, at, code, name):
    other = phone(at=at)
    other.visit(f"?room={code}")
    other.page.get_by_text("Already joined").tap()
    other.tap(f"I am {name}")
    return other


def test_a_solo_player_gets_their_seat_back_with_nobody_to_ask(phone, impatient):
    host = Player.host(impatient, "tsumi", "Aoi")
    host.do("/bots")
    asking_for(phone, impatient, host.room, "Aoi").button("Start").wait_for()


def test_someone_who_is_watching_claims_their_place_or_withdraws(phone, url):
    host = Player.host(url, "tsumi")
    ben = host.invite("Ben")
    ben.do("/members/1/watching", {"watching": True}, "PUT")
    other = asking_for(phone, url, host.room, "Ben")
    other.tap("Never mind")
    wait_for(lambda: other.page.wait_for_timeout(10) or ben.view()["claims"] == [])
    other.page.get_by_text("Already joined").tap()
    other.tap("I am Ben")
    other.sees("Request number 2")
    ben.do("/claims/2", {"granted": True})
    other.sees("Benyouwatching", ".members")


def test_a_browser_let_in_by_a_guest_waits_for_the_owner_who_can_sign_it_out(phone, impatient):
    host = Player.host(impatient, "tsumi", "Aoi")
    guest = host.invite("Ben")
    other = asking_for(phone, impatient, host.room, "Aoi")
    other.sees("Request number 1")
    wait_for(lambda: guest.request("POST", "/claims/1", {"granted": True}).is_success)
    other.button("Start").wait_for()
    aoi = phone(at=impatient)
    aoi.come_back_to(host.room, "tsumi", host.token)
    other.sees("opened in its first browser again")
    aoi.sees("While you were away", ".banners")
    aoi.tap("Allow")
    other.button("Start").wait_for()
    aoi.manage("Aoi", "Sign out")
    aoi.confirm()
    other.sees("signed out", ".notice")
    assert [device["number"] for device in host.do("/devices", method="GET")] == [0]


def test_a_pasted_invitation_works_as_a_code(phone, url):
    aoi, host = phone("ja"), Player.host(url, "tsumi")
    aoi.visit()
    aoi.page.fill("[name=code]", "https://example.com/nothing/here")
    aoi.tap("入る")
    aoi.sees("そのコードの部屋はありません", ".notice")
    aoi.page.fill("[name=code]", f"あそぼう！ {url}/?room={host.room}&openExternalBrowser=1")
    aoi.tap("入る")
    aoi.button(f"部屋 {host.room} に入る").wait_for()
