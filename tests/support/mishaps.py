"""Clumsy fingers and bad networks, for a phone that has yet to load a page."""

import json
from pathlib import Path

from playwright.sync_api import Locator, Page


def _script(name, *arguments):
    function = (Path(__file__).parent / name).read_text("utf-8").rstrip().removesuffix(";")
    return f"({function})(...{json.dumps(arguments)})"


def on_a_bad_network(phone, **settings):
    """See network.js for the settings."""
    phone.context.add_init_script(_script("network.js", settings))
    return phone


def set_network(phone, changes):
    phone.page.evaluate(f"void Object.assign(network, {changes})")


def until_quiet(phone):
    phone.page.wait_for_function("() => !window.network?.inFlight")


def until_unguarded(page):
    page.wait_for_function("() => !document.querySelector('[data-guarded]')")


def with_every_tap_doubled(phone, monkeypatch):
    """The phone must be `guarded`. Each of its taps returns once the second has been made."""
    phone.context.add_init_script(_script("double_taps.js"))
    for kind in (Page, Locator):

        def tap(target, *arguments, real=kind.tap, **options):
            page = getattr(target, "page", target)
            until_unguarded(page)
            real(target, *arguments, **options)
            page.wait_for_function("() => !window.taps?.second")

        monkeypatch.setattr(kind, "tap", tap)
    return phone


def count_of(phone, mishap):
    """How many taps were "doubled", or how many answers "lost"."""
    return int(phone.page.evaluate(f"sessionStorage.{mishap} ?? 0"))
