"""A tab's own host, without a browser."""

import asyncio
import json

from kemonoke.device.host import LIMITS, DeviceHost
from kemonoke.device.workers import InlineWorkers
from kemonoke.server.services import Pools
from kemonoke.server.settings import Settings
from kemonoke.store.key_value import KeyValueStore


class Tab:
    def __init__(self, browser):
        inline = InlineWorkers()
        pools = Pools(inline, inline, inline)
        settings = Settings(limits=LIMITS, bot_pace=0)
        self.host = DeviceHost(KeyValueStore(browser.new_tab()), pools, settings)

    async def ask(self, method, path, token="", body=None):
        """Gives the status and the JSON."""
        headers = [("Authorization", f"Bearer {token}")] if token else []
        sent = b"" if body is None else json.dumps(body).encode()
        answer = await self.host.request(method, f"/api{path}", headers, sent)
        return answer.status, json.loads(answer.body)

    async def do(self, method, path, token="", body=None):
        status, answer = await self.ask(method, path, token, body)
        assert status == 200, answer
        return answer

    async def start_tsumi(self):
        """Gives the room's path, and its two players' tokens in seat order."""
        made = await self.do("POST", "/rooms", body={"game": "tsumi", "name": "あおい"})
        room = f"/rooms/{made['room']}"
        guest = await self.do("POST", f"{room}/join", body={"name": "Ben"})
        await self.do("POST", f"{room}/start", made["token"], {"first": 0})
        return room, made["token"], guest["token"]

    def open_socket(self, room, token):
        """Gives what sends on it, and the queue of what it receives."""
        received = asyncio.Queue()
        deliver = lambda text: received.put_nowait(text and json.loads(text))  # noqa: E731
        send = self.host.open_socket(f"/api{room}/live", deliver)
        send(json.dumps({"type": "hello", "token": token}))
        return send, received
