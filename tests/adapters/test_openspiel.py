import pickle
from random import Random

import numpy as np
import pyspiel
import pytest
from open_spiel.python import observation, rl_environment
from open_spiel.python.algorithms import evaluate_bots, generate_playthrough, ismcts, mcts

import kemonoke
from kemonoke import KemonokeError
from tests.support.adapters import (
    PLAIN_DECK,
    polled_twins,
    random_states,
    spiel,
    use_an_invented_set,
)
from tests.support.tsumi import PLAIN_TILES

PLAIN_LIST = " ".join(tile for tile, copies in PLAIN_DECK.items() for _ in range(copies))
PLAIN = {"set": str(PLAIN_TILES), "decks": f"{PLAIN_LIST};{PLAIN_LIST}"}


@pytest.mark.parametrize(
    ("name", "parameters"),
    [
        ("tsumi", {"turn_limit": 24}),
        ("tsumi", {**PLAIN, "handicaps": "2 2"}),
        *(("kemono", {"players": players}) for players in range(3, 8)),
        ("kemono", {"players": 3, "statements": True, "timed": False}),
    ],
)
def test_it_passes_openspiels_own_test(name, parameters):
    game = spiel(name, **parameters)
    pyspiel.random_sim_test(game, num_sims=2, serialize=True, verbose=False)
    assert game.num_players() == parameters.get("players", 2)


def test_the_games_say_what_they_are():
    tsumi, kemono = spiel("tsumi").get_type(), spiel("kemono").get_type()
    kinds = pyspiel.GameType
    assert (tsumi.utility, kemono.utility) == (kinds.Utility.ZERO_SUM, kinds.Utility.GENERAL_SUM)
    assert tsumi.chance_mode == kemono.chance_mode == kinds.ChanceMode.EXPLICIT_STOCHASTIC
    assert spiel("tsumi").adapter.game.options["open_lists"]


def test_a_game_string_carries_lists():
    game = pyspiel.load_game("kemonoke_kemono(players=3,skills=scent burrow,timed=False)")
    options = pyspiel.load_game(str(game)).adapter.game.options
    assert (options["skills"], options["timed"]) == (("scent", "burrow"), False)
    ready = kemonoke.load("tsumi").options["decks"]
    assert (
        spiel("tsumi", decks="heavy-brawl;king-rush").adapter.game.options["decks"] == ready[::-1]
    )


def test_chance_has_the_engines_odds():
    state = spiel("kemono", players=3).new_initial_state()
    odds = {state.action_to_string(outcome): p for outcome, p in state.chance_outcomes()}
    assert odds == {"lead 0": 1 / 3, "lead 1": 1 / 3, "lead 2": 1 / 3}
    state.apply_action(state.legal_actions()[0])
    odds = {state.action_to_string(outcome): p for outcome, p in state.chance_outcomes()}
    assert (odds["deal citizen-scissors"], odds["deal cow-rock"]) == (3 / 9, 1 / 9)


def known(state, player):
    legal = state.legal_actions(player) if state.current_player() == player else None
    strings = state.information_state_string(player), state.observation_string(player)
    return (*strings, state.observation_tensor(player), state.current_player(), legal)


@pytest.mark.parametrize("seed", range(4))
def test_nothing_a_player_is_given_changes_with_unseen_cards_or_ballots(seed):
    options, moves, twin_moves = polled_twins(Random(seed))
    game = spiel("kemono", **options | {"skills": " ".join(options["skills"])})
    public = pyspiel.IIGObservationType(
        perfect_recall=True, public_info=True, private_info=pyspiel.PrivateInfoType.NONE
    )
    spectator = observation.make_observation(game, public)
    state, twin = game.new_initial_state(), game.new_initial_state()
    for (_, text), (_, twin_text) in zip(moves, twin_moves, strict=True):
        state.apply_action(state.string_to_action(text))
        twin.apply_action(twin.string_to_action(twin_text))
        assert known(state, 0) == known(twin, 0)
        assert spectator.string_from(state, 1) == spectator.string_from(twin, 1)
    assert any(known(state, seat) != known(twin, seat) for seat in range(1, game.num_players()))


@pytest.mark.parametrize(
    ("name", "parameters", "games"),
    [("kemono", {"players": 3}, 60), ("tsumi", {"turn_limit": 3}, 20)],
)
def test_an_information_state_recalls_every_earlier_one_and_what_was_done(name, parameters, games):
    game, pasts = spiel(name, **parameters), {}
    for seed in range(games):
        past = [() for _ in range(game.num_players())]
        # The first six moves are the same in all, so that information states recur.
        for state in random_states(game, rng := Random(0)):
            if state.move_number() == 6:
                rng.seed(seed)
            for player in range(game.num_players()):
                if state.history() and state.full_history()[-1].player == player:
                    past[player] += (state.history()[-1],)
                now = state.information_state_string(player)
                assert pasts.setdefault(now, past[player]) == past[player]
                past[player] += (hash(now),)


@pytest.mark.parametrize("seed", range(8))
def test_a_resampled_state_is_a_whole_other_round_that_looks_the_same(seed, monkeypatch):
    rng, changed = Random(seed), 0
    if seed % 2:
        use_an_invented_set(monkeypatch, "kemono", rng)
    game = spiel("kemono", players=3 + seed % 5, statements=seed == 0)
    for state in random_states(game, rng):
        player = rng.randrange(game.num_players())
        world = state.resample_from_infostate(player, rng.random)
        assert known(world, player) == known(state, player)
        assert len(world.history()) == len(state.history())
        changed += world.history() != state.history()
    assert changed > len(state.history()) / 2
    assert world.returns() == state.returns()


def test_an_observer_may_have_only_what_is_public_or_only_what_is_private():
    game = spiel("kemono", players=3)
    state = next(each for each in random_states(game, Random(0)) if not each.is_chance_node())

    def seen(*, public, private, recall=False):
        whose = pyspiel.PrivateInfoType.SINGLE_PLAYER if private else pyspiel.PrivateInfoType.NONE
        kind = pyspiel.IIGObservationType(
            perfect_recall=recall, public_info=public, private_info=whose
        )
        lines = observation.make_observation(game, kind).string_from(state, 1).splitlines()
        return {line.split()[0] for line in lines}

    assert seen(public=False, private=True) == {"seat", "dealt", "hand", "role", "sign"}
    assert seen(public=False, private=True, recall=True) == {"seat", "dealt"}
    assert seen(public=True, private=False) == {"phase", "deck", "players", "centre", "laid_out"}


def test_resampling_does_not_lean_on_the_true_cards():
    options, *rounds = polled_twins(Random(1))
    game, worlds = spiel("kemono", **options | {"skills": " ".join(options["skills"])}), []
    for moves in rounds:
        state = game.new_initial_state()
        for _, text in moves:
            state.apply_action(state.string_to_action(text))
        worlds.append(state.resample_from_infostate(0, lambda: 0.5).history())
    assert worlds[0] == worlds[1]


@pytest.mark.parametrize("name", ["tsumi", "kemono"])
def test_a_state_is_the_same_after_serialising_or_pickling(name):
    game = spiel(name)
    for state in random_states(game, Random(0)):
        if state.move_number() == 25:
            break
    text = pyspiel.serialize_game_and_state(game, state)
    for twin in (pyspiel.deserialize_game_and_state(text)[1], pickle.loads(pickle.dumps(state))):
        assert (twin.history(), str(twin), known(twin, 0)) == (
            state.history(),
            str(state),
            known(state, 0),
        )
        assert twin.child(twin.legal_actions()[0]).move_number() == 26
        assert known(twin.resample_from_infostate(0, lambda: 0.5), 0) == known(state, 0)


def test_a_pickled_game_keeps_its_parameters_and_plays():
    game = pickle.loads(pickle.dumps(spiel("kemono", players=4)))
    *_, end = random_states(game, Random(0))
    assert len(end.returns()) == 4


@pytest.mark.parametrize("game", ["kemonoke_kemono(players=3)", "kemonoke_tsumi(turn_limit=2)"])
def test_openspiels_playthrough_tool_writes_a_whole_game(game):
    assert "IsTerminal() = True" in generate_playthrough.playthrough(game, None, seed=1)


def test_openspiels_mcts_bot_plays_tsumi():
    game, rng = spiel("tsumi", **PLAIN, handicaps="2 2", turn_limit=8), np.random.RandomState(0)
    bot = mcts.MCTSBot(game, 2, 20, mcts.RandomRolloutEvaluator(1, rng), random_state=rng)
    state = game.new_initial_state()
    returns = evaluate_bots.evaluate_bots(state, [bot, bot], rng)
    assert state.is_terminal()
    assert returns == state.returns()


def test_openspiels_ismcts_bot_plays_kemono():
    game, rng = spiel("kemono", players=3), np.random.RandomState(0)
    bot = ismcts.ISMCTSBot(game, mcts.RandomRolloutEvaluator(1, rng), 2, 12, random_state=rng)
    sampler = pyspiel.UniformProbabilitySampler(0, 0.0, 1.0)
    bot.set_resampler(lambda state, player: state.resample_from_infostate(player, sampler))
    state = game.new_initial_state()
    while not state.is_terminal():
        chance = state.is_chance_node()
        state.apply_action(rng.choice(state.legal_actions()) if chance else bot.step(state))
    assert set(state.returns()) <= {1, -1}


@pytest.mark.parametrize("name", ["tsumi", "kemono"])
def test_openspiels_learning_environment_takes_the_tensors(name):
    env = rl_environment.Environment(spiel(name))
    env.seed(0)
    step, size = env.reset(), env.observation_spec()["info_state"]
    while not step.last():
        player = step.observations["current_player"]
        assert (len(step.observations["info_state"][player]),) == size
        step = env.step([step.observations["legal_actions"][player][0]])


@pytest.mark.parametrize(
    ("name", "parameters", "cause"),
    [
        ("kemono", {"players": 9}, "from 3 to 7"),
        ("kemono", {"skills": "scent,burrow"}, "separate ids with spaces"),
        ("tsumi", {"open_lists": False}, "always true here"),
        ("tsumi", {"decks": "king-rush"}, "a list of two decks"),
        ("tsumi", {"handicaps": "one two"}, "is not two numbers"),
    ],
)
def test_a_bad_parameter_is_refused_with_its_cause(name, parameters, cause):
    with pytest.raises(KemonokeError, match=cause):
        spiel(name, **parameters)
