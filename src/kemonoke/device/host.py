"""A server for one tab: the same application, called directly instead of over a network."""

import asyncio
from collections.abc import Callable, Sequence
from functools import cached_property
from typing import Final, NamedTuple
from urllib.parse import unquote, urlsplit

from starlette.routing import Match
from starlette.types import ASGIApp, Message, Scope

from kemonoke.server.http.api import create_api
from kemonoke.server.http.routers import routers, routers_for_play
from kemonoke.server.limits import Limits
from kemonoke.server.ops.housekeeping import run_housekeeping
from kemonoke.server.services import Pools, Services
from kemonoke.server.settings import Settings
from kemonoke.server.websocket.endpoint import SocketEndpoint
from kemonoke.store.store import Store

# Nobody else can call it, so the rates have nothing to protect.
LIMITS: Final = Limits(requests_a_second=1_000_000, wrong_codes_a_minute=1_000_000)
# WebAssembly takes about three times as long as native code. A bot should not play the worse for
# it, and a review should not keep a phone busy for a minute.
SETTINGS: Final = Settings(limits=LIMITS, bot_time=3, review_effort=0.5)
FIRST_CHORES_SECONDS: Final = 60


class Answer(NamedTuple):
    status: int
    headers: list[tuple[str, str]]
    body: bytes


class DeviceHost:
    def __init__(self, store: Store, pools: Pools, settings: Settings = SETTINGS) -> None:
        self._services = services = Services(store, settings, pools)
        self._sockets = SocketEndpoint(services)
        self._api_for_play = create_api(services, routers_for_play())
        self._tasks = {
            asyncio.create_task(services.clock.run(services.rooms.resend_timers)),
            asyncio.create_task(services.watcher.run()),
            asyncio.create_task(self._do_chores()),
        }

    async def request(
        self, method: str, target: str, headers: Sequence[Sequence[str]], body: bytes
    ) -> Answer:
        """`target` is the path and the query."""
        scope, sent = {**_scope("http", target, headers), "method": method}, list[Message]()

        async def receive() -> Message:
            return {"type": "http.request", "body": body}

        async def send(message: Message) -> None:
            sent.append(message)

        await self._api_for(scope)(scope, receive, send)
        start, *parts = sent
        answered = [(name.decode(), value.decode()) for name, value in start["headers"]]
        return Answer(start["status"], answered, b"".join(part["body"] for part in parts))

    def open_socket(
        self, target: str, deliver: Callable[[str | None], None]
    ) -> Callable[[str | None], None]:
        """Returns what sends a message to the server. In both directions, None closes it."""
        inbox: asyncio.Queue[Message] = asyncio.Queue()
        inbox.put_nowait({"type": "websocket.connect"})

        async def send(message: Message) -> None:
            if message["type"] == "websocket.send":
                deliver(message["text"])

        def take(text: str | None) -> None:
            kind = "websocket.disconnect" if text is None else "websocket.receive"
            inbox.put_nowait({"type": kind, "text": text})

        task = asyncio.create_task(self._sockets(_scope("websocket", target), inbox.get, send))
        self._tasks.add(task)
        task.add_done_callback(self._tasks.discard)
        task.add_done_callback(lambda _: deliver(None))
        return take

    def _api_for(self, scope: Scope) -> ASGIApp:
        """The other routes take a second to load, which the first game need not wait for."""
        routes = (route for router in routers_for_play() for route in router.routes)
        is_for_play = any(route.matches(scope)[0] == Match.FULL for route in routes)
        return self._api_for_play if is_for_play else self._whole_api

    @cached_property
    def _whole_api(self) -> ASGIApp:
        return create_api(self._services, routers())

    async def _do_chores(self) -> None:
        await asyncio.sleep(FIRST_CHORES_SECONDS)
        await run_housekeeping(self._services)


def _scope(kind: str, target: str, headers: Sequence[Sequence[str]] = ()) -> Scope:
    parts = urlsplit(target)
    return {
        "type": kind,
        "path": unquote(parts.path),
        "query_string": parts.query.encode(),
        "headers": [(name.lower().encode(), value.encode()) for name, value in headers],
    }
