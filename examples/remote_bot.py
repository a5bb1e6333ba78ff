"""Takes a seat in a live room and plays one match of either game, with the standard library alone.

python examples/remote_bot.py http://127.0.0.1:8765 ROOM
"""

import argparse
import json
import random
import time
import uuid
from urllib.error import HTTPError, URLError
from urllib.request import Request, urlopen

PAUSE = 0.2


def choose(view, legal):
    """Put your own ideas here. None waits."""
    if view.get("ballot"):
        return None  # A Kemono ballot can be changed, so votes stay legal once it is cast.
    attacks = [action for action in legal if action.startswith("attack")]
    return random.choice(attacks or legal)


class Seat:
    def __init__(self, server, room, name):
        self.url = f"{server.rstrip('/')}/api/rooms/{room}"
        self.headers = {"Content-Type": "application/json"}
        token = self.call("/join", {"name": name})["token"]
        self.headers["Authorization"] = f"Bearer {token}"

    def call(self, path, body=None):
        request = Request(self.url + path, body and json.dumps(body).encode(), self.headers)
        while True:
            try:
                with urlopen(request, timeout=30) as answer:
                    return json.load(answer)
            except HTTPError as refusal:
                if refusal.code not in (429, 503):
                    raise
                time.sleep(float(refusal.headers.get("Retry-After", 1)))

    def act(self, action):
        """The id makes it safe to send the same action again."""
        try:
            self.call("/actions", {"id": uuid.uuid4().hex, "action": action})
        except HTTPError as refusal:
            if refusal.code != 409:  # Someone else got in first, or the match is paused.
                raise
            time.sleep(PAUSE)

    def play(self):
        room = self.call("/view")
        while room["seat"] is None or room["view"] is None or room["result"]:
            time.sleep(PAUSE)  # Until the host starts a match that we are in.
            room = self.call("/view")
        while not room["result"]:
            if room["legal"] and (action := choose(room["view"], room["legal"])):
                self.act(action)
            else:
                time.sleep(PAUSE)
            room = self.call("/view")
        return room["seat"], room["result"]["winners"]


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("server")
    parser.add_argument("room", help="the room's code")
    parser.add_argument("--name", default="Remote bot")
    given = parser.parse_args()
    try:
        seat = Seat(given.server, given.room, given.name)
        print("Joined. Waiting for the host to start.", flush=True)
        print("Seat {}; the winners are {}.".format(*seat.play()))
    except HTTPError as refusal:
        raise SystemExit(f"{refusal.code}: {refusal.read().decode()}") from None
    except (URLError, ValueError) as error:
        raise SystemExit(f"{given.server}: {error}") from None


if __name__ == "__main__":
    main()
