"""The messages of the socket. docs/api.md says what each one means."""

from dataclasses import dataclass
from typing import Annotated, Final, Literal

from pydantic import Field, TypeAdapter, ValidationError

from kemonoke.core.errors import KemonokeError
from kemonoke.core.serialization import validation_problems
from kemonoke.rooms.snapshot import Snapshot
from kemonoke.rooms.step_fields import StepFields
from kemonoke.server import game_schemas
from kemonoke.server.bodies import ActionText, Body, Short, check_nesting
from kemonoke.server.game_schemas import union, with_types


class Hello(Body):
    type: Literal["hello"]
    token: str
    hints: bool = False
    brief: bool = False
    patches: bool = False


class Act(Body):
    type: Literal["act"]
    id: Short
    action: ActionText


class Ping(Body):
    type: Literal["ping"]


@dataclass
class RoomPush:
    room: Snapshot
    type: Literal["room"] = "room"


@dataclass
class StepPush:
    room: StepFields
    """If its view has a `history`, that holds only what is new."""
    type: Literal["step"] = "step"


@dataclass
class PatchPush:
    room: StepFields
    """As in a step push, but its view holds only the fields that have changed."""
    done: str | None
    """The id of an action that is stored. No `done` message will follow for it."""
    type: Literal["patch"] = "patch"


@dataclass
class Done:
    id: str
    type: Literal["done"] = "done"


@dataclass
class Refused:
    id: str | None
    error: str
    code: str
    type: Literal["refused"] = "refused"


@dataclass
class Pong:
    away: list[int]
    type: Literal["pong"] = "pong"


ClientMessage = Hello | Act | Ping
ServerMessage = RoomPush | StepPush | PatchPush | Done | Refused | Pong

CLIENT_MESSAGE_SCHEMA: Final = union("ClientMessage", [ClientMessage])
SERVER_MESSAGE_SCHEMA: Final = union(
    "ServerMessage",
    [
        with_types("RoomPush", RoomPush, room=game_schemas.Snapshot),
        with_types("StepPush", StepPush, room=game_schemas.Step),
        with_types("PatchPush", PatchPush, room=game_schemas.Patch),
        Done | Refused | Pong,
    ],
)
_CLIENT_MESSAGE: Final[TypeAdapter[ClientMessage]] = TypeAdapter(
    Annotated[ClientMessage, Field(discriminator="type")]
)


def parse_message(text: bytes, max_nesting: int) -> ClientMessage:
    check_nesting(text, max_nesting)
    try:
        return _CLIENT_MESSAGE.validate_json(text)
    except ValidationError as error:
        raise KemonokeError(*validation_problems(error.errors())) from None
