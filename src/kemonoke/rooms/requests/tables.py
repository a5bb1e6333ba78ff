"""Requests that seat a room at several tables at once, for a tournament or just for play."""

from collections.abc import Collection, Sequence
from dataclasses import replace
from math import ceil

from kemonoke.core import entries
from kemonoke.core.entries import Entry, TournamentFormat
from kemonoke.core.errors import KemonokeError, NotFound, WrongState
from kemonoke.rooms.membership import Member
from kemonoke.rooms.requests.lobby import match_entries
from kemonoke.rooms.results import score_of
from kemonoke.rooms.state import RoomState
from kemonoke.rooms.tournament.tournament import ENTRANTS, Tournament, most_rounds, usual_rounds


def open_tables(room: RoomState, by: Member, away: Collection[int] = ()) -> list[Entry]:
    """As few as seat everyone who is not watching, drawn by lot and as even as can be. If one is
    left over, it is whoever has played most tonight."""
    room.must_be_host_with_nothing_under_way(by)
    queue, seats = room.membership.queue(), room.game.seating.seats
    count = min(ceil(len(queue) / seats[-1]), len(queue) // seats[0])
    if count == 0:
        raise WrongState(f"a table takes {seats[0]} players; add a bot or wait", code="too-few")
    played = {s.member: s.played for s in score_of(room.results.tonight(), room.membership.members)}
    room.rng.shuffle(queue)
    seated = sorted(queue, key=lambda member: (bool(member.bot), played.get(member.id, 0)))
    seated = seated[: count * seats[-1]]
    # People stay ahead of bots, so that they are spread over the tables.
    seated.sort(key=lambda member: (bool(member.bot), queue.index(member)))
    groups = [seated[table::count] for table in range(count)]
    return [entries.OpenTables(room.timestamp()), *_matches(room, groups, away, by_lot=True)]


def close_tables(room: RoomState, by: Member) -> list[Entry]:
    """Everyone goes back to the lobby."""
    room.must_be_host_with_nothing_under_way(by)
    is_open = room.open_tables or room.shows_tournament
    return [entries.OpenTables(room.timestamp())] if is_open else []


def start_tournament(
    room: RoomState,
    by: Member,
    form: TournamentFormat,
    rounds: int | None = None,
    games: int = 1,
    away: Collection[int] = (),
) -> list[Entry]:
    room.must_be_host_with_nothing_under_way(by)
    if room.game.seating.seats[-1] != 2:
        raise WrongState("a tournament needs a game for two; change the game", code="not-for-two")
    entrants = [member.id for member in room.membership.queue()]
    if len(entrants) not in ENTRANTS:
        raise WrongState(
            f"a tournament takes {ENTRANTS[0]} to {ENTRANTS[-1]} players, and there are "
            f"{len(entrants)} who are not watching",
            code="too-few" if len(entrants) < ENTRANTS[0] else "too-many-entrants",
        )
    if form == "knockout" or rounds is None:
        rounds = usual_rounds(len(entrants))
    if rounds > (most := most_rounds(len(entrants))):
        raise KemonokeError(f"rounds: after {most}, all {len(entrants)} players have met")
    if form == "swiss" and games != 1:
        raise KemonokeError("games: only a knockout tie can have two")
    room.rng.shuffle(entrants)
    start = entries.StartTournament(room.timestamp(), form, rounds, games, entrants)
    return [start, *_round(room, Tournament(start), away)]


def go_on(room: RoomState, by: Member, away: Collection[int] = ()) -> list[Entry]:
    """Starts another game of each unsettled tie, with sides swapped; or else the next round."""
    tournament = _running(room, by)
    room.must_be_between_matches()
    at, present = room.timestamp(), {member.id for member in room.membership.queue()}
    if not (unsettled := tournament.unsettled()):
        return _round(room, tournament, away)
    new, pairings = list[Entry](), []
    for tie in unsettled:
        if present.issuperset(tie.members):
            pairings.append([tie.games[-1].second, tie.games[-1].first])
        else:
            new.append(entries.NameWinner(at, max(tie.members, key=present.__contains__)))
    return [*new, *_games(room, pairings, away)] if pairings else new


def decide(room: RoomState, by: Member, member: int, winner: bool) -> list[Entry]:
    """The host settles a member's game that will not end, as their win or else as a draw; or
    names them the winner of their drawn tie."""
    tournament = _running(room, by)
    if table := room.table_playing(member):
        seat, at = table.must_be_running().seat_of(member), table.timestamp()
        ending = entries.Resign(at, int(not seat)) if winner else entries.Draw(at)
        return [replace(ending, table=table.number)]
    if winner and any(member in t.members and tournament.is_drawn(t) for t in tournament.ties):
        return [entries.NameWinner(room.timestamp(), member)]
    raise WrongState("that member has no game to settle, and no drawn tie", code="settled")


def stop_tournament(room: RoomState, by: Member) -> list[Entry]:
    """It ends with the standings as they are. Games in play count for nothing."""
    _running(room, by)
    playing = (table for table in room.open_tables if table.running())
    stops = [entries.Stop(table.timestamp(), table=table.number) for table in playing]
    return [entries.StopTournament(room.timestamp()), *stops]


def tournament_of(room: RoomState) -> Tournament:
    if room.tournament is None:
        raise NotFound("this room has had no tournament", code="no-tournament")
    return room.tournament


def _running(room: RoomState, by: Member) -> Tournament:
    room.must_be_host(by)
    if (tournament := tournament_of(room)).is_finished():
        raise WrongState("the tournament is over", code="tournament-over")
    return tournament


def _round(room: RoomState, tournament: Tournament, away: Collection[int]) -> list[Entry]:
    present = [member.id for member in room.membership.queue()]
    if tournament.format == "swiss" and len(present) < 2:
        raise WrongState("too few are left to play; add a bot, or stop", code="too-few")
    pairings = tournament.next_pairings(present)
    games = _games(room, [pairing for pairing in pairings if len(pairing) == 2], away)
    return [entries.Round(room.timestamp(), pairings), *games]


def _games(room: RoomState, pairings: list[list[int]], away: Collection[int]) -> list[Entry]:
    groups = [[room.membership.members[member] for member in pairing] for pairing in pairings]
    opening = entries.OpenTables(room.timestamp(), for_tournament=True)
    return [opening, *_matches(room, groups, away, by_lot=False)]


def _matches(
    room: RoomState, groups: Sequence[list[Member]], away: Collection[int], *, by_lot: bool
) -> list[Entry]:
    return [
        replace(entry, table=number) if isinstance(entry, entries.TableEntry) else entry
        for number, players in enumerate(groups, len(room.tables) + 1)
        for entry in match_entries(room, players, None if by_lot else players[0].id, away)
    ]
