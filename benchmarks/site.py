"""The serverless app's size, start, bots and memory, in Chromium: `make bench-site`."""

import gzip
import time
from collections.abc import Iterator
from contextlib import contextmanager
from statistics import median
from tempfile import TemporaryDirectory
from typing import Any

from playwright.sync_api import Page, sync_playwright

from benchmarks.parts import run_parts
from benchmarks.site_memory import memory
from tests.support.phones import CHROMIUM_FLAGS, SHARP, find_chromium
from tests.support.site import (
    SITE,
    in_the_apps_python,
    static_host,
)

# Each decision as a room makes it, with the app's own settings.
DECISIONS = """
import time
from kemonoke import catalog
from kemonoke.bots.driver import Driver
from kemonoke.device.host import SETTINGS
from kemonoke.rooms.bot_jobs import MAX_SCALED_JOB_SECONDS, _decide

def timed(name, bot, options, games):
    game, times = catalog.definition(name), []
    opened = game.open(setup := game.setup(options))

    class Timed:
        def act(self, view, legal, talk, rng):
            began = time.monotonic()
            choice = _decide(game, setup, bot, view, legal, talk, began + 1.5, SETTINGS.bot_time)
            times.append(time.monotonic() - began)
            return choice

    for seed in range(games):
        Driver(opened, [Timed()] * opened.seats, seed).play()
    return len(times), max(times), sum(t >= MAX_SCALED_JOB_SECONDS for t in times)

def search_seconds():
    from kemonoke.bots.bot import Effort
    game = catalog.definition("tsumi")
    opened, began = game.open(game.setup({})), time.monotonic()
    for seed in range(8):
        Driver(opened, [game.bots.make("strong", opened, Effort(400))] * 2, seed).play()
    return time.monotonic() - began
"""
BARE_PYODIDE = """async (folder) => {
    const began = performance.now();
    await (await import(`${folder}/pyodide.mjs`)).loadPyodide();
    return (performance.now() - began) / 1000;
}"""


@contextmanager
def opened(profile: str) -> Iterator[Page]:
    """A new browser process, on what an earlier one has stored."""
    with sync_playwright() as playwright:
        settings: dict[str, Any] = {**SHARP, "has_touch": True, "locale": "en"}
        with playwright.chromium.launch_persistent_context(
            profile, executable_path=find_chromium(), args=CHROMIUM_FLAGS, **settings
        ) as context:
            context.set_default_timeout(120_000)
            context.pages[0].wait_for_timeout(1000)  # The browser's own start is not the app's.
            yield context.pages[0]


def seconds_since_opening(page: Page) -> float:
    return float(page.evaluate("performance.now()")) / 1000


def size(_: float) -> Iterator[str]:
    files = [path.read_bytes() for path in SITE.rglob("*") if path.is_file()]
    zipped = sum(len(gzip.compress(each, 6)) for each in files)
    yield f"{zipped / 1e6:.2f} MB with gzip, and {sum(map(len, files)) / 1e6:.1f} MB without"


def start(scale: float) -> Iterator[str]:
    """From the page's address to a Kemono round that waits for the player, in one tap."""
    firsts, moves, bare = [], [], []
    with TemporaryDirectory() as profile, static_host() as host:
        for _ in range(1 + round(7 * scale)):
            with opened(profile) as page:
                page.goto(f"{host.url}/")
                page.locator(".cover").first.wait_for()
                firsts.append(seconds_since_opening(page))
                page.tap(".cover.kemono .quick-start")
                page.locator("[data-step=ready]").wait_for()
                moves.append(seconds_since_opening(page))
                host.is_down = True
    with TemporaryDirectory() as profile, static_host(SITE.parent) as host:
        for _ in range(3):
            with opened(profile) as page:
                page.goto(f"{host.url}/web/package.json")
                bare.append(page.evaluate(BARE_PYODIDE, f"{host.url}/web/node_modules/pyodide"))
    yield f"first visit, on loopback: first page {firsts[0]:.1f} s, first move {moves[0]:.1f} s"
    yield (
        f"cached and offline: first page {median(firsts[1:]):.1f} s, first move "
        f"{median(moves[1:]):.1f} s ({min(moves[1:]):.1f} to {max(moves[1:]):.1f})"
    )
    yield f"Pyodide as it is published, with nothing loaded: {median(bare):.1f} s"


def bots(scale: float) -> Iterator[str]:
    tables = [("tsumi", bot, {}, 1) for bot in ("strong", "master", "rank-10")]
    tables += [("kemono", "strong", {"players": players}, 4) for players in (5, 7)]
    with TemporaryDirectory() as profile, static_host() as host, opened(profile) as page:
        page.goto(f"{host.url}/")
        for game, bot, options, games in tables:
            call = f"timed({game!r}, {bot!r}, {options}, {max(1, round(games * scale))})"
            count, slowest, cut = in_the_apps_python(page, DECISIONS, call)
            yield (
                f"{game} {bot} {options or ''}: the slowest of {count} decisions took "
                f"{slowest:.2f} s, and {cut} met the deadline"
            )
        here: dict[str, Any] = {}
        exec(DECISIONS, here)
        ratio = in_the_apps_python(page, DECISIONS, "search_seconds()") / here["search_seconds"]()
        yield f"Tsumi's search takes {ratio:.1f} times as long as in this Python"


def busy(_: float) -> Iterator[str]:
    """An analysis shares the tab's one Python with its requests."""
    with TemporaryDirectory() as profile, static_host() as host, opened(profile) as page:
        page.goto(f"{host.url}/")
        page.fill("[name=name]", "Aoi")
        page.tap(".cover.tsumi .row .primary")
        page.get_by_role("button", name="Build").first.tap()
        page.get_by_role("button", name="Test this deck").tap()
        page.wait_for_timeout(1500)
        waits = []
        for tiles in range(13, 18):
            began = time.monotonic()
            page.get_by_role("button", name="One Kappa more").last.tap()
            page.locator(".findings", has_text=f"{tiles} yokai tiles").wait_for()
            waits.append(time.monotonic() - began)
    yield f"while bots test a deck, the slowest of {len(waits)} checks took {max(waits):.1f} s"


if __name__ == "__main__":
    run_parts(__doc__, {"size": size, "start": start, "bots": bots, "busy": busy, "memory": memory})
