"""The built app, with no network. Each test does much, since Python takes seconds to start."""

import io
import json
from pathlib import Path
from random import Random
from zipfile import ZipFile

from kemonoke import catalog
from kemonoke.core.record import Record
from tests.support import seeded_matches
from tests.support.audit import faults_on
from tests.support.editing import a_file
from tests.support.owners import Owner, upload
from tests.support.pictures import picture
from tests.support.servers import Player, play_to_the_end, started
from tests.support.site import end_turns_until, in_the_apps_python, play_kemono_until, until_ready

ENDLESS_TRIAL = """
from kemonoke.device.host import SETTINGS
object.__setattr__(SETTINGS, "deck_trial_seconds", 3600)
"""


def downloaded(phone, tap):
    with phone.page.expect_download() as download:
        tap()
    return download.value.path().read_bytes()


def saved_record(phone):
    phone.page.tap(".outcome button:nth-child(2)")
    return downloaded(phone, phone.page.locator(".viewing .tool").last.tap)


def test_kemono_is_played_to_its_end_across_a_reload_and_a_server_opens_the_record(offline, url):
    aoi = offline("ja", furigana=True)
    aoi.page.tap(".server-needed summary")
    aoi.sees("kemonoke serve --share")
    assert faults_on(aoi) == []
    aoi.page.tap(".cover.kemono .quick-start")
    aoi.step("ready")
    aoi.page.locator("[data-phase=skills]").wait_for()
    aoi.page.reload()
    aoi.page.locator("[data-phase=skills]").wait_for()
    play_kemono_until(aoi.page, ".outcome")
    record = saved_record(aoi)
    assert Player.http.post(f"{url}/api/replays", content=record).json()["frames"][-1]["view"][
        "reveal"
    ]


def test_tsumi_is_played_to_its_end_across_a_reload_with_a_hint_and_a_review(offline):
    aoi = offline(warnings=False)
    aoi.open_room("tsumi", "Aoi")
    aoi.tap("strong bot")
    aoi.page.get_by_label("First player").select_option(label="Aoi")
    aoi.page.tap(".dock .primary:not([aria-disabled])")
    aoi.tap("Hint")
    aoi.sees("You win", ".note")
    aoi.step("end")
    aoi.page.locator(".board .piece").first.wait_for()
    events = int(aoi.page.get_attribute(".shogi", "data-events"))
    aoi.page.reload()
    assert int(aoi.page.get_attribute(".shogi", "data-events")) >= events > 0
    end_turns_until(aoi.page, ".outcome")
    aoi.sees("Bot wins", ".outcome")
    record = Record.from_json(saved_record(aoi).decode())
    assert record.replay(catalog.open_game(record.setup)).result.winners == (1,)
    aoi.tap("Review")
    aoi.page.locator(".mistake").first.wait_for()


def test_what_is_studied_or_made_needs_no_server(offline, url):
    everyone = started(url, "tsumi", 2, turn_limit=2)
    play_to_the_end(everyone, Random(0))
    owner = Owner.copying(url, "tsumi")
    owner.add_picture("tiles", "kappa", picture())
    aoi = offline()

    def open_from_the_first_page(*labels):
        aoi.tap("kemonoke")
        for label in labels:
            aoi.page.get_by_role("button", name=label).first.tap()

    open_from_the_first_page("Learn")
    aoi.page.locator(".coach").wait_for()
    open_from_the_first_page("Dojo", "Today's puzzle")
    aoi.step_anyway("end")
    aoi.sees("this turn cannot be won", ".verdict")
    open_from_the_first_page("timers and judge")
    aoi.page.locator(".timers").wait_for()
    aoi.tap("Rules")
    aoi.sees("raccoon", "dialog")
    aoi.close_dialog()
    open_from_the_first_page("Open a saved record")
    record = everyone[0].request("GET", "/record").content
    aoi.page.set_input_files("[type=file]", a_file("game.json", record))
    aoi.sees("Guest 1", "main")

    open_from_the_first_page("Your own cards")
    zipped = owner.request("GET", "/file").content
    aoi.page.set_input_files("main [accept*=csv]", a_file("mine.zip", zipped))
    aoi.tap("Make it a set")
    aoi.page.wait_for_function("() => document.querySelector('.own-art')?.naturalWidth === 64")
    aoi.page.tap(".files summary")
    again = downloaded(aoi, aoi.page.locator(".files a").first.tap)
    assert len(ZipFile(io.BytesIO(again)).namelist()) == len(ZipFile(io.BytesIO(zipped)).namelist())
    assert upload(url, again).status_code == 200

    aoi.tap("kemonoke")
    aoi.page.fill("[name=name]", "Aoi")
    aoi.page.tap(".cover.tsumi .row .primary")
    in_the_apps_python(aoi.page, ENDLESS_TRIAL, "None")
    aoi.page.get_by_role("button", name="Build").first.tap()
    aoi.sees("Legal", ".totals")
    aoi.tap("Test this deck")
    aoi.page.get_by_role("button", name="One Kappa more").last.tap()
    aoi.sees("13 yokai tiles", ".findings")
    assert aoi.button("Bots are playing it").count() == 1


def test_two_people_share_the_phone_and_two_tabs_show_one_game(offline):
    aoi = offline(warnings=False)
    aoi.open_room("tsumi", "Aoi")
    aoi.add_companion("Ben")
    aoi.page.tap(".dock .primary")
    aoi.page.locator(".board").wait_for()
    other = aoi.context.new_page()
    other.goto(aoi.page.url)
    until_ready(other)
    for mover, watcher in ((aoi.page, other), (other, aoi.page)):
        before = mover.get_attribute(".shogi", "data-events")
        mover.tap("[data-step=end]")
        mover.wait_for_selector(f'.shogi:not([data-events="{before}"])')
        after = mover.get_attribute(".shogi", "data-events")
        watcher.wait_for_selector(f'.shogi[data-events="{after}"]')


def test_seeded_matches_give_the_records_that_cpython_does(phone, host):
    matches = [
        *(("tsumi", {}, ("strong", bot), n) for n, bot in enumerate(["rank-10", "master", "easy"])),
        ("kemono", {"players": 3}, ("strong", "normal", "easy"), 1),
        ("kemono", {"players": 5}, ("strong",) * 5, 2),
    ]
    aoi = phone(at=host.url)
    aoi.visit("")
    source = Path(seeded_matches.__file__).read_text("utf-8")
    for match in matches:
        in_the_browser = in_the_apps_python(aoi.page, source, f"seeded_record(*{match})")
        assert json.loads(in_the_browser) == json.loads(seeded_matches.seeded_record(*match))
