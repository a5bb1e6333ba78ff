"""Makes the fixture of a new format version: `python -m tools.fixture tests/fixtures/vN`.

Each room has a finished match and an unfinished one, with talk, take-backs, seating and a set.
"""

import json
import re
import subprocess
import sys
import tempfile
import time
from pathlib import Path
from random import Random
from typing import Any

from kemonoke.store.backup import back_up
from kemonoke.store.postgres.migrations import MIGRATIONS
from kemonoke.store.postgres.transfer import transfer
from tests.support.owners import Owner
from tests.support.pictures import picture
from tests.support.postgres import running_postgres
from tests.support.servers import Player, play_to_the_end, serving, started
from tests.support.tsumi import LIGHT_DECK

AWAY_SECONDS = 0.2
OPTIONS: dict[str, dict[str, Any]] = {
    "kemono": {"timed": False},
    "tsumi": {"decks": [LIGHT_DECK] * 2, "handicaps": [1, 0], "clock_seconds": 7200},
}


def played_room(url: str, game: str, folder: Path) -> dict[str, Any]:
    players = started(url, game, 3 if game == "kemono" else 2, **OPTIONS[game])
    host, guest, *_ = players
    host.do("/chat", {"id": "hello", "text": "よろしく"})
    for path in ("/pause", "/resume"):
        host.do(path)
    if game == "kemono":
        guest.do("/statements", {"id": "lie", "text": "role cow"})
    else:
        host.act(host.view()["legal"][1])
        host.do("/take-back", {"id": "oops"})
        host.do("/add-time")
        host.do("/draw")
        guest.do("/draw", method="DELETE")
    result = play_to_the_end(players, Random(0))
    (folder / f"{game}-record.json").write_text(host.request("GET", "/record").text, "utf-8")

    guest.do("/rematch")
    tv = host.do("/join", {"name": "Screen", "tv": True})
    host.do(f"/members/{Player(url, **tv).view()['you']}", method="DELETE")
    host.do("/join", {"name": "Beside", "watching": True, "same_device": True})
    host.invite("TV").do(f"/members/{len(players) + 2}/watching", {"watching": True}, "PUT")
    host.do("/portrait", {"portrait": "frog"}, "PUT")
    host.do("/keep", {"days": 36_500}, "PUT")
    host.do("/lock", {"locked": True}, "PUT")
    claim = host.do("/claims", {"member": 1})
    guest.do(f"/claims/{claim['number']}", {"granted": True})
    guest.token = claim["token"]
    let_in_while_away(host, guest)
    for method in ("PUT", "DELETE"):
        guest.do("/members/1/cover", method=method)
    owner = Owner.copying(url, game, "わたしのセット")
    pile, card = ("skills", "scent") if game == "kemono" else ("tiles", "kappa")
    owner.edit(pile, card, printed="カードの文")
    items = {
        "picture": owner.add_picture(pile, card, picture()),
        "set": owner.set,
        "token": owner.token,
    }
    items["page"] = owner.do("GET")
    host.do("/set", {"set": owner.set}, "PUT")
    if game == "tsumi":
        host.do("/own-sets", {"allowed": True}, "PUT")
        guest.do("/members/1/deck", {"deck": "giants", "set": "tsumi"}, "PUT")
    deck = {"set": owner.set, "name": "デッキ", "deck": LIGHT_DECK if game == "tsumi" else []}
    items["decks"] = {host.http.post(f"{url}/api/decks", json=deck).json()["name"]: deck}
    Owner.copying(url, game, "けしたセット").do("DELETE")
    headers = {"Authorization": f"Bearer {host.token}", "Idempotency-Key": "once"}
    host.http.post(f"{url}/api/rooms/{host.room}/start", json={"first": 0}, headers=headers)
    host.act("ready" if game == "kemono" else "end")
    view = host.view()
    del view["clock"]
    tokens = [player.token for player in players]
    return {
        "code": host.room,
        "tokens": tokens,
        "first_view": view,
        "first_result": result,
        "shelf": items,
    }


def let_in_while_away(host: Player, guest: Player) -> None:
    """A device that the guest's return suspends, and then one that the guest signs out."""
    claim = host.do("/claims", {"member": 1})
    time.sleep(2 * AWAY_SECONDS)
    host.do(f"/claims/{claim['number']}", {"granted": True})
    [first, *_] = guest.do("/devices", method="GET")
    guest.do(f"/devices/{first['number']}", method="DELETE")


def dump_for_postgres(folder: Path) -> None:
    with running_postgres() as postgres:
        transfer(folder / "kemonoke.db", url := postgres.new_database())
        dump = subprocess.check_output([postgres.programs / "pg_dump", "--no-owner", url])
    kept = [line for line in dump.split(b"\n") if not re.match(rb"--|\\(un)?restrict|$", line)]
    (folder / f"postgres-{len(MIGRATIONS)}.sql").write_bytes(b"\n".join(kept) + b"\n")


def main(folder: Path) -> None:
    folder.mkdir()
    with tempfile.TemporaryDirectory() as data:
        with serving(Path(data), away_seconds=AWAY_SECONDS) as url:
            rooms = [played_room(url, game, folder) for game in OPTIONS]
        back_up(Path(data) / "kemonoke.db", folder / "kemonoke.db")
    (folder / "rooms.json").write_text(json.dumps(rooms, ensure_ascii=False), "utf-8")
    dump_for_postgres(folder)


if __name__ == "__main__":
    main(Path(sys.argv[1]))
