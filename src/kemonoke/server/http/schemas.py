"""What goes over HTTP and the socket. The client's types are generated from this file.

`python -m kemonoke.server.wire` prints the JSON Schema.
"""

import json
from collections.abc import Mapping
from dataclasses import dataclass
from typing import Annotated, Any, Literal

from pydantic import Field, TypeAdapter
from pydantic.json_schema import GenerateJsonSchema

from kemonoke.bots.roster import USUAL
from kemonoke.catalog import Event, Guide, Hints, Judgement, View
from kemonoke.core.localized import Localized
from kemonoke.games.kemono.bots.minds import Mind
from kemonoke.games.tsumi.bots.review import Review
from kemonoke.rooms.frames import Replay
from kemonoke.rooms.membership import Member
from kemonoke.rooms.snapshot import Snapshot
from kemonoke.server.bodies import Body, Short
from kemonoke.server.http import set_schemas

RoomView = Snapshot[View, Event, Hints]
ReplayView = Replay[View, Event, Hints, Guide]


class Joining(Body):
    name: str
    watching: bool = False


class NewRoom(Body):
    name: str
    game: str
    options: dict[str, Any] | None = None


class Action(Body):
    id: Short
    action: Annotated[str, Field(max_length=200)]


class TakeBack(Body):
    id: Short
    steps: int = 1


class Talk(Body):
    id: Short
    text: str


class NewBot(Body):
    bot: str = USUAL


class Someone(Body):
    member: int


class Watching(Body):
    watching: bool


class Keeping(Body):
    days: Annotated[int, Field(ge=1, le=36_500)] | None


class Lock(Body):
    locked: bool


class ClaimAnswer(Body):
    granted: bool


class FinalHands(Body):
    hands: list[list[str]]
    votes: list[int | None]
    ring_counts_cows: bool = False


class Start(Body):
    first: int | None = None


class ChosenDeck(Body):
    deck: str | list[str] | dict[str, int] | None
    set: Short | None = None
    """Its id, if it is not the room's."""


class SetChoice(Body):
    set: Short | None


class Allowing(Body):
    allowed: bool


class MoreTime(Body):
    seconds: Annotated[int, Field(ge=1, le=3600)] = 60


class Hello(Body):
    type: Literal["hello"]
    token: str
    hints: bool = False
    brief: bool = False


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
class Claimed:
    room: str
    token: str
    number: int
    """Shown on both screens, so that the right claim is granted."""


@dataclass(frozen=True, slots=True)
class GameCard:
    guide: Guide
    options: Mapping[str, Any]


@dataclass(frozen=True, slots=True)
class RoomCard:
    """What anyone with the code may know."""

    room: str
    game: str
    bots: tuple[str, ...]
    link: str | None
    most_days: int | None
    """How long the server keeps an unused room; None for ever."""
    locked: bool
    people: tuple[Member, ...]


@dataclass(frozen=True, slots=True)
class Advice:
    action: str | None
    """None if it would wait."""


@dataclass(frozen=True, slots=True)
class Refusal:
    error: str
    code: str
    problems: tuple[Localized, ...] = ()
    """Each line of `error` in both languages, where it is about a set or a deck."""


@dataclass
class Push:
    room: RoomView
    """In a step, only what steps change; and of a view's `history`, only what is new."""
    type: Literal["room", "step"] = "room"


@dataclass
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
    away: list[int]
    type: Literal["pong"] = "pong"


@dataclass(frozen=True, slots=True)
class Wire:
    from_client: Hello | Act | Ping
    from_server: Push | Done | Refused | Pong
    answers: Joined | Claimed | RoomCard | GameCard | ReplayView | Judgement | Refusal
    advice: Advice | Review | Mind
    sets: set_schemas.Answer
    guide: Guide


class _Sent(GenerateJsonSchema):
    """Every field is always sent, and needs no type name of its own."""

    def field_title_should_be_set(self, schema: Any) -> bool:
        return False

    def field_is_required(self, field: Any, total: bool) -> bool:
        return True


if __name__ == "__main__":
    print(json.dumps(TypeAdapter(Wire).json_schema(schema_generator=_Sent)))
