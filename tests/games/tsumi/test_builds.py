import os
import re
import subprocess
import sys
from pathlib import Path

import pytest

from kemonoke.games.tsumi.engine import codes
from kemonoke.games.tsumi.engine.build import COMPILED

SOURCE = Path(__file__).parents[3] / "src"
ENGINE = SOURCE / "kemonoke" / "games" / "tsumi" / "engine"
SEEDED_GAMES = """
import kemonoke
from kemonoke.games.tsumi.engine.build import COMPILED
print(COMPILED)
game = kemonoke.load("tsumi")
for seed in range(40):
    state = game.new_state()
    print(state.playout(seed), state.view(0))
"""


def test_the_build_under_test_is_the_one_that_was_meant():
    assert ("KEMONOKE_COMPILED" in os.environ) == COMPILED


@pytest.mark.skipif(not COMPILED, reason="it compares the compiled build with the source")
def test_both_builds_play_the_same_seeded_games():
    def games(**environment):
        command = [sys.executable, "-c", SEEDED_GAMES]
        return subprocess.check_output(
            command, env=os.environ | environment, text=True
        ).splitlines()

    compiled, plain = games(), games(PYTHONPATH=str(SOURCE))
    assert (compiled[0], plain[0]) == ("True", "False")
    assert compiled[1:] == plain[1:]


def test_every_constant_is_declared_for_the_compiled_build():
    declared = set(re.findall(r"\b[A-Z_]{2,}\b", (ENGINE / "codes.pxi").read_text()))
    assert declared == {name for name in vars(codes) if name.isupper()}


def test_the_c_arrays_are_as_long_as_the_capacities_that_guard_them():
    sized = [re.findall(r"\[(\d+)\].*# (\w+)", pxd.read_text()) for pxd in ENGINE.glob("*.pxd")]
    lengths = {name: int(length) for found in sized for length, name in found}
    assert lengths == {"PILE_CAPACITY": codes.PILE_CAPACITY, "STEP_CAPACITY": codes.STEP_CAPACITY}
