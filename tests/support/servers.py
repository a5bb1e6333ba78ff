"""Real servers on loopback, and the people who talk to them."""

import asyncio
import itertools
import re
import socket
import sqlite3
import subprocess
import sys
import threading
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing, contextmanager, suppress

import httpx

from kemonoke.cli.data import open_store
from kemonoke.server.settings import Settings
from kemonoke.server.web_server import WebServer

KEMONOKE = (sys.executable, "-m", "kemonoke")
QUICK = {"bot_pace": 0, "deck_trial_seconds": 0.3, "review_effort": 0.1}
_ids = itertools.count()


@contextmanager
def serving(place, port=0, **settings):
    """A server in this process, on a folder or a PostgreSQL URL, whose bots do not pause.

    Yields its address.
    """
    with (
        socket.create_server(("127.0.0.1", port)) as listener,
        store_at(place) as store,
    ):
        server = WebServer(store, Settings(**QUICK | settings))
        url = f"http://127.0.0.1:{listener.getsockname()[1]}"
        thread = threading.Thread(target=server.run, args=([listener],), name=url)
        thread.start()
        try:
            wait_for(lambda: server.started)
            yield url
        finally:
            server.should_exit = True
            thread.join()


@contextmanager
def serve_process(place, *flags, command=KEMONOKE, **how):
    """`kemonoke serve` in a process of its own, which is killed without warning at the end."""
    how = how if isinstance(place, str) else {"cwd": place} | how
    with launched([*command, "serve", "--port", 0, *flags_for(place), *flags], **how) as process:
        yield address_printed_by(process), process


@contextmanager
def launched(arguments, **how):
    pipes = {"stdout": subprocess.PIPE, "encoding": "utf-8"}
    with subprocess.Popen([str(each) for each in arguments], **pipes, **how) as process:
        try:
            yield process
        finally:
            process.kill()


def address_printed_by(server):
    return re.search(r"http://127\.0\.0\.\d+:\d+", server.stdout.readline())[0]


def is_ready(url):
    with suppress(httpx.TransportError):
        return Player.http.get(f"{url}/readyz").status_code == 200


@contextmanager
def serve_command(folder, *flags, **how):
    with serve_process(folder, *flags, **how) as (url, _):
        yield url


def store_at(place):
    return closing(open_store(place if isinstance(place, str) else place / "kemonoke.db"))


def run_async(work):
    """In a thread, since Playwright may have a loop running in this one."""
    with ThreadPoolExecutor(1) as thread:
        return thread.submit(asyncio.run, work).result()


def flags_for(place):
    return ("--database" if isinstance(place, str) else "--data", place)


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

    def at(self, url):
        """The same member, at another server."""
        return Player(url, self.room, self.token)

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
