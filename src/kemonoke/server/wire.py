"""What goes over HTTP and the socket. The client's types are generated from this file.

`python -m kemonoke.server.wire` prints the JSON Schema.
"""

import json
from dataclasses import dataclass
from typing import Annotated, Any, Literal

from pydantic import BaseModel, ConfigDict, Field, TypeAdapter
from pydantic.json_schema import GenerateJsonSchema

from kemonoke.catalog import Event, Guide, View
from kemonoke.table.snapshot import Snapshot

Short = Annotated[str, Field(min_length=1, max_length=200)]


class Body(BaseModel):
    model_config = ConfigDict(strict=True)


class Joining(Body):
    name: str


class NewRoom(Joining):
    game: str
    options: dict[str, Any] | None = None


class Action(Body):
    id: Short
    action: Annotated[str, Field(max_length=200)]


class NewBot(Body):
    bot: str = "easy"


class Start(Body):
    first: int | None = None


class ChosenDeck(Body):
    deck: str | list[str] | dict[str, int]


class MoreTime(Body):
    seconds: Annotated[int, Field(ge=1, le=3600)] = 60


class Hello(Body):
    type: Literal["hello"]
    token: str


class Act(Action):
    type: Literal["act"]


class Ping(Body):
    type: Literal["ping"]


FROM_CLIENT: TypeAdapter[Hello | Act | Ping] = TypeAdapter(
    Annotated[Hello | Act | Ping, Field(discriminator="type")]
)


@dataclass(frozen=True, slots=True)
class Joined:
    room: str
    token: str


@dataclass(frozen=True, slots=True)
class RoomCard:
    """What anyone with the code may know."""

    room: str
    game: str
    bots: tuple[str, ...]
    link: str | None


@dataclass(frozen=True, slots=True)
class Refusal:
    error: str
    code: str


@dataclass(frozen=True, slots=True)
class Push:
    room: Snapshot[View, Event]
    type: Literal["room"] = "room"


@dataclass(frozen=True, slots=True)
class Done:
    id: str
    type: Literal["done"] = "done"


@dataclass(frozen=True, slots=True)
class Refused:
    id: str | None
    error: str
    code: str
    type: Literal["refused"] = "refused"


@dataclass(frozen=True, slots=True)
class Pong:
    type: Literal["pong"] = "pong"


@dataclass(frozen=True, slots=True)
class Wire:
    from_client: Hello | Act | Ping
    from_server: Push | Done | Refused | Pong
    answers: Joined | RoomCard | Refusal
    guide: Guide


class _Sent(GenerateJsonSchema):
    """Every field is always sent, and needs no type name of its own."""

    def field_title_should_be_set(self, schema: Any) -> bool:
        return False

    def field_is_required(self, field: Any, total: bool) -> bool:
        return True


if __name__ == "__main__":
    print(json.dumps(TypeAdapter(Wire).json_schema(schema_generator=_Sent)))
