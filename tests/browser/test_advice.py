from random import Random

from kemonoke.rooms.requests import lobby
from tests.support.local_room import LocalRoom
from tests.support.prepared import store_room, tsumi_game_where
from tests.support.servers import Player, play_to_the_end, wait_for


def test_a_hint_is_put_in_words_and_one_tap_plays_it(phone, url):
    aoi = phone(warnings=False)  # The bot may advise ending a turn with a tile still in hand.
    code = aoi.open_room("tsumi", "Aoi")
    aoi.tap("normal bot")
    aoi.sees("normal", ".members")
    player = Player(url, code, aoi.token())
    player.do("/start", {"first": 0})
    aoi.tap("Hint")
    aoi.sees("The strong bot would", "dialog")
    verb = aoi.page.inner_text("dialog strong").split()[0].lower()
    aoi.tap("Do that")
    if verb == "deploy":
        assert wait_for(lambda: player.view()["view"]["board"])[0]["side"] == 0
    else:
        assert verb == "end"
        wait_for(lambda: player.view()["view"]["turn"] > 1)


def test_there_is_no_hint_button_against_a_person(phone, folder):
    local = LocalRoom("tsumi", guests=1)
    local.by(0, lobby.start, 0)
    aoi = phone()
    aoi.come_back_to(store_room(folder, local.log), "tsumi", "0")
    aoi.button("Undo").wait_for()
    assert aoi.button("Hint").count() == 0


def test_a_review_leads_to_a_mistake_and_names_the_better_step(phone, url, folder):
    code = store_room(folder, tsumi_game_where(lambda room: room.view.turn > 6))
    Player(url, code, "1").do("/resign")
    aoi = phone()
    aoi.come_back_to(code, "tsumi", "0")
    aoi.tap("Replay")
    aoi.tap("Review")
    aoi.sees("Luck of the dice", "dialog")
    better = aoi.page.locator(".mistake strong").last.inner_text()
    aoi.page.locator(".mistake").last.tap()
    aoi.sees(better, ".notice")
    assert int(aoi.page.input_value(".replay-controls input")) > 0


def test_after_the_reveal_the_bots_minds_can_be_read(phone, url):
    aoi = phone()
    code = aoi.open_room("kemono", "Aoi")
    player = Player(url, code, aoi.token())
    for path in ("/bots", "/bots", "/start"):
        player.do(path)
    aoi.button("Hint").wait_for()
    play_to_the_end([player], Random(0))
    aoi.page.tap(".minds summary")
    aoi.sees("Who it took for a raccoon", ".minds")
    # Each bot weighs the two other players and, unless it is a raccoon itself, peace.
    bots = player.view()["view"]["reveal"]["verdict"]["roles"][1:]
    assert aoi.page.locator(".minds .odds").count() == 2 * 3 - bots.count("raccoon")
