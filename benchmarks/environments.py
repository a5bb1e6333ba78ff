"""Our Tsumi environment, turn about with PettingZoo's `connect_four`: `make bench-env`."""

import statistics
import time
from random import Random

import numpy as np
from pettingzoo import AECEnv
from pettingzoo.classic.connect_four import connect_four

from kemonoke.adapters.pettingzoo import env
from kemonoke.games.tsumi.rules.engine.build import COMPILED

# Many short rounds, so that a change in the machine's load falls on every side alike.
ROUNDS = 41
SECONDS = 0.2


def steps_a_second(environment: AECEnv, rng: Random) -> float:
    """The loop of PettingZoo's `performance_benchmark`. Only live agents' steps are counted."""
    began, steps = time.process_time(), 0
    while (spent := time.process_time() - began) < SECONDS:
        environment.reset(seed=rng.getrandbits(31))
        for _ in environment.agent_iter():
            observation, _, terminated, truncated, _ = environment.last()
            if terminated or truncated:
                environment.step(None)
            else:
                environment.step(rng.choice(np.flatnonzero(observation["action_mask"]).tolist()))
                steps += 1
    return steps / spent


def main() -> None:
    environments = {
        f"Tsumi, {'compiled' if COMPILED else 'uncompiled'}": env("tsumi"),
        "connect_four": connect_four.env(),
        "connect_four without its wrappers": connect_four.raw_env(),
        "Kemono, five players": env("kemono"),
    }
    rng = Random(0)
    rounds = [[steps_a_second(each, rng) for each in environments.values()] for _ in range(ROUNDS)]
    for number, name in enumerate(environments):
        speed = statistics.median(speeds[number] for speeds in rounds)
        ratios = sorted(speeds[0] / speeds[number] for speeds in rounds)
        ratio = f"{statistics.median(ratios):.2f} ({ratios[0]:.2f} to {ratios[-1]:.2f})"
        print(f"{name}: {speed:,.0f} steps a second" + (f"; Tsumi is {ratio}" if number else ""))


if __name__ == "__main__":
    main()
