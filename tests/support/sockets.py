"""A member's socket, as a script would hold it."""

import json
from contextlib import contextmanager
from itertools import takewhile

from websockets.sync.client import connect


class Socket:
    def __init__(self, connection):
        self.connection = connection

    def send(self, **message):
        self.connection.send(json.dumps(message))

    def drain(self):
        """All that has been sent so far, as it came."""
        self.send(type="ping")
        texts = iter(lambda: self.connection.recv(timeout=20), None)
        return list(takewhile(lambda text: '"type":"pong"' not in text, texts))

    def next(self):
        return json.loads(self.connection.recv(timeout=20))


def address_of(player):
    return f"{player.url.replace('http', 'ws')}/api/rooms/{player.room}/live"


@contextmanager
def open_socket(player, brief=False, patches=False, **options):
    with connect(address_of(player), proxy=None, **options) as connection:
        socket = Socket(connection)
        if "additional_headers" not in options:
            socket.send(type="hello", token=player.token, hints=True, brief=brief, patches=patches)
        yield socket
