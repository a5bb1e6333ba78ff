"""Real servers on loopback, and the people who talk to them."""

import itertools
import re
import socket
import sqlite3
import subprocess
import sys
import threading
import time
from contextlib import closing, contextmanager

import httpx

from kemonoke.server.runner import web_server
from kemonoke.server.settings import Settings
from kemonoke.store.sqlite import SqliteStore

KEMONOKE = (sys.executable, "-m", "kemonoke")
_ids = itertools.count()


@contextmanager
def serving(folder, port=0, **settings):
    """A server in this process, whose bots do not pause. Yields its address."""
    with (
        socket.create_server(("127.0.0.1", port)) as listener,
        closing(SqliteStore(folder / "kemonoke.db")) as store,
    ):
        server = web_server(
            store, Settings(**{"bot_pace": 0, "deck_trial_seconds": 0.3, **settings})
        )
        thread = threading.Thread(target=server.run, args=([listener],))
        url = f"http://127.0.0.1:{listener.getsockname()[1]}"
        thread.start()
        try:
            wait_for(lambda: server.started)
            yield url
        finally:
            server.should_exit = True
            thread.join()


@contextmanager
def serve_process(folder, *flags, command=KEMONOKE, stderr=None):
    """`kemonoke serve` in a process of its own, which is killed without warning at the end."""
    arguments = [*command, "serve", "--port", "0", "--data", str(folder), *flags]
    pipes = {"stdout": subprocess.PIPE, "stderr": stderr, "encoding": "utf-8"}
    with subprocess.Popen(arguments, cwd=folder, **pipes) as process:
        try:
            yield re.search(r"http://127\.0\.0\.1:\d+", process.stdout.readline())[0], process
        finally:
            process.kill()


@contextmanager
def serve_command(folder, *flags, **how):
    with serve_process(folder, *flags, **how) as (url, _):
        yield url


def sql(folder, statement, *values):
    with closing(sqlite3.connect(folder / "kemonoke.db")) as database, database:
        return database.execute(statement, values).fetchall()


def wait_for(condition, seconds=30):
    deadline = time.monotonic() + seconds
    while not (found := condition()):
        assert time.monotonic() < deadline, "it never happened"
        time.sleep(0.01)
    return found


class Player:
    """One member of one room, as a script would be."""

    http = httpx.Client(trust_env=False, timeout=30)

    def __init__(self, url, room, token):
        self.url, self.room, self.token = url, room, token

    @classmethod
    def host(cls, url, game, name="Host", **options):
        body = {"game": game, "name": name, "options": options}
        answer = cls.http.post(f"{url}/api/rooms", json=body)
        assert answer.status_code == 200, answer.text
        return cls(url, **answer.json())

    def invite(self, name):
        answer = self.http.post(f"{self.url}/api/rooms/{self.room}/join", json={"name": name})
        assert answer.status_code == 200, answer.text
        return Player(self.url, self.room, answer.json()["token"])

    def request(self, method, path, body=None):
        url = f"{self.url}/api/rooms/{self.room}{path}"
        headers = {"Authorization": f"Bearer {self.token}"}
        return self.http.request(method, url, json=body, headers=headers)

    def do(self, path, body=None, method="POST"):
        answer = self.request(method, path, body)
        assert answer.status_code == 200, answer.text
        return answer.json()

    def view(self):
        return self.do("/view?hints=true", method="GET")

    def send(self, action, action_id=None):
        return self.request(
            "POST", "/actions", {"id": action_id or f"#{next(_ids)}", "action": action}
        )

    def act(self, *actions):
        for action in actions:
            answer = self.send(action)
            assert answer.status_code == 200, answer.text


def started(url, game, players, **options):
    """The players of a new match, in seat order."""
    host = Player.host(url, game, **options)
    everyone = [host, *(host.invite(f"Guest {number}") for number in range(1, players))]
    host.do("/start", {"first": 0})
    return everyone


def play_to_the_end(players, rng):
    def step():
        for player in players:
            room = player.view()
            if room["result"]:
                return room["result"]
            if room["legal"] and not room["view"].get("ballot"):
                # A bot may get in first, which is no fault.
                assert player.send(rng.choice(room["legal"])).status_code in (200, 409)
        return None

    return wait_for(step, seconds=120)
