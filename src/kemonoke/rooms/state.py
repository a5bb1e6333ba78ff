"""A room's state. It changes only by applying entries that are already stored."""

from collections import Counter
from collections.abc import Callable, Mapping
from dataclasses import dataclass
from functools import cached_property
from random import Random
from typing import Any, Final, Literal, assert_never
from zlib import crc32

from kemonoke.core import entries
from kemonoke.core.definition import GameDefinition
from kemonoke.core.entries import Entry, MatchEntry, MembershipEntry
from kemonoke.core.errors import Forbidden, WrongState
from kemonoke.rooms.hosted_match import FinishedMatch, HostedMatch
from kemonoke.rooms.membership import Member, Membership
from kemonoke.rooms.play_time import PlayTime
from kemonoke.rooms.player_options import player_options
from kemonoke.rooms.settings import RoomLimits

_ALWAYS_STORED: Final = (
    entries.Stop,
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


@dataclass(frozen=True)
class ChosenSet:
    """A copy, so that editing or deleting the set changes nothing in the room."""

    id: str
    name: str
    cards: str

    @cached_property
    def digest(self) -> int:
        return crc32(self.cards.encode())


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
        self, game: GameDefinition, clock: Callable[[], float], rng: Random, limits: RoomLimits
    ) -> None:
        self.game = game
        self.rng = rng
        self.limits = limits
        self.seq = 0
        """How many entries have been applied."""
        self.time = PlayTime(clock)
        self.membership = Membership(game.seating.seats[-1])
        self._options: dict[str, Any] = {}
        self._player_options = player_options(game)
        self.decks: dict[int, Any] = {}
        self.sets: dict[int | None, ChosenSet] = {}
        """By the member who brought each. The room's own is under None, unless it is built in."""
        self.allows_own_sets = False
        self.keep_days: int | None = None
        self.request_ids: set[tuple[int, str]] = set()
        """(member, id) of each request that was carried out, so that a resend does nothing."""
        self.match_count = 0
        self.match: HostedMatch | None = None
        """The latest match, running or not."""
        self.finished: list[FinishedMatch] = []
        self.talk: list[Remark] = []
        self.wins: Counter[int] = Counter()
        self.played: Counter[int] = Counter()
        self.want_rematch: set[int] = set()
        self.snapshot_cache: dict[int, Any] = {}
        """By member, the fields of a snapshot that steps do not change."""
        self.default_options_cache: tuple[object, Mapping[str, Any]] | None = None

    @property
    def options(self) -> dict[str, Any]:
        """Only those that the host has set."""
        players, own = self.membership.players(), self._player_options
        return {
            name: own[name].listed(players) if name in own else value
            for name, value in self._options.items()
        }

    def timestamp(self) -> float:
        """The time for a new entry."""
        return round(self.time.now(), 3)

    def cards_of(self, member: int | None) -> str | None:
        """The set that a member would play with, as JSON; None for the built-in one."""
        chosen = self.sets.get(member) or self.sets.get(None)
        return chosen.cards if chosen else None

    def running(self) -> HostedMatch | None:
        return self.match if self.match and not self.match.result else None

    def must_be_running(self) -> HostedMatch:
        match = self.running()
        if match is None:
            raise WrongState("no match is running", code="not-running")
        return match

    def must_be_between_matches(self) -> None:
        if self.running():
            raise WrongState("a match is running", code="running")

    def must_be_host(self, member: Member) -> None:
        if member.id != self.membership.host:
            raise Forbidden("only the host can do that", code="host-only")

    def must_be_host_between_matches(self, member: Member) -> None:
        self.must_be_host(member)
        self.must_be_between_matches()

    def check_log_has_space(self, new: list[Entry]) -> None:
        """A running match may go on to twice the limit, and can always be ended."""
        most = self.limits.entries
        allowed = 2 * most if self.running() and isinstance(new[0], _NEEDED_TO_PLAY_ON) else most
        if self.seq >= allowed and not isinstance(new[0], _ALWAYS_STORED):
            raise WrongState(f"a room's log holds {most} entries; open a new room", code="log-full")

    def apply(self, entry: Entry) -> None:
        if isinstance(entry, MatchEntry):
            self._apply_to_match(entry)
        elif isinstance(entry, MembershipEntry):
            self._apply_to_membership(entry)
        else:
            self._apply_to_room(entry)
        if not (isinstance(entry, entries.Step | entries.Tick) and self.running()):
            self.snapshot_cache = {}
        self.seq += 1
        self.time.entry_applied(entry.at)

    def _apply_to_room(self, entry: entries.RoomEntry) -> None:
        match entry:
            case entries.Open() | entries.ChangeOptions():
                self._options = entry.options
                for name, option in self._player_options.items():
                    option.choose(entry.options.get(name), self.membership.players())
            case entries.ChooseDeck():
                self.decks[entry.member] = entry.deck
            case entries.ChooseSet(id=str(set_id), name=str(name), cards=str(cards)):
                self.sets[entry.member] = ChosenSet(set_id, name, cards)
            case entries.ChooseSet():
                self.sets.pop(entry.member, None)
            case entries.AllowOwnSets():
                self.allows_own_sets = entry.allowed
            case entries.Chat():
                self._add_remark("chat", entry.member, entry.text)
                self.request_ids.add((entry.member, entry.id))
            case entries.Receipt():
                self.request_ids.add((entry.member, entry.id))
            case entries.Keep():
                self.keep_days = entry.days
            case entries.Rematch():
                self.want_rematch.add(entry.member)
            case entries.Start():
                lineup = [self.membership.members[member] for member in entry.lineup]
                self.match = HostedMatch(self.game, entry, lineup, self.seq)
                self.match_count += 1
                self.want_rematch = set()
            case entries.Pause() | entries.Resume():
                self.time.is_paused = isinstance(entry, entries.Pause)
            case entries.AddTime():
                match = self.must_be_running()
                match.countdown.add(entry.seconds, also=match.clocks)
            case entries.Tick():
                pass
            case _:
                assert_never(entry)

    def _apply_to_membership(self, entry: MembershipEntry) -> None:
        if isinstance(entry, entries.Grant):
            _, claim = self.membership.devices.claim(entry.claim)
            self._add_remark("new-device", claim.member, "")
        self.membership.apply(entry)
        for option in self._player_options.values():
            option.give_to_newcomers(self.membership.players())

    def _apply_to_match(self, entry: MatchEntry) -> None:
        match = self.must_be_running()
        match.apply(entry)
        match entry:
            case (
                entries.Step(actor=seat, id=str(request))
                | entries.TakeBack(actor=seat, id=str(request))
                | entries.Say(seat=seat, id=str(request))
            ):
                self.request_ids.add((match.lineup[seat].id, request))
        if isinstance(entry, entries.Say):
            speaker = match.lineup[entry.seat]
            self.talk.append(Remark("statement", speaker, self.match_count, entry.statement))
        if result := match.result:
            names = tuple(member.name for member in match.lineup)
            self.finished.append(FinishedMatch(match.seq, self.seq + 1, names, result))
            self.time.is_paused = False
            self.membership.ending_covers = set(self.membership.covers)
            self.wins.update(match.lineup[seat].id for seat in result.winners)
            if match.ending != "stopped":
                self.played.update(member.id for member in match.lineup)

    def _add_remark(self, kind: Literal["chat", "new-device"], member: int, text: str) -> None:
        self.talk.append(Remark(kind, self.membership.members[member], self.match_count, text))
