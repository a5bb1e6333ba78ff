"""The slowest engine calls and bots' decisions on the worst legal sets: `make bench-worst`.

Times are of the CPU, so other programs on the machine hardly change them.
"""

import argparse
import gc
import time
from collections import defaultdict
from collections.abc import Callable
from dataclasses import replace
from random import Random
from typing import Any, TypeVar
from unittest.mock import patch

from kemonoke import CHANCE, catalog
from kemonoke.core.hosted import HostedGame, HostedState
from kemonoke.core.match import Setup
from tests.support.heavy_sets import BOXES, TILE_SETS, next_step

MAX_STEPS = 3000
DECISIONS = 6
DEADLINE_SECONDS = 0.5
COLUMNS = ("load", "open", "apply", "legal", "view", "hints", "whole step", "replay", "bot late")

T = TypeVar("T")


class Slowest(defaultdict[str, float]):
    def __init__(self) -> None:
        super().__init__(float)

    def timed(self, name: str, call: Callable[..., T], *arguments: Any) -> T:
        began = time.process_time()
        found = call(*arguments)
        self[name] = max(self[name], time.process_time() - began)
        return found


def serve_step(slowest: Slowest, state: HostedState, seats: int, step: tuple[int, int]) -> None:
    """All that a room asks of the engine for one step, with everyone's page open."""
    slowest.timed("apply", state.narrate, *step)
    for seat in range(seats):
        slowest.timed("legal", state.legal_actions, seat)
        slowest.timed("view", state.view, seat)
        slowest.timed("hints", state.hints, seat)


def replay(game: HostedGame, steps: list[tuple[int, int]]) -> None:
    state = game.new_state()
    for step in steps:
        state.narrate(*step)


def ask_bots(slowest: Slowest, game: HostedGame, state: HostedState, rng: Random) -> None:
    roster, [seat, *_] = catalog.definition(game.name).bots, state.awaited()
    view, legal = state.view(seat), state.legal_actions(seat)
    for name in roster.factories:
        with patch("time.monotonic", time.process_time):
            deadline = time.monotonic() + DEADLINE_SECONDS
            bot = roster.make(name, game, replace(roster.effort, deadline=deadline))
            assert bot.act(view, legal, (), rng) in (None, *legal)
            slowest["bot late"] = max(slowest["bot late"], time.monotonic() - deadline)


def measure(setup: Setup) -> tuple[Slowest, int]:
    definition, slowest, rng = catalog.definition(setup.game), Slowest(), Random(0)
    slowest.timed("load", definition.playable_set, setup.cards)
    game = slowest.timed("open", definition.open, setup)
    state, steps, choices = game.new_state(), [], []
    while state.result() is None and len(steps) < MAX_STEPS:
        steps.append(step := next_step(game, state, rng))
        if step[0] != CHANCE and len(state.legal_actions(step[0])) > 1:
            choices.append(state.clone())
        slowest.timed("whole step", serve_step, slowest, state, game.seats, step)
    # The skills are renamed, so that nothing worked out above is found in a cache.
    reopened = definition.open(replace(setup, cards=setup.cards.replace('"s"', '"t"')))
    slowest.timed("replay", replay, reopened, steps)
    for choice in choices[:: -max(1, len(choices) // DECISIONS)]:
        ask_bots(slowest, game, choice, rng)
    return slowest, len(steps)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--only", default="", help="the sets with this in their name")
    wanted = parser.parse_args().only
    gc.disable()  # The server chooses when to collect, so it is no part of a call's cost.
    print(f"{'ms':36}{'steps':>6}", *(f"{column:>10}" for column in COLUMNS))
    for name, make in (BOXES | TILE_SETS).items():
        if wanted in name:
            slowest, steps = measure(make())
            times = (f"{1000 * slowest[column]:10.0f}" for column in COLUMNS)
            print(f"{name:36}{steps:6}", *times, flush=True)
            gc.collect()


if __name__ == "__main__":
    main()
