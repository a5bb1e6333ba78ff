"""Kills a real server at random moments while actions are in flight, dropped and repeated.

`make faults` runs the long form. KILLS and SEED choose another.
"""

import json
import os
import threading
import time
from collections import Counter
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from itertools import count
from random import Random

import httpx
from websockets.exceptions import WebSocketException

from kemonoke import catalog
from kemonoke.core.record import Record
from tests.support.servers import Player, serve_command, sql, started
from tests.support.sockets import live

KILLS = int(os.environ.get("KILLS", "6"))
SEED = int(os.environ.get("SEED", "0"))
DOWN = (httpx.TransportError, OSError, WebSocketException, EOFError)
TABLES = (
    ("tsumi", 2, {"turn_limit": 20}),
    ("tsumi", 2, {"turn_limit": 20, "clock_seconds": 600}),
    ("kemono", 3, {"pick_seconds": 1}),
    ("kemono", 5, {"skill_seconds": 1}),
)


class Tireless:
    """The players of one room, who go on through anything and note what they were told."""

    def __init__(self, players, rng):
        self.players, self.rng = players, rng
        self.acknowledged = {}
        self.mishaps = Counter()
        self._ids = count()

    def play_until(self, over):
        while not over.is_set():
            player = self.rng.choice(self.players)
            room = self._insist(player.view)
            if room["result"]:
                self._insist(lambda: self.players[0].request("POST", "/start"))
            elif room["legal"]:
                self._act(player, self.rng.choice(room["legal"]))

    def _act(self, player, action):
        action_id, mishap = (
            str(next(self._ids)),
            self.rng.choice(["none", "dropped", "repeated", "stale"]),
        )
        own = [each for each, (token, _) in self.acknowledged.items() if token == player.token]
        self.mishaps[mishap] += 1
        if mishap == "stale" and own:
            # Legal now, under an id that was used before some restart: it must do nothing.
            assert self._insist(lambda: self._send(player, action, self.rng.choice(own)))
            return
        if mishap == "dropped":
            with suppress(*DOWN), live(player, close_timeout=0) as socket:
                socket.send(type="act", id=action_id, action=action)
        for _ in range(1 + (mishap == "repeated")):
            if self._insist(lambda: self._send(player, action, action_id)):
                self.acknowledged[action_id] = (player.token, action)

    def _send(self, player, action, action_id):
        if self.rng.random() < 0.5:
            answer = player.send(action, action_id)
            assert answer.status_code in (200, 409), answer.text
            return answer.status_code == 200
        with live(player) as socket:
            socket.send(type="act", id=action_id, action=action)
            while (message := socket.next())["type"] == "room":
                pass
            assert message.get("code") not in ("fault", "damaged", "bad-token", "no-room")
            return message["type"] == "done"

    def _insist(self, request):
        deadline, failed = time.monotonic() + 60, False
        while time.monotonic() < deadline:
            with suppress(*DOWN):
                return request()
            self.mishaps["cut off"] += not failed
            failed = True
            time.sleep(0.02)
        raise AssertionError("the server never came back")


def test_no_acknowledged_action_is_lost_and_none_is_applied_twice(tmp_path):
    rng, over = Random(SEED), threading.Event()
    with serve_command(tmp_path) as url:
        rooms = [
            Tireless(started(url, game, n, **options), Random(rng.random()))
            for game, n, options in TABLES
        ]
    same_port = ("--port", url.rpartition(":")[2])

    with ThreadPoolExecutor(len(rooms)) as threads:
        playing = [threads.submit(room.play_until, over) for room in rooms]
        try:
            for _ in range(KILLS):
                with serve_command(tmp_path, *same_port):
                    time.sleep(rng.uniform(0, 1.2))
        finally:
            over.set()
        with serve_command(tmp_path, *same_port):
            for each in playing:
                each.result()
            finished = [record for room in rooms for record in records_of(room.players[0])]

    assert sql(tmp_path, "PRAGMA integrity_check") == [("ok",)]
    for room in rooms:
        rows = sql(
            tmp_path, "SELECT data FROM log WHERE room = ? AND kind = 'step'", room.players[0].room
        )
        steps = [step for (data,) in rows if "id" in (step := json.loads(data))]
        stored = {step["id"]: step["action"] for step in steps}
        assert len(stored) == len(steps)
        assert {
            each: action for each, (_, action) in room.acknowledged.items()
        }.items() <= stored.items()
    for record in finished:
        record.replay(catalog.open_game(record.setup))
    mishaps = sum((room.mishaps for room in rooms), Counter())
    acknowledged = sum(len(room.acknowledged) for room in rooms)
    print(f"{KILLS} kills, {acknowledged} acknowledged, {len(finished)} matches, {dict(mishaps)}")
    assert min(mishaps[kind] for kind in ("dropped", "repeated", "stale", "cut off")) > 0


def records_of(player: Player):
    room = player.view()
    for number in range(1, room["match"] + bool(room["result"])):
        yield Record.from_json(player.request("GET", f"/record?match={number}").text)
