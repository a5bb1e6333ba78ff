"""Lessons and replays."""

from random import Random

import pytest
from playwright.sync_api import expect

from kemonoke import catalog
from kemonoke.core.record import Record
from tests.support.phones import DESKTOP
from tests.support.servers import play_to_the_end, started


def test_the_kemono_lesson_is_won_by_following_the_guide(phone):
    aoi = phone()
    aoi.visit()
    aoi.tap("Learn", ".cover.kemono")
    with aoi.holding_the_hand() as hand:
        expect(hand).to_contain_text("paper beats rock")
    aoi.step("ready")
    aoi.tap("Next")
    aoi.sees("Use Scent on Bot")
    aoi.tap("Burrow")
    aoi.sees("For now, follow the guide", "dialog")
    aoi.close_dialog()
    aoi.use_skill("Scent", "Bot")
    assert "Raccoon (paper)" in aoi.reads_findings()
    aoi.tap("Say")
    aoi.page.get_by_role("button", name="I suspect Bot", exact=True).tap()
    aoi.sees("It changed!")
    aoi.step("move on")
    aoi.tap("Next")
    aoi.sees("Now there is only talk")
    aoi.step("move on")
    aoi.step("vote 1")
    aoi.sees("You win!")
    aoi.tap("a real game")
    aoi.sees("Look at your hand")
    assert "room=" in aoi.page.url


def press_on(phone, selector, key="Enter"):
    """Tabs until the focus is there, and presses a key."""
    phone.page.locator(selector).first.wait_for()
    for _ in range(80):
        if phone.page.evaluate("selector => document.activeElement.matches(selector)", selector):
            return phone.page.keyboard.press(key)
        phone.page.keyboard.press("Tab")
    raise AssertionError(f"Tab never reaches {selector}")


def test_kemono_is_played_by_keyboard_alone(phone):
    aoi = phone(screen=DESKTOP)
    aoi.visit()
    press_on(aoi, ".cover.kemono .primary")
    for players in (2, 3):
        press_on(aoi, ".adding button")
        aoi.sees(f"Players {players} / 7")
    press_on(aoi, ".dock .primary")
    press_on(aoi, ".hold", "Shift")
    aoi.page.keyboard.down("Space")
    aoi.page.locator(".peek .identity").wait_for()
    aoi.page.keyboard.up("Space")
    aoi.page.locator(".peek .identity").wait_for(state="detached")

    aoi.visit("?lesson=kemono")
    for selector in (
        "[data-step=ready]",
        ".coach button",
        ".usable",
        "dialog .choice",
        "dialog [data-step]",
        "dialog:has(.found) .primary",
        ".wanted",
        "dialog hr + .choices button",
        "[data-step='move on']",
        ".coach button",
        "[data-step='move on']",
        "[data-step='vote 1']",
    ):
        press_on(aoi, selector)
    aoi.sees("You win!")


def test_tsumi_is_played_by_keyboard_alone(phone):
    aoi = phone(screen=DESKTOP)
    aoi.visit("?lesson=tsumi")
    for selector in (".playable", ".lit", ".suggested", ".square:has(.ready)"):
        press_on(aoi, selector)
    for key in ("ArrowUp", "ArrowUp", "Enter"):
        aoi.page.keyboard.press(key)
    for selector in (
        *(
            "[data-step=end]",
            ".coach button",
            ".square:has(.ready)",
            ".lit.attack",
            ".lit.move",
            "[data-step=end]",
        ),
        *(".playable", ".lit", ".square:has(.ready)", ".lit.attack"),
    ):
        press_on(aoi, selector)
    aoi.sees("You win!")


def test_a_players_replay_opens_from_their_own_side_of_the_board(phone, url):
    everyone = started(url, "tsumi", 2, turn_limit=2)
    play_to_the_end(everyone, Random(0))
    aoi = phone()
    aoi.come_back_to(everyone[1].room, "tsumi", everyone[1].token)
    aoi.tap("Replay")
    aoi.page.locator(".replay-controls").wait_for()
    aoi.sees("Guest 1", ".side.near")


@pytest.mark.parametrize(("game", "players"), [("kemono", 3), ("tsumi", 2)])
def test_a_replay_is_shared_stepped_through_saved_and_opened_again(phone, url, game, players):
    everyone = started(url, game, players, **({"turn_limit": 8} if game == "tsumi" else {}))
    result = play_to_the_end(everyone, Random(0))
    aoi, stranger = phone(), phone()
    aoi.come_back_to(everyone[0].room, game, everyone[0].token)
    aoi.tap("Replay")
    stranger.page.goto(aoi.page.url)
    assert "the start" in stranger.asks_why_not("Back", ".replay-controls")
    stranger.tap("Forward")
    stranger.page.keyboard.press("ArrowRight")
    stranger.sees("2/", ".replay-controls")

    def secrets_in_sight():
        if game == "kemono":
            return stranger.page.locator(".seat .chip").count()
        stranger.tap("Log")
        lists = 2 - stranger.page.text_content("dialog").count("Deck: hidden")
        stranger.close_dialog()
        return lists

    assert secrets_in_sight() == {"kemono": 6, "tsumi": 2}[game]
    with stranger.page.expect_response("**/replays*"):
        stranger.page.get_by_label("See as").select_option(label="Guest 1")
    stranger.sees("Guest 1", ".seat.own, .yours")
    assert secrets_in_sight() == {"kemono": 0, "tsumi": 1}[game]

    with stranger.page.expect_download() as download:
        stranger.tap("Save")
    record = Record.from_json(download.value.path().read_text("utf-8"))
    assert list(record.replay(catalog.open_game(record.setup)).result.winners) == result["winners"]
    aoi.visit()
    aoi.tap("Open a saved record")
    aoi.page.set_input_files("[type=file]", download.value.path())
    aoi.page.get_by_label("Step").press("End")
    aoi.page.locator(".replay-controls h2").wait_for()
    assert "the end" in aoi.asks_why_not("Forward")
