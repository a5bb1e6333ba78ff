"""One match at a table: who played it, its clock, and all that happened."""

from typing import Final

from kemonoke.core.game import Game, Timer
from kemonoke.core.log import Entry
from kemonoke.core.match import Match, Setup
from kemonoke.core.record import Record
from kemonoke.table.company import Member
from kemonoke.table.countdown import Countdown

# Stands for the action of a player's own clock, whose end is no step of the game.
OUT_OF_TIME: Final = -1


class Sitting:
    def __init__(self, setup: Setup, game: Game, lineup: list[Member], at: float, clock: int):
        self.setup = setup
        self.match = Match(game)
        self.lineup = lineup
        self.clocks = [Timer(f"seat {n}", clock, OUT_OF_TIME) for n in range(game.seats) if clock]
        self.countdown = Countdown()
        self.countdown.run(self._timers(), at)
        self._began = at
        self._entries: list[Entry] = []

    def seat_of(self, member: int) -> int | None:
        return next((seat for seat, m in enumerate(self.lineup) if m.id == member), None)

    def absorb(self, entry: Entry) -> None:
        self.match.absorb(entry)
        self._entries.append(entry)
        self.countdown.run([] if self.match.result else self._timers(), entry.at)

    def record(self) -> Record:
        entries = tuple(
            Entry(e.kind, round(e.at - self._began, 3), {k: e.data[k] for k in e.data if k != "id"})
            for e in self._entries
        )
        return Record(self.setup, tuple(m.name for m in self.lineup), entries, self.match.result)

    def _timers(self) -> list[Timer]:
        state = self.match.state
        thinking = [self.clocks[seat] for seat in state.awaited()] if self.clocks else []
        return [*state.timers(), *thinking]
