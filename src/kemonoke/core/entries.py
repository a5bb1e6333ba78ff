"""Every kind of entry in a room's log, and the JSON that it is stored as.

Released entries must always load, so a new field needs a default; defaults are not stored. An `id`
is that of the request which made the entry, by which a resend is recognised.
"""

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Annotated, Any, Final, Literal

from pydantic import Field, StrictInt, TypeAdapter

# A store keeps these fields in columns of their own, outside the entry's JSON.
OWN_COLUMN: Final = Field(exclude=True)


@dataclass(frozen=True, slots=True)
class _Entry:
    at: Annotated[float, OWN_COLUMN]
    """Play time in seconds. It stands still in pauses and while the server is down."""
    table: StrictInt | None = field(default=None, kw_only=True)
    """The number of the table whose entry it is, if it is not the whole room's."""


# Setting a room up


@dataclass(frozen=True, slots=True)
class Open(_Entry):
    """The first entry of every log."""

    game: str
    options: dict[str, Any]
    kind: Literal["open"] = "open"


@dataclass(frozen=True, slots=True)
class ChangeGame(_Entry):
    game: str
    kind: Literal["game"] = "game"


@dataclass(frozen=True, slots=True)
class ChangeOptions(_Entry):
    options: dict[str, Any]
    kind: Literal["options"] = "options"


@dataclass(frozen=True, slots=True)
class ChooseSet(_Entry):
    """With only a member, it goes back to the room's set, or to the built-in one."""

    member: StrictInt | None
    """Who brings it; None for the whole room."""
    id: str | None = None
    name: str | None = None
    cards: Annotated[str | None, OWN_COLUMN] = None
    kind: Literal["set"] = "set"


@dataclass(frozen=True, slots=True)
class AllowOwnSets(_Entry):
    allowed: bool
    kind: Literal["own-sets"] = "own-sets"


@dataclass(frozen=True, slots=True)
class ChooseDeck(_Entry):
    member: StrictInt
    deck: Any
    kind: Literal["deck"] = "deck"


@dataclass(frozen=True, slots=True)
class Keep(_Entry):
    """How long the room is kept once it is unused."""

    days: StrictInt | None
    kind: Literal["keep"] = "keep"


@dataclass(frozen=True, slots=True)
class Rematch(_Entry):
    member: StrictInt
    kind: Literal["rematch"] = "rematch"


@dataclass(frozen=True, slots=True)
class Chat(_Entry):
    member: StrictInt
    text: str
    id: str
    kind: Literal["chat"] = "chat"


@dataclass(frozen=True, slots=True)
class Receipt(_Entry):
    """Stored with a request's entries, to hold its id."""

    member: StrictInt
    id: str
    kind: Literal["receipt"] = "receipt"


# Membership


@dataclass(frozen=True, slots=True)
class Join(_Entry):
    """A bot has only `name` and `bot`."""

    name: str
    key: str | None = None
    """The hash of the member's token."""
    watching: bool | None = None
    bot: str | None = None
    tv: bool = False
    """A screen for everyone to watch, at which nobody can answer."""
    beside: StrictInt | None = None
    """The member whose device they share."""
    kind: Literal["join"] = "join"


@dataclass(frozen=True, slots=True)
class Leave(_Entry):
    member: StrictInt
    kind: Literal["leave"] = "leave"


@dataclass(frozen=True, slots=True)
class Watch(_Entry):
    member: StrictInt
    watching: bool
    kind: Literal["watch"] = "watch"


@dataclass(frozen=True, slots=True)
class ChoosePlayers(_Entry):
    """The host says who plays, where there are more people than seats."""

    members: list[StrictInt]
    kind: Literal["players"] = "players"


@dataclass(frozen=True, slots=True)
class WinnerStays(_Entry):
    stays: bool
    kind: Literal["winner-stays"] = "winner-stays"


@dataclass(frozen=True, slots=True)
class ChoosePortrait(_Entry):
    member: StrictInt
    portrait: str
    kind: Literal["portrait"] = "portrait"


@dataclass(frozen=True, slots=True)
class MakeHost(_Entry):
    member: StrictInt
    kind: Literal["host"] = "host"


@dataclass(frozen=True, slots=True)
class Lock(_Entry):
    locked: bool
    kind: Literal["lock"] = "lock"


@dataclass(frozen=True, slots=True)
class Cover(_Entry):
    """A bot plays for a person; with None, it stops."""

    member: StrictInt
    bot: str | None
    kind: Literal["cover"] = "cover"


@dataclass(frozen=True, slots=True)
class Claim(_Entry):
    """Another browser asks for a member's seat."""

    member: StrictInt
    key: str
    kind: Literal["claim"] = "claim"


@dataclass(frozen=True, slots=True)
class Grant(_Entry):
    claim: StrictInt
    provisional: bool = False
    """The seat's owner did not allow it themselves."""
    by: StrictInt | None = None
    """Who allowed a provisional one, if anyone did."""
    kind: Literal["grant"] = "grant"


@dataclass(frozen=True, slots=True)
class Deny(_Entry):
    """A claim is refused or withdrawn."""

    claim: StrictInt
    kind: Literal["deny"] = "deny"


@dataclass(frozen=True, slots=True)
class Suspend(_Entry):
    """A seat's owner is back, so its provisional devices must ask them."""

    member: StrictInt
    kind: Literal["suspend"] = "suspend"


@dataclass(frozen=True, slots=True)
class SignOut(_Entry):
    member: StrictInt
    device: StrictInt
    kind: Literal["sign-out"] = "sign-out"


# Tables and tournaments

TournamentFormat = Literal["swiss", "knockout"]


@dataclass(frozen=True, slots=True)
class OpenTables(_Entry):
    """The tables whose `Start` follows take the place of any that were open. None need follow."""

    for_tournament: bool = False
    kind: Literal["tables"] = "tables"


@dataclass(frozen=True, slots=True)
class StartTournament(_Entry):
    format: TournamentFormat
    rounds: StrictInt
    games: StrictInt
    """In each tie."""
    entrants: list[StrictInt]
    """In the order of the lot."""
    kind: Literal["tournament"] = "tournament"


@dataclass(frozen=True, slots=True)
class Round(_Entry):
    pairings: list[list[StrictInt]]
    kind: Literal["round"] = "round"


@dataclass(frozen=True, slots=True)
class NameWinner(_Entry):
    """Of a knockout tie that its games have not settled."""

    member: StrictInt
    kind: Literal["name-winner"] = "name-winner"


@dataclass(frozen=True, slots=True)
class StopTournament(_Entry):
    kind: Literal["stop-tournament"] = "stop-tournament"


# Starting a match, and its clock


@dataclass(frozen=True, slots=True)
class Start(_Entry):
    """It holds the options and the set, so that later edits change no match."""

    lineup: list[StrictInt]
    revision: StrictInt
    options: dict[str, Any]
    cards: Annotated[str, OWN_COLUMN]
    date: Annotated[StrictInt, OWN_COLUMN]
    """In seconds since 1970. It is the time at which its row counts as stored."""
    kind: Literal["start"] = "start"


@dataclass(frozen=True, slots=True)
class Pause(_Entry):
    kind: Literal["pause"] = "pause"


@dataclass(frozen=True, slots=True)
class Resume(_Entry):
    kind: Literal["resume"] = "resume"


@dataclass(frozen=True, slots=True)
class AddTime(_Entry):
    seconds: StrictInt
    kind: Literal["add-time"] = "add-time"


@dataclass(frozen=True, slots=True)
class Tick(_Entry):
    """Stores the time alone, so that a restart gives little of it back."""

    kind: Literal["tick"] = "tick"


# Play. A record holds just these.


@dataclass(frozen=True, slots=True)
class Step(_Entry):
    actor: StrictInt
    action: str
    id: str | None = None
    kind: Literal["step"] = "step"


@dataclass(frozen=True, slots=True)
class TakeBack(_Entry):
    actor: StrictInt
    steps: StrictInt
    id: str | None = None
    kind: Literal["take-back"] = "take-back"


@dataclass(frozen=True, slots=True)
class Say(_Entry):
    seat: StrictInt
    statement: str
    id: str | None = None
    kind: Literal["say"] = "say"


@dataclass(frozen=True, slots=True)
class Resign(_Entry):
    seat: StrictInt
    kind: Literal["resign"] = "resign"


@dataclass(frozen=True, slots=True)
class OutOfTime(_Entry):
    seat: StrictInt
    kind: Literal["out-of-time"] = "out-of-time"


@dataclass(frozen=True, slots=True)
class OfferDraw(_Entry):
    seat: StrictInt
    kind: Literal["offer-draw"] = "offer-draw"


@dataclass(frozen=True, slots=True)
class NoDraw(_Entry):
    """An offer is declined or withdrawn."""

    kind: Literal["no-draw"] = "no-draw"


@dataclass(frozen=True, slots=True)
class Draw(_Entry):
    kind: Literal["draw"] = "draw"


@dataclass(frozen=True, slots=True)
class Stop(_Entry):
    """The host ends the match with no winner."""

    kind: Literal["stop"] = "stop"


DeviceEntry = Claim | Grant | Deny | Suspend | SignOut
SeatingEntry = Watch | ChoosePlayers | WinnerStays
MembershipEntry = (
    Join | Leave | SeatingEntry | ChoosePortrait | MakeHost | Lock | Cover | DeviceEntry
)
ChoiceEntry = Open | ChangeOptions | ChooseSet | AllowOwnSets | ChooseDeck
TournamentEntry = StartTournament | Round | NameWinner | StopTournament
RoomEntry = ChangeGame | Keep | Rematch | Receipt | OpenTables | TournamentEntry
MatchEntry = Step | TakeBack | Say | Resign | OutOfTime | OfferDraw | NoDraw | Draw | Stop
TableEntry = MatchEntry | Start | Pause | Resume | AddTime | Tick | Chat
"""Those that each table has for itself. Any other is the whole room's."""
Entry = ChoiceEntry | RoomEntry | MembershipEntry | TableEntry

_ENTRY: Final[TypeAdapter[Entry]] = TypeAdapter(Annotated[Entry, Field(discriminator="kind")])


def data_json(entry: Entry) -> str:
    """Its fields but for `kind`, `at`, `cards` and `date`.

    >>> data_json(Step(1.5, actor=0, action="end"))
    '{"actor":0,"action":"end"}'
    """
    return _ENTRY.dump_json(entry, exclude_defaults=True).decode()


def cards_of(entry: Entry) -> str | None:
    """The set that it carries, as JSON."""
    return entry.cards if isinstance(entry, Start | ChooseSet) else None


def entry_from(fields: Mapping[str, Any]) -> Entry:
    """From all of its fields. Raises pydantic's ValidationError."""
    return _ENTRY.validate_python(fields)
