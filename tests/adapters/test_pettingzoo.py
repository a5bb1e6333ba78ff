import copy
import pickle
from functools import partial
from importlib.metadata import version
from random import Random

import numpy as np
import pytest
from pettingzoo.test import api_test, render_test, seed_test

import kemonoke
from kemonoke import IllegalAction, KemonokeError
from kemonoke.adapters.pettingzoo import env as make_env
from tests.support.adapters import PLAIN_DECK, legal, play, random_play, use_an_invented_set
from tests.support.tsumi import PLAIN_TILES

# As in PettingZoo's own board games, nobody has a legal action once the game is over.
IGNORED = ["Action mask numpy array is all zeros"]
if version("pettingzoo").startswith("1.25."):  # It allows a dict only to its own environments.
    IGNORED += ["Observation space for each agent probably", "Observation is not a NumPy array"]
pytestmark = pytest.mark.filterwarnings("error", *(f"ignore:{warning}" for warning in IGNORED))

SETUPS = [
    ("tsumi", {}),
    ("tsumi", {"turn_limit": 3, "open_lists": True, "handicaps": [2, 0]}),
    ("tsumi", {"set": PLAIN_TILES, "decks": [PLAIN_DECK] * 2}),
    *(("kemono", {"players": players}) for players in range(3, 8)),
    ("kemono", {"players": 3, "statements": True}),
    ("kemono", {"players": 7, "statements": True, "timed": False, "share_skills": True}),
    ("kemono", {"skill_seconds": 0, "talk_seconds": 0}),
]


@pytest.mark.parametrize(("name", "options"), SETUPS)
def test_it_passes_pettingzoos_own_tests(name, options):
    env = make_env(name, **options)
    for number, agent in enumerate(env.possible_agents):
        env.action_space(agent).seed(number)
    api_test(env)
    seed_test(partial(make_env, name, **options))


@pytest.mark.parametrize("name", ["tsumi", "kemono"])
def test_it_renders_as_text(name, capsys):
    render_test(partial(make_env, name))
    env = make_env(name, render_mode="ansi")
    env.reset(seed=0)
    capsys.readouterr()
    make_env(name, render_mode="human").reset(seed=0)
    assert capsys.readouterr().out.strip() == env.render() != ""


@pytest.mark.parametrize("seed", range(8))
@pytest.mark.parametrize(("name", "options"), [("tsumi", {"turn_limit": 8}), ("kemono", {})])
def test_any_set_has_observations_of_one_shape_and_a_picture(name, options, seed, monkeypatch):
    use_an_invented_set(monkeypatch, name, rng := Random(seed))
    env = make_env(name, render_mode="ansi", **options)
    for _ in random_play(env, rng):
        assert env.render()
        for agent in env.agents:
            assert env.observation_space(agent).contains(env.observe(agent))


def test_the_mask_is_the_engines_legal_actions_and_only_for_the_agent_to_act():
    env, game = make_env("tsumi", turn_limit=12), kemonoke.load("tsumi", turn_limit=12)
    for _ in random_play(env, rng := Random(0)):
        for seat, agent in enumerate(env.agents):
            world = game.sample(env.view(agent), rng)
            mask = env.observe(agent)["action_mask"]
            assert np.flatnonzero(mask).tolist() == world.legal_actions(seat)


def test_the_turn_limit_truncates_with_no_reward():
    env = make_env("tsumi", turn_limit=2)
    env.reset(seed=0)
    play(env, "end", "end")
    assert env.truncations == {"player_0": True, "player_1": True}
    assert not any(env.terminations.values())
    assert env.rewards == {"player_0": 0, "player_1": 0}


def test_a_win_terminates_and_pays_the_winner():
    env, winners = make_env("tsumi", set=PLAIN_TILES, decks=[PLAIN_DECK] * 2), set()
    for seed in range(6):
        list(random_play(env, Random(seed)))
        winner = ("first", "second").index(env.view("player_0").outcome)
        assert env.rewards == {f"player_{winner}": 1, f"player_{1 - winner}": -1}
        assert all(env.terminations.values())
        assert not any(env.truncations.values())
        winners.add(winner)
    assert winners == {0, 1}


@pytest.mark.parametrize("name", ["tsumi", "kemono"])
def test_seeds_differ_and_a_copy_or_a_pickle_plays_on_alike(name):
    env, openings = make_env(name), set()
    for seed in range(5):
        env.reset(seed=seed)
        openings.add(env.observe("player_0")["observation"].tobytes())
    assert len(openings) > 2
    play(env, legal(env)[0])
    ends = []
    for twin in (copy.deepcopy(env), pickle.loads(pickle.dumps(env)), env):
        rng = Random(0)
        while choices := legal(twin):
            play(twin, rng.choice(choices))
        ends.append(twin.view("player_0"))
    assert ends[0] == ends[1] == ends[2]


@pytest.mark.parametrize(("name", "options"), [("tsumi", {}), ("kemono", {"statements": True})])
def test_an_action_outside_the_mask_is_refused_and_changes_nothing(name, options):
    env, rng = make_env(name, **options), Random(0)
    for _, _ in zip(random_play(env, rng), range(70), strict=False):
        before, agent = env.last()[0], env.agent_selection
        if not before["action_mask"].any():
            break
        masked = np.flatnonzero(before["action_mask"] == 0).tolist()
        for action in (*rng.sample(masked, 10), None, "end", 1.0, -1, len(before["action_mask"])):
            with pytest.raises(IllegalAction):
                env.step(action)
        assert env.agent_selection == agent
        assert np.array_equal(env.last()[0]["observation"], before["observation"])


def begun(name="tsumi", **options):
    env = make_env(name, **options)
    env.reset(seed=0)
    return env


def step_too_far():
    env = begun(turn_limit=1)
    for action in (env.parse_action("end"), None, None, None):
        env.step(action)


@pytest.mark.parametrize(
    ("mistake", "cause"),
    [
        (lambda: make_env("chess"), '"chess" is no game'),
        (lambda: make_env("kemono", players=2), "from 3 to 7"),
        (lambda: make_env("kemono", statements="yes"), "not true or false"),
        (lambda: make_env("tsumi", statements=True), '"statements" is no option'),
        (lambda: make_env("tsumi", render_mode="rgb_array"), "is not ansi or human"),
        (lambda: make_env("tsumi").step(0), r"call reset\(\) first"),
        (lambda: make_env("tsumi").last(), r"call reset\(\) first"),
        (lambda: make_env("tsumi").agent_iter(), r"call reset\(\) first"),
        (lambda: make_env("tsumi").reset(seed="x"), "not a whole number"),
        (lambda: begun().observe("player_2"), "use player_0 or player_1"),
        (lambda: begun().split(np.zeros(3)), "an observation is an array of"),
        (lambda: begun().encode(begun("kemono").view("player_0")), "takes a view of tsumi"),
        (lambda: begun("kemono").encode(begun("kemono", players=7).view("player_0")), "another"),
        (lambda: begun("kemono").encode(begun("kemono", players=3).view("player_0")), "another"),
        (step_too_far, "the game is over"),
    ],
)
def test_a_mistake_is_refused_with_its_cause(mistake, cause):
    with pytest.raises(KemonokeError, match=cause):
        mistake()
