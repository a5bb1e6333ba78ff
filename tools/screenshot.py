"""Makes the README's picture from real games: `make screenshot`."""

import base64
import tempfile
from pathlib import Path
from random import Random

from playwright.sync_api import Browser

from tests.support.phones import Phone, chromium, steps_to_tap
from tests.support.servers import Player, serving

PICTURE = Path(__file__).parents[1] / "docs" / "screenshot.png"


def kemono(browser: Browser, url: str) -> bytes:
    phones = [Phone(browser, url, locale) for locale in ("ja", "en-GB", "ja", "ja")]
    first, second, *_ = phones
    code = first.open_room("kemono", "Player 1")
    for phone, name in zip(phones[1:], ("Player 2", "Player 3", "Player 4"), strict=True):
        phone.join(code, name)
        first.sees(name, ".members")
    first.page.tap(".dock .primary")
    for phone in phones:
        phone.step("ready")
    first.use_skill("ピット器官", "Player 3")
    second.use_skill("Scent", "Player 1")
    second.sees("Seen in", ".dock")
    first.sees("嗅覚", ".dock")
    return second.page.screenshot()


def tsumi(browser: Browser, url: str) -> list[bytes]:
    phone = Phone(browser, url, "ja")
    phone.page.goto(phone.url)
    home = phone.page.screenshot()
    player = Player(url, phone.open_room("tsumi", "あなた"), phone.token())
    player.do("/bots")
    player.do("/start", {"first": 0})
    for room, step in steps_to_tap(player, Random(0)):
        if room["view"]["turn"] >= 5 and step.startswith(("move", "attack")):
            phone.catch_up(room)
            phone.page.tap(f'[data-square="{step.split()[1]}"]')
            break
        phone.tap_tsumi_step(room, step)
    return [home, phone.page.screenshot()]


def main() -> None:
    with tempfile.TemporaryDirectory() as data, serving(Path(data)) as url, chromium() as browser:
        home, board = tsumi(browser, url)
        images = "".join(
            f'<img width=360 src="data:image/png;base64,{base64.b64encode(shot).decode()}">'
            for shot in (home, kemono(browser, url), board)
        )
        page = browser.new_page(viewport={"width": 1112, "height": 640})
        page.set_content(f'<body style="margin:0;display:flex;gap:16px">{images}')
        page.screenshot(path=PICTURE, omit_background=True)


if __name__ == "__main__":
    main()
