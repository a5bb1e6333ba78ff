"""Kemono, asked seat by seat."""

from collections import Counter

import pytest

from kemonoke import IllegalAction
from kemonoke.adapters.pettingzoo import env as make_env
from kemonoke.games.kemono.research.polling import MAX_STATEMENTS
from tests.support.adapters import cells, legal, play, three_players


def phase(env):
    return env.view("player_0").phase


def asked(env, *texts):
    """The seat that makes each move."""
    seats = []
    for text in texts:
        seats.append(env.possible_agents.index(env.agent_selection))
        play(env, text)
    return seats


def test_any_seat_may_be_asked_first():
    env, leaders = make_env("kemono", players=3), Counter()
    for seed in range(150):
        env.reset(seed=seed)
        leaders[env.agent_selection] += 1
    assert min(leaders[agent] for agent in env.agents) > 30


def test_seats_are_asked_in_order_and_a_pick_costs_no_turn(monkeypatch):
    env = three_players(monkeypatch, lead=1)
    swap = ("use groom 0", "pick citizen-paper", "pick raccoon-rock")
    assert asked(env, *swap, "wait", "move on", "wait") == [1, 1, 0, 2, 0, 1]


def test_time_runs_out_only_when_all_have_waited_in_a_row(monkeypatch):
    env = three_players(monkeypatch)
    play(env, "wait", "wait", "use pit-organ 0", "wait", "wait")
    assert phase(env) == "skills"
    assert cells(env, "player_2", "waited") == {"0": 1, "1": 1}
    play(env, "wait")
    assert phase(env) == "talk"


def test_with_no_timer_someone_must_act_once_all_have_waited(monkeypatch):
    env = three_players(monkeypatch, timed=False)
    play(env, "wait", "wait", "wait")
    assert (phase(env), env.agent_selection) == ("skills", "player_0")
    assert "wait" not in legal(env)
    with pytest.raises(IllegalAction, match="no timer runs"):
        play(env, "wait")


def test_a_pick_that_is_waited_out_is_left_to_chance(monkeypatch):
    env = three_players(monkeypatch, "touch right")
    play(env, "use burrow", "wait")
    assert "cow-paper" in env.view("player_0").hand


def test_each_seat_casts_one_sealed_ballot_and_is_paid_for_itself(monkeypatch):
    env = three_players(monkeypatch, talk_seconds=0)
    play(env, "move on", "move on", "move on", "vote 2")
    assert cells(env, "player_0", "ballot") == {"vote 2": 1}
    assert cells(env, "player_1", "ballot") == {}
    assert cells(env, "player_1", "players")["0 voted"] == 1
    assert asked(env, "wait", "abstain", "vote 2") == [1, 2, 1]
    # The raccoon gets away, and the cow wins beside it.
    assert env.rewards == {"player_0": 1, "player_1": -1, "player_2": 1}
    assert all(env.terminations.values())


def test_statements_are_actions_only_if_asked_for(monkeypatch):
    assert not [text for text in legal(three_players(monkeypatch)) if text.startswith("say")]
    env = three_players(monkeypatch, statements=True)
    assert {"say role cow", "say saw left cow-rock", "say abstain"} < set(legal(env))
    with pytest.raises(IllegalAction, match="not in the deck"):
        play(env, "say cards fennec")


def test_everyone_hears_a_statement_and_a_later_claim_replaces_an_earlier(monkeypatch):
    env = three_players(monkeypatch, statements=True)
    play(env, "say role citizen", "say saw 0 raccoon-rock", "say suspect 0")
    play(env, "say role cow", "say cards citizen-scissors citizen-scissors", "say abstain")
    for agent in env.agents:
        assert cells(env, agent, "said_role") == {"0 cow": 1}
        assert cells(env, agent, "said_saw") == {"1 0 raccoon-rock": 1}
        assert cells(env, agent, "said_cards") == {"1 citizen-scissors": 2}
        assert cells(env, agent, "said_about") == {"2 suspect 0": 1}
        assert cells(env, agent, "said_abstain") == {"2": 1}
    assert 'seat 0: "I am a cow"' in env.render()


def test_a_seat_that_has_moved_on_may_still_talk_but_not_for_ever(monkeypatch):
    env = three_players(monkeypatch, statements=True, skills=[], talk_seconds=0)
    play(env, "move on", "wait", "wait")
    assert asked(env, *["say trust 1", "wait", "wait"] * MAX_STATEMENTS)[::3] == [0] * 8
    assert phase(env) == "vote"


def test_nobody_talks_during_a_pick_or_the_vote(monkeypatch):
    env = three_players(monkeypatch, statements=True, talk_seconds=0)
    play(env, "use night-eyes")
    assert legal(env) == ["touch left", "touch middle", "touch right", "wait"]
    play(env, "touch left", "touch right", "move on", "move on", "move on")
    assert legal(env) == ["abstain", "vote 0", "vote 2", "wait"]
    with pytest.raises(IllegalAction, match="none during a pick or the vote"):
        play(env, "say trust 0")
