"""One match among bots, with no real clock.

Before each step the bots talk until none has more to say. Seats are then asked in a shuffled
order, and an answer is never changed. If all of them wait, the running timer runs out.
"""

from collections.abc import Sequence
from random import Random
from typing import Final

from kemonoke.bots.bot import Bot
from kemonoke.core.game import CHANCE, CLOCK, Said, draw_outcome
from kemonoke.core.hosted import HostedGame

MAX_STATEMENTS: Final = 500


class Driver:
    def __init__(self, game: HostedGame, bots: Sequence[Bot], seed: object) -> None:
        """Chance has a generator of its own, so a seed gives the same deal whoever plays."""
        self.state = game.new_state()
        self.talk: list[Said] = []
        self.steps: list[tuple[int, int]] = []
        self._game = game
        self._bots = bots
        self._dice, self._order = Random(f"{seed} dice"), Random(f"{seed} order")
        self._rngs = [Random(f"{seed} seat {seat}") for seat in range(game.seats)]

    def play(self) -> tuple[int, ...]:
        """To the end; returns the winners."""
        while (result := self.state.result()) is None:
            self.step()
        return result.winners

    def step(self) -> None:
        if outcomes := self.state.chance_outcomes():
            self._apply(CHANCE, draw_outcome(outcomes, self._dice))
            return
        spoken = -1
        while self._may_talk() and spoken < len(self.talk):
            spoken = len(self.talk)
            for seat in self._shuffled(range(self._game.seats)):
                self._ask(seat, ())
        awaited = self._shuffled(self.state.awaited())
        if any(self._ask(seat, self.state.legal_actions(seat)) for seat in awaited):
            return
        if timers := self.state.timers():
            self._apply(CLOCK, min(timers, key=lambda timer: timer.seconds).action)
        else:
            self._apply(awaited[0], self._order.choice(self.state.legal_actions(awaited[0])))

    def _ask(self, seat: int, legal: Sequence[int]) -> bool:
        """Whether the bot did anything."""
        choice = self._bots[seat].act(self.state.view(seat), legal, self.talk, self._rngs[seat])
        if isinstance(choice, str) and self._may_talk():
            self.talk.append(Said(seat, self._game.check_statement(choice), len(self.steps)))
        elif choice is None or isinstance(choice, str):
            return False
        else:
            self._apply(seat, choice)
        return True

    def _may_talk(self) -> bool:
        is_open = self._game.has_statements and not self.state.silent()
        return is_open and len(self.talk) < MAX_STATEMENTS

    def _shuffled(self, seats: Sequence[int]) -> list[int]:
        return self._order.sample(seats, len(seats))

    def _apply(self, actor: int, action: int) -> None:
        self.state.apply(actor, action)
        self.steps.append((actor, action))
