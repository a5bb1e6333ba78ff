"""A short run of both games in WebKit, in Japanese with furigana."""

import os

import pytest
from selenium.webdriver import Keys

from tests.support.servers import Player, wait_for
from tests.support.site import static_host
from tests.support.webkit import IS_INSTALLED, webkit

pytestmark = pytest.mark.skipif(
    not (IS_INSTALLED or os.environ.get("NEEDS_SERVICES")), reason="it needs WebKitGTK's driver"
)
PREFERENCES = {"language": "ja", "furigana": True}


@pytest.fixture
def page():
    with webkit() as opened:
        yield opened
        assert opened.has("ruby")
        assert opened.fits()
        assert opened.faults() == []


def test_a_kemono_round_is_played_to_its_result(page, url):
    aoi = Player(url, *page.open_room(url, "kemono", PREFERENCES))
    guests = [aoi.invite(name) for name in ("Ben", "Chihiro")]
    page.until(lambda: "Chihiro" in page.find(".members").text)
    page.click(".dock .primary")
    page.click("[data-step=ready]")
    for guest in guests:
        guest.act("ready")

    page.click(".top .tool:nth-of-type(3)")
    page.find("[name=message]").send_keys("hello", Keys.ENTER)
    page.until(lambda: "hello" in page.find(".messages").text)
    page.click("dialog > header button")

    while (room := aoi.view())["view"]["phase"] != "vote":
        [consent] = [step for step in room["legal"] if not step.startswith("use")]
        for guest in guests:
            guest.act(consent)
        page.click(f"[data-step='{consent}']")
        wait_for(lambda before=room: aoi.view()["view"]["phase"] != before["view"]["phase"])
    for guest in guests:
        guest.act("abstain")
    page.click("[data-step=abstain]")
    page.find(".outcome")
    assert aoi.view()["result"]


def test_a_tsumi_tile_is_deployed_and_the_game_resigned(page, url):
    aoi = Player(url, *page.open_room(url, "tsumi", PREFERENCES))
    ben = aoi.invite("Ben")
    aoi.do("/start", {"first": 0})
    page.find(".board")
    while not (deploys := [step for step in aoi.view()["legal"] if step.startswith("deploy")]):
        aoi.act("end")
        ben.act("end")
    page.click(f".yours button:has([data-tile='{deploys[0].split()[1]}'])")
    page.click(f"[data-step='{deploys[0]}']")
    wait_for(lambda: aoi.view()["view"]["board"])
    ben.do("/resign")
    page.until(lambda: "あなた" in page.find(".outcome").text)


def test_the_site_is_kept_and_a_game_goes_on_after_a_reload_with_no_network(page):
    with static_host() as host:
        page.open(host.url, PREFERENCES, blank="python/pyodide-lock.json")
        page.until(
            lambda: page.driver.execute_script("return !!navigator.serviceWorker.controller")
        )
        host.is_down = True
        page.click(".cover.kemono .quick-start")
        page.click("[data-step=ready]")
        page.find("[data-phase=skills]")
        page.driver.refresh()
        page.watch_for_faults()
        page.find("[data-phase=skills]")
