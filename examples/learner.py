"""Learns Tsumi against `random` in the PettingZoo environment, by REINFORCE in plain NumPy.

python examples/learner.py

It is told nothing of the rules. An action's score is a sum over the words of its text, so what is
learnt about "move a2 a3" carries over to every move, and to everything that ends on a3.
"""

import argparse
import time

import numpy as np

from kemonoke.adapters.pettingzoo import env as make_env

RATE = 0.05
# The parts of the observation that it looks at.
PARTS = ("seat", "deploying", "owner", "kings_left")


class Policy:
    def __init__(self, env):
        actions = range(env.action_space("player_0").n)
        numbers = {}
        self.words = np.array(
            [
                [numbers.setdefault(word, len(numbers)) for word in words_of(env.action_text(a))]
                for a in actions
            ]
        )
        places = env.split(np.arange(env.observation_space("player_0")["observation"].shape[0]))
        self.cells = np.concatenate([places[part].ravel() for part in PARTS])
        # Squares are absolute, and forward for one seat is back for the other.
        self.weights = np.zeros((2, len(numbers), len(self.cells)))

    def choose(self, seat, observation, legal, rng):
        """An action, and what `learn` needs to make it more or less likely."""
        features = observation[self.cells]
        features /= np.linalg.norm(features)
        words = self.words[legal]
        scores = (self.weights[seat, words] @ features).sum(axis=1)
        odds = np.exp(scores - scores.max())
        odds /= odds.sum()
        chosen = rng.choice(len(legal), p=odds)
        surprise = (np.arange(len(legal)) == chosen) - odds
        return legal[chosen], (words, surprise, features)

    def learn(self, seat, decisions, advantage):
        for words, surprise, features in decisions:
            used, which = np.unique(words, return_inverse=True)
            shares = np.bincount(which.ravel(), surprise.repeat(words.shape[1]))
            self.weights[seat, used] += RATE * advantage * np.outer(shares, features)


def words_of(text):
    verb, *rest = text.split()
    first, last = (rest[0], rest[-1]) if rest else ("", "")
    return verb, f"{verb} {first} ...", f"{verb} ... {last}"


def play(env, policy, seat, rng):
    """One game against a uniformly random player: the reward, and the policy's decisions."""
    env.reset(seed=rng.integers(2**31))
    me, decisions, outcome = f"player_{seat}", [], 0
    for agent in env.agent_iter():
        seen, reward, terminated, truncated, _ = env.last()
        legal = np.flatnonzero(seen["action_mask"])
        if terminated or truncated:
            action, outcome = None, reward if agent == me else outcome
        elif agent == me and len(legal) > 1:
            action, decision = policy.choose(seat, seen["observation"], legal, rng)
            decisions.append(decision)
        else:
            action = legal[rng.integers(len(legal))]
        env.step(action)
    return outcome, decisions


def win_rate(env, policy, games):
    rng = np.random.default_rng([0, 0])  # No training run has this seed.
    return np.mean([play(env, policy, game % 2, rng)[0] > 0 for game in range(games)])


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=1000, help="to learn from")
    parser.add_argument("--tests", type=int, default=400, help="games to measure with")
    parser.add_argument("--seed", type=int, default=0)
    given = parser.parse_args()

    env, rng, began = make_env("tsumi"), np.random.default_rng([given.seed, 1]), time.process_time()
    policy, usual = Policy(env), 0.0
    print(f"before: {win_rate(env, policy, given.tests):.1%} of {given.tests} games", flush=True)
    for game in range(given.games):
        reward, decisions = play(env, policy, game % 2, rng)
        policy.learn(game % 2, decisions, reward - usual)
        usual += 0.02 * (reward - usual)
    print(f"after: {win_rate(env, policy, given.tests):.1%} of {given.tests} games")
    print(f"{time.process_time() - began:.0f} s of CPU")


if __name__ == "__main__":
    main()
