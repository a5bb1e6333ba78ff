"""`strong` against OpenSpiel's MCTS bot, in `kemonoke_tsumi`: `make bench-mcts`."""

import argparse
import time
from collections.abc import Callable
from dataclasses import dataclass
from random import Random

import numpy as np
import pyspiel
from open_spiel.python.algorithms import mcts

import kemonoke.adapters.openspiel  # noqa: F401
from kemonoke.bots.bot import Effort
from kemonoke.core.game import draw_outcome
from kemonoke.games.tsumi.cards.set_format import built_in_tiles
from kemonoke.lab.arena import interval
from tests.support.bots import make_bot

TEN_MS = Effort(seconds=0.01)
# As in OpenSpiel's own example.
EXPLORATION = 2


class CompiledRollouts(mcts.RandomRolloutEvaluator):
    """The same uniformly random game to the end, played inside the engine to save hours."""

    def evaluate(self, state: pyspiel.State) -> list[float]:
        world = state.turns.state.clone()
        world.playout(self._random_state.randint(2**31))
        winners = world.result().winners
        return [(side in winners) - (1 - side in winners) for side in (0, 1)]


@dataclass
class Stopwatch:
    decisions: int = 0
    wall: float = 0
    cpu: float = 0

    def time(self, decide: Callable[[pyspiel.State], int], state: pyspiel.State) -> int:
        wall, cpu = time.perf_counter(), time.process_time()
        action = decide(state)
        self.wall += time.perf_counter() - wall
        self.cpu += time.process_time() - cpu
        self.decisions += 1
        return action

    def __str__(self) -> str:
        wall, cpu = (1000 * seconds / self.decisions for seconds in (self.wall, self.cpu))
        return (
            f"{self.decisions:,} decisions in {self.cpu:,.1f} s of CPU; "
            f"each {cpu:.1f} ms of CPU and {wall:.1f} ms on the clock"
        )


def play(number: int, simulations: int, watches: dict[str, Stopwatch]) -> float:
    """What `strong` gets. Seats change every game, and decks every second game."""
    decks = [deck.id for deck in built_in_tiles().decks[:2]]
    decks = decks[::-1] if number // 2 % 2 else decks
    game = pyspiel.load_game("kemonoke_tsumi", {"decks": ";".join(decks)})
    seat, dice, rng = number % 2, Random(f"{number} dice"), Random(number)
    peers_rng = np.random.RandomState(number)
    rollouts = CompiledRollouts(random_state=peers_rng)
    peer = mcts.MCTSBot(game, EXPLORATION, simulations, rollouts, random_state=peers_rng)
    strong = make_bot(game.adapter.game, "strong", TEN_MS)

    def strong_step(state: pyspiel.State) -> int:
        return strong.act(state.turns.state.view(seat), state.legal_actions(), (), rng)

    state = game.new_initial_state()
    while not state.is_terminal():
        if state.is_chance_node():
            action = draw_outcome(state.chance_outcomes(), dice)
        elif len(legal := state.legal_actions()) == 1:
            [action] = legal
        elif state.current_player() == seat:
            action = watches["strong"].time(strong_step, state)
        else:
            action = watches["MCTS"].time(peer.step, state)
        state.apply_action(action)
    return state.returns()[seat]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=100)
    parser.add_argument("--simulations", type=int, default=1000)
    given = parser.parse_args()
    watches, results = {"strong": Stopwatch(), "MCTS": Stopwatch()}, []
    for number in range(given.games):
        results.append(play(number, given.simulations, watches))
        print(f"won {results.count(1)}, lost {results.count(-1)} of {len(results)}", flush=True)
    low, high = interval(results.count(1), len(results))
    print(f"strong wins {results.count(1) / len(results):.1%} ({low:.1%} to {high:.1%})")
    for name, watch in watches.items():
        print(f"{name}: {watch}")


if __name__ == "__main__":
    main()
