"""Players who go on through any fault, and the check that nothing of theirs was lost or doubled."""

import json
import os
import threading
import time
from collections import Counter
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager, suppress
from itertools import count
from random import Random

import httpx
from websockets.exceptions import WebSocketException

from kemonoke import catalog
from kemonoke.core.record import Record
from tests.support.servers import Player, started, wait_for
from tests.support.sockets import open_socket

KILLS = int(os.environ.get("KILLS", "6"))
SEED = int(os.environ.get("SEED", "0"))
DOWN = (httpx.TransportError, OSError, WebSocketException, EOFError)
MATCHES = (
    ("tsumi", 2, {"turn_limit": 20}),
    ("tsumi", 2, {"turn_limit": 20, "clock_seconds": 600}),
    ("kemono", 3, {"pick_seconds": 1}),
    ("kemono", 5, {"skill_seconds": 1}),
)


class RetryingPlayers:
    """The players of one room, who go on through anything and note what they were told."""

    def __init__(self, players, urls, rng):
        self.players, self.urls, self.rng = players, urls, rng
        self.acknowledged = {}
        self.mishaps = Counter()
        self._ids = count()

    def play_until(self, over):
        while not over.is_set():
            player = self.rng.choice(self.players)
            room = self._retry(lambda player=player: self._ask(player, "GET", "/view")).json()
            if room["result"]:
                self._retry(lambda: self._ask(self.players[0], "POST", "/start"))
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
            assert self._retry(lambda: self._send(player, action, self.rng.choice(own)))
            return
        if mishap == "dropped":
            with suppress(*DOWN), open_socket(self._anywhere(player), close_timeout=0) as socket:
                socket.send(type="act", id=action_id, action=action)
        for _ in range(1 + (mishap == "repeated")):
            if self._retry(lambda: self._send(player, action, action_id)):
                self.acknowledged[action_id] = (player.token, action)

    def _send(self, player, action, action_id):
        if self.rng.random() < 0.5:
            answer = self._ask(player, "POST", "/actions", {"id": action_id, "action": action})
            return answer.status_code == 200
        with open_socket(self._anywhere(player)) as socket:
            socket.send(type="act", id=action_id, action=action)
            while (message := socket.next())["type"] == "room":
                pass
            assert message.get("code") not in ("fault", "damaged", "bad-token", "no-room")
            if message.get("code") == "not-stored":
                raise ConnectionError
            return message["type"] == "done"

    def _ask(self, player, *request):
        answer = self._anywhere(player).request(*request)
        if answer.status_code == 503:
            raise ConnectionError
        assert answer.status_code in (200, 409), answer.text
        return answer

    def _anywhere(self, player):
        return player.at(self.rng.choice(self.urls))

    def _retry(self, request):
        deadline, failed = time.monotonic() + 60, False
        while time.monotonic() < deadline:
            with suppress(*DOWN):
                return request()
            self.mishaps["cut off"] += not failed
            failed = True
            time.sleep(0.02)
        raise AssertionError("the server never came back")


class RetryingClub(RetryingPlayers):
    """Plays one tournament after another, and notes each result and each round that it sees."""

    def __init__(self, urls, rng):
        host = Player.host(urls[0], "tsumi", turn_limit=3)
        super().__init__([host, *map(host.invite, "BCDE")], urls, rng)
        host.do("/tournament", {"format": "swiss"})
        self.results = {}

    def play_until(self, over):
        host = self.players[0]
        while not over.is_set():
            now = self._retry(lambda: self._ask(host, "GET", "/tournament")).json()
            self.check_standings(now)
            if playing := [table for table in now["tables"] if not table["ending"]]:
                self._play_at(self.rng.choice(playing))
            elif now["finished"]:
                plan = {"format": self.rng.choice(["swiss", "knockout"])}
                self._retry(lambda plan=plan: self._ask(host, "POST", "/tournament", plan))
            else:
                self._retry(lambda: self._ask(host, "POST", "/tournament/next"))

    def check_standings(self, now):
        for table in (each for each in now["tables"] if each["ending"]):
            assert self.results.setdefault(table["room"], table["winners"]) == table["winners"]
        for table in now["tables"]:
            assert table["ending"] or table["room"] not in self.results
        if now["format"] == "swiss":
            playing = sum(not table["ending"] for table in now["tables"])
            assert sum(each["points"] for each in now["standings"]) == 3 * now["round"] - playing

    def _play_at(self, table):
        member = self.players[self.rng.choice(table["members"])]
        player = Player(member.url, table["room"], member.token)
        room = self._retry(lambda: self._ask(player, "GET", "/view")).json()
        if self.rng.random() < 0.2:
            if self._retry(lambda: self._ask(player, "POST", "/resign")).is_success:
                self.results[table["room"]] = [m for m in table["members"] if m != room["you"]]
        elif room["legal"]:
            self._act(player, self.rng.choice(room["legal"]))


def tireless_rooms(urls, rng):
    rooms = [
        RetryingPlayers(started(urls[0], game, players, **options), urls, Random(rng.random()))
        for game, players, options in MATCHES
    ]
    return [*rooms, RetryingClub(urls, Random(rng.random()))]


@contextmanager
def playing(rooms):
    """Yields what stops them, which needs a server to be up."""
    over = threading.Event()

    def stop():
        # A slow machine may have played little between the kills.
        wait_for(
            lambda: (
                (_met_every_mishap(rooms) and rooms[-1].results)
                or any(each.done() for each in games)
            )
        )
        over.set()
        for each in games:
            each.result()

    with ThreadPoolExecutor(len(rooms)) as threads:
        games = [threads.submit(room.play_until, over) for room in rooms]
        try:
            yield stop
        finally:
            over.set()


def check_nothing_lost_or_doubled(rooms, url, sql):
    """`sql` runs a query on the store."""
    for room in rooms:
        rows = sql(f"SELECT data FROM log WHERE room = '{room.players[0].room}' AND kind = 'step'")
        steps = [step for (data,) in rows if "id" in (step := json.loads(data))]
        stored = {step["id"]: step["action"] for step in steps}
        assert len(stored) == len(steps)
        told = {each: action for each, (_, action) in room.acknowledged.items()}
        assert told.items() <= stored.items()
    *rooms_alone, club = rooms
    listed = [
        match
        for evening in club.players[0].at(url).do("/results", method="GET")
        for match in evening
    ]
    results = {match["room"]: match["winners"] for match in listed}
    assert len(results) == len(listed)
    assert club.results.items() <= results.items()
    print(f"{len(club.results)} results of tournament games")
    finished = [record for room in rooms_alone for record in _records_of(room.players[0].at(url))]
    for record in finished:
        record.replay(catalog.open_game(record.setup))
    mishaps = sum((room.mishaps for room in rooms), Counter())
    acknowledged = sum(len(room.acknowledged) for room in rooms)
    print(f"{KILLS} kills, {acknowledged} acknowledged, {len(finished)} matches, {dict(mishaps)}")
    assert _met_every_mishap(rooms)


def _met_every_mishap(rooms):
    kinds = ("dropped", "repeated", "stale", "cut off")
    return all(any(room.mishaps[kind] for room in rooms) for kind in kinds)


def _records_of(player):
    room = player.view()
    for number in range(1, room["match"] + bool(room["result"])):
        yield Record.from_json(player.request("GET", f"/record?match={number}").text)
