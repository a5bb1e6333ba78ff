"""All that one member is told about a room. Only listed fields are sent, so no secret leaks."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from typing import Any

from kemonoke.core.game import Result
from kemonoke.core.match import Ending
from kemonoke.rooms.devices import Claim
from kemonoke.rooms.membership import Member
from kemonoke.rooms.next_match import deck_of, default_options, next_options
from kemonoke.rooms.results import Score, score_of
from kemonoke.rooms.state import RoomState
from kemonoke.rooms.step_fields import Moment, StepFields
from kemonoke.rooms.tables_summary import (
    TableSummary,
    TournamentSummary,
    open_tables,
    tournament_summary,
)


@dataclass(frozen=True)
class PortraitChoice:
    member: int
    portrait: str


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


@dataclass
class RoomFields:
    """The fields that a step leaves as they are, unless it ends the match."""

    game: str
    you: int
    host: int | None
    members: Sequence[Member]
    players: Sequence[int]
    """The members who would play the next match."""
    waiting: Sequence[int]
    """The rest of those who are not watching, in their turn for a seat."""
    winner_stays: bool
    portraits: Sequence[PortraitChoice]
    tvs: Sequence[int]
    shared_device: bool
    """Whether some of those players pass one device between them."""
    covered: Sequence[int]
    """The people for whom a bot is playing."""
    claims: Sequence[Claim]
    locked: bool
    keep_days: int | None
    score: Sequence[Score]
    score_tonight: Sequence[Score]
    tables: Sequence[TableSummary]
    """Those that are open, if the room is playing at several."""
    tournament: TournamentSummary | None
    """The one that those tables are for."""
    want_rematch: Sequence[int]
    fewest_seats: int
    most_seats: int
    options: Mapping[str, Any]
    """Only the public ones."""
    decks: Sequence[DeckChoice]
    """Those that this member chooses: their own and, for the host, the bots'."""
    sets: Sequence[SetInUse]
    """For the next match. Built-in sets are not listed."""
    own_sets: bool
    match: int
    """How many matches have been started."""
    lineup: Sequence[Member]
    seat: int | None
    result: Result | None
    ending: Ending | None
    paused: bool


@dataclass
class Snapshot(StepFields, RoomFields):
    pass


def snapshot(room: RoomState, member: Member, *, hints: bool = False) -> Snapshot:
    fields = room_fields(room, member)
    step = Moment(room).step_fields(fields.seat, hints)
    step.view = room.match and room.match.state.view(fields.seat)
    return Snapshot(**vars(fields), **vars(step))


def room_fields(room: RoomState, member: Member) -> RoomFields:
    cache: dict[int, RoomFields] = room.snapshot_cache
    if member.id not in cache:
        # Most of them are the same for everyone, and some are slow to work out.
        common = next(iter(cache.values())) if cache else _common_fields(room)
        cache[member.id] = _own_fields(room, member, common)
    return cache[member.id]


def _own_fields(room: RoomState, member: Member, common: RoomFields) -> RoomFields:
    match, membership, players = room.match, room.membership, room.membership.players()
    if match:
        seat = match.seat_of(member.id)
    else:
        seat = players.index(member) if member in players else None
    is_host = member.id == membership.host
    chooses_for = [m for m in membership.queue() if m == member or (m.bot and is_host)]
    decks = [DeckChoice(m.id, deck_of(room, m, players)) for m in chooses_for]
    return replace(common, you=member.id, seat=seat, decks=decks if room.game.own_decks else [])


def _common_fields(room: RoomState) -> RoomFields:
    match, membership, players = room.match, room.membership, room.membership.players()
    if room.number and match:
        players = match.lineup
    tournament = room.shown_tournament()
    return RoomFields(
        game=room.game.name,
        you=-1,
        host=membership.host,
        members=list(membership.members.values()),
        players=[player.id for player in players],
        waiting=[m.id for m in membership.queue() if m not in players],
        winner_stays=membership.winner_stays,
        portraits=[PortraitChoice(*each) for each in membership.portraits.items()],
        tvs=sorted(membership.tvs),
        shared_device=membership.share_a_device(players),
        covered=sorted(membership.covers),
        claims=list(membership.devices.claims.values()),
        locked=membership.locked,
        keep_days=room.main.keep_days,
        score=score_of(room.results.ever(), membership.members),
        score_tonight=score_of(room.results.tonight(), membership.members),
        tables=open_tables(room),
        tournament=tournament_summary(room, tournament) if tournament and not room.number else None,
        want_rematch=sorted(room.want_rematch),
        fewest_seats=room.game.seating.seats[0],
        most_seats=room.game.seating.seats[-1],
        options=_public_options(room, players),
        decks=[],
        sets=[
            SetInUse(bringer, each.id, each.name, each.digest)
            for bringer, each in room.choices.sets.items()
            if bringer is None or bringer in membership.members
        ],
        own_sets=room.choices.allows_own_sets,
        match=room.match_count,
        lineup=match.lineup if match else [],
        seat=None,
        result=match.result if match else None,
        ending=match.ending if match else None,
        paused=room.time.is_paused,
    )


def _public_options(room: RoomState, players: Sequence[Member]) -> dict[str, Any]:
    match = room.match if room.number else room.running()
    options = (
        match.game.options if match else {**default_options(room), **next_options(room, players)}
    )
    return room.game.only_public(options)
