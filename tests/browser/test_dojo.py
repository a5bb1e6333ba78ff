"""The ladder and the puzzles."""

import json
from random import Random

import kemonoke
from kemonoke.core.serialization import from_json
from kemonoke.games.tsumi.puzzles.puzzle import built_in_puzzles
from kemonoke.games.tsumi.rules.view import TsumiView
from tests.support.bots import make_bot
from tests.support.servers import Player, wait_for


def stored(phone, key):
    return json.loads(phone.page.evaluate("key => localStorage[key] ?? null", f"kemonoke:{key}"))


def wins_the_match(player):
    game = kemonoke.load("tsumi")
    bot = make_bot(game, "greedy")
    while True:
        room = wait_for(lambda: ((now := player.view())["legal"] or now["result"]) and now)
        if room["result"]:
            return room["result"]["winners"] == [room["seat"]]
        view, legal = from_json(TsumiView, json.dumps(room["view"])), room["legal"]
        action = bot.act(view, list(map(game.parse_action, legal)), (), Random(0))
        # The page may get in first with a pick that has one answer.
        assert player.send(game.action_text(action)).status_code in (200, 409)


def test_one_tap_plays_the_next_rank_and_a_win_climbs_past_it(phone, url):
    aoi = phone()
    aoi.visit()
    aoi.tap("Play Sunekosuri")
    aoi.sees("Sunekosuri", ".side.far")
    player = Player(url, stored(aoi, "rooms")[0]["room"], aoi.token())
    player.do("/resign")
    aoi.sees("Did I just win?", ".outcome")
    losses = 0
    while losses == 0 or not wins_the_match(player):
        losses += 1
        aoi.tap("Rematch")
        wait_for(lambda: not player.view()["result"])
    aoi.sees("Now 10 kyu!", ".outcome")
    aoi.page.reload()
    aoi.tap("Next rank")
    aoi.sees("Kodama", ".side.far")
    assert [each["bot"] for each in player.view()["members"]] == [None, "rank-2"]
    aoi.visit("?dojo")
    aoi.sees(f"10 kyu won 1, lost {losses}", "main")
    aoi.sees(f"{len(stored(aoi, 'dojo tiles'))} of 58 met", "main")
    aoi.button("Play Kodama").wait_for()


def test_a_puzzle_is_failed_and_then_solved(phone):
    def is_plain(puzzle):
        return all(step.startswith(("move", "attack")) for step in puzzle.answer)

    puzzle, aoi = next(filter(is_plain, built_in_puzzles().values())), phone()
    aoi.visit(f"?puzzle={puzzle.id}")
    aoi.step_anyway("end")
    aoi.sees("this turn cannot be won", ".verdict")
    aoi.tap("Start again")
    for step in puzzle.answer:
        events = aoi.page.get_attribute(".shogi", "data-events")
        aoi.select(step)
        aoi.step(step)
        aoi.page.wait_for_selector(f'.shogi:not([data-events="{events}"])')
    aoi.sees("Solved!", ".verdict")
    aoi.tap("All puzzles", ".verdict")
    aoi.sees("1 of", ".puzzle-list")
    assert stored(aoi, "dojo puzzles") == [puzzle.id]


def test_the_puzzle_of_the_day_changes_with_the_date(phone):
    aoi, addresses = phone(), set()
    for moment in ("2027-03-01T00:05", "2027-03-01T23:55", "2027-03-02T00:05"):
        aoi.page.clock.set_fixed_time(moment)
        aoi.visit("?dojo")
        aoi.tap("Today's puzzle")
        aoi.sees("Win this turn!", ".coach")
        addresses.add(aoi.page.url)
    assert len(addresses) == 2
