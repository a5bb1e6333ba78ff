"""The socket: it pushes a member's view whenever it changes, and takes their actions."""

import asyncio
from contextlib import suppress
from dataclasses import replace

import orjson
from fastapi import APIRouter, WebSocket, WebSocketDisconnect
from pydantic import ValidationError

from kemonoke.core.errors import KemonokeError
from kemonoke.files.stored import described
from kemonoke.server import wire
from kemonoke.server.callers import Caller, caller_in
from kemonoke.table import play
from kemonoke.table.refusals import Stranger
from kemonoke.table.snapshot import snapshot

router = APIRouter()

HELLO_SECONDS = 10
REFUSED = 1008


@router.websocket("/api/rooms/{room}/live")
async def live(socket: WebSocket, room: str) -> None:
    await socket.accept()
    with suppress(WebSocketDisconnect):
        try:
            await _serve(socket, await _greet(socket, room))
        except KemonokeError as error:
            await _send(socket, wire.Refused(None, str(error), error.code))
            await socket.close(REFUSED)


async def _greet(socket: WebSocket, code: str) -> Caller:
    """A browser cannot set a socket's headers, and a token in the URL would reach logs."""
    room = await socket.app.state.rooms.find(code)
    scheme, _, token = socket.headers.get("authorization", "").partition(" ")
    if scheme.lower() == "bearer":
        return caller_in(room, token)
    with suppress(TimeoutError):
        hello = await asyncio.wait_for(_receive(socket), HELLO_SECONDS)
        if isinstance(hello, wire.Hello):
            return caller_in(room, hello.token)
    raise Stranger('begin with {"type": "hello", "token": ...}')


async def _serve(socket: WebSocket, you: Caller) -> None:
    with you.room.presence.connected(you.member.id):
        tasks = [asyncio.create_task(work(socket, you)) for work in (_push, _listen)]
        try:
            for first_to_end in asyncio.as_completed(tasks):
                await first_to_end
        finally:
            for task in tasks:
                task.cancel()
            await asyncio.gather(*tasks, return_exceptions=True)


async def _push(socket: WebSocket, you: Caller) -> None:
    """Sends only what differs: a push with no news would tell that a secret step was made."""
    table, last_news = you.room.table, None
    story: tuple[object, ...] = ()
    events_sent, talk_sent = None, None
    with you.room.watch() as changed:
        while True:
            changed.clear()
            # A new match or a take-back makes the events that were sent out of date.
            earlier = story
            story = (table.sitting, table.sitting.match.take_backs) if table.sitting else ()
            room = snapshot(table, you.member, events_sent if story == earlier else None, talk_sent)
            events_sent, talk_sent = room.events_from + len(room.events), len(table.talk)
            clock = room.clock and replace(room.clock, left=0)
            news = replace(
                room, clock=clock, events=(), events_from=events_sent, talk=(), talk_from=talk_sent
            )
            if news != last_news:
                last_news = news
                await _send(socket, wire.Push(room))
            await changed.wait()


async def _listen(socket: WebSocket, you: Caller) -> None:
    while True:
        action_id = None
        try:
            message = await _receive(socket)
            you.room.presence.seen(you.member.id)
            if isinstance(message, wire.Act):
                action_id = message.id
                await you.ask(play.act, message.action, message.id)
                await _send(socket, wire.Done(message.id))
            elif isinstance(message, wire.Ping):
                await _send(socket, wire.Pong(sorted(you.room.presence.away())))
        except KemonokeError as error:
            await _send(socket, wire.Refused(action_id, str(error), error.code))


async def _receive(socket: WebSocket) -> wire.Hello | wire.Act | wire.Ping:
    frame = await socket.receive()
    if frame["type"] == "websocket.disconnect":
        raise WebSocketDisconnect
    try:
        return wire.FROM_CLIENT.validate_json(frame.get("text") or frame.get("bytes") or "")
    except ValidationError as error:
        raise KemonokeError(*described(error.errors())) from None


async def _send(socket: WebSocket, message: object) -> None:
    try:
        await socket.send_text(orjson.dumps(message).decode())
    except RuntimeError:
        # This is how Starlette says that the other end has already gone.
        raise WebSocketDisconnect from None
