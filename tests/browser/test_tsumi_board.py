"""The board on a small phone: its towers, the throw of the die, and reading tiles."""

from functools import cache

import pytest
from playwright.sync_api import expect

from kemonoke.rooms.randomness import BufferedSystemRandom
from tests.support.phones import SMALL
from tests.support.prepared import may, store_room, tsumi_game_where
from tests.support.servers import Player, started, wait_for

# For each yokai: how many edges it shows, how high they reach, and what of it is cut off or hidden.
TOWERS = """() => [...document.querySelectorAll(".square:has(.hp)")].map((square) => {
    const box = (selector) => square.querySelector(selector).getBoundingClientRect();
    const isWhole = (selector, outer) => {
        const { left, right, top, bottom } = box(selector);
        const onTop = document.elementFromPoint((left + right) / 2, (top + bottom) / 2);
        return left >= outer.left && right <= outer.right && onTop.closest(selector) !== null
            && top >= outer.top - 1 && bottom <= outer.bottom + 1;
    };
    return {
        square: square.dataset.square,
        hp: Number(square.querySelector(".hp").textContent),
        edges: square.querySelectorAll(".layer").length,
        height: box(".layer").bottom - box(".ema").bottom,
        isWhole: isWhole("strong", box(".name")) && isWhole(".hp", square.getBoundingClientRect()),
    };
})"""
NOTE_FLIGHTS = """() => { window.flown = []; addEventListener("animationstart", ({ target }) =>
    target.matches(".flying") && flown.push(target.firstChild.dataset.tile)) }"""


def knockouts(room):
    """The attacks on a yokai that has one HP left."""
    weak = {stack.square for stack in room.view.board if not stack.under}
    return [step for step in may(room, "attack") if step[-2:] in weak]


@cache
def before_a_knockout(**options):
    def is_ready(room):
        is_tall = any(len(stack.under) >= 4 for stack in room.view.board)
        return is_tall and knockouts(room) and not room.hints.closes_deployment

    return tsumi_game_where(is_ready, decks=["giants", "heavy-brawl"], **options)


@pytest.fixture
def at(phone, url, folder):
    def make(log, **settings):
        aoi, code = phone(screen=SMALL, **settings), store_room(folder, log)
        aoi.come_back_to(code, "tsumi", "0")
        aoi.page.locator(".board").wait_for()
        return aoi, Player(url, code, "0")

    return make


def attack_the_weakest(aoi, player, monkeypatch):
    """The server rolls a critical. Returns the stack that is attacked."""
    monkeypatch.setattr(BufferedSystemRandom, "random", lambda _: 0.0)
    room = player.view()
    weak = {stack["square"]: stack for stack in room["view"]["board"] if not stack["under"]}
    step = next(each for each in room["legal"] if each.startswith("attack") and each[-2:] in weak)
    aoi.page.evaluate(NOTE_FLIGHTS)
    aoi.tap_tsumi_step(room, step)
    return weak[step[-2:]]


def test_towers_are_as_high_as_their_hp_and_show_it_and_their_names_whole(at):
    aoi, player = at(before_a_knockout(), locale="ja")
    hps = {stack["square"]: len(stack["under"]) + 1 for stack in player.view()["view"]["board"]}
    for switch in ("EN", "日本語"):
        towers = aoi.page.evaluate(TOWERS)
        assert {tower["square"]: tower["edges"] for tower in towers} == hps
        for tower in towers:
            assert tower["hp"] == tower["edges"]
            assert tower["height"] >= 4 * tower["hp"]
            assert tower["isWhole"], tower
        assert aoi.page.evaluate("document.documentElement.scrollHeight") == 553
        aoi.page.get_by_role("button", name=switch, exact=True).tap()


def test_a_result_waits_for_the_throw_and_then_the_tile_flies_off(at, monkeypatch):
    aoi, player = at(before_a_knockout(), moving=True)
    target = attack_the_weakest(aoi, player, monkeypatch)
    piece = aoi.page.locator(f'[data-square="{target["square"]}"] .piece')
    aoi.sees("Tap to throw the die", ".mat")
    assert piece.count() == 1
    assert any(target["top"] in side["fainted"] for side in player.view()["view"]["sides"])
    aoi.page.keyboard.press("Space")
    expect(aoi.page.locator(".die img")).to_have_attribute("data-face", "critical")
    assert piece.count() == 0
    wait_for(lambda: target["top"] in aoi.page.evaluate("flown"))
    board, die = (aoi.page.locator(each).bounding_box() for each in (".board", ".die"))
    assert die["y"] >= board["y"] + board["height"]


def test_a_die_that_nobody_throws_falls_by_itself(at, monkeypatch):
    aoi, player = at(before_a_knockout(), moving=True)
    aoi.page.clock.install()
    attack_the_weakest(aoi, player, monkeypatch)
    aoi.sees("Tap to throw the die", ".mat")
    wait_for(lambda: aoi.page.clock.run_for(1000) or not aoi.page.locator(".mat").count())
    aoi.catch_up(player.view())


def test_no_die_is_held_back_while_a_clock_runs(at, monkeypatch):
    aoi, player = at(before_a_knockout(clock_seconds=600), moving=True)
    attack_the_weakest(aoi, player, monkeypatch)
    first = aoi.page.wait_for_selector(".mat, .die")
    assert first.get_attribute("class") == "die"


def test_any_tile_is_read_during_a_pick_without_being_picked(at):
    aoi, player = at(
        tsumi_game_where(lambda room: may(room, "tuck")[1:] and not room.hints.only_way)
    )
    before = player.view()
    names = {tile["id"]: tile["name"]["en"] for tile in player.do("/cards", method="GET")["tiles"]}
    aoi.sees(f"Turn {before['view']['turn']}", ".side.near")
    stack = before["view"]["board"][0]
    aoi.page.tap(f'[data-square="{stack["square"]}"]')
    aoi.sees(names[stack["top"]], "dialog")
    aoi.close_dialog()
    aoi.tap("Read")
    for step in before["legal"]:
        aoi.sees(names[step.split()[1]], "dialog")
    aoi.close_dialog()
    aoi.page.hover(f'[data-step="{before["legal"][0]}"]')
    aoi.page.mouse.down()
    aoi.sees(names[before["legal"][0].split()[1]], "dialog")
    aoi.page.mouse.up()
    aoi.close_dialog()
    assert player.view()["legal"] == before["legal"]


def test_a_draw_at_the_turn_limit_says_so(phone, url):
    everyone = started(url, "tsumi", 2, turn_limit=2)
    for player in sorted(everyone, key=lambda each: each.view()["seat"]):
        player.act("end")
    aoi = phone()
    aoi.come_back_to(everyone[0].room, "tsumi", everyone[0].token)
    aoi.sees("Nobody had won at the limit of 2 turns", ".reading")
