"""Bots lie by a mixed strategy, believe by the same one, and can learn it again."""

from collections import Counter
from functools import partial
from random import Random

import pytest

import kemonoke
from kemonoke.bots.bot import Effort
from kemonoke.bots.driver import Driver
from kemonoke.games.kemono.bots.inference.worlds import World, chances_of, resampled
from kemonoke.games.kemono.bots.levels import NormalBot
from kemonoke.games.kemono.bots.stories import Setting, hand_stories, hands_dealt, look_stories
from kemonoke.games.kemono.bots.strategy import learned_strategy
from kemonoke.games.kemono.bots.voting_with_others import ballots_among
from tests.support.bots import make_bot
from tests.support.kemono import Round, Talk, always
from tests.support.scripts import SCRIPTS
from tools import fit_strategy

CITIZEN, RACCOON, COW, FENNEC = range(4)
UNTOLD = Setting("calm", (), (), ())


def chances_by_hand(round_, seat, strategy, setting=UNTOLD):
    found, hand = Counter(), round_.state.view(seat).hand
    for _, claimed, chance in hand_stories(round_.game.config, strategy, setting, hand):
        found[claimed] += chance
    return found


def test_no_liar_always_tells_the_same_story():
    strategy = learned_strategy()
    for occasions in (*strategy.hands.values(), *strategy.looks.values()):
        for chances in occasions.values():
            assert sum(chances.values()) == pytest.approx(1, abs=0.01)
            assert 0 < min(chances.values()) <= max(chances.values()) < 1


@pytest.mark.parametrize("seat", [RACCOON, COW, FENNEC])
def test_a_bot_claims_each_role_as_often_as_its_listeners_expect(seat):
    round_, tries = Round().time_out(), 300
    bot, view = make_bot(round_.game, "strong"), round_.state.view(seat)
    said = Counter(bot.act(view, (), [], Random(seed)) for seed in range(tries))
    expected = Counter()
    for hand, chance in chances_by_hand(round_, seat, learned_strategy()).items():
        expected[f"role {round_.game.config.identity_of(hand).role}"] += chance
    assert {claim: said[claim] / tries for claim in expected} == pytest.approx(expected, abs=0.08)


def test_a_confession_is_believed_only_as_far_as_the_strategy_makes_it_true():
    def believed(confessor):
        strategy = always()
        strategy.hands[confessor] = always("raccoon").hands[confessor]
        talk = Talk(Round(), strategy=strategy)
        talk.say(COW, "role raccoon", "cards citizen-scissors raccoon-rock")
        return chances_of(talk.bot.belief(talk.round.state.view(CITIZEN), talk), "raccoon")[COW]

    assert believed("cow") < 0.5 < believed("raccoon")


def test_a_cover_avoids_the_cards_that_others_have_claimed_and_a_scarce_one_seeks_them():
    round_, taken = Round(), Setting("calm", (), (), ("citizen-paper",))

    def with_paper(story, setting):
        chances = chances_by_hand(round_, COW, always(story), setting)
        return sum(chance for hand, chance in chances.items() if "citizen-paper" in hand)

    assert with_paper("citizen", taken) < with_paper("citizen", UNTOLD) / 10
    assert with_paper("scarce", taken) > 0.9


def test_a_framed_hand_is_given_a_raccoon_card():
    round_ = Round().play(RACCOON, "use ultrasound 0").time_out()
    report = Talk(round_, strategy=always(look="frame")).by(RACCOON)[0].split()
    assert report[:2] == ["saw", "0"]
    assert report[2] in round_.state.view(CITIZEN).hand
    assert report[3].startswith("raccoon")


@pytest.mark.parametrize(
    "deck",
    [
        ["citizen-scissors"] * 6 + ["citizen-rock", "cow-rock", "fennec"],
        [
            *("raccoon-rock", "raccoon-rock", "raccoon-paper", "absolute-raccoon"),
            *("cow-rock", "cow-paper", "fennec", "citizen-none", "citizen-scissors"),
        ],
    ],
)
def test_a_story_that_the_deck_cannot_tell_gives_its_chance_to_the_others(deck):
    config, strategy = kemonoke.load("kemono", players=3, deck=deck).config, learned_strategy()
    for size in (1, 2):
        possible = hands_dealt(config.options.deck, size)
        for hand in possible:
            stories = [*hand_stories(config, strategy, UNTOLD, hand)]
            reports = [*look_stories(config, strategy, "cow", "hand", hand)]
            assert sum(chance for *_, chance in stories) == pytest.approx(1)
            assert sum(chance for *_, chance in reports) == pytest.approx(1, abs=0.01)
            assert all(claimed in possible for _, claimed, _ in stories)


@pytest.mark.parametrize(("likelier", "needs_a_vote"), [(1, 2), (2, 1)])
def test_it_casts_the_ballot_that_makes_a_difference_beside_those_announced(likelier, needs_a_vote):
    def world(raccoon):
        return World((), (), tuple("raccoon" if n == raccoon else "citizen" for n in range(4)))

    # One more vote makes a tie, in which both suspects are captured.
    talk = Talk(Round()).say(needs_a_vote, f"suspect {likelier}").say(3, f"suspect {likelier}")
    talk.say(likelier, f"suspect {needs_a_vote}")
    belief, view = {world(likelier): 0.6, world(needs_a_vote): 0.4}, talk.round.state.view(0)
    assert ballots_among(belief, view, talk, Random(0), Effort())[0] == needs_a_vote


def test_two_bots_open_a_round_with_different_proposals():
    talk = Talk(Round())
    [first], [second] = talk.by(CITIZEN), talk.by(RACCOON)
    assert first != second
    assert first.split()[0] == second.split()[0] == "propose"
    assert talk.by(COW) == []


def test_a_claim_that_was_taken_back_has_no_part_in_planning_a_skill():
    def worlds_after(*statements):
        talk = Talk(Round()).say(COW, *statements)
        return talk.bot._worlds_to_plan_in(talk.round.state.view(CITIZEN), talk, Random(0))

    assert worlds_after("role raccoon", "retract") == worlds_after("role citizen", "retract")
    assert worlds_after("role raccoon") != worlds_after("role citizen")


def test_fewer_worlds_keep_each_seats_chances():
    round_ = Round()
    belief = make_bot(round_.game, "strong").belief(round_.state.view(CITIZEN), [])
    few = [resampled(belief, 25, Random(seed)) for seed in range(40)]
    assert all(len(each) <= 25 < len(belief) for each in few)
    average = sum(chances_of(each, "raccoon")[COW] for each in few) / len(few)
    assert average == pytest.approx(chances_of(belief, "raccoon")[COW], abs=0.02)


@pytest.mark.parametrize("name", SCRIPTS)
def test_a_script_takes_no_skill_and_casts_its_ballot(name):
    game = kemonoke.load("kemono", players=3)
    driver = Driver(game, [SCRIPTS[name](game, Effort()), *[NormalBot(game, Effort())] * 2], 0)
    driver.play()
    verbs = [game.action_text(action).split()[0] for seat, action in driver.steps if seat == 0]
    assert "use" not in verbs
    assert verbs[-1] in ("vote", "abstain")


def test_learning_moves_towards_the_story_that_wins():
    def told(story, won):
        return fit_strategy.Telling(("hands", "cow", "calm", story), 1, ("cow", 1), won)

    gains = fit_strategy.Gains()
    gains.add([told("raccoon", True), told("citizen", False)] * 50)
    chances = fit_strategy.improved(fit_strategy.even_strategy(), gains, 0.05).hands["cow"]["calm"]
    assert chances["raccoon"] > 0.2 > chances["citizen"] > 0
    assert sum(chances.values()) == pytest.approx(1, abs=0.01)


def test_self_play_changes_the_strategy():
    [strategy] = fit_strategy.fit(partial(fit_strategy.self_play, 3), batches=1, rounds=10)
    assert strategy.hands != fit_strategy.even_strategy().hands
