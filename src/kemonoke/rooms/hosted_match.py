"""A match as a room holds it: with its players and its timers."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import Final

from kemonoke.core.definition import GameDefinition
from kemonoke.core.entries import Entry, MatchEntry, Say, Start, Step, TakeBack
from kemonoke.core.errors import WrongState
from kemonoke.core.game import Result, Timer
from kemonoke.core.match import Match, Setup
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

    def _timers(self) -> list[Timer]:
        running_clocks = [self.clocks[seat] for seat in self.state.awaited()] if self.clocks else []
        return [*self.state.timers(), *running_clocks]


@dataclass(frozen=True, slots=True)
class FinishedMatch:
    """All that stays in memory of an earlier match: its place in the log, and its result."""

    seq: int
    until: int
    players: tuple[str, ...]
    result: Result

    def record(self, game: str, log: Sequence[Entry]) -> Record:
        """`log` holds the room's entries from `seq` up to `until`."""
        start = log[0]
        assert isinstance(start, Start)
        recorded = tuple(_for_record(e, start.at) for e in log if isinstance(e, MatchEntry))
        return Record(_setup_in(game, start), self.players, recorded, self.result)


def _setup_in(game: str, start: Start) -> Setup:
    return Setup(game, start.revision, start.options, start.cards)


def _for_record(entry: MatchEntry, started_at: float) -> MatchEntry:
    """Timed from the start of the match, and without its request's id."""
    if isinstance(entry, Step | TakeBack | Say):
        entry = replace(entry, id=None)
    return replace(entry, at=round(entry.at - started_at, 3))
