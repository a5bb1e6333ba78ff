from random import Random

from kemonoke.rooms.requests import lobby
from tests.support.local_room import LocalRoom
from tests.support.prepared import may, store_room, tsumi_game_where
from tests.support.servers import Player, play_to_the_end, wait_for


def test_a_hint_is_drawn_and_explained_and_one_tap_plays_it(phone, url):
    aoi = phone(warnings=False)  # The bot may advise ending a turn with a tile still in hand.
    code = aoi.open_room("tsumi", "Aoi")
    aoi.tap("normal bot")
    aoi.sees("normal", ".members")
    player = Player(url, code, aoi.token())
    player.do("/start", {"first": 0})
    aoi.tap("Threat")
    aoi.sees("No threat for now", ".note")
    aoi.tap("Hint")
    aoi.sees("You win", ".note")
    verb = aoi.page.inner_text(".note strong").split()[0].lower()
    assert aoi.page.locator('.better [data-drawn^="deploy"]').count() >= (verb == "deploy")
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


def test_a_review_opens_from_your_side_and_a_mistake_is_tried_again(phone, url, folder):
    def may_flip_the_last_king_tile(room):
        is_last = room.view.sides[1].kings_left == 1
        return is_last and any(step.endswith("b5") for step in may(room, "attack"))

    code = store_room(folder, tsumi_game_where(may_flip_the_last_king_tile))
    host = Player(url, code, "0")
    turn = host.view()["view"]["turn"]
    host.act("end")
    host.do("/resign")
    ben, aoi = phone(), phone(warnings=False)
    for each, token, name in ((ben, "1", "Ben"), (aoi, "0", "Aoi")):
        each.come_back_to(code, "tsumi", token)
        each.tap("Replay")
        each.tap("Review")
        each.sees(f"{name}'s chances", ".review")
    aoi.sees(f"Turn {turn}", ".judged-turns .blunder >> nth=-1")
    aoi.page.locator(".mistake").last.tap()
    aoi.sees("This missed a chance to win at once", ".note")
    better = aoi.page.locator(".better [data-drawn]").first.get_attribute("data-drawn")
    aoi.tap("Try again")
    aoi.step("end")
    aoi.sees("This missed a chance to win", ".judgement-line")
    aoi.tap("Again")
    aoi.sees("Find a better step", ".judgement-line")
    aoi.select(better)
    aoi.step(better)
    aoi.sees("Good step!", ".judgement-line")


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
