"""Fits the Tsumi net by self-play, from random weights: `make net`.

Decks are the starters, random decks of our set, and decks of invented sets. Each position's target
blends what the search made of it with what followed (a lambda-return).
"""

import argparse
from array import array
from concurrent.futures import ProcessPoolExecutor
from functools import partial
from pathlib import Path
from random import Random

import numpy as np
from scipy.sparse import csr_matrix, vstack

from kemonoke.games.tsumi.bots.search.features import FEATURE_COUNT, Features
from kemonoke.games.tsumi.bots.search.net import NEURONS, WEIGHT_UNIT, Net
from kemonoke.games.tsumi.bots.search.tree import Search
from kemonoke.games.tsumi.bots.search.weights import Rows, as_text, fitted_rows
from kemonoke.games.tsumi.cards.set_format import built_in_tiles
from kemonoke.games.tsumi.cards.tiles import DECK_SIZE, KING_TILES, TileSet
from kemonoke.games.tsumi.rules.compiled_set import CompiledSet
from kemonoke.games.tsumi.rules.engine.codes import CHANCE, PLAYING
from kemonoke.games.tsumi.rules.engine.legal import legal_steps, next_actor
from kemonoke.games.tsumi.rules.engine.play import play
from kemonoke.games.tsumi.rules.game import Tsumi
from tests.support import inventions

WEIGHTS = Path("src/kemonoke/games/tsumi/bots/search/weights.txt")
# (games, leaves searched a decision, learning rate) for each round.
ROUNDS = [(2000, 1, 0.004)] * 10 + [(6000, 1, 0.002)] * 10 + [(8000, 4, 0.001)] * 5
LAST_ROUNDS = [(8000, 8, 0.0003)] * 3
GAMES_A_TASK = 100
RANDOM_STEP_RATE = 0.04
LAMBDA = 0.8
BATCH = 1024
DECAY = 0.02

Examples = tuple[csr_matrix, np.ndarray]


def random_deck(tile_set: TileSet, rng: Random) -> list[str]:
    yokai = [tile for tile in tile_set.tiles if tile.kind == "yokai"]
    chosen = rng.sample(yokai, 9)
    bases = {tile.promotes_from for tile in chosen}
    kinds = {tile.id: 0 for tile in (*chosen, *(tile for tile in yokai if tile.name in bases))}
    kings = [tile.id for tile in tile_set.tiles if tile.kind == "king"]
    return [*rng.sample([*kinds] * 2, DECK_SIZE), *rng.sample(kings, KING_TILES)]


def random_game(ours: CompiledSet, invented: CompiledSet, rng: Random) -> Tsumi:
    options = {"turn_limit": 60, "late_deploy": rng.random() < 0.03}
    if rng.random() < 0.15:
        return Tsumi(invented, options)
    ready = [deck.id for deck in ours.tile_set.decks]
    decks = [
        rng.choice(ready) if rng.random() < 0.25 else random_deck(ours.tile_set, rng) for _ in "ab"
    ]
    return Tsumi(ours, options | {"decks": decks})


def self_play(rows: Rows, leaves: int, seed: int) -> Examples:
    rng, net, features = Random(seed), Net(rows), Features()
    ours = CompiledSet(built_in_tiles())
    columns, starts, targets = array("i"), [0], []
    for number in range(GAMES_A_TASK):
        if number % 25 == 0:
            invented = CompiledSet(inventions.tile_set(rng))
        position, turn = random_game(ours, invented, rng).new_state().position, 0
        seen: list[tuple[int, float, float]] = []
        while position.outcome == PLAYING:
            actor, share = next_actor(position), LAMBDA
            if actor == CHANCE:
                step, chances = rng.choice(legal_steps(position)), net.chances(position)
            else:
                search = Search(net, position)
                search.grow(leaves)
                chances = search.root.chances
                step = rng.choice([c.step for c in search.root.children if c.chances == chances])
                if rng.random() < RANDOM_STEP_RATE:
                    step, share = rng.choice(search.root.children).step, 0
            if not position.agenda or position.turn != turn:
                features.describe(position)
                columns.extend(features.as_list())
                starts.append(len(columns))
                seen.append((position.mover(), chances, 1 if position.agenda else share))
            turn = position.turn
            play(position, step)
        target, backwards = net.chances(position), []
        for mover, chances, share in reversed(seen):
            target = share * target + (1 - share) * chances
            backwards.append(1 - target if mover else target)
        targets += reversed(backwards)
    ones = np.ones(len(columns), np.float32)
    return csr_matrix((ones, columns, starts), (len(targets), FEATURE_COUNT)), np.float32(targets)


class Learner:
    """AdamW on the cross-entropy. The last row of `weights` is the output layer."""

    def __init__(self, seed: int, start: Rows | None) -> None:
        self.rng = np.random.default_rng(seed)
        self.weights = np.float32(self.rng.normal(0, 0.03, (FEATURE_COUNT + 1, NEURONS)))
        self.weights[-1] = np.resize([0.2, -0.2], NEURONS)
        self.was_fitted = np.zeros((FEATURE_COUNT + 1, 1), bool)
        if start:
            self.weights = np.float32(np.array(start) / WEIGHT_UNIT)
            self.was_fitted = self.weights.any(axis=1, keepdims=True)
        self.mean, self.square = np.zeros_like(self.weights), np.zeros_like(self.weights)
        self.steps = 0

    def learn(self, features: csr_matrix, targets: np.ndarray, rate: float) -> float:
        order, errors = self.rng.permutation(len(targets)), []
        for batch in np.array_split(order, len(order) // BATCH):
            inputs = features[batch]
            hidden = np.maximum(inputs @ self.weights[:-1], 0)
            error = 1 / (1 + np.exp(-(hidden @ self.weights[-1]))) - targets[batch]
            back = np.outer(error, self.weights[-1]) * (hidden > 0)
            slope = np.vstack([inputs.T @ back, error @ hidden]) / len(batch)
            self.steps += 1
            self.mean += 0.1 * (slope - self.mean)
            self.square += 0.001 * (slope**2 - self.square)
            spread = np.sqrt(self.square / (1 - 0.999**self.steps)) + 1e-5
            self.weights -= rate * (self.mean / spread + DECAY * self.weights)
            errors.append(np.mean(error**2))
        return float(np.sqrt(np.mean(errors)))

    def rows(self) -> Rows:
        was_seen = self.square.any(axis=1, keepdims=True) | self.was_fitted | (self.steps == 0)
        rows: Rows = np.rint(self.weights * was_seen * WEIGHT_UNIT).astype(int).tolist()
        return rows


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--seed", type=int, default=0)
    parser.add_argument("--out", type=Path, default=WEIGHTS)
    parser.add_argument("--jobs", type=int, help="processes; one a core by default")
    parser.add_argument("--refit", action="store_true", help="the last rounds only, from our net")
    given = parser.parse_args()
    learner, seeds = Learner(given.seed, fitted_rows() if given.refit else None), Random(given.seed)
    rounds = LAST_ROUNDS if given.refit else ROUNDS + LAST_ROUNDS
    earlier: list[Examples] = []
    with ProcessPoolExecutor(given.jobs) as pool:
        for number, (games, leaves, rate) in enumerate(rounds, 1):
            tasks = [seeds.getrandbits(32) for _ in range(games // GAMES_A_TASK)]
            fresh = list(pool.map(partial(self_play, learner.rows(), leaves), tasks))
            features, targets = zip(*earlier, *fresh, strict=True)
            error = learner.learn(vstack(features, "csr"), np.concatenate(targets), rate)
            earlier = fresh
            given.out.write_text(as_text(learner.rows()), "utf-8")
            print(f"round {number} of {len(rounds)}: error {error:.3f}", flush=True)


if __name__ == "__main__":
    main()
