from collections import Counter
from random import Random

import pytest

import kemonoke
from kemonoke.bots.bot import Effort
from kemonoke.games.tsumi.bots.search import features
from kemonoke.games.tsumi.bots.search.weights import fitted_net
from kemonoke.games.tsumi.rules.compiled_set import CompiledSet
from kemonoke.games.tsumi.rules.engine.build import COMPILED
from kemonoke.games.tsumi.rules.game import Tsumi
from tests.support import inventions
from tests.support.bots import choice, driven, make_bot
from tests.support.playing import random_game
from tests.support.tsumi import Position

compiled_only = pytest.mark.skipif(not COMPILED, reason="whole games of search need the wheel")


def wins(names, games):
    game, found = kemonoke.load("tsumi"), Counter()
    for seed in range(games):
        lineup = names[:: 1 if seed % 2 else -1]
        found.update(lineup[seat] for seat in driven(game, lineup, seed).play())
    return found[names[0]]


@pytest.mark.parametrize("bot", ["easy", "greedy", "normal", "strong", "rank-1", "master"])
def test_it_strikes_the_last_king(bot):
    position = Position(
        ". \n . walk1 \n . \n . -run3 \n .", enemy={"kings": ["king-a"]}, kings=["king-a"]
    )
    assert choice(position, 0, bot) == "attack b4 b5"


@pytest.mark.parametrize("bot", ["strong", "master"])
def test_it_clears_its_own_way_before_it_goes_for_the_king(bot):
    position = Position(
        """
        .  K      .
        .  walk1  .
        .  run3   .
        .  -run3  .
        .  K      .
        """,
        enemy={"kings": ["king-a", "king-b"]},
        kings=["king-a"],
    )
    steps = []
    while position.state.result() is None and "end" not in steps:
        steps.append(choice(position, 0, bot) if position.actor == 0 else position.legal[0])
        position.play("roll +2" if steps[-1].startswith("roll") else steps[-1])
    assert position.state.result().winners == (0,)


def test_greedy_takes_the_likelier_hit():
    position = Position("-run3 run1 -walk1 \n . \n .")
    assert choice(position, 0, "greedy") == "attack b3 c3"


def test_easy_beats_random():
    assert wins(["easy", "random"], 20) >= 17


@compiled_only
@pytest.mark.parametrize(
    "names",
    [
        ["strong", "greedy"],
        ["normal", "easy"],
        ["greedy", "easy"],
        ["easy", "rank-1"],
        ["rank-9", "rank-5"],
    ],
    ids="-".join,
)
def test_the_stronger_bot_wins_most_games(names):
    assert wins(names, 120) >= 78


def test_the_rush_deck_wins_by_the_king_and_the_brawl_deck_by_faints():
    ways = Counter()
    for seed in range(60):
        decks = ["king-rush", "heavy-brawl"][:: 1 if seed % 2 else -1]
        driver = driven(kemonoke.load("tsumi", decks=decks), ["greedy", "greedy"], seed)
        for side in driver.play():
            by_faints = driver.state.view(None).sides[1 - side].kings_left
            ways[decks[side], "faints" if by_faints else "king"] += 1
    assert ways["king-rush", "king"] > ways["king-rush", "faints"]
    assert ways["heavy-brawl", "faints"] > ways["heavy-brawl", "king"]


@pytest.mark.parametrize("seed", range(8))
def test_every_feature_stays_within_its_trait(seed, monkeypatch):
    game, found = Tsumi(CompiledSet(inventions.tile_set(Random(seed))), {"turn_limit": 30}), set()
    described = features.Features()
    if not COMPILED:
        monkeypatch.setattr(described, "_add", lambda _, value: found.add(value))
    for state, _, _ in random_game(game, Random(seed)):
        described.describe(state.position)
        found.update(described.as_list())
    assert found
    assert found <= set(range(features.FEATURE_COUNT if COMPILED else features.TRAIT_VALUES))
    assert features.FEATURE_COUNT == 2 * features.TRAITS * features.TRAIT_VALUES


def test_the_net_sees_nothing_that_is_face_down():
    game = kemonoke.load("tsumi")
    driver = driven(game, ["easy", "easy"], 0)
    while len(driver.steps) < 30:
        driver.step()
    view = driver.state.view(None)
    worlds = [driver.state, *(game.sample(view, Random(seed)) for seed in range(5))]
    assert len({fitted_net().chances(state.position) for state in worlds}) == 1


def steps_of_a_game(rank, seed):
    """What the rank did as the first player, as (its view, the step's words)."""
    game, found = kemonoke.load("tsumi", turn_limit=12), []
    driver = driven(game, [rank, "easy"], seed)
    while driver.state.result() is None:
        view = driver.state.view(0)
        driver.step()
        if driver.steps[-1][0] == 0:
            found.append((view, game.action_text(driver.steps[-1][1]).split()))
    return found


@pytest.mark.parametrize(("rank", "most"), [("rank-2", 1), ("rank-6", 2)])
def test_a_low_rank_fields_few_yokai_and_uses_no_ability(rank, most):
    steps = steps_of_a_game(rank, 0)
    assert max(sum(stack.side == 0 for stack in view.board) for view, _ in steps) == most
    assert not {step[0] for _, step in steps} & {"promote", "skill", "special"}


def test_the_first_rank_does_not_know_that_it_may_move_and_attack():
    for rank, then in (("rank-1", "end"), ("rank-2", "attack b4 b5")):
        position = Position(". \n . \n . walk1 \n . \n .").play("move b3 b4")
        assert choice(position, 0, rank) == then


def test_a_rank_plays_the_same_whatever_effort_it_is_given():
    game = kemonoke.load("tsumi", turn_limit=4)
    drivers = [driven(game, ["rank-10"] * 2, 0, each) for each in (Effort(1), Effort(seconds=9))]
    assert len({(driver.play(), *driver.steps) for driver in drivers}) == 1


def test_master_answers_when_its_deadline_has_passed():
    position = Position("-run3 run1 -walk1 \n . \n .")
    bot = make_bot(position.game, "master", Effort(seconds=9, deadline=0))
    legal = position.state.legal_actions(0)
    assert bot.act(position.state.view(0), legal, (), Random(0)) in legal
