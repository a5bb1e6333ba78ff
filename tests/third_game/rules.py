"""Its rules."""

from copy import copy
from dataclasses import dataclass
from random import Random
from typing import Annotated

from kemonoke import CHANCE, IllegalAction, Result
from kemonoke.core.actions import ActionTexts
from kemonoke.core.hosted import HostedGame, HostedState
from kemonoke.core.options import Options, between

PUBLIC_OPTIONS = ("sticks",)


class SticksOptions(Options):
    sticks: Annotated[int, between(1, 20)] = 7
    wishes: tuple[str, str] = ("", "")


@dataclass(frozen=True)
class Made:
    actor: int
    step: str


@dataclass(frozen=True)
class SticksView:
    seat: int | None
    heap: int
    mover: int
    is_drawing: bool
    wish: str | None
    game: str = "sticks"


class Sticks(HostedGame):
    name = "sticks"
    seats = 2

    def __init__(self, bag, options, revision):
        self.bag, self.revision = bag, revision
        self.options = dict(SticksOptions.read(options, bag))
        self.texts = ActionTexts(["take 1", "take 2", *(f"draw {p.id}" for p in bag.pebbles)])
        self.action_text, self.parse_action = self.texts.text, self.texts.parse
        self.action_count = len(self.texts)

    def new_state(self):
        return SticksState(self)

    def sample(self, view, rng):
        state = self.new_state()
        state.heap, state.mover, state.is_drawing = view.heap, view.mover, view.is_drawing
        return state

    def without_secrets(self):
        return Sticks(
            self.bag, {name: self.options[name] for name in PUBLIC_OPTIONS}, self.revision
        )

    def guide(self):
        return self.bag


class SticksState(HostedState):
    def __init__(self, game):
        self.game = game
        self.heap, self.mover, self.is_drawing = game.options["sticks"], 0, False
        self.made = ()

    def chance_outcomes(self):
        return [(action, 1) for action in self.legal_actions(CHANCE)]

    def actors(self):
        return [self.mover] if self.legal_actions(self.mover) else []

    def legal_actions(self, actor):
        if not self.heap or actor != (CHANCE if self.is_drawing else self.mover):
            return []
        return list(
            range(2, self.game.action_count) if self.is_drawing else range(min(2, self.heap))
        )

    def apply(self, actor, action):
        if action not in self.legal_actions(actor):
            raise IllegalAction("that is not allowed now")
        if self.is_drawing:
            self.heap += self.game.bag.pebbles[action - 2].puts_back
            self.mover = 1 - self.mover
        else:
            self.heap -= action + 1
        self.is_drawing = not self.is_drawing
        self.made += (Made(actor, self.game.action_text(action)),)

    def view(self, seat):
        wish = None if seat is None else self.game.options["wishes"][seat]
        return SticksView(seat, self.heap, self.mover, self.is_drawing, wish)

    def open_view(self):
        return self.view(None)

    def events(self, seat, start=0):
        return self.made[start:]

    def event_count(self, seat):
        return len(self.made)

    def result(self):
        return None if self.heap else Result((self.mover,))

    def clone(self):
        return copy(self)

    def playout(self, seed):
        rng, before = Random(seed), len(self.made)
        while self.heap:
            actor = CHANCE if self.is_drawing else self.mover
            self.apply(actor, rng.choice(self.legal_actions(actor)))
        return len(self.made) - before
