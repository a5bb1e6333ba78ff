"""Faults that users have reported in products like this one."""

import json

from playwright.sync_api import expect

from tests.support.phones import Relay, begin_round
from tests.support.prepared import store_room
from tests.support.servers import Player
from tests.support.tour import seven_in_skill_time

ENGLISH = "en-GB"


def held_back(phones, tap):
    """Each phone taps, and only then are all their actions let through, together."""
    relays = [Relay(each) for each in phones]
    for number, (each, relay) in enumerate(zip(phones, relays, strict=True)):
        relay.holds_actions = True
        each.page.reload()
        tap(number, each)
        relay.until(lambda relay=relay: relay.actions)
    for relay in relays:
        relay.release()


def test_seven_ballots_sent_together_all_count(phone, url, folder):
    local = seven_in_skill_time()
    for _ in ("skills", "talk"):
        for member in range(7):
            local.play(member, "move on")
    code, phones = store_room(folder, local.log), [phone() for _ in range(7)]
    for member, each in enumerate(phones):
        each.come_back_to(code, "kemono", str(member))
    held_back(phones, lambda seat, each: each.step(f"vote {(seat + 1) % 7}"))
    phones[0].sees("Rematch")
    ballots = Player(url, code, "0").view()["view"]["reveal"]["verdict"]["ballots"]
    assert ballots == [1, 2, 3, 4, 5, 6, 0]


def test_of_two_grabbing_one_skill_the_loser_is_told_why_and_keeps_the_use(seated, url):
    code, phones = seated("kemono", *[ENGLISH] * 3)
    begin_round(phones)

    def grab(_, each):
        each.page.locator(".usable", has_text="Pit Organ").tap()
        each.tap("Chihiro", "dialog")
        each.page.tap("dialog [data-step]")

    held_back(phones[:2], grab)
    phones[2].sees("used Pit Organ")
    players = Player(url, code, phones[2].token()).view()["view"]["players"]
    uses_left = [player["uses_left"] for player in players[:2]]
    assert sorted(uses_left) == [0, 1]
    phones[uses_left.index(1)].sees("This skill is already taken", ".notice")


def test_a_double_tap_or_a_resend_after_a_lost_answer_acts_once(seated, url):
    code, (aoi, ben) = seated("tsumi", ENGLISH, ENGLISH, warnings=False)
    player = Player(url, code, aoi.token())
    player.do("/start", {"first": 0})
    aoi.page.locator("[data-step=end]").evaluate("button => { button.click(); button.click() }")
    aoi.sees("Waiting for Ben")
    assert (player.view()["view"]["turn"], aoi.page.inner_text("[role=alert]")) == (2, "")

    relay = Relay(ben)
    ben.page.reload()
    ben.button("End turn").wait_for()
    relay.loses_answers = True
    ben.step_anyway("end")
    relay.until(lambda: player.view()["view"]["turn"] == 3)
    player.act("end")  # So that the resend would be legal.
    relay.disconnect()
    relay.until(lambda: relay.answers)
    sent, resent = relay.actions
    assert (resent, relay.answers) == (sent, [{"type": "done", "id": sent["id"]}])
    assert player.view()["view"]["turn"] == 4


def test_names_that_look_alike_are_made_distinct_and_keep_their_own_seats(seated, phone, url):
    code, [aoi] = seated("tsumi", ENGLISH)
    twin = phone()
    twin.join(code, "ａｏｉ")
    twin.sees("ａｏｉ 2you", ".members")
    Player(url, code, aoi.token()).do("/start", {"first": 0})
    twin.page.reload()
    twin.sees("Waiting for Aoi")
    aoi.step_anyway("end")
    aoi.sees("Waiting for ａｏｉ 2")


def test_play_goes_on_while_the_hosts_phone_sleeps_and_another_can_host(seated, impatient):
    _, phones = seated("kemono", *[ENGLISH] * 3, at=impatient)
    aoi, ben, chihiro = phones
    begin_round(phones)
    aoi.page.goto("about:blank")
    for each in (ben, chihiro):
        each.step("move on")
    ben.sees("Talk only")
    ben.ping_until_it_sees("The host is away")
    ben.tap("Take over as host")
    ben.tap("Menu")
    ben.tap("Stop the match")
    ben.confirm()
    ben.tap("Rematch")
    chihiro.sees("Look at your hand")


def test_a_socket_that_died_silently_is_replaced_on_return(phone, url):
    aoi, sockets = phone(), []

    def relay(socket):
        server, line = socket.connect_to_server(), {"alive": True}
        sockets.append(line)
        socket.on_message(lambda message: line["alive"] and server.send(message))
        server.on_message(lambda message: line["alive"] and socket.send(message))

    aoi.page.route_web_socket("**/live", relay)
    player = Player(url, aoi.open_room("kemono", "Aoi"), aoi.token())
    sockets[0]["alive"] = False
    player.invite("Ben")
    aoi.ping()
    aoi.sees("Ben", ".members")
    assert len(sockets) == 2


def test_a_seat_taken_in_a_chat_apps_browser_is_got_back_in_another(seated, phone, impatient):
    code, (aoi, in_chat_app) = seated("tsumi", ENGLISH, ENGLISH, at=impatient)
    aoi.tap("Lock room")
    Player(impatient, code, aoi.token()).do("/start", {"first": 1})

    def claim():
        other = phone(at=impatient)
        other.visit(f"?room={code}")
        other.page.get_by_text("Already joined").tap()
        other.tap("I am Ben")
        return other

    stranger = claim()
    in_chat_app.tap("Refuse")
    stranger.sees("You were not let in")
    by_ben = claim()
    in_chat_app.tap("Allow")
    by_ben.button("End turn").wait_for()

    for each in (in_chat_app, by_ben):
        each.page.goto("about:blank")
    by_the_host = claim()
    aoi.ping_until_it_sees("Ben is away")
    aoi.tap("Allow")
    by_the_host.step_anyway("end")
    aoi.sees("Ben's turn, in short")


def test_phones_whose_clocks_are_five_minutes_off_show_the_same_countdown(seated):
    _, phones = seated("kemono", *[ENGLISH] * 3)
    for each, minutes in zip(phones, (0, 5, -5), strict=True):
        each.page.add_init_script(
            f"""const Real = Date, wrong = () => Real.now() + {minutes} * 60000;
            Date = class extends Real {{
                constructor(...at) {{ super(...(at.length ? at : [wrong()])) }}
                static now = wrong
            }}; window.trueNow = Real.now"""
        )
        each.page.reload()
    begin_round(phones)
    phones[0].page.wait_for_timeout(1500)
    phones[1].page.reload()
    # When each countdown will reach zero by the true clock, measured as its digits change.
    ends_at = """timer => new Promise(done => new MutationObserver(() => {
        const [minutes, seconds] = timer.textContent.split(":").map(Number);
        done(trueNow() / 1000 + minutes * 60 + seconds);
    }).observe(timer, {characterData: true, childList: true, subtree: true}))"""
    for each in phones:
        each.sees("Skills and talk")
    ends = [each.page.locator("[role=timer]").evaluate(ends_at) for each in phones]
    assert max(ends) - min(ends) < 1


def test_the_enter_that_confirms_japanese_input_sends_nothing(seated):
    _, [aoi] = seated("kemono", "ja")
    aoi.tap("チャット")
    aoi.page.focus("[name=message]")
    keys = aoi.context.new_cdp_session(aoi.page)

    def compose(text):
        keys.send("Input.imeSetComposition", {"text": text, "selectionStart": 1, "selectionEnd": 1})

    def enter(code, **more):
        event = {"type": "keyDown", "key": "Enter", "windowsVirtualKeyCode": code}
        keys.send("Input.dispatchKeyEvent", event | more)

    # Chrome's order: the key, and then the end of the composition.
    compose("あ")
    enter(229)
    keys.send("Input.insertText", {"text": "亜"})
    # Safari's: the end of the composition, and then a key that would submit the form.
    compose("い")
    keys.send("Input.insertText", {"text": "胃"})
    enter(229, text="\r")
    keys.send("Input.insertText", {"text": "です"})
    enter(13, text="\r")
    expect(aoi.page.locator(".messages p")).to_have_text(["Aoi「亜胃です」"])


def test_everything_works_on_plain_http_without_clipboard_wake_lock_or_uuids(seated):
    _, phones = seated("kemono", *[ENGLISH] * 3)
    aoi = phones[0]
    missing = "[navigator.clipboard, navigator.wakeLock, navigator.share, crypto.randomUUID]"
    assert aoi.page.evaluate(f"JSON.stringify({missing})") == json.dumps([None] * 4).replace(
        " ", ""
    )
    link = aoi.page.inner_text(".invitation .link")
    aoi.tap("Share link")
    aoi.sees("Link copied")
    aoi.tap("Chat")
    aoi.page.focus("[name=message]")
    aoi.page.keyboard.press("ControlOrMeta+V")
    expect(aoi.page.locator("[name=message]")).to_have_value(f"{link}&openExternalBrowser=1")
    aoi.close_dialog()
    begin_round(phones)
    aoi.sees("Skills and talk")


def test_the_timer_of_one_notice_does_not_hide_the_next(seated):
    _, [aoi] = seated("kemono", ENGLISH)
    aoi.page.evaluate("""() => {
        const real = setTimeout;
        window.setTimeout = (run, ms) => ms === 3000 ? void (window.hide ??= run) : real(run, ms);
    }""")
    aoi.tap("Share link")
    aoi.page.wait_for_function("() => window.hide")
    aoi.tap("Share link")
    aoi.page.evaluate("() => { hide(); return new Promise(requestAnimationFrame) }")
    assert aoi.page.inner_text("[role=alert]") == "Link copied"
