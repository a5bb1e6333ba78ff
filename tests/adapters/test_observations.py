import re
from pathlib import Path
from random import Random

import numpy as np
import pytest

from kemonoke import CHANCE
from kemonoke.adapters.pettingzoo import env as make_env
from tests.support.adapters import (
    PLAIN_DECK,
    cells,
    play,
    polled_twins,
    random_play,
    scripted,
    three_players,
    use_an_invented_set,
)
from tests.support.tsumi import PLAIN_TILES
from tests.support.twins import any_decks, tsumi_twins


def received(monkeypatch, name, moves, agent, **options):
    """All that one agent is given, before each of the moves that are not chance's."""
    chance = [text for actor, text in moves if actor == CHANCE]
    env, found = scripted(monkeypatch, name, chance, **options), []
    for text in (text for actor, text in moves if actor != CHANCE):
        seen = [array.tobytes() for array in env.observe(agent).values()]
        found.append((seen, env.agent_selection, env.infos[agent], env.render()))
        if len(found) < len(moves) - len(chance):  # The chance that follows the last is not listed.
            play(env, text)
    return found


@pytest.mark.parametrize("seed", range(6))
def test_kemono_does_not_change_with_unseen_cards_or_ballots(seed, monkeypatch):
    options, *rounds = polled_twins(Random(seed))
    one, other = (received(monkeypatch, "kemono", each, "player_0", **options) for each in rounds)
    assert one == other != []
    agent = f"player_{next(p for (p, a), (_, b) in zip(*rounds, strict=True) if a != b and p > 0)}"
    one, other = (received(monkeypatch, "kemono", each, agent, **options) for each in rounds)
    assert one != other


@pytest.mark.parametrize("seed", range(4))
def test_tsumi_does_not_change_with_the_opponents_unseen_tiles(seed, monkeypatch):
    def both(agent, **options):
        return [
            received(monkeypatch, "tsumi", steps, agent, decks=game.options["decks"], **options)
            for game, steps in tsumi_twins(Random(seed))
        ]

    one, other = both("player_0")
    assert one == other != []
    for one, other in (both("player_1"), both("player_0", open_lists=True)):
        assert one != other


def test_a_tsumi_position_is_found_under_its_labels(monkeypatch):
    draws = [f"draw {tile}" for tile in ("run3", "walk1", "diag2", "diag2", "walk1", "run1")]
    env = scripted(monkeypatch, "tsumi", draws, set=PLAIN_TILES, decks=[PLAIN_DECK] * 2)
    play(env, "deploy run3 a1", "tuck walk1")
    assert cells(env, "player_0", "task") == {"tuck": 1}
    assert cells(env, "player_0", "task_numbers")["count"] == 1
    play(env, "tuck walk1", "move a1 a2")
    expected = {
        "seat": {"1": 1},
        "mover": {"0": 1},
        "acting": {"a2": 1},
        "owner": {"a2 0": 1},
        "top": {"a2 run3": 1},
        "under": {"a2 walk1": 2},
        "height": {"a2": 3},
        "spent": {"a2 moved": 1},
        "deck_size": {"0": 8, "1": 10},
        "task": {},
    }
    assert {part: cells(env, "player_1", part) for part in expected} == expected
    piles = cells(env, "player_1", "piles")
    assert {cell: n for cell, n in piles.items() if cell[0] == "0"} == {"0 hand run1": 1}
    assert (piles["1 hand diag2"], piles["1 deck diag2"], piles["1 kings king-a"]) == (2, 1, 1)


def test_what_a_kemono_seat_witnessed_is_filed_under_the_skill(monkeypatch):
    env = three_players(monkeypatch, "pick raccoon-rock")
    play(env, "use pit-organ 2", "use snatch 0", "pick citizen-paper")
    play(env, "use night-eyes", "touch middle", "touch right")
    expected = {
        "dealt": {"citizen-scissors": 1, "citizen-paper": 1},
        "hand": {"citizen-scissors": 1, "raccoon-rock": 1},
        "role": {"raccoon": 1},
        "order": {"pit-organ": 1, "snatch": 2, "night-eyes": 3},
        "user": {"pit-organ 0": 1, "snatch 1": 1, "night-eyes 2": 1},
        "targets": {"pit-organ 0 2": 1, "snatch 0 0": 1},
        "told": {"pit-organ 2 sign rock": 1},
        "markers": {"2 rock": 1},
        "lost": {"snatch 0 raccoon-rock": 1, "snatch 1 citizen-paper": 1},
        "gained": {"snatch 1 raccoon-rock": 1, "snatch discards citizen-paper": 1},
        "seen": {"night-eyes middle ?": 1, "night-eyes right ?": 1},
    }
    assert {part: cells(env, "player_1", part) for part in expected} == expected
    assert cells(env, "player_2", "lost") == {"snatch 0 ?": 1, "snatch 1 ?": 1}
    looks = {"night-eyes middle raccoon-paper": 1, "night-eyes right cow-paper": 1}
    assert cells(env, "player_2", "seen") == looks


@pytest.mark.parametrize("seed", range(16))
def test_a_tsumi_observation_follows_from_the_view_alone(seed, monkeypatch):
    rng = Random(seed)
    options = {"turn_limit": 16, "open_lists": seed % 3 == 0}
    if seed % 2:
        use_an_invented_set(monkeypatch, "tsumi", rng)
    else:
        options["decks"] = any_decks(rng)
    env = make_env("tsumi", **options)
    for _ in random_play(env, rng):
        for agent in env.agents:
            assert np.array_equal(env.observe(agent)["observation"], env.encode(env.view(agent)))


def test_a_batch_splits_like_one_observation():
    env = make_env("kemono")
    env.reset(seed=0)
    batch = np.stack([env.observe(agent)["observation"] for agent in env.agents])
    assert np.array_equal(env.split(batch)["seat"], np.eye(5))


def test_the_reference_lists_every_part_in_order():
    page = (Path(__file__).parents[2] / "docs" / "research.md").read_text("utf-8")
    for title, env in (
        ("Tsumi", make_env("tsumi")),
        ("Kemono", make_env("kemono", statements=True)),
    ):
        table = page.partition(f"### {title}'s parts")[2].partition("\n#")[0]
        first_column = " ".join(re.findall(r"^\| (.*?) \|", table, re.M))
        assert re.findall(r"`(\w+)`", first_column) == list(env.axes)
