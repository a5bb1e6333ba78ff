"""Kemono has no turns, so its seats are asked one by one in seat order.

Chance picks who is asked first. When all have waited in a row, the running timer runs out; with no
timer, the next seat must act. Each seat casts one ballot.
"""

from collections.abc import Mapping
from functools import lru_cache
from random import Random
from typing import Final, NamedTuple

from kemonoke.adapters.layout import Observation
from kemonoke.adapters.turns import Adapter, Turns
from kemonoke.core.errors import IllegalAction
from kemonoke.core.game import CHANCE, CLOCK, Said
from kemonoke.games.kemono.research.observation import Encoder
from kemonoke.games.kemono.rules.events import Acted, Event, begins_a_step

# The most statements that a seat may make in a round. Without a limit a round need never end.
MAX_STATEMENTS: Final = 8
BALLOTS: Final = ("vote", "abstain")


class Extras(NamedTuple):
    """The numbers of the moves that are no steps of the game."""

    wait: int
    statements: Mapping[int, str]
    leads: range
    """Chance's outcomes for who is asked first."""


class Polling(Turns):
    def __init__(self, adapter: Adapter, extras: Extras, encoder: Encoder) -> None:
        super().__init__(adapter)
        self.actor = CHANCE
        self._extras = extras
        self._encoder = encoder
        self._waited: frozenset[int] = frozenset()
        self._seats = range(adapter.game.seats)
        self._next_up: int | None = None
        self._picking = False
        self._steps = 0
        # Public moves that no view records, each with the number of events before it.
        self._public_notes: tuple[tuple[int, str], ...] = ()
        self._movers: tuple[int, ...] = ()

    def observe(self, seat: int | None) -> Observation:
        return self._encoder.encode(self.state.view(seat), self.talk, self._waited)

    def chance_outcomes(self) -> list[tuple[int, int]]:
        if self._next_up is None:
            return [(lead, 1) for lead in self._extras.leads]
        return self.state.chance_outcomes()

    def legal_actions(self) -> list[int]:
        if self.actor is None or self.actor == CHANCE:
            return []
        wait = [] if self.actor in self._waited else [self._extras.wait]
        statements = self._extras.statements if self._may_talk(self.actor) else ()
        return [*self.state.legal_actions(self.actor), *wait, *statements]

    def apply(self, action: int) -> None:
        if (actor := self.actor) is None:
            raise IllegalAction("the round is over")
        if self._next_up is None:
            self._lead(action)
        elif self.adapter.actions.text(action) == "wait":
            self._wait(actor)
        elif action > self._extras.wait:
            self._say(actor, action)
        else:
            self._step(actor, action)
        self.moves.append(action)
        self._movers += (actor,)
        # A pick belongs to the skill that asks for it, and costs its picker no turn.
        if actor != CHANCE and not self._picking:
            self._next_up = actor + 1
        self._find_actor()

    def returns(self) -> list[float]:
        if (result := self.state.result()) is None:
            return [0.0 for _ in self._seats]
        return [1.0 if seat in result.winners else -1.0 for seat in self._seats]

    def cut_short(self) -> bool:
        return False

    def recall(self, seat: int | None) -> str:
        view = self.state.view(seat)
        lines = [f"seat {seat}", *map(_line, view.history)]
        for events_before, note in reversed(self._public_notes):
            lines.insert(1 + events_before, note)
        if view.ballot:
            lines.append(f"own ballot: {view.ballot}")
        if view.reveal:
            lines.append(f"ballots: {view.reveal.verdict.ballots}")
        return "\n".join(lines)

    def other_moves(self, seat: int, rng: Random) -> list[int]:
        """The same moves, with the cards and ballots of a world that the engine samples."""
        game = self.adapter.game
        world = game.sample(self.state.view(seat), rng)
        steps = filter(begins_a_step, world.open_view().history)
        cards = (getattr(event, "card", None) for event in steps if not isinstance(event, Acted))

        def changed(mover: int, move: int) -> int:
            verb = game.action_text(move).split()[0] if move < self._extras.wait else None
            if verb in ("deal", "pick"):
                return game.parse_action(f"{verb} {next(cards)}")
            return game.parse_action(world.view(mover).ballot) if verb in BALLOTS else move

        return list(map(changed, self._movers, self.moves))

    def _lead(self, outcome: int) -> None:
        if outcome not in self._extras.leads:
            raise IllegalAction("chance must first pick who leads")
        self._next_up = self._extras.leads.index(outcome)
        self._note(f"lead {self._next_up}")

    def _wait(self, seat: int) -> None:
        if seat == CHANCE:
            raise IllegalAction('"wait" is not allowed: the round is waiting for chance')
        if seat in self._waited:
            raise IllegalAction('"wait" is not allowed: all have waited, and no timer runs')
        self._waited |= {seat}
        self._note(f"{seat} waits")

    def _say(self, seat: int, action: int) -> None:
        text = self.adapter.actions.text(action)
        if action not in self._extras.statements:
            raise IllegalAction(f'"{text}" is not allowed: it names a card that is not in the deck')
        if not self._may_talk(seat):
            raise IllegalAction(
                f'"{text}" is not allowed: a seat makes up to {MAX_STATEMENTS} statements, '
                "and none during a pick or the vote"
            )
        self.talk += (Said(seat, self._extras.statements[action], self._steps),)
        self._waited = frozenset()
        self._note(f"{seat} {text}")

    def _step(self, actor: int, action: int) -> None:
        is_ballot = self.adapter.actions.text(action).split()[0] in BALLOTS
        self.state.apply(actor, action)
        self._waited, self._steps = frozenset(), self._steps + 1
        if is_ballot:
            self._note(f"{actor} casts a ballot")

    def _note(self, note: str) -> None:
        self._public_notes += ((self.state.event_count(None), note),)

    def _may_talk(self, seat: int) -> bool:
        if not self._extras.statements or seat == CHANCE or self.state.silent():
            return False
        return sum(said.seat == seat for said in self.talk) < MAX_STATEMENTS and not self._picking

    def _find_actor(self) -> None:
        state = self.state
        while state.result() is None and not state.chance_outcomes():
            self._picking = state.view(None).ask is not None
            awaited = state.awaited()
            seats = [seat for seat in self._seats if seat in awaited or self._may_talk(seat)]
            fresh = [seat for seat in seats if seat not in self._waited]
            if fresh or not (timers := state.timers()):
                start = self._next_up or 0
                self.actor = min(fresh or awaited, key=lambda s: (s - start) % len(self._seats))
                return
            self._step(CLOCK, timers[0].action)
        self.actor = None if state.result() else CHANCE


@lru_cache(maxsize=4096)
def _line(event: Event) -> str:
    fields = (f"{name}={value}" for name, value in vars(event).items() if name != "kind")
    return " ".join([event.kind, *fields])
