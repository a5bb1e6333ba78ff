"""Makes the fixture of a new version of a device's storage: `python -m tools.device_fixture N`.

Its room has changed its game, and is in the middle of a tournament. It also holds a set.
"""

import asyncio
import json
import sys
from base64 import b64encode
from pathlib import Path
from typing import Any

from tests.support.key_values import Browser
from tests.support.tabs import Tab


async def fill(tab: Tab) -> list[Any]:
    """Returns some routes, each with a token and its answer."""
    made = await tab.do("POST", "/rooms", body={"game": "kemono", "name": "あおい"})
    room, token = f"/rooms/{made['room']}", made["token"]
    for name in ("Ben", "Chihiro", "Dai"):
        await tab.do("POST", f"{room}/join", body={"name": name})
    for method, path, body in (
        ("PUT", "game", {"game": "tsumi"}),
        ("PUT", "players", {"members": [0, 2]}),
        ("PUT", "winner-stays", {"stays": True}),
        ("POST", "tournament", {"format": "swiss"}),
        ("POST", "tournament/stop", None),
        ("POST", "tournament", {"format": "knockout"}),
        ("POST", "tournament/decisions", {"member": 0, "result": "draw"}),
        ("POST", "tournament/decisions", {"member": 0, "result": "win"}),
    ):
        await tab.do(method, f"{room}/{path}", token, body)
    own = await tab.do("POST", "/sets", body={"name": "セット", "copy_of": "kemono", "blank": True})
    asked = [(f"{room}/{path}", token) for path in ("tournament", "results")]
    asked += [(f"/sets/{own['set']}/changes", own["token"])]
    return [(route, by, await tab.do("GET", route, by)) for route, by in asked]


async def main(version: str) -> None:
    answers = await fill(Tab(browser := Browser()))
    values = {key: b64encode(value).decode() for key, value in sorted(browser.values.items())}
    text = json.dumps({"values": values, "answers": answers}, ensure_ascii=False)
    Path(f"tests/fixtures/browser/device-{version}.json").write_text(text, "utf-8")


if __name__ == "__main__":
    asyncio.run(main(sys.argv[1]))
