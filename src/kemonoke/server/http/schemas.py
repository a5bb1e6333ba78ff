"""The bodies and answers of the routes about rooms."""

from dataclasses import dataclass
from typing import Annotated, Any, Literal

from pydantic import BeforeValidator, Field

from kemonoke.core.game import Result
from kemonoke.core.localized import Localized
from kemonoke.rooms.membership import Member
from kemonoke.server import game_schemas
from kemonoke.server.bodies import ActionText, Body, Short

# The schema lists each game's options, but only the room's own game can check them.
OptionChanges = Annotated[
    dict[str, Any],
    BeforeValidator(lambda given: given, json_schema_input_type=game_schemas.OptionChanges),
]


# The caller may make its own token. Sending that again then joins or claims only once.
OwnToken = Annotated[str, Field(min_length=32, max_length=200, pattern=r"^[A-Za-z0-9_-]+$")]


class Joining(Body):
    name: str
    watching: bool = False
    tv: bool = False
    """A screen for everyone to watch. It never plays or hosts."""
    same_device: bool = False
    """They share the device of the member whose token is in the header."""
    token: OwnToken | None = None


class Portrait(Body):
    portrait: Annotated[str, Field(pattern="^[a-z-]{1,24}$")]
    """The name of one of the client's pictures. For any other, it shows its default."""


class NewClaim(Body):
    member: int
    token: OwnToken | None = None


class DrawAnswer(Body):
    accept: bool = False
    """Only accept: if nothing is on offer, refuse instead of making an offer."""


class NewRoom(Body):
    name: str
    game: str
    options: OptionChanges | None = None


class Action(Body):
    id: Short
    action: ActionText


class TakeBack(Body):
    id: Short
    steps: int = 1


class Talk(Body):
    id: Short
    text: str


class NewBot(Body):
    bot: str | None = None
    """By default, the game's default bot."""
    may_wait: bool = False
    """It joins the queue if every seat is taken."""


class GameChoice(Body):
    game: Short


class Players(Body):
    members: Annotated[list[int], Field(max_length=100)]


class WinnerStays(Body):
    stays: bool


class Someone(Body):
    member: int


class Watching(Body):
    watching: bool
    may_wait: bool = False
    """They join the queue if every seat is taken."""


class Keeping(Body):
    days: Annotated[int, Field(ge=1, le=36_500)] | None


class Lock(Body):
    locked: bool


class ClaimAnswer(Body):
    granted: bool


class Start(Body):
    first: int | None = None


class ChosenDeck(Body):
    deck: game_schemas.DeckChoice
    set: Short | None = None
    """Its id, if it is not the room's."""


class SetChoice(Body):
    set: Short | None


class Allowing(Body):
    allowed: bool


class MoreTime(Body):
    seconds: Annotated[int, Field(ge=1, le=3600)] = 60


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
class ClaimStatus:
    number: int
    member: int
    status: Literal["waiting", "suspended", "granted"]


@dataclass(frozen=True, slots=True)
class OwnDevice:
    number: int
    """That of its claim; 0 for the one that joined."""
    current: bool
    provisional: bool


@dataclass(frozen=True, slots=True)
class AboutRoom:
    """What anyone with the code may know."""

    room: str
    main_room: str
    """For a table, the code of its room. Otherwise the same as `room`."""
    game: str
    bots: tuple[str, ...]
    link: str | None
    most_days: int | None
    """How long the server keeps an unused room; None for ever."""
    locked: bool
    people: tuple[Member, ...]
    watchers: tuple[Member, ...]
    """The people who are watching, who are not in `people`."""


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


@dataclass(frozen=True, slots=True)
class Ok:
    ok: Literal[True] = True


@dataclass(frozen=True, slots=True)
class RecordFile:
    """One match, complete in itself. docs/api.md describes its entries."""

    format: str
    version: int
    game: str
    revision: int
    players: list[str]
    result: Result | None
    options: dict[str, Any]
    entries: list[dict[str, Any]]
    set: dict[str, Any]
