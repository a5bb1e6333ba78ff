"""One match at a table: who played it, and its clock."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from typing import Final

from kemonoke.core.entries import Entry
from kemonoke.core.game import Game, Result, Timer
from kemonoke.core.match import MATCH_KINDS, Match, Setup
from kemonoke.core.record import Record
from kemonoke.rooms.countdown import Countdown
from kemonoke.rooms.membership import Member

# Stands for the action of a player's own clock, whose end is no step of the game.
OUT_OF_TIME: Final = -1


def setup_in(game: str, start: Entry) -> Setup:
    assert start.cards is not None
    return Setup(game, start.data["revision"], start.data["options"], start.cards)


@dataclass(frozen=True, slots=True)
class Finished:
    """All that stays in memory of a match: where in the log it lies, and how it came out."""

    seq: int
    until: int
    players: tuple[str, ...]
    result: Result

    def record(self, game: str, entries: Sequence[Entry]) -> Record:
        start = entries[0]
        kept = tuple(
            Entry(e.kind, round(e.at - start.at, 3), {k: e.data[k] for k in e.data if k != "id"})
            for e in entries
            if e.kind in MATCH_KINDS
        )
        return Record(setup_in(game, start), self.players, kept, self.result)


class Sitting:
    def __init__(
        self, setup: Setup, game: Game, lineup: list[Member], at: float, seq: int, clock: int
    ):
        self.setup = setup
        self.match = Match(game)
        self.lineup = lineup
        self.clocks = [Timer(f"seat {n}", clock, OUT_OF_TIME) for n in range(game.seats) if clock]
        self.countdown = Countdown()
        self.countdown.run(self._timers(), at)
        self.seq = seq
        self.steps: Counter[int] = Counter()
        """By actor, those taken back included."""

    def seat_of(self, member: int) -> int | None:
        return next((seat for seat, m in enumerate(self.lineup) if m.id == member), None)

    def absorb(self, entry: Entry) -> None:
        self.match.absorb(entry)
        if entry.kind == "step":
            self.steps[entry.data["actor"]] += 1
        self.countdown.run([] if self.match.result else self._timers(), entry.at)

    def _timers(self) -> list[Timer]:
        state = self.match.state
        thinking = [self.clocks[seat] for seat in state.awaited()] if self.clocks else []
        return [*state.timers(), *thinking]
