"""The memory of the serverless app's tab, for `benchmarks/site.py`.

Playwright has the tab keep a copy of every response, which adds 30 to 90 MB. So this drives
Chromium directly, and turns on none of its inspectors.
"""

import json
import time
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from subprocess import DEVNULL
from tempfile import TemporaryDirectory
from typing import Any, Final

import httpx
import psutil
from websockets.sync.client import ClientConnection, connect

from tests.support.phones import CHROMIUM_FLAGS, SHARP, find_chromium
from tests.support.servers import wait_for
from tests.support.site import KEMONO_CONTROLS, TSUMI_CONTROLS, static_host

TAP_SECONDS: Final = 0.3
WATCH_TASKS: Final = """
    window.longest = 0;
    new PerformanceObserver((list) => {
        for (const task of list.getEntries()) longest = Math.max(longest, task.duration);
    }).observe({ type: "longtask" });
"""


class Tab:
    def __init__(self, browser: psutil.Process, socket: ClientConnection) -> None:
        self._browser = browser
        self._socket = socket
        self._private = self._proportional = 0
        screen = {"deviceScaleFactor": SHARP["device_scale_factor"], "mobile": True}
        self.call("Emulation.setDeviceMetricsOverride", **SHARP["viewport"], **screen)

    def call(self, method: str, **params: object) -> Any:
        self._socket.send(json.dumps({"id": 1, "method": method, "params": params}))
        return json.loads(self._socket.recv(timeout=30))["result"]

    def evaluate(self, script: str) -> Any:
        return self.call("Runtime.evaluate", expression=script)["result"].get("value")

    def tap_until(self, control: str, wanted: str, text: str = "") -> None:
        """Taps the last control that matches and holds `text`, until `wanted` is on the page."""
        controls = f"[...document.querySelectorAll({control!r})]"
        tap = f"{controls}.findLast((each) => each.textContent.includes({text!r}))?.click()"

        def has_come() -> bool:
            self.evaluate(tap)
            time.sleep(TAP_SECONDS)
            self._note_memory()
            return bool(self.evaluate(f"!!document.querySelector({wanted!r})"))

        wait_for(has_come, seconds=120)

    def wait_for(self, wanted: str) -> None:
        self.tap_until(":not(*)", wanted)

    def peak(self) -> str:
        """The most that it has held since this was last asked."""
        self._note_memory()
        peak = f"{self._private / 1e6:.0f} MB private, {self._proportional / 1e6:.0f} MB PSS"
        self._private = self._proportional = 0
        return peak

    def _note_memory(self) -> None:
        """Private memory leaves out mapped files, which are mostly Chromium's own program."""
        private = proportional = 0
        for process in self._browser.children(recursive=True):
            with suppress(psutil.NoSuchProcess):
                if "--type=renderer" in " ".join(process.cmdline()):
                    held = process.memory_full_info()
                    private += held.rss - held.shared
                    proportional += held.pss
        self._private = max(self._private, private)
        self._proportional = max(self._proportional, proportional)


@contextmanager
def opened(profile: str) -> Iterator[Tab]:
    """A new browser process, on what an earlier one has stored."""
    port_file = Path(profile, "DevToolsActivePort")
    port_file.unlink(missing_ok=True)
    flags = ["--headless", "--no-sandbox", "--remote-debugging-port=0", "--lang=en"]
    flags += [*CHROMIUM_FLAGS, f"--user-data-dir={profile}"]
    with psutil.Popen([find_chromium(), *flags, "about:blank"], stderr=DEVNULL) as browser:
        try:
            wait_for(lambda: port_file.is_file() and port_file.read_text())
            address = f"http://127.0.0.1:{port_file.read_text().split()[0]}/json"
            [page, *_] = wait_for(lambda: httpx.get(address, trust_env=False).json())
            with connect(page["webSocketDebuggerUrl"], proxy=None) as socket:
                yield Tab(browser, socket)
        finally:
            # The command may be a script, with the browser as its child.
            started = browser.children(recursive=True)
            for process in (browser, *browser.children()):
                process.terminate()
            psutil.wait_procs(started, timeout=5)


def memory(scale: float) -> Iterator[str]:
    with TemporaryDirectory() as profile, static_host() as host:
        for visit in ("first", "later"):
            with opened(profile) as tab:
                yield f"an empty tab: {tab.peak()}"
                tab.call("Page.navigate", url=f"{host.url}/")
                tab.wait_for("body:has(.top):not(:has(.startup))")
                yield f"opening the app on a {visit} visit: {tab.peak()}"
                tab.evaluate(WATCH_TASKS)
                for _ in range(max(1, round(2 * scale))):
                    yield from _play_both_games(tab)
                yield f"the page's own thread was busy for at most {tab.evaluate('longest'):.0f} ms"


def _play_both_games(tab: Tab) -> Iterator[str]:
    tab.tap_until(".cover.tsumi .row .primary", ".members")
    tab.tap_until("button", ".members > :nth-child(2)", "strong bot")
    tab.tap_until(".dock .primary:not([aria-disabled])", ".board")
    tab.tap_until(TSUMI_CONTROLS, ".outcome")
    yield f"  a Tsumi game against strong: {tab.peak()}"
    tab.tap_until(".outcome button:nth-child(2)", "body:not(:has(.outcome))")
    tab.tap_until("button", ".mistake", "Review")
    yield f"  its review: {tab.peak()}"
    tab.tap_until(".top button", ".cover", "kemonoke")
    tab.tap_until(".cover.kemono .quick-start", "[data-step=ready]")
    tab.tap_until(f"[data-step=ready], {KEMONO_CONTROLS}", ".outcome")
    yield f"  a Kemono round among bots: {tab.peak()}"
    tab.tap_until(".top button", ".cover", "kemonoke")
