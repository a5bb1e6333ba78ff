"""What every member is told of a room's tables and its tournament. All of it is public."""

from collections.abc import Sequence
from dataclasses import dataclass

from kemonoke.core.entries import TournamentFormat
from kemonoke.core.match import Ending
from kemonoke.rooms.membership import Member
from kemonoke.rooms.state import RoomState
from kemonoke.rooms.tournament.tournament import Standing, Tournament


@dataclass(frozen=True)
class TableSummary:
    room: str
    """Its own code, for the routes of a match."""
    members: Sequence[int]
    """By seat."""
    lineup: Sequence[Member]
    winners: Sequence[int]
    ending: Ending | None
    """None while it is playing."""


@dataclass(frozen=True)
class TieSummary:
    members: Sequence[int]
    points: Sequence[float]
    winner: int | None
    is_drawn: bool
    """Its games have left a knockout tie level."""


@dataclass(frozen=True)
class TournamentSummary:
    format: TournamentFormat
    round: int
    rounds: int
    finished: bool
    tables: Sequence[TableSummary]
    """Those of its latest games."""
    standings: Sequence[Standing]
    entrants: Sequence[Member]
    """With those who have left the room."""
    ties: Sequence[Sequence[TieSummary]]
    """Of each round so far."""
    needs_more_games: bool
    """Whether `next` will play another game of this round's ties."""


def open_tables(room: RoomState) -> list[TableSummary]:
    return [_table(table) for table in room.main.open_tables]


def tournament_summary(room: RoomState, tournament: Tournament) -> TournamentSummary:
    unsettled = tournament.unsettled()
    ties = [
        [
            TieSummary(
                tie.members,
                [tie.points_of(member) for member in tie.members],
                tournament.winner_of(tie),
                tournament.is_drawn(tie),
            )
            for tie in each
        ]
        for each in tournament.rounds
    ]
    return TournamentSummary(
        format=tournament.format,
        round=len(tournament.rounds),
        rounds=tournament.round_count,
        finished=tournament.is_finished(),
        tables=open_tables(room) if room.shown_tournament() else [],
        standings=tournament.standings(),
        entrants=[room.membership.everyone[member] for member in tournament.entrants],
        ties=ties,
        needs_more_games=bool(unsettled),
    )


def _table(table: RoomState) -> TableSummary:
    match = table.match
    assert match is not None
    members = [member.id for member in match.lineup]
    winners = [members[seat] for seat in match.result.winners] if match.result else []
    return TableSummary(table.code, members, match.lineup, winners, match.ending)
