"""Phones in real Chromium. Everything is done by tapping what is on the screen."""

import os
import shutil
from contextlib import contextmanager

from playwright.sync_api import expect, sync_playwright

from tests.support.servers import wait_for

# A name other than localhost, so that pages get no more than they would at a LAN address.
HOST = "table.test"
EAGER = ("deploy", "promote", "special", "attack")
BROWSERS = ("chromium", "chromium-browser", "google-chrome")


def find_chromium():
    return os.environ.get("CHROMIUM") or next(filter(None, map(shutil.which, BROWSERS)), None)


@contextmanager
def chromium():
    path = find_chromium()
    assert path, "Chromium was not found; install it, or set CHROMIUM to its path"
    flags = [f"--host-resolver-rules=MAP {HOST} 127.0.0.1", "--no-proxy-server", "--disable-quic"]
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=path, args=flags)


class Phone:
    def __init__(self, browser, url, locale="en-GB"):
        self.context = browser.new_context(
            viewport={"width": 360, "height": 640},
            device_scale_factor=2,
            is_mobile=True,
            has_touch=True,
            locale=locale,
        )
        self.page = self.context.new_page()
        self.page.set_default_timeout(20_000)
        self.url = url.replace("127.0.0.1", HOST)
        self.faults = []
        self.page.on("pageerror", self._note_error)
        self.page.on("request", self._note_other_hosts)

    def _note_error(self, error):
        self.faults.append(error)

    def _note_other_hosts(self, request):
        if HOST not in request.url:
            self.faults.append(request.url)

    def open_room(self, game, name):
        self.page.goto(self.url)
        self.page.fill("[name=name]", name)
        self.page.tap(f".cover.{game}")
        return self.page.inner_text(".invitation .code")

    def join(self, code, name):
        self.page.goto(f"{self.url}/?room={code}")
        self.page.fill("[name=name]", name)
        self.page.tap("[type=submit]")

    def come_back_to(self, code, game, token):
        tickets = [{"room": code, "game": game, "token": token}]
        self.page.goto(self.url)
        self.page.evaluate("t => localStorage['kemonoke:tickets'] = JSON.stringify(t)", tickets)
        self.page.goto(f"{self.url}/?room={code}")

    def tap(self, label, within="body"):
        self.page.locator(within).get_by_role("button", name=label).tap()

    def step(self, step):
        self.page.tap(f'[data-step="{step}"]')

    def sees(self, text, within="body"):
        expect(self.page.locator(within)).to_contain_text(text, timeout=20_000)

    def token(self):
        return self.page.evaluate("JSON.parse(localStorage['kemonoke:tickets'])[0].token")

    def use_skill(self, skill, *names):
        self.page.locator(".usable", has_text=skill).tap()
        for name in names:
            self.tap(name, within="dialog")
        self.page.tap("dialog [data-step]")
        self.page.locator(".skill s", has_text=skill).wait_for()

    def catch_up(self, room):
        events = room["events_from"] + len(room["events"])
        self.page.wait_for_selector(f'.shogi[data-events="{events}"]')

    def tap_tsumi_step(self, room, step):
        """Steps that begin with a tile or a yokai take two taps."""
        self.catch_up(room)
        verb, subject, *_ = [*step.split(), None]
        start = None
        if verb in ("deploy", "promote"):
            start = self.page.locator(f'.yours button:has([data-tile="{subject}"])')
        elif verb in ("move", "attack", "special", "skill"):
            start = self.page.locator(f'[data-square="{subject}"]')
        if start and start.get_attribute("aria-pressed") != "true":
            if start.get_attribute("data-step"):
                # The tap would be the selected yokai's move, so put that one down first.
                self.page.tap(".shogi [aria-pressed=true]")
            start.tap()
        if verb in ("special", "skill"):
            self.page.tap(".more")
        self.step(step)

    def fits(self):
        return self.page.evaluate("document.documentElement.scrollWidth <= 360")


def steps_to_tap(player, rng):
    """A lively choice for each decision, until the result. The page makes forced picks itself."""
    while True:
        room = wait_for(lambda: ((now := player.view())["legal"] or now["result"]) and now)
        if room["result"]:
            return
        legal = room["legal"]
        if len(legal) > 1 or legal == ["end"]:
            eager = [step for step in legal if step.startswith(EAGER)]
            yield room, rng.choice(eager or [step for step in legal if step != "end"] or legal)
        wait_for(lambda before=room: player.view() != before)
