import asyncio
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from random import Random

import pytest

from kemonoke.games.tsumi.names import STEPS
from kemonoke.server.rooms import CODE_LETTERS
from kemonoke.store.sqlite import SqliteStore
from kemonoke.table import lobby, play
from tests.support.phones import steps_to_tap
from tests.support.servers import Player, serving, wait_for
from tests.support.tables import Evening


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


VERBS = {verb for verb, _ in STEPS} - {"draw", "roll", "flip"}
DECK = {"yoko": 2, "kyubi": 2, "amabie": 2, "kappa": 2, "betobeto-san": 2, "baku": 2}
KINGS = {"kekkai": 1, "hangonko": 1, "tsujikaze": 1}


def games_waiting_for_each_verb():
    """For each, the log so far of a game where a member can choose such a step, and the step."""
    found = {}
    for seed in range(200):
        if set(found) == VERBS:
            return list(found.values())
        evening = Evening("tsumi", guests=1, seed=seed, decks=[DECK | KINGS] * 2)
        evening.by(0, lobby.start, 0)
        while (member := evening.sees().view.actor) is not None:
            legal = evening.sees(member).legal
            for step in legal if len(legal) > 1 else []:
                found.setdefault(step.split()[0], (list(evening.log), member, step))
            evening.by(member, play.act, evening.table.rng.choice(legal[1:] or legal))
    raise AssertionError(f"no game came to {VERBS - set(found)}")


def test_every_kind_of_step_can_be_made_by_tapping(phone, tmp_path):
    games = dict(
        zip((f"CCCCC{c}" for c in CODE_LETTERS), games_waiting_for_each_verb(), strict=False)
    )
    with closing(SqliteStore(tmp_path / "kemonoke.db")) as store, ThreadPoolExecutor() as aside:

        def run(work):
            """Playwright keeps this thread's event loop to itself."""
            return aside.submit(asyncio.run, work).result()

        for code, (log, _, _) in games.items():
            run(store.append(code, 0, log))
        with serving(tmp_path) as url:
            aoi = phone(at=url)
            for code, (log, member, step) in games.items():
                aoi.come_back_to(code, "tsumi", str(member))
                aoi.tap_tsumi_step(Player(url, code, str(member)).view(), step)
                made = wait_for(lambda code=code, log=log: run(store.read(code, len(log))))
                assert made[0].data["action"] == step


def at_the_board(phone, url):
    aoi, ben = phone(), phone()
    code = aoi.open_room("tsumi", "Aoi")
    ben.join(code, "Ben")
    aoi.sees("Ben")
    aoi.page.get_by_label("First player").select_option(label="Aoi")
    return aoi, ben, Player(url, code, aoi.token())


def test_a_draw_is_agreed_and_a_game_resigned(phone, url):
    aoi, ben, player = at_the_board(phone, url)
    aoi.tap("Start")
    watcher = phone()
    watcher.join(player.room, "Chihiro")
    watcher.sees("Waiting for Aoi")
    aoi.tap("Menu")
    aoi.tap("Offer a draw")
    aoi.sees("You have offered a draw")
    ben.tap("Accept")
    aoi.sees("A draw", ".outcome")
    aoi.tap("Play again")
    ben.tap("Menu")
    ben.tap("Resign")
    ben.tap("are you sure")
    aoi.sees("You win!", ".outcome")
    aoi.sees("Ben resigned")
    watcher.sees("Aoi wins", ".outcome")


def test_details_closed_by_the_opponents_step_do_not_come_back_at_the_next_tap(phone, url):
    aoi, ben, _ = at_the_board(phone, url)
    aoi.tap("Start")
    ben.page.tap("[data-square=b1]")
    ben.tap("Details")
    aoi.step("end")
    ben.page.locator("dialog").wait_for(state="detached")
    ben.page.tap("[data-square=b1]")
    ben.sees("King tiles face down", ".reading")
    assert ben.page.locator("dialog").count() == 0


def test_a_double_tap_acts_once_and_a_reload_keeps_the_seat(phone, url):
    aoi, _, player = at_the_board(phone, url)
    aoi.tap("Start")
    aoi.page.locator("[data-step=end]").evaluate("button => { button.click(); button.click() }")
    aoi.sees("Waiting for Ben")
    assert (player.view()["view"]["turn"], aoi.page.inner_text("[role=alert]")) == (2, "")
    aoi.page.reload()
    aoi.sees("Waiting for Ben")
