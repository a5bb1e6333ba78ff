"""The bots against their baselines: `make bench-bots`. It takes about 100 minutes on two cores."""

import resource
import statistics
import time
from collections import defaultdict
from collections.abc import Iterator
from dataclasses import replace
from functools import partial
from math import sqrt
from pathlib import Path
from random import Random

from benchmarks.parts import run_parts
from benchmarks.uct import UctBot
from kemonoke import loading
from kemonoke.bots.bot import Effort
from kemonoke.bots.driver import Driver
from kemonoke.core.match import Setup
from kemonoke.core.serialization import to_json
from kemonoke.games.kemono.definition import KEMONO
from kemonoke.games.tsumi.bots.ranks import RANKS
from kemonoke.games.tsumi.cards.set_format import read_tile_set
from kemonoke.games.tsumi.definition import TSUMI
from kemonoke.lab.arena import Z_95, Arena, interval
from tests.support import inventions
from tests.support.bots import make_bot

TSUMI_BOTS = {**TSUMI.bots.factories, "uct": UctBot}
TEN_MS = Effort(seconds=0.01)
PLAIN_TILES = Path("tests/cases/plain-tiles.csv")


def tsumi_wins(
    setups: list[Setup], names: tuple[str, str], games: int, effort: Effort = TEN_MS
) -> str:
    entrants = tuple(TSUMI_BOTS[name] for name in names)
    results = [
        winners
        for seed, setup in enumerate(setups)
        for winners in Arena(TSUMI, setup, entrants, effort, seed).run(max(4, games // len(setups)))
    ]
    wins, (low, high) = results.count((0,)), interval(results.count((0,)), len(results))
    rate = f"{wins / len(results):.1%} ({low:.1%} to {high:.1%})"
    return f"{' against '.join(names)}: {rate} of {len(results)}"


def ladder(scale: float) -> Iterator[str]:
    pairs = [("strong", other) for other in ("random", "greedy", "uct", "normal")]
    for names in (*pairs, ("normal", "easy"), ("easy", "random"), ("greedy", "easy")):
        yield tsumi_wins([TSUMI.setup({})], names, round(1000 * scale))


def ranks(scale: float) -> Iterator[str]:
    names = [f"rank-{number}" for number in range(1, len(RANKS) + 1)]
    for pair in (("easy", "rank-1"), *zip(names[1:], names, strict=False)):
        yield tsumi_wins([TSUMI.setup({})], pair, round(1000 * scale))


def master(scale: float) -> Iterator[str]:
    effort = Effort(seconds=0.05)
    yield tsumi_wins([TSUMI.setup({})], ("master", "strong"), round(1000 * scale), effort)


def unseen_sets(scale: float) -> Iterator[str]:
    """Sets that the net was not fitted on."""
    ours, plain = TSUMI.setup({}), read_tile_set(PLAIN_TILES.read_text("utf-8"))
    yokai, kings = ([t.id for t in plain.tiles if t.kind == kind] for kind in ("yokai", "king"))
    decks = [[*Random(seed).sample(yokai * 2, 12), *kings[:3]] for seed in range(2)]
    invented = [replace(ours, cards=to_json(inventions.tile_set(Random(n)))) for n in range(25)]
    for name, setups in (
        ("plain tiles", [replace(ours, cards=to_json(plain), options={"decks": decks})]),
        ("invented sets", invented),
    ):
        yield f"{name}: {tsumi_wins(setups, ('strong', 'greedy'), round(200 * scale))}"


def time_per_turn(scale: float) -> Iterator[str]:
    game, turns = loading.load("tsumi"), defaultdict[tuple[int, int], float](float)
    for seed in range(max(1, round(10 * scale))):
        driver = Driver(game, [make_bot(game, "strong", TSUMI.bots.effort)] * 2, seed)
        while driver.state.result() is None:
            turn, began = driver.state.view(None).turn, time.perf_counter()
            driver.step()
            turns[seed, turn] += time.perf_counter() - began
    megabytes = resource.getrusage(resource.RUSAGE_SELF).ru_maxrss / 1024
    yield (
        f"a turn of strong in a room: median {statistics.median(turns.values()):.2f} s, "
        f"longest of {len(turns)} {max(turns.values()):.2f} s, in {megabytes:.0f} MB"
    )


def kemono_edge(others: str, scale: float) -> Iterator[str]:
    """The same seed gives the same deals, so the two rates are compared round by round."""
    bots, rounds = KEMONO.bots.factories, round(5000 * scale)
    won = {}
    for name in ("strong", "honest"):
        arena = Arena(KEMONO, KEMONO.setup({}), (bots[name], *[bots[others]] * 4), Effort(), 0)
        won[name] = [0 in winners for winners in arena.run(rounds)]
    edges = [strong - honest for strong, honest in zip(*won.values(), strict=True)]
    reach = Z_95 * statistics.stdev(edges) / sqrt(rounds)
    rates = ", ".join(f"{name} {statistics.mean(each):.1%}" for name, each in won.items())
    edge = f"{100 * statistics.mean(edges):+.1f} ± {100 * reach:.1f} points"
    yield f"among four {others}: {rates}: {edge} over {rounds}"


PARTS = {
    "thought": time_per_turn,
    "ladder": ladder,
    "ranks": ranks,
    "master": master,
    "unseen": unseen_sets,
    "among-random": partial(kemono_edge, "random"),
    "among-honest": partial(kemono_edge, "honest"),
}


if __name__ == "__main__":
    run_parts(__doc__, PARTS)
