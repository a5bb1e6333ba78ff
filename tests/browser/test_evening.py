"""A whole evening on one code."""

import csv
import io

from playwright.sync_api import expect

from tests.support.phones import DESKTOP
from tests.support.servers import Player

NAMES = ("Aoi", "Ben", "Chihiro", "Dai", "Emi", "Fumiko", "Goro", "Hana")


def test_eight_people_and_a_tv_go_from_kemono_through_a_tsumi_tournament(phone, url):
    aoi, *_ = phones = [phone(warnings=False) for _ in NAMES]
    code = aoi.open_room("kemono", "Aoi")
    for guest, name in zip(phones[1:], NAMES[1:], strict=True):
        guest.join(code, name)
        aoi.sees(name, ".members")
    tv, tokens = phone(screen=DESKTOP), [each.token() for each in phones]
    tv.visit(f"?room={code}&tv")
    tv.page.tap(".entrance .primary")
    host = Player(url, code, tokens[0])
    aoi.chat("Good evening")

    aoi.tap("Play at several tables")
    expect(tv.page.locator(".live-tables .seats")).to_have_count(2)
    for each in phones:
        each.step("ready")
    for table in host.view()["tables"]:
        players = [Player(url, table["room"], tokens[member]) for member in table["members"]]
        phones[table["members"][0]].page.locator("[data-phase=skills]").wait_for()
        for step in ("move on", "move on"):
            for player in players:
                player.act(step)
    for each in phones:
        each.step("abstain")
    aoi.tap("All tables", ".outcome")
    aoi.tap("Everyone to the lobby")
    aoi.tap("Change to Tsumi")
    for each in (*phones, tv):
        each.sees("Tsumi Tsumi Shogi", ".lobby h1")

    aoi.tap("Hold a tournament")
    aoi.tap("Knockout")
    aoi.tap("Start the tournament")
    for number, title in enumerate(("Round 1", "Semi-finals", "The final")):
        tv.sees(title, "h1")
        expect(tv.page.locator(".live-tables .board")).to_have_count(4 >> number)
        tables = host.do("/tournament", method="GET")["tables"]
        for table in tables:
            first, second = (phones[member] for member in table["members"])
            first.sees(NAMES[table["members"][1]], ".side.far")
            first.step("end")
            if number == 1 and table is tables[0]:
                watcher = next(p for p in phones if p.page.locator(".table-list").count())
                watcher.page.locator(".visit").first.tap()
                watcher.sees("Watching", ".banner.row")
                assert watcher.page.locator("[data-step]").count() == 0
            second.page.locator("[data-step=end]").wait_for()
            second.tap("Menu")
            second.tap("Resign")
            second.confirm()
            first.sees("You win!", ".outcome")
        aoi.page.locator(".tables, .outcome, .banner.row").first.wait_for()
        if aoi.page.locator(".banner.row").count():
            aoi.tap("All tables", ".banner.row")
        if number < 2:
            aoi.tap("Start the next round")  # Her phone comes back from its table by itself.

    champion = NAMES[tables[0]["members"][0]]
    for each in (aoi, tv):
        each.sees(champion, ".podium [data-place='1']")
    aoi.page.tap(".records summary")
    expect(aoi.page.locator(".evening a")).to_have_count(2 + 7)
    with aoi.page.expect_download() as download:
        aoi.tap("Download the results")
    rows = list(csv.DictReader(io.StringIO(download.value.path().read_text("utf-8-sig"))))
    assert (
        sum((row["game"], row["name"], row["result"]) == ("tsumi", champion, "won") for row in rows)
        == 3
    )
    aoi.page.locator(".evening a").last.tap()
    aoi.page.locator(".replay-controls").wait_for()
    aoi.page.locator(".viewing button").first.tap()
    aoi.page.locator(".podium").wait_for()
    aoi.tap("Chat")
    aoi.sees("Good evening", ".messages")
    aoi.visit()
    aoi.sees("Aoi, Ben, Chihiro", ".saved-rooms")
    assert {each.page.url.partition("room=")[2][:6] for each in (*phones[1:], tv)} == {code}


def test_the_host_picks_two_and_the_winner_then_meets_whoever_waited(seated, url):
    code, [aoi] = seated("tsumi", "en-GB")
    host = Player(url, code, aoi.token())
    _, chihiro = map(host.invite, NAMES[1:3])
    aoi.tap("Pick who plays")
    for name in ("Ben", "Aoi", "Chihiro", "Seat them"):
        aoi.tap(name, "dialog")
    aoi.page.get_by_label("The winner stays on").tap()
    aoi.page.tap(".dock .primary")
    aoi.sees("Chihiro", ".side.far")
    chihiro.do("/resign")
    aoi.sees("Next: Aoi, Ben", ".outcome")
    aoi.tap("Rematch")
    aoi.sees("Ben", ".side.far")
