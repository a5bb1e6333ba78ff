"""A match as a room holds it: with its players and its timers."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import Final

from kemonoke.core.definition import GameDefinition
from kemonoke.core.entries import Entry, MatchEntry, Say, Start, Step, TakeBack
from kemonoke.core.errors import WrongState
from kemonoke.core.game import Result, Timer
from kemonoke.core.match import Ending, Match, Setup
from kemonoke.core.record import Record
from kemonoke.rooms.countdown import Countdown
from kemonoke.rooms.membership import Member

# The action of a player's own clock. Running out of time is no step of the game, so it has none.
OUT_OF_TIME: Final = -1


class HostedMatch(Match):
    def __init__(
        self, definition: GameDefinition, start: Start, lineup: list[Member], seq: int
    ) -> None:
        self.setup = _setup_in(definition.name, start)
        super().__init__(definition.open(self.setup))
        self.lineup = lineup
        self.date = start.date
        self.seq = seq
        """The position of its first entry in the room's log."""
        self.step_counts: Counter[int] = Counter()
        """By actor, those taken back included."""
        option = definition.seating.clock_option
        seconds = self.game.options[option] if option else 0
        self.clocks = [
            Timer(f"seat {n}", seconds, OUT_OF_TIME) for n in range(len(lineup)) if seconds
        ]
        self.countdown = Countdown()
        self.countdown.run(self._timers(), start.at)

    def apply(self, entry: MatchEntry) -> None:
        super().apply(entry)
        if isinstance(entry, Step):
            self.step_counts[entry.actor] += 1
        self.countdown.run([] if self.result else self._timers(), entry.at)

    def seat_of(self, member: int) -> int | None:
        return next((seat for seat, m in enumerate(self.lineup) if m.id == member), None)

    def must_be_seated(self, member: Member) -> int:
        seat = self.seat_of(member.id)
        if seat is None:
            raise WrongState("you are watching this match, and have no seat in it", code="no-seat")
        return seat

    def finished(self, until: int, table: int | None, number: int) -> "FinishedMatch":
        assert self.result is not None
        assert self.ending is not None
        place = (self.seq, until, table, number)
        return FinishedMatch(
            *place, self.setup.game, self.date, self.lineup, self.result, self.ending
        )

    def _timers(self) -> list[Timer]:
        running_clocks = [self.clocks[seat] for seat in self.state.awaited()] if self.clocks else []
        return [*self.state.timers(), *running_clocks]


@dataclass(frozen=True, slots=True)
class FinishedMatch:
    """All that stays in memory of an earlier match: its place in the log, and its result."""

    seq: int
    until: int
    table: int | None
    number: int
    """Among the matches of its table, or of the room's own, from 1."""
    game: str
    date: int
    lineup: Sequence[Member]
    result: Result
    ending: Ending

    @property
    def winners(self) -> list[int]:
        """As members, where the result has seats."""
        return [self.lineup[seat].id for seat in self.result.winners]

    def record(self, log: Sequence[Entry]) -> Record:
        """`log` holds the room's entries from `seq` up to `until`."""
        start, own = log[0], (entry for entry in log if entry.table == self.table)
        assert isinstance(start, Start)
        recorded = tuple(_for_record(e, start.at) for e in own if isinstance(e, MatchEntry))
        names = tuple(member.name for member in self.lineup)
        return Record(_setup_in(self.game, start), names, recorded, self.result)


def _setup_in(game: str, start: Start) -> Setup:
    return Setup(game, start.revision, start.options, start.cards)


def _for_record(entry: MatchEntry, started_at: float) -> MatchEntry:
    """Timed from the start of the match, and without its request's id or its table."""
    if isinstance(entry, Step | TakeBack | Say):
        entry = replace(entry, id=None)
    return replace(entry, at=round(entry.at - started_at, 3), table=None)
