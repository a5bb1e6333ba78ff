from collections import Counter
from random import Random

import pytest

import kemonoke
from kemonoke.core.entries import Step
from kemonoke.core.match import Match
from kemonoke.games.tsumi.bots.review import review_of
from kemonoke.games.tsumi.bots.search import features
from kemonoke.games.tsumi.bots.search.weights import fitted_net
from kemonoke.games.tsumi.rules.compiled_set import CompiledSet
from kemonoke.games.tsumi.rules.engine.build import COMPILED
from kemonoke.games.tsumi.rules.game import Tsumi
from tests.support import inventions
from tests.support.bots import choice, driven
from tests.support.playing import random_game
from tests.support.tsumi import Position

compiled_only = pytest.mark.skipif(not COMPILED, reason="whole games of search need the wheel")


def wins(names, games):
    game, found = kemonoke.load("tsumi"), Counter()
    for seed in range(games):
        lineup = names[:: 1 if seed % 2 else -1]
        found.update(lineup[seat] for seat in driven(game, lineup, seed).play())
    return found[names[0]]


@pytest.mark.parametrize("bot", ["easy", "greedy", "normal", "strong"])
def test_it_strikes_the_last_king(bot):
    position = Position(
        ". \n . walk1 \n . \n . -run3 \n .", enemy={"kings": ["king-a"]}, kings=["king-a"]
    )
    assert choice(position, 0, bot) == "attack b4 b5"


def test_strong_clears_its_own_way_before_it_goes_for_the_king():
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
        steps.append(choice(position, 0, "strong") if position.actor == 0 else position.legal[0])
        position.play("roll +2" if steps[-1].startswith("roll") else steps[-1])
    assert position.state.result().winners == (0,)


def test_greedy_takes_the_likelier_hit():
    position = Position("-run3 run1 -walk1 \n . \n .")
    assert choice(position, 0, "greedy") == "attack b3 c3"


def test_easy_beats_random():
    assert wins(["easy", "random"], 20) >= 17


@compiled_only
@pytest.mark.parametrize(
    "names", [["strong", "greedy"], ["normal", "easy"], ["greedy", "easy"]], ids="-".join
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


def reviewed(position, *steps):
    position.game.new_state = position.state.clone
    match = Match(position.game)
    for step in steps:
        actor = next(iter(match.state.actors()), kemonoke.CHANCE)
        match.apply(Step(0, actor, step))
    return review_of(match)


def both_at_the_last_king():
    drawing = ". \n . run3 \n . \n . -run3 \n ."
    return Position(drawing, enemy={"kings": ["king-a"]}, kings=["king-a"])


def test_a_review_names_a_missed_win_and_the_better_step():
    review = reviewed(both_at_the_last_king(), "end", "attack b2 b1", "roll +2", "flip king-a")
    [mistake] = review.mistakes
    assert (mistake.frame, mistake.seat) == (0, 0)
    # Attacking the king from either of its sides is as good as doing so from in front.
    assert mistake.better in ("attack b4 b5", "move b4 a5", "move b4 c5")
    assert mistake.cost > 0.5
    assert len(review.chances) == 3
    assert review.chances[0] > 0.8 > 0.2 > review.chances[1] > review.chances[2] == 0


def test_a_review_puts_a_slack_roll_down_to_the_dice():
    steps = ("attack b4 b5", "roll slack", "end", "attack b2 b1", "roll +2", "flip king-a")
    review = reviewed(both_at_the_last_king(), *steps)
    assert review.dice < -0.7
    assert review.tiles == 0
    assert review.chances[0] + review.dice + review.play == pytest.approx(0, abs=0.002)
    assert "attack b4 b5" not in [mistake.played for mistake in review.mistakes]
