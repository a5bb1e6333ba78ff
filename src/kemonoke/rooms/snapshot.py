"""All that one member is told about a table, listed item by item."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import Any, Final, Generic, TypeVar

from kemonoke.core.game import Result
from kemonoke.core.match import Ending
from kemonoke.rooms.hosted_match import Sitting
from kemonoke.rooms.membership import Claim, Member
from kemonoke.rooms.requests.lobby import next_game
from kemonoke.rooms.state import Remark, Table

V = TypeVar("V")
E = TypeVar("E")
H = TypeVar("H")

Fields = dict[str, Any]

RECENT_EVENTS: Final = 80
RECENT_TALK: Final = 100


@dataclass(frozen=True)
class Clock:
    key: str
    seconds: float
    left: float
    """A duration, not a time of day, so that a phone's own clock may be wrong."""
    seats: Sequence[float]
    """Where players have clocks of their own, each one's time at the last step."""


@dataclass(frozen=True)
class Score:
    member: int
    wins: int
    played: int


@dataclass(frozen=True)
class DeckChoice:
    member: int
    deck: Any


@dataclass(frozen=True)
class SetInUse:
    member: int | None
    """Who brought it; None for the room's."""
    id: str
    name: str
    digest: int
    """Changes with its cards."""


@dataclass(frozen=True)
class Snapshot(Generic[V, E, H]):
    game: str
    you: int
    host: int | None
    members: Sequence[Member]
    players: Sequence[int]
    """The members who would play the next match."""
    covered: Sequence[int]
    """The people for whom a bot is playing."""
    claims: Sequence[Claim]
    locked: bool
    keep_days: int | None
    score: Sequence[Score]
    want_rematch: Sequence[int]
    fewest_seats: int
    most_seats: int
    options: Mapping[str, Any]
    decks: Sequence[DeckChoice]
    """Those that this member chooses: their own and, for the host, the bots'."""
    sets: Sequence[SetInUse]
    """For the next match, but for built-in ones."""
    own_sets: bool
    match: int
    """How many matches have been started."""
    lineup: Sequence[Member]
    seat: int | None
    view: V | None
    legal: Sequence[str]
    hints: H | None
    """Help for a person who is choosing, if it was asked for."""
    undoable: Sequence[str]
    silent: bool
    result: Result | None
    ending: Ending | None
    draw_offer: int | None
    paused: bool
    clock: Clock | None
    events: Sequence[E]
    events_from: int
    """The number, within the match, of the first of `events`."""
    talk: Sequence[Remark]
    talk_from: int


def snapshot(table: Table, member: Member, *, hints: bool = False) -> Snapshot[Any, Any, Any]:
    settled = settled_fields(table, member)
    view = table.sitting.match.state.view(settled["seat"]) if table.sitting else None
    moving = moving_fields(table, settled["seat"], hints)
    return Snapshot(**settled, view=view, **moving, **told_fields(table))


def settled_fields(table: Table, member: Member) -> Fields:
    """Those that no step changes, short of ending the match; the same object until they might."""
    if member.id not in table.settled:
        anyones = next(iter(table.settled.values()), None)
        options = anyones["options"] if anyones else _public_options(table)
        table.settled[member.id] = _between_steps(table, member, options)
    return table.settled[member.id]


def moving_fields(table: Table, seat: int | None, hints: bool) -> Fields:
    """Those that steps change, but for the view."""
    if table.sitting is None:
        return {
            "legal": [],
            "hints": None,
            "undoable": [],
            "silent": False,
            "draw_offer": None,
        }
    match = table.sitting.match
    actions = (
        () if seat is None or match.result or table.paused else match.state.legal_actions(seat)
    )
    return {
        "legal": list(map(match.game.action_text, actions)),
        "hints": match.state.hints(seat) if hints and actions else None,
        "undoable": match.undoable(seat),
        "silent": match.is_silent(),
        "draw_offer": match.draw_offer,
    }


def told_fields(
    table: Table, events_from: int | None = None, talk_from: int | None = None
) -> Fields:
    """What differs from one telling to the next: the time, and the lists from a given item on."""
    events = table.sitting.match.events if table.sitting else []
    if events_from is None:
        events_from = max(0, len(events) - RECENT_EVENTS)
    if talk_from is None:
        talk_from = max(0, len(table.talk) - RECENT_TALK)
    return {
        "clock": _clock(table.sitting, table) if table.sitting else None,
        "events": events[events_from:],
        "events_from": events_from,
        "talk": table.talk[talk_from:],
        "talk_from": talk_from,
    }


def _between_steps(table: Table, member: Member, options: Fields) -> Fields:
    sitting, company, players = table.sitting, table.company, table.company.players()
    if sitting:
        seat = sitting.seat_of(member.id)
    else:
        seat = players.index(member) if member in players else None
    chooses_for = [m for m in players if m == member or (m.bot and member.id == company.host)]
    has_decks = table.box.seating.own_decks
    return {
        "game": table.game,
        "you": member.id,
        "host": company.host,
        "members": list(company.members.values()),
        "players": [player.id for player in players],
        "covered": sorted(company.covers),
        "claims": list(company.claims.values()),
        "locked": company.locked,
        "keep_days": table.keep_days,
        "score": [
            Score(m, table.wins[m], table.played[m]) for m in company.members if table.played[m]
        ],
        "want_rematch": sorted(table.want_rematch),
        "fewest_seats": table.box.seating.seats[0],
        "most_seats": table.box.seating.seats[-1],
        "options": options,
        "decks": [DeckChoice(m.id, table.deck_of(m)) for m in chooses_for if has_decks],
        "sets": [
            SetInUse(bringer, each.id, each.name, each.digest)
            for bringer, each in table.sets.items()
            if bringer is None or bringer in company.members
        ],
        "own_sets": table.allows_own_sets,
        "match": table.matches,
        "lineup": sitting.lineup if sitting else [],
        "seat": seat,
        "result": sitting.match.result if sitting else None,
        "ending": sitting.match.ending if sitting else None,
        "paused": table.paused,
    }


def _public_options(table: Table) -> Fields:
    if sitting := table.running():
        options = dict(sitting.match.game.options)
    else:
        options = {**next_game(table).options, **table.options}
    options.pop("decks", None)
    return options


def _clock(sitting: Sitting, table: Table) -> Clock | None:
    countdown = sitting.countdown
    timer = countdown.soonest()
    if timer is None:
        return None
    seats = [round(countdown.banked(clock), 2) for clock in sitting.clocks]
    return Clock(
        timer.key, countdown.length(timer), round(countdown.left(timer, table.now()), 2), seats
    )
