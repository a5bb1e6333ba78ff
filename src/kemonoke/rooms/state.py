"""A room's state. It changes only by applying entries that are already stored.

A table is a room within a room. It has a match, a time and talk of its own, and shares the rest.
Its entries are in the main room's log, so a result and the standings can never disagree.
"""

from collections.abc import Callable, Mapping
from copy import copy
from dataclasses import dataclass, replace
from random import Random
from typing import Any, Final, Literal

from kemonoke.core import entries
from kemonoke.core.definition import GameDefinition
from kemonoke.core.entries import Entry, MatchEntry, MembershipEntry
from kemonoke.core.errors import Forbidden, WrongState
from kemonoke.rooms.choices import Choices
from kemonoke.rooms.credentials import table_code
from kemonoke.rooms.hosted_match import FinishedMatch, HostedMatch
from kemonoke.rooms.membership import Member, Membership
from kemonoke.rooms.play_time import PlayTime
from kemonoke.rooms.results import Results
from kemonoke.rooms.settings import RoomLimits
from kemonoke.rooms.tournament.tournament import Tournament

_ALWAYS_STORED: Final = (
    entries.Stop,
    entries.StopTournament,
    entries.Resign,
    entries.OutOfTime,
    entries.Draw,
    entries.Suspend,
    entries.SignOut,
)
_NEEDED_TO_PLAY_ON: Final = (
    entries.Step,
    entries.Tick,
    entries.Resume,
    entries.Cover,
    entries.MakeHost,
)


@dataclass(frozen=True, slots=True)
class Remark:
    """One line of a room's talk."""

    kind: Literal["chat", "statement", "new-device"]
    by: Member
    match: int
    """The number of the latest match at the time, since a statement names that match's seats."""
    text: str


class RoomState:
    def __init__(
        self,
        find_game: Callable[[str], GameDefinition],
        game: str,
        clock: Callable[[], float],
        rng: Random,
        limits: RoomLimits,
        code: str = "",
    ) -> None:
        self.code = code
        self.game = find_game(game)
        self.rng = rng
        self.limits = limits
        self.seq = 0
        """How many entries have been applied. Only the main room counts them."""
        self.membership = Membership(self.game.seating.seats[-1])
        self.choices = Choices(self.game)
        self.keep_days: int | None = None
        self.request_ids: set[tuple[int, str]] = set()
        """(member, id) of each request that was carried out, so that a resend does nothing."""
        self.results = Results()
        self.tournament: Tournament | None = None
        """The latest one."""
        self.shows_tournament = False
        """Whether the open tables are its own."""
        self._main: RoomState | None = None
        self._find_game = find_game
        self._clock = clock
        self._choices_by_game = {game: self.choices}
        self._begin_play(None)

    def _begin_play(self, number: int | None) -> None:
        """Sets all that a table does not share with its main room."""
        self.number = number
        self.time = PlayTime(self._clock)
        self.match_count = 0
        self.match: HostedMatch | None = None
        """The latest match, running or not, unless the room has gone on to something else."""
        self.finished: list[FinishedMatch] = []
        self.talk: list[Remark] = []
        self.want_rematch: set[int] = set()
        self.tables: list[RoomState] = []
        """All that it has had. The first is number 1."""
        self.open_tables: list[RoomState] = []
        self.snapshot_cache: dict[int, Any] = {}
        """By member, the fields of a snapshot that steps do not change."""
        self.default_options_cache: tuple[object, Mapping[str, Any]] | None = None

    @property
    def main(self) -> "RoomState":
        """The room that this is a table of, or else itself."""
        return self._main or self

    @property
    def options(self) -> dict[str, Any]:
        """Only those that the host has set."""
        return self.choices.options_for(self.membership.players())

    def timestamp(self) -> float:
        """The time for a new entry."""
        return round(self.time.now(), 3)

    def as_its_own(self, new: list[Entry]) -> list[Entry]:
        """A table's request as the main room must store it."""
        return [
            replace(entry, table=entry.table or self.number)
            if isinstance(entry, entries.TableEntry)
            else replace(entry, at=self.main.timestamp())
            for entry in new
        ]

    def cards_of(self, member: int | None) -> str | None:
        """The set that a member would play with, as JSON; None for the built-in one."""
        chosen = self.choices.sets.get(member) or self.choices.sets.get(None)
        return chosen.cards if chosen else None

    def running(self) -> HostedMatch | None:
        return self.match if self.match and not self.match.result else None

    def table_playing(self, member: int) -> "RoomState | None":
        """Where they have a seat in a running match: at a table, or in the main room."""
        for place in (self.main, *self.main.open_tables):
            if (match := place.running()) and match.seat_of(member) is not None:
                return place
        return None

    def shown_tournament(self) -> Tournament | None:
        return self.main.tournament if self.main.shows_tournament else None

    def is_any_running(self) -> bool:
        return any(place.running() for place in (self.main, *self.main.open_tables))

    def must_be_running(self) -> HostedMatch:
        match = self.running()
        if match is None:
            raise WrongState("no match is running", code="not-running")
        return match

    def must_be_main(self) -> None:
        if self._main:
            raise WrongState(f"this is a table; ask its room, {self._main.code}", code="a-table")

    def must_be_between_matches(self) -> None:
        self.must_be_main()
        if self.is_any_running():
            raise WrongState("a match is running", code="running")

    def must_be_host(self, member: Member) -> None:
        if member.id != self.membership.host:
            raise Forbidden("only the host can do that", code="host-only")

    def must_be_host_between_matches(self, member: Member) -> None:
        self.must_be_host(member)
        self.must_be_between_matches()

    def must_be_host_with_nothing_under_way(self, member: Member) -> None:
        self.must_be_host_between_matches(member)
        if self.tournament and not self.tournament.is_finished():
            raise WrongState("a tournament is under way; finish or stop it", code="in-tournament")

    def check_log_has_space(self, new: list[Entry]) -> None:
        """A running match may go on to twice the limit, and can always be ended."""
        most = self.limits.entries
        if self.seq < most or isinstance(new[0], _ALWAYS_STORED):
            return
        plays_on = self.is_any_running() and isinstance(new[0], _NEEDED_TO_PLAY_ON)
        if not plays_on or self.seq >= 2 * most:
            raise WrongState(f"a room's log holds {most} entries; open a new room", code="log-full")

    def apply(self, entry: Entry) -> None:
        """For the main room, which passes a table's entries on."""
        place = self if entry.table is None else self._table(entry.table)
        if isinstance(entry, entries.TableEntry):
            place.apply_to_play(entry)
        elif isinstance(entry, MembershipEntry):
            self._apply_to_membership(entry)
        elif isinstance(entry, entries.ChoiceEntry):
            self.choices.apply(entry, self.membership.players())
        else:
            self._apply_to_room(entry)
        if not (isinstance(entry, (entries.Step, entries.Tick)) and place.running()):
            for each in (self, *self.tables):
                each.snapshot_cache = {}
        self.seq += 1
        place.time.entry_applied(entry.at)

    def apply_to_play(self, entry: entries.TableEntry) -> None:
        match entry:
            case entries.Tick():
                pass
            case entries.Start():
                self._start(entry)
            case entries.Chat():
                self.talk.append(self.remark("chat", entry.member, entry.text))
                self.request_ids.add((entry.member, entry.id))
            case entries.Pause() | entries.Resume():
                self.time.is_paused = isinstance(entry, entries.Pause)
            case entries.AddTime():
                match = self.must_be_running()
                match.countdown.add(entry.seconds, also=match.clocks)
            case _:
                self._apply_to_match(entry)

    def _table(self, number: int) -> "RoomState":
        """Its first entry opens it."""
        if number == len(self.tables) + 1:
            table = copy(self)
            table.code, table._main = table_code(self.code, number), self  # noqa: SLF001
            table._begin_play(number)  # noqa: SLF001
            self.tables.append(table)
            self.open_tables.append(table)
        return self.tables[number - 1]

    def _apply_to_room(self, entry: entries.RoomEntry) -> None:
        match entry:
            case entries.ChangeGame():
                self.game = self._find_game(entry.game)
                self.choices = self._choices_by_game.setdefault(entry.game, Choices(self.game))
                self.membership.change_seats(self.game.seating.seats[-1])
                self.default_options_cache = None
                self._clear_play()
            case entries.OpenTables():
                self._clear_play()
                self.shows_tournament = entry.for_tournament
            case entries.Receipt():
                self.request_ids.add((entry.member, entry.id))
            case entries.Keep():
                self.keep_days = entry.days
            case entries.Rematch():
                self.want_rematch.add(entry.member)
            case entries.StartTournament():
                self.tournament = Tournament(entry)
            case _:
                assert self.tournament is not None
                self.tournament.apply(entry)

    def _clear_play(self) -> None:
        self.match, self.want_rematch = None, set()
        self.open_tables, self.shows_tournament = [], False

    def _apply_to_membership(self, entry: MembershipEntry) -> None:
        if isinstance(entry, entries.Grant):
            _, claim = self.membership.devices.claim(entry.claim)
            for place in (self, *self.open_tables):
                place.talk.append(place.remark("new-device", claim.member, ""))
        self.membership.apply(entry)
        self.choices.give_to_newcomers(self.membership.players())

    def _start(self, entry: entries.Start) -> None:
        self._clear_play()
        lineup = [self.membership.members[member] for member in entry.lineup]
        self.match = HostedMatch(self.game, entry, lineup, self.main.seq)
        self.match_count += 1
        if self.number and (tournament := self.shown_tournament()):
            tournament.game_started(self.number, entry.lineup)

    def _apply_to_match(self, entry: MatchEntry) -> None:
        match = self.must_be_running()
        match.apply(entry)
        if isinstance(entry, (entries.Step, entries.TakeBack)) and entry.id is not None:
            self.request_ids.add((match.lineup[entry.actor].id, entry.id))
        elif isinstance(entry, entries.Say):
            speaker = match.lineup[entry.seat]
            if entry.id is not None:
                self.request_ids.add((speaker.id, entry.id))
            self.talk.append(Remark("statement", speaker, self.match_count, entry.statement))
        if match.result:
            self._end(match.finished(self.main.seq + 1, self.number, self.match_count))

    def _end(self, match: FinishedMatch) -> None:
        self.finished.append(match)
        self.results.add(match)
        self.time.is_paused = False
        membership, seated = self.membership, [member.id for member in match.lineup]
        membership.ending_covers |= {m for m in membership.covers if not self.table_playing(m)}
        if self.number is None and match.ending != "stopped":
            membership.match_ended([member for member in seated if member not in match.winners])
        elif self.number and (tournament := self.shown_tournament()):
            tournament.game_ended(self.number, match.winners)

    def remark(self, kind: Literal["chat", "new-device"], member: int, text: str) -> Remark:
        return Remark(kind, self.membership.members[member], self.match_count, text)
