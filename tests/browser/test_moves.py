"""The page sends its moves on the socket, and neither loses nor repeats one."""

import pytest

from tests.support.phones import Relay
from tests.support.prepared import at_a_suggestion_of_several_steps, at_the_first_turn, store_room
from tests.support.servers import Player
from tests.support.tour import seven_in_skill_time


@pytest.fixture
def relayed(phone, url, folder):
    """Opens a stored match as member 0. Gives the phone, its relay, and that member as a script."""

    def make(game, log):
        aoi, code = phone(warnings=False), store_room(folder, log)
        relay = Relay(aoi)
        aoi.come_back_to(code, game, "0")
        aoi.page.locator("main [data-step]").first.wait_for()
        return aoi, relay, Player(url, code, "0")

    return make


def at_the_vote():
    local = seven_in_skill_time(timed=False)
    for _ in ("skills", "talk"):
        for member in range(7):
            local.play(member, "move on")
    return local.log


def steps_sent(relay):
    return [message["action"] for message in relay.actions]


def go_offline(phone, relay):
    relay.is_down = True
    relay.disconnect()
    phone.sees("Reconnecting")


def test_a_move_goes_on_the_socket_and_is_not_resent_once_answered(relayed):
    aoi, relay, _ = relayed("tsumi", at_the_first_turn())
    requests = []
    aoi.page.on("request", lambda request: requests.append(request.method))
    aoi.step("end")
    relay.until(lambda: relay.answers)
    go_offline(aoi, relay)
    relay.is_down = False
    aoi.page.get_by_text("Reconnecting").wait_for(state="detached")
    aoi.sees("Waiting for Ben")
    assert steps_sent(relay) == ["end"]
    assert "POST" not in requests


def test_taps_made_while_disconnected_are_sent_in_order_after_reconnecting(relayed):
    aoi, relay, player = relayed("kemono", at_the_vote())
    go_offline(aoi, relay)
    for step in ("vote 3", "vote 3", "abstain", "vote 2"):
        aoi.step(step)
    assert player.view()["view"]["ballot"] is None
    relay.is_down = False
    relay.until(lambda: len(relay.answers) == 3)
    assert steps_sent(relay) == ["vote 3", "abstain", "vote 2"]
    assert player.view()["view"]["ballot"] == "vote 2"


def test_a_second_tap_on_a_newer_snapshot_waits_for_the_answer_to_the_first(relayed):
    aoi, relay, player = relayed("tsumi", at_the_first_turn())
    relay.holds_actions = True
    aoi.step("end")
    Player(player.url, player.room, "1").do("/chat", {"id": "1", "text": "hello"})
    aoi.sees("hello", ".notice")
    aoi.step("end")
    relay.release()
    aoi.sees("Waiting for Ben")
    assert steps_sent(relay) == ["end"]


def test_a_move_of_several_steps_is_finished_after_a_lost_answer(relayed):
    aoi, relay, player = relayed("tsumi", at_a_suggestion_of_several_steps())
    before = player.view()
    relay.loses_answers = True
    aoi.tap("Suggested")
    relay.until(lambda: player.view()["undoable"] != before["undoable"])
    relay.disconnect()
    aoi.button("End turn").wait_for()
    assert player.view()["undoable"] == before["undoable"] + before["hints"]["suggested"]


def test_a_move_of_several_steps_stops_at_the_first_refusal(relayed):
    aoi, relay, player = relayed("tsumi", at_a_suggestion_of_several_steps())
    before = player.view()
    suggested = before["hints"]["suggested"]
    relay.holds_actions = True
    aoi.tap("Suggested")
    relay.until(lambda: relay.actions)
    player.do("/pause")
    relay.release()
    aoi.sees("The match is paused", ".notice")
    aoi.tap("Resume")
    aoi.button("Suggested").wait_for()
    assert (steps_sent(relay), player.view()["undoable"]) == (suggested[:1], before["undoable"])
    aoi.tap("Suggested")
    aoi.button("End turn").wait_for()
    assert steps_sent(relay) == suggested[:1] + suggested


def test_a_move_that_cannot_be_sent_for_long_is_given_up_and_said_to_be(relayed):
    aoi, relay, player = relayed("tsumi", at_the_first_turn())
    aoi.page.clock.install()
    go_offline(aoi, relay)
    aoi.step("end")
    aoi.sees("Waiting for the server")
    aoi.page.clock.fast_forward(20_000)
    aoi.sees("cannot be reached", ".notice")
    relay.is_down = False
    aoi.page.clock.fast_forward(5_000)
    aoi.page.get_by_text("Reconnecting").wait_for(state="detached")
    assert (steps_sent(relay), player.view()["view"]["turn"]) == ([], 1)
