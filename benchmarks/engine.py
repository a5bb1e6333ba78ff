"""Random games on the Tsumi engine, turn about with a C++ dice game: `make bench-engine`."""

import statistics
import time
from collections.abc import Callable
from itertools import count

import pyspiel

import kemonoke
from kemonoke.games.tsumi.rules.engine.build import COMPILED

ROUNDS = 9
SECONDS = 1.0


def our_game() -> Callable[[int], int]:
    game = kemonoke.load("tsumi")
    return lambda seed: game.new_state().playout(seed)


def peers_game() -> Callable[[int], int]:
    game = pyspiel.load_game("einstein_wurfelt_nicht")
    bots = [pyspiel.make_uniform_random_bot(player, player) for player in (0, 1)]

    def play(seed: int) -> int:
        state = game.new_initial_state()
        pyspiel.evaluate_bots(state, bots, seed)
        return int(state.move_number())

    return play


def steps_a_second(play: Callable[[int], int]) -> float:
    """From a new game to its end, chance included."""
    began, steps, seeds = time.perf_counter(), 0, count()
    while (spent := time.perf_counter() - began) < SECONDS:
        steps += play(next(seeds))
    return steps / spent


def main() -> None:
    games = (our_game(), peers_game())
    rounds = [[steps_a_second(play) for play in games] for _ in range(ROUNDS)]
    ours, peers = map(statistics.median, zip(*rounds, strict=True))
    ratios = sorted(our / peer for our, peer in rounds)
    print(f"Tsumi, {'compiled' if COMPILED else 'uncompiled'}: {ours:,.0f} steps a second")
    print(f"OpenSpiel's einstein_wurfelt_nicht: {peers:,.0f}")
    print(f"Ratio: {statistics.median(ratios):.2f} ({ratios[0]:.2f} to {ratios[-1]:.2f})")


if __name__ == "__main__":
    main()
