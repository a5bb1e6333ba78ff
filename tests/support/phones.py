"""Phones in real Chromium. Everything is done by tapping what is on the screen."""

import json
import os
import shutil
from contextlib import contextmanager
from urllib.parse import urlsplit

from playwright.sync_api import expect, sync_playwright

from tests.support.servers import wait_for

# A name other than localhost, so that pages lack the secure-context APIs, as at a LAN address.
HOST = "table.test"
AGGRESSIVE = ("deploy", "promote", "special", "attack")
# The headless shell draws no window, and so runs the tests in half the time.
BROWSERS = ("chromium-headless-shell", "chromium", "chromium-browser", "google-chrome")
CHROMIUM_FLAGS = ["--no-proxy-server", "--disable-quic", "--disable-background-networking"]
CHROMIUM_FLAGS += ["--disable-gpu", "--disable-software-rasterizer"]  # Imitating a GPU is slower.
PHONE = {"viewport": {"width": 360, "height": 640}, "is_mobile": True, "device_scale_factor": 1}
SHARP = PHONE | {"device_scale_factor": 2}
SMALL = PHONE | {"viewport": {"width": 375, "height": 553}}
SIDEWAYS = PHONE | {"viewport": {"width": 640, "height": 360}}
DESKTOP = {"viewport": {"width": 1280, "height": 720}, "is_mobile": False, "device_scale_factor": 1}
# The server allows a review this long, and on a busy machine it can need most of that.
TIMEOUT_MS = 60_000
expect.set_options(timeout=TIMEOUT_MS)
# Tests tap faster than any person, so each of their taps would wait for the tap guard.
UNGUARDED = """
    const sheet = new CSSStyleSheet();
    sheet.replaceSync("[data-guarded] { pointer-events: auto !important }");
    document.adoptedStyleSheets = [sheet];
"""
# A page's audio keeps two threads busy even in silence.
SILENT = "AudioContext.prototype.resume = AudioContext.prototype.suspend"


def find_chromium():
    return os.environ.get("CHROMIUM") or next(filter(None, map(shutil.which, BROWSERS)), None)


@contextmanager
def chromium():
    path = find_chromium()
    assert path, "Chromium was not found; install it, or set CHROMIUM to its path"
    flags = [*CHROMIUM_FLAGS, f"--host-resolver-rules=MAP {HOST} 127.0.0.1"]
    flags += ["--in-process-gpu", "--enable-features=NetworkServiceInProcess2"]  # Fewer messages.
    flags += ["--js-flags=--no-opt --no-maglev"]  # No page lives long enough to repay optimising.
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=path, args=flags)


class Phone:
    """One person's browser. It is still and silent unless `moving`; taps wait if `guarded`."""

    def __init__(
        self, browser, url, locale="en-GB", screen=PHONE, moving=False, guarded=False, **preferences
    ):
        self.url = url.replace("127.0.0.1", HOST)
        self.locale, self.preferences = locale, preferences
        kept = [{"name": "kemonoke:preferences", "value": json.dumps(preferences)}]
        origins = [{"origin": self.url.removesuffix("/games"), "localStorage": kept}]
        self.context = browser.new_context(
            **screen,
            has_touch=True,
            ignore_https_errors=True,
            locale=locale,
            reduced_motion="no-preference" if moving else "reduce",
            storage_state={"origins": origins} if preferences else None,
        )
        if not guarded:
            self.context.add_init_script(UNGUARDED)
        if not moving:
            self.context.add_init_script(SILENT)
        self.page = self.context.new_page()
        self.page.set_default_timeout(TIMEOUT_MS)
        self.faults = []
        self.page.on("pageerror", self._record_error)
        self.page.on("request", self._record_other_hosts)
        self.page.on("console", self._record_blocked)

    def _record_blocked(self, message):
        if "Content Security Policy" in message.text:
            self.faults.append(message.text)

    def _record_error(self, error):
        self.faults.append(error)

    def _record_other_hosts(self, request):
        if urlsplit(self.url).hostname not in request.url:
            self.faults.append(request.url)

    def visit(self, query=""):
        self.page.goto(f"{self.url}/{query}")

    def open_room(self, game, name):
        self.visit()
        self.page.fill("[name=name]", name)
        self.page.tap(f".cover.{game} .primary")
        self.page.locator(".lobby").wait_for()
        return self.page.url.rpartition("room=")[2]

    def join(self, code, name):
        self.visit(f"?room={code}")
        self.page.fill("[name=name]", name)
        self.page.tap(".primary[type=submit]")

    def come_back_to(self, code, game, *tokens):
        tickets = [{"room": code, "game": game, "tokens": tokens, "tv": False}]
        self.page.goto(f"{self.url}/healthz")
        self.page.evaluate("t => localStorage['kemonoke:rooms'] = JSON.stringify(t)", tickets)
        self.visit(f"?room={code}")

    def add_companion(self, name):
        self.page.tap(".adding .wide")
        self.page.fill("dialog [name=name]", name)
        self.page.tap("dialog [type=submit]")
        self.page.locator("dialog").wait_for(state="detached")
        self.sees(name, ".members")

    def button(self, label, within="body"):
        return self.page.locator(within).get_by_role("button", name=label)

    def tap(self, label, within="body"):
        self.button(label, within).tap()

    def asks_why_not(self, label, within="body"):
        """Taps a disabled button, and returns the reason that it gives."""
        button = self.button(label, within)
        expect(button).to_be_disabled()
        button.tap(force=True)
        self.sees(button.get_attribute("title"), ".notice")
        return self.page.inner_text(".notice")

    def step(self, step):
        self.page.tap(f'[data-step="{step}"]')

    def confirm(self):
        self.page.tap("dialog .confirm")

    def close_dialog(self):
        self.page.locator("dialog > header button").last.tap()

    def sees(self, text, within="body"):
        expect(self.page.locator(within)).to_contain_text(text)

    def token(self):
        return self.page.evaluate("JSON.parse(localStorage['kemonoke:rooms'])[0].tokens[0]")

    def chat(self, text):
        self.page.tap(".top .tool:nth-of-type(3)")
        self.page.fill("[name=message]", text)
        self.page.keyboard.press("Enter")
        self.sees(text, ".messages")
        self.close_dialog()

    @contextmanager
    def holding_the_hand(self):
        self.page.hover(".hold")
        self.page.mouse.down()
        self.page.locator(".peek .hand").wait_for()
        yield self.page.locator(".peek")
        self.page.wait_for_timeout(300)  # A shorter press counts as a tap, not as a look.
        self.page.mouse.up()

    def use_skill(self, skill, *names):
        self.page.locator(".usable", has_text=skill).tap()
        for name in names:
            self.tap(name, within="dialog")
        self.page.tap("dialog [data-step]")
        self.page.locator(".happenings strong", has_text=skill).wait_for(state="attached")

    def pick_a_card(self, asked_by_another=False):
        if asked_by_another:
            self.page.locator(".uncover").wait_for()
            assert self.page.locator(".card").count() == 0
            self.page.tap(".uncover")
        self.page.locator("[data-step^=pick]").first.tap()

    def manage(self, name, *labels):
        self.tap(f"Manage {name}")
        for label in labels:
            self.page.locator("dialog").last.get_by_role("button", name=label).tap()

    def ping(self):
        """Makes the page ping the server now. The answer says who is away."""
        self.page.evaluate("document.dispatchEvent(new Event('visibilitychange'))")

    def ping_until_it_sees(self, text):
        wait_for(lambda: self.ping() or text in self.page.inner_text("body"))

    def reads_findings(self):
        text = self.page.inner_text("dialog:has(.chapter)")
        self.page.tap("dialog .primary")
        return text

    def choose_deck(self, name):
        self.page.locator(".deck-choice .deck-box").first.tap()
        self.page.locator("dialog .deck-box", has_text=name).tap()

    def catch_up(self, room):
        events = room["events_from"] + len(room["events"])
        self.page.wait_for_selector(f'.shogi[data-events="{events}"]')

    def select(self, step):
        """Taps the tile or yokai that a step begins with, if it has one."""
        verb, subject, *_ = [*step.split(), None]
        if verb in ("deploy", "promote"):
            start = self.page.locator(f'.yours button:has([data-tile="{subject}"])')
        elif verb in ("move", "attack", "special", "skill"):
            start = self.page.locator(f'[data-square="{subject}"]')
        else:
            return
        if start.get_attribute("aria-pressed") != "true":
            if start.get_attribute("data-step"):
                # The tap would be the selected yokai's move, so deselect that one first.
                self.page.tap(".shogi [aria-pressed=true]")
            start.tap()
        if verb in ("special", "skill"):
            self.page.tap(".ability")

    def tap_tsumi_step(self, room, step):
        self.catch_up(room)
        self.select(step)
        self.step_anyway(step)

    def step_anyway(self, step):
        self.step(step)
        if self.page.locator(".anyway").count():
            self.page.tap(".anyway")

    def fits(self):
        return self.page.evaluate("document.documentElement.scrollWidth <= innerWidth")


class Relay:
    """Stands between a phone's page and the server, to delay or lose socket messages.

    It takes effect from the next page load. Playwright runs its handlers only during a call to
    Playwright, so wait with `until`.
    """

    def __init__(self, phone):
        self.page = phone.page
        self.sockets = []
        self.actions = []
        """Every `act` that the page has sent."""
        self.answers = []
        """Every `done` and `refused` that has reached the page, alone or in a patch."""
        self.holds_actions = self.loses_answers = self.is_down = False
        self.late_token = None
        """The socket that says hello with this token is held until `release`."""
        self._held = []
        self._closed = []
        self.page.route_web_socket("**/live", self._connect)

    def until(self, condition):
        wait_for(lambda: self.page.wait_for_timeout(10) or condition())

    def release(self):
        self.holds_actions, self.late_token = False, None
        while self._held:
            server, text = self._held.pop(0)
            server.send(text)

    def disconnect(self):
        """Closes the socket, and loses what was held."""
        self.holds_actions = self.loses_answers = False
        self._held.clear()
        self._closed.append(self.sockets[-1])
        self.sockets[-1].close(code=1000)

    def _connect(self, socket):
        if self.is_down:
            return  # The page hears nothing, gives up, and tries again.
        server = socket.connect_to_server()
        self.sockets.append(socket)
        socket.on_message(lambda text: self._to_server(server, text))
        server.on_message(lambda text: self._to_page(socket, text))

    def _to_server(self, server, text):
        message = json.loads(text)
        if message["type"] == "act":
            self.actions.append(message)
        is_late = message["type"] == "hello" and message["token"] == self.late_token
        is_behind_held = self.late_token and any(held is server for held, _ in self._held)
        if is_late or is_behind_held or (message["type"] == "act" and self.holds_actions):
            self._held.append((server, text))
        else:
            server.send(text)

    def _to_page(self, socket, text):
        if socket in self._closed:
            return  # Playwright may hand over an answer that came before the socket was closed.
        if self.loses_answers:
            return
        socket.send(text)
        if (message := json.loads(text))["type"] in ("done", "refused"):
            self.answers.append(message)
        elif message.get("done"):
            self.answers.append({"type": "done", "id": message["done"]})


def begin_round(phones):
    phones[0].page.tap(".dock .primary")
    for each in phones:
        each.step("ready")


def steps_to_tap(player, rng):
    """Yields an aggressive step for each decision. The page makes the forced picks itself."""
    while True:
        room = wait_for(lambda: ((now := player.view())["legal"] or now["result"]) and now)
        if room["result"]:
            return
        legal = room["legal"]
        if legal == ["end"] or not (len(legal) == 1 or room["hints"]["only_way"]):
            aggressive = [step for step in legal if step.startswith(AGGRESSIVE)]
            yield room, rng.choice(aggressive or [step for step in legal if step != "end"] or legal)
        wait_for(lambda before=room: player.view() != before)
