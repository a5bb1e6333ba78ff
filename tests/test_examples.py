"""The examples, run as their readers would run them."""

import json
import os
import re
import subprocess
import sys
from pathlib import Path
from random import Random

import pytest

from tests.support.commands import output
from tests.support.servers import Player, play_to_the_end

EXAMPLES = Path(__file__).parents[1] / "examples"


def example(name, *arguments):
    command = [sys.executable, EXAMPLES / name, *map(str, arguments)]
    pipes = {"stdout": subprocess.PIPE, "stderr": subprocess.STDOUT, "encoding": "utf-8"}
    return subprocess.Popen(command, env=os.environ | {"no_proxy": "127.0.0.1"}, **pipes)


def test_the_bot_is_twenty_lines_and_beats_random():
    assert len((EXAMPLES / "bot.py").read_text("utf-8").splitlines()) <= 20
    bots = f"{EXAMPLES / 'bot.py'}:Charger,random"
    assert (
        json.loads(output("arena", "tsumi", "--bots", bots, "--games", 40, "--json"))["wins"][0]
        >= 32
    )


@pytest.mark.parametrize(("game", "options"), [("tsumi", {"turn_limit": 6}), ("kemono", {})])
def test_the_remote_bot_takes_a_seat_and_plays_to_the_end(url, game, options):
    host = Player.host(url, game, **options)
    people = [host, host.invite("Guest")] if game == "kemono" else [host]
    with example("remote_bot.py", url, host.room) as bot:
        try:
            assert bot.stdout.readline().startswith("Joined.")
            host.do("/start", {"first": 0})
            winners = play_to_the_end(people, Random(0))["winners"]
            printed, _ = bot.communicate(timeout=30)
        finally:
            bot.kill()
    assert printed == f"Seat {len(people)}; the winners are {winners}.\n"
    entries = host.do("/record", method="GET")["entries"]
    assert any(entry.get("actor") == len(people) for entry in entries)


def test_the_remote_bot_says_why_it_was_refused(url):
    with example("remote_bot.py", url, "NOROOM") as bot:
        assert bot.communicate(timeout=30)[0].startswith("404: ")
    assert bot.returncode == 1


def test_the_learner_improves_against_random():
    with example("learner.py", "--games", 300, "--tests", 120) as learner:
        printed = learner.communicate()[0]
    before, after = map(float, re.findall(r"([\d.]+)%", printed))
    assert 35 < before < 65
    assert after > before + 20
