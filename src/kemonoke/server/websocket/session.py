"""One member's session on a socket: it pushes each change to them, and takes their actions."""

from typing import NoReturn

from kemonoke.core.entries import Entry
from kemonoke.core.errors import IllegalAction, InternalError, KemonokeError, WrongState
from kemonoke.rooms.requests import play
from kemonoke.rooms.snapshot import Snapshot
from kemonoke.rooms.snapshot_diff import Form, SnapshotDiff
from kemonoke.rooms.state import RoomState
from kemonoke.rooms.step_fields import Moment
from kemonoke.server.access import Caller
from kemonoke.server.ops import metrics
from kemonoke.server.ops.faults import log_fault
from kemonoke.server.services import Services
from kemonoke.server.websocket import protocol
from kemonoke.server.websocket.connection import CloseCode, Connection


class Session:
    def __init__(
        self, connection: Connection, caller: Caller, hello: protocol.Hello, services: Services
    ) -> None:
        self._connection = connection
        self._caller = caller
        self._room = caller.room
        self._member = caller.member.id
        self._form: Form = "patch" if hello.patches else "step" if hello.brief else "room"
        self._diff = SnapshotDiff(lambda: caller.member, self._form, hints=hello.hints)
        self._services = services
        self._unanswered: str | None = None
        """The id of the action that is being stored."""

    async def run(self) -> NoReturn:
        """Until the connection raises Closed."""
        room = self._room
        with room.presence.connected(self._member):
            room.listeners.add(self._push)
            try:
                self._push(room.moment())
                while True:
                    text = await self._connection.receive()
                    self._services.rates.requests.spend(self._caller.key)  # A flood ends it.
                    await self._caller.note_activity()
                    await self._answer(text)
            finally:
                room.listeners.discard(self._push)

    def _push(self, moment: Moment | None) -> None:
        try:
            if moment is None:
                self._connection.close(CloseCode.TRY_AGAIN)
            elif isinstance(change := self._diff.next(moment), Snapshot):
                self._connection.send(protocol.RoomPush(change))
            elif change and self._form == "patch":
                self._connection.send(protocol.PatchPush(change, self._take_if_stored()))
            elif change:
                self._connection.send(protocol.StepPush(change))
        except Exception as error:  # noqa: BLE001 (the room's other sockets must go on)
            self._connection.send(refusal(error))
            self._connection.close(CloseCode.REFUSED)

    def _take_if_stored(self) -> str | None:
        """Another player's step may be pushed while this one's action waits for its turn."""
        if (self._member, self._unanswered) not in self._room.state.request_ids:
            return None
        stored, self._unanswered = self._unanswered, None
        return stored

    async def _answer(self, text: bytes) -> None:
        try:
            match protocol.parse_message(text, self._services.settings.limits.nesting):
                case protocol.Act() as act:
                    self._unanswered = act.id
                    await self._act(act.action, act.id)
                    if self._unanswered:
                        self._connection.send(protocol.Done(act.id))
                case protocol.Ping():
                    self._connection.send(protocol.Pong(sorted(self._room.presence.away())))
        except Exception as error:  # noqa: BLE001 (the session goes on)
            self._connection.send(refusal(error, self._unanswered))
        self._unanswered = None

    async def _act(self, action: str, action_id: str) -> None:
        def request(state: RoomState) -> list[Entry]:
            return play.act(state, self._caller.member, action, action_id)

        try:
            await self._room.commit(request)
        except (IllegalAction, WrongState):
            # The player may have seen a step on another server that this one has yet to read.
            if not await self._room.refresh():
                raise
            await self._room.commit(request)


def refusal(error: Exception, action_id: str | None = None) -> protocol.Refused:
    if not isinstance(error, KemonokeError):
        log_fault("a socket failed", error)
        error = InternalError()
    metrics.REFUSALS.labels(error.code).inc()
    return protocol.Refused(action_id, str(error), error.code)
