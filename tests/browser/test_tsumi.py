from random import Random

import pytest

from tests.support.phones import steps_to_tap
from tests.support.servers import Player, wait_for


@pytest.mark.parametrize(("locale", "deck"), [("ja", "king-rush"), ("en-GB", "heavy-brawl")])
def test_a_whole_game_against_a_bot(phone, url, locale, deck):
    aoi = phone(locale)
    player = Player(url, aoi.open_room("tsumi", "Aoi"), aoi.token())
    aoi.page.locator(".option select").first.select_option(deck)
    aoi.page.locator(".adding button").first.tap()
    wait_for(lambda: player.view()["decks"][0]["deck"] == deck)
    aoi.page.tap(".dock .primary")

    tapped = set()
    for room, step in steps_to_tap(player, Random(0)):
        aoi.tap_tsumi_step(room, step)
        tapped.add(step.split()[0])
    assert {"deploy", "end"} <= tapped

    room = player.view()
    won = room["result"]["winners"] == [room["seat"]]
    wording = {"ja": ("ボットの勝ち", "あなたの勝ち"), "en-GB": ("Bot wins", "You win")}
    aoi.sees(wording[locale][won], ".outcome")


def at_the_board(phone, url):
    aoi, ben = phone(), phone()
    code = aoi.open_room("tsumi", "Aoi")
    ben.join(code, "Ben")
    aoi.sees("Ben")
    aoi.page.get_by_label("First player").select_option(label="Aoi")
    return aoi, ben, Player(url, code, aoi.token())


def test_a_draw_is_agreed_and_a_game_resigned(phone, url):
    aoi, ben, _ = at_the_board(phone, url)
    aoi.tap("Start")
    aoi.tap("Menu")
    aoi.tap("Offer a draw")
    ben.tap("Accept the draw")
    aoi.sees("A draw", ".outcome")
    aoi.tap("Play again")
    ben.tap("Menu")
    ben.tap("Resign")
    ben.tap("are you sure")
    aoi.sees("You win! (resignation)")


def test_a_double_tap_acts_once_and_a_reload_keeps_the_seat(phone, url):
    aoi, _, player = at_the_board(phone, url)
    aoi.tap("Start")
    aoi.page.locator("[data-step=end]").evaluate("button => { button.click(); button.click() }")
    aoi.sees("Waiting for Ben")
    assert (player.view()["view"]["turn"], aoi.page.inner_text("[role=alert]")) == (2, "")
    aoi.page.reload()
    aoi.sees("Waiting for Ben")
