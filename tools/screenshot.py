"""Makes the README's picture from real games: `make screenshot`.

Given a folder, it saves every screen there instead, for looking through.
"""

import base64
import sys
import tempfile
from collections.abc import Iterator
from pathlib import Path
from typing import Any

from playwright.sync_api import Browser

from tests.support import tour
from tests.support.phones import DESKTOP, SHARP, Phone, chromium
from tests.support.servers import serving

PICTURE = Path(__file__).parents[1] / "docs" / "screenshot.png"
SETTINGS: dict[str, dict[str, Any]] = {
    "ja": {"locale": "ja"},
    "en": {"locale": "en-GB"},
    "children": {"locale": "ja", "furigana": True},
    "desktop": {"screen": DESKTOP},
}
IN_THE_README = (
    *("ja home", "en kemono-skills", "ja kemono-hand", "en kemono-reveal"),
    *("ja tsumi-odds", "en dojo", "ja tsumi-rule-page", "en swiss"),
)


def screens(browser: Browser, settings: list[str]) -> Iterator[tuple[str, bytes]]:
    with tempfile.TemporaryDirectory() as data, serving(Path(data)) as url:
        for setting in settings:
            for walk in tour.WALKS:
                phone = Phone(browser, url, **{"screen": SHARP} | SETTINGS[setting])
                for name in walk(phone, url, Path(data)):
                    yield f"{setting} {name}", phone.page.screenshot()
                phone.context.close()


def make_picture(browser: Browser) -> None:
    shots = dict(screens(browser, ["ja", "en"]))
    images = "".join(
        f'<img width=360 src="data:image/png;base64,{base64.b64encode(shots[name]).decode()}">'
        for name in IN_THE_README
    )
    page = browser.new_page(viewport={"width": 4 * 376 - 16, "height": 2 * 656 - 16})
    page.set_content(f'<body style="margin:0;display:flex;flex-wrap:wrap;gap:16px">{images}')
    page.screenshot(path=PICTURE, omit_background=True)


def main(folder: str | None = None) -> None:
    with chromium() as browser:
        if folder is None:
            return make_picture(browser)
        Path(folder).mkdir(parents=True, exist_ok=True)
        for name, shot in screens(browser, list(SETTINGS)):
            (Path(folder) / f"{name.replace(' ', '-')}.png").write_bytes(shot)
        return None


if __name__ == "__main__":
    main(*sys.argv[1:])
