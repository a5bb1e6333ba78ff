import re
from random import Random

import pytest
from playwright.sync_api import expect

from kemonoke.games.tsumi.rules.vocabulary import STEPS
from kemonoke.rooms.requests import lobby, play
from tests.support.local_room import LocalRoom
from tests.support.phones import steps_to_tap
from tests.support.prepared import may, store_room, stored_entries, tsumi_game_where
from tests.support.servers import Player, wait_for
from tests.support.tsumi import LIGHT_DECK

ENGLISH = "en-GB"


@pytest.mark.parametrize(("locale", "deck"), [("ja", 0), (ENGLISH, 1)])
def test_a_whole_game_against_a_bot(phone, url, locale, deck):
    aoi = phone(locale)
    player = Player(url, aoi.open_room("tsumi", "Aoi"), aoi.token())
    aoi.choose_deck(("すばやく抜けて、王将をねらう", "Stack high and knock out six")[deck])
    aoi.page.locator(".adding button").first.tap()
    wait_for(lambda: player.view()["decks"][0]["deck"] == ("king-rush", "heavy-brawl")[deck])
    aoi.sees({"ja": "両方のデッキが見えます", ENGLISH: "its record shows both decks"}[locale])
    aoi.page.tap(".dock .primary")

    tapped = set()
    for room, step in steps_to_tap(player, Random(0)):
        aoi.tap_tsumi_step(room, step)
        tapped.add(step.split()[0])
    assert {"deploy", "end"} <= tapped

    room = player.view()
    won = room["result"]["winners"] == [room["seat"]]
    wording = {"ja": ("ボットの勝ち", "あなたの勝ち"), ENGLISH: ("Bot wins", "You win")}
    aoi.sees(wording[locale][won], ".outcome")


VERBS = {verb for verb, _ in STEPS} - {"draw", "roll", "flip"}
DECK = {"yoko": 2, "kyubi": 2, "amabie": 2, "kappa": 2, "betobeto-san": 2, "baku": 2}
KINGS = {"kekkai": 1, "hangonko": 1, "tsujikaze": 1}


def games_waiting_for_each_verb():
    """For each verb: the log of a game in which it can be chosen, the member, and the step."""
    found = {}
    for seed in range(200):
        if set(found) == VERBS:
            return list(found.values())
        local = LocalRoom("tsumi", guests=1, seed=seed, decks=[DECK | KINGS] * 2)
        local.by(0, lobby.start, 0)
        while (member := local.sees().view.actor) is not None:
            room = local.sees(member)
            for step in room.legal if len(room.legal) > 1 and not room.hints.only_way else []:
                found.setdefault(step.split()[0], (list(local.log), member, step))
            local.by(member, play.act, local.state.rng.choice(room.legal[1:] or room.legal))
    raise AssertionError(f"no game came to {VERBS - set(found)}")


def test_every_kind_of_step_can_be_made_by_tapping(phone, url, folder):
    aoi = phone()
    for log, member, step in games_waiting_for_each_verb():
        code = store_room(folder, log)
        aoi.come_back_to(code, "tsumi", str(member))
        aoi.tap_tsumi_step(Player(url, code, str(member)).view(), step)
        made = wait_for(lambda code=code, log=log: stored_entries(folder, code, len(log)))
        assert made[0].action == step


@pytest.fixture
def at_a_game_where(phone, url, folder):
    def make(wanted, **options):
        aoi, code = phone(), store_room(folder, tsumi_game_where(wanted, **options))
        aoi.come_back_to(code, "tsumi", "0")
        return aoi, Player(url, code, "0")

    return make


def winning_faces(within):
    return [face.get_attribute("data-face") for face in within.locator(".wins").all()]


def test_odds_come_before_an_attack_its_sum_after_and_ending_without_it_is_asked_about(
    at_a_game_where,
):
    aoi, player = at_a_game_where(
        lambda room: may(room, "attack") and not room.hints.closes_deployment and room.undoable
    )
    odds = next(odds for odds in player.view()["hints"]["odds"] if "attack" in odds["step"])
    aoi.step("end")
    aoi.sees("can still attack", "dialog")
    aoi.tap("Go back")
    aoi.select(odds["step"])
    aoi.sees(f"attack {round(odds['chance'] * 100)}%", f'[data-step="{odds["step"]}"]')
    lines = aoi.page.locator(".reading .odds").all()
    assert odds["winning_faces"] in map(winning_faces, lines)
    aoi.step(odds["step"])
    sum_or_face = rf"{odds['attack']} [+−] \d = -?\d [<≥] {odds['defence']}|critical|slack"
    aoi.sees(re.compile(sum_or_face), ".reading:has(.die)")
    assert winning_faces(aoi.page.locator(".roll")) == odds["winning_faces"]
    assert player.view()["undoable"] == []


def test_a_suggestion_is_accepted_in_one_tap_and_taken_back_with_its_deployment(at_a_game_where):
    aoi, player = at_a_game_where(
        lambda room: may(room, "tuck") and room.hints.suggested[1:] and not room.hints.only_way
    )
    before = player.view()
    aoi.tap("Suggested")
    aoi.button("End turn").wait_for()
    assert player.view()["undoable"] == before["undoable"] + before["hints"]["suggested"]
    aoi.tap("Undo")
    wait_for(lambda: player.view()["undoable"] == before["undoable"][:-1])
    assert before["undoable"][-1] in player.view()["legal"]


def test_a_first_move_warns_of_the_deployment_that_it_gives_up_unless_told_not_to(at_a_game_where):
    aoi, player = at_a_game_where(lambda room: may(room, "move") and room.hints.closes_deployment)
    move = next(step for step in player.view()["legal"] if step.startswith("move"))
    aoi.select(move)
    aoi.step(move)
    aoi.sees("You could still play a tile", "dialog")
    aoi.tap("Go back")
    assert move in player.view()["legal"]
    aoi.tap("Menu")
    aoi.page.get_by_label("warn of").uncheck()
    aoi.close_dialog()
    aoi.step(move)
    aoi.sees("moved", f'[data-square="{move[-2:]}"]')
    aoi.page.locator(".yours .tile").first.tap()
    aoi.sees("deploying is over for this turn", ".why")


def test_ending_a_turn_with_nothing_done_is_asked_about(at_a_game_where):
    aoi, _ = at_a_game_where(lambda room: room.view.turn == 1 and may(room, "deploy"))
    aoi.step("end")
    aoi.sees("You can deploy", "dialog")


def test_a_turn_begins_with_a_recap_and_any_stack_tells_what_lies_beneath(at_a_game_where):
    aoi, player = at_a_game_where(lambda room: room.view.turn == 3 and may(room, "end"))
    aoi.sees("Ben's turn, in short", ".reading")
    aoi.sees(re.compile("deployed", re.I), ".reading")
    assert "A roll or a draw" in aoi.asks_why_not("Undo")
    stack = next(stack for stack in player.view()["view"]["board"] if stack["under"])
    aoi.page.tap(f'[data-square="{stack["square"]}"]')
    aoi.page.locator(".beneath").wait_for(state="attached")
    assert aoi.page.locator(".source").count() == 0
    aoi.tap("Details")
    expect(aoi.page.locator("dialog .beneath img")).to_have_count(len(stack["under"]))
    aoi.sees("stand-in", "dialog")


@pytest.fixture
def at_the_board(seated, url):
    code, (aoi, ben) = seated("tsumi", ENGLISH, ENGLISH)
    aoi.page.get_by_label("First player").select_option(label="Aoi")
    return aoi, ben, Player(url, code, aoi.token())


def bottom_left(phone):
    return phone.page.locator(".square").nth(12).get_attribute("data-square")


def test_a_draw_is_agreed_and_a_rematch_swaps_sides_and_keeps_the_score(at_the_board, phone):
    aoi, ben, player = at_the_board
    aoi.tap("Start")
    ben.sees("To battle!")
    assert (bottom_left(aoi), bottom_left(ben)) == ("a1", "c5")
    watcher = phone()
    watcher.join(player.room, "Chihiro")
    watcher.sees("Waiting for Aoi")
    for answer in ("Decline", "Accept"):
        aoi.tap("Menu")
        aoi.tap("Offer a draw")
        aoi.sees("You have offered a draw")
        ben.tap(answer)
        aoi.page.locator(".banner").wait_for(state="detached")
    aoi.sees("A draw", ".outcome")
    aoi.sees("Both players agreed", ".reading")
    assert aoi.page.locator(".confetti").count() == 0
    aoi.tap("Rematch")
    aoi.sees("Waiting for Ben")
    ben.tap("Menu")
    ben.tap("Resign")
    ben.confirm()
    aoi.sees("You win!", ".outcome")
    aoi.sees("Ben resigned")
    ben.sees("Aoi wins", ".outcome")
    assert [each.page.locator(".confetti").count() for each in (aoi, ben)] == [1, 0]
    watcher.sees("Aoi wins", ".outcome")
    watcher.sees("Aoi: 1Ben: 0", ".score")


def test_a_handicap_and_a_clock_are_set_in_the_lobby_and_the_clock_can_lose(at_the_board):
    aoi, ben, player = at_the_board
    aoi.page.get_by_text("Clock and handicap").tap()
    aoi.page.get_by_label("King tiles: Aoi").select_option(label="1 (handicap)")
    aoi.page.get_by_label("Time for each player").select_option(label="3 min")
    wait_for(lambda: player.view()["options"]["clock_seconds"] == 180)
    player.do("/options", {"clock_seconds": 2}, "PATCH")
    aoi.tap("Start")
    ben.page.get_by_label("Aoi, 1 left").wait_for()
    ben.page.get_by_label("Ben, 3 left").wait_for()
    ben.sees("Aoi ran out of time")


def test_two_play_on_one_device_and_the_board_turns_to_the_mover(seated, url):
    code, [aoi] = seated("tsumi", ENGLISH)
    aoi.add_companion("Ben")
    player = Player(url, code, aoi.token())
    player.do("/options", {"decks": [LIGHT_DECK] * 2}, "PATCH")
    player.do("/start", {"first": 0})
    for name, corner in (("Aoi", "a1"), ("Ben", "c5")):
        aoi.sees(name, ".yours.moving")
        assert bottom_left(aoi) == corner
        aoi.page.locator(".playable").first.tap()
        aoi.page.locator(".lit").first.tap()
        aoi.sees("deployed on", ".reading")
        aoi.tap("Log")
        assert aoi.page.text_content("dialog").count("Deck: hidden") == 2
        aoi.close_dialog()
        aoi.step_anyway("end")
    aoi.tap("Menu")
    aoi.tap("Ben resigns")
    aoi.confirm()
    aoi.sees("Aoi wins", ".outcome")
    assert [stack["side"] for stack in player.view()["view"]["board"]] == [0, 1]


def test_details_closed_by_the_opponents_step_do_not_come_back_at_the_next_tap(at_the_board):
    aoi, ben, _ = at_the_board
    aoi.tap("Start")
    ben.page.tap("[data-square=b1]")
    ben.tap("Details")
    aoi.step_anyway("end")
    ben.page.locator("dialog").wait_for(state="detached")
    ben.page.tap("[data-square=b1]")
    ben.sees("King tiles face down", ".reading")
    assert ben.page.locator("dialog").count() == 0
