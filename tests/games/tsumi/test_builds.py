import os
import re
import subprocess
import sys
from collections import Counter
from pathlib import Path

import pytest

from kemonoke.games.tsumi.rules.engine import codes
from kemonoke.games.tsumi.rules.engine.build import COMPILED

SOURCE = Path(__file__).parents[3] / "src"
SEEDED_GAMES = """
import kemonoke
from kemonoke.games.tsumi.rules.engine.build import COMPILED
from kemonoke.bots.bot import Effort
from kemonoke.games.tsumi.bots.roster import ROSTER
from kemonoke.bots.driver import Driver
print(COMPILED)
game = kemonoke.load("tsumi")
for seed in range(40):
    state = game.new_state()
    print(state.playout(seed), state.view(0))
driver = Driver(game, [ROSTER.make(name, game, Effort(6)) for name in ("strong", "normal")], 0)
print(driver.play(), driver.steps)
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


def test_the_compiled_modules_share_no_name_since_they_are_joined_into_one():
    defined = Counter(
        name
        for pxd in SOURCE.glob("**/*.pxd")
        for name in re.findall(
            r"^(?:def |class |)(\w+)(?: = |[(:])", pxd.with_suffix(".py").read_text("utf-8"), re.M
        )
    )
    defined.update(name for name in vars(codes) if name.isupper())
    assert {"play", "Position", "MAX_LOOK_AHEAD"} <= defined.keys()
    assert [name for name, times in defined.items() if times > 1] == []
