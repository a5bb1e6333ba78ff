"""Fetching the app, replacing it, and what it says when it cannot run."""

import shutil

from playwright.sync_api import expect

from tests.support.site import SITE, until_ready
from tools.site.assemble import list_files

ZIP = "python/app.zip"


def test_a_broken_download_is_named_and_goes_on_from_where_it_broke(phone, host):
    aoi = phone(at=host.url)
    host.cut_short = {ZIP}
    aoi.visit()
    aoi.sees("What shall we play?")
    aoi.sees("The download was cut short", ".startup")
    aoi.page.tap(".cover.kemono .quick-start")
    aoi.sees("The download was cut short", ".notice")
    host.cut_short, host.asked = set(), []
    aoi.tap("Try again")
    aoi.page.wait_for_function("() => navigator.serviceWorker.controller")
    assert ZIP in host.asked
    assert "assets/app-icon-512.png" not in host.asked


def test_a_browser_that_is_too_old_is_told_so_and_downloads_no_python(phone, host):
    aoi = phone(at=host.url)
    aoi.context.add_init_script("delete WebAssembly.Exception")
    aoi.visit()
    aoi.sees("This browser is too old", ".startup")
    assert ZIP not in host.asked


def test_refused_storage_is_named(phone, host):
    aoi = phone(at=host.url)
    aoi.context.add_init_script(
        "indexedDB.open = () => { throw new DOMException('', 'SecurityError') }"
    )
    aoi.visit()
    aoi.sees("This browser refuses to store games", ".startup")


def test_what_a_newer_app_stored_is_left_alone(phone, host):
    aoi = phone(at=host.url)
    aoi.visit("python/pyodide-lock.json")
    aoi.page.evaluate("new Promise(done => indexedDB.open('kemonoke', 99).onsuccess = done)")
    aoi.visit()
    aoi.sees("A newer kemonoke stored", ".startup")


def test_a_full_device_can_keep_neither_the_app_nor_a_game_and_says_so(phone, host):
    aoi = phone(at=host.url)
    origin = host.url.removesuffix("/games")
    devtools = aoi.context.new_cdp_session(aoi.page)
    devtools.send("Storage.overrideQuotaForOrigin", {"origin": origin, "quotaSize": 1})
    aoi.visit()
    aoi.sees("This device is full", ".startup")
    aoi.tap("Close")
    aoi.page.tap(".cover.kemono .quick-start")
    aoi.sees("This device is full", ".notice")


def test_a_new_version_is_taken_up_whole_and_only_between_games(phone, host, tmp_path):
    aoi = phone(at=host.url)
    aoi.open_room("tsumi", "Aoi")
    aoi.add_companion("Ben")
    aoi.page.tap(".dock .primary")
    aoi.page.locator(".board").wait_for()

    newer = shutil.copytree(SITE, tmp_path / "site")
    page = newer / "index.html"
    page.write_text(page.read_text("utf-8").replace("<title>", "<title>new "), "utf-8")
    (newer / "assets" / "new.js").write_text("0" * 2000)
    list_files(newer)
    host.folder, host.cut_short, host.asked = newer, {"assets/new.js"}, []
    update = """async () => {
        const registration = await (await navigator.serviceWorker.ready).update();
        while (registration.installing) await new Promise((done) => setTimeout(done, 20));
        return !!registration.waiting;
    }"""
    assert not aoi.page.evaluate(update)
    host.cut_short = set()
    assert aoi.page.evaluate(update)
    assert ZIP not in host.asked

    aoi.page.wait_for_timeout(2000)
    assert aoi.page.title() == "kemonoke"
    aoi.tap("kemonoke")
    expect(aoi.page).to_have_title("new kemonoke")
    until_ready(aoi.page)
    aoi.page.go_back()
    aoi.page.locator(".board").wait_for()
    assert len(aoi.page.evaluate("caches.keys()")) == 1
