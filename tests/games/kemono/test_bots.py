import re

import pytest

import kemonoke
from kemonoke.core import entries
from kemonoke.core.entries import Step
from kemonoke.core.match import Match
from kemonoke.core.slices import without_pause
from kemonoke.games.kemono.bots.beliefs_and_lies import minds_in
from kemonoke.games.kemono.bots.inference.belief import believe
from kemonoke.games.kemono.bots.inference.by_trust import Trust
from kemonoke.games.kemono.bots.inference.evidence import latest_opinions
from kemonoke.games.kemono.rules.statements import standing, verb_of
from tests.support.bots import choice, driven, make_bot
from tests.support.kemono import Round, Talk, always

CITIZEN, RACCOON, COW, FENNEC = range(4)
PEACE = (
    ("citizen-rock", "citizen-scissors"),
    ("citizen-scissors", "citizen-scissors"),
    ("citizen-paper", "citizen-scissors"),
    ("raccoon-rock", "raccoon-paper", "cow-rock"),
)


def topics(statements):
    return [statement.split()[0] for statement in statements]


def test_it_claims_once_when_others_do_and_answers_whenever_it_is_asked():
    talk, truth = Talk(Round()), ["role citizen", "cards citizen-rock citizen-scissors"]
    assert topics(talk.by(CITIZEN)) == ["propose"]
    assert talk.say(COW, "role cow").by(CITIZEN) == truth
    assert talk.say(RACCOON, "role citizen").by(CITIZEN) == []
    assert talk.say(COW, "ask 0").by(CITIZEN) == truth


def test_it_denies_an_accusation_and_names_someone_else():
    denial, retort, *_ = Talk(Round(), strategy=always()).say(CITIZEN, "suspect 1").by(RACCOON)
    assert denial == "role citizen"
    assert retort in ("suspect 0", "suspect 2", "suspect 3", "abstain")


def test_a_citizen_reports_asks_and_names_its_suspect():
    talk = Talk(Round().play(CITIZEN, "use ultrasound 1").time_out())
    said = talk.by(CITIZEN)
    assert (said[0], said[-3:-1]) == ("saw 1 citizen-rock raccoon-paper", ["ask 1", "suspect 1"])


def test_a_fennec_hides_the_raccoon_that_it_saw():
    talk = Talk(Round().play(FENNEC, "use ultrasound 1").time_out(), strategy=always(look="hide"))
    said = talk.by(FENNEC)
    assert re.fullmatch(r"saw 1 citizen-\w+ citizen-\w+", said[0])
    assert "citizen-rock" in said[0]
    assert said[1] == "role citizen"
    assert "suspect 1" not in said


@pytest.mark.parametrize("seed", range(4))
def test_a_raccoons_story_fits_its_marker_and_stays_the_same(seed):
    round_ = Round().play(CITIZEN, "use pit-organ 1").time_out()
    talk = Talk(round_, seed=seed, strategy=always())
    story = talk.by(RACCOON)[:2]
    assert story[0] == "role citizen"
    assert "citizen-paper" in story[1]
    believed = believe(round_.game, round_.state.view(None), talk, Trust(0, 0), 500)
    assert {world.roles[RACCOON] for world in believed} == {"citizen"}
    assert talk.say(COW, "ask 1").by(RACCOON)[:2] == story


@pytest.mark.parametrize("claimed", ["citizen", "raccoon"])
def test_a_fennec_can_keep_its_confession_for_when_a_raccoon_has_been_named(claimed):
    talk = Talk(Round().time_out(), strategy=always(when_named="raccoon"))
    talk.say(CITIZEN, "role citizen").say(RACCOON, f"role {claimed}")
    assert talk.by(FENNEC)[0] == f"role {claimed}"


def test_a_cow_fishes_for_a_vote():
    said = [Talk(Round().time_out(), seed=seed).by(COW) for seed in range(16)]
    assert {each[0] for each in said} >= {"role raccoon", "role citizen"}
    assert all("suspect" in topics(each) and "abstain" not in each for each in said)


def test_when_and_on_what_it_speaks_does_not_depend_on_its_role():
    def schedule(seat):
        talk = Talk(Round().play(seat, "use night-eyes", "touch left", "touch right").time_out())
        return topics(talk.by(seat))[:5]

    assert [schedule(seat) for seat in range(4)] == [["saw", "saw", "role", "cards", "ask"]] * 4


@pytest.mark.parametrize("bot", ["easy", "normal", "strong", "honest"])
def test_bots_that_believe_in_peace_agree_to_abstain(bot):
    round_ = Round(deal=PEACE).play(0, "use night-eyes", "touch left", "touch middle").time_out()
    talk = Talk(round_, bot)
    for seat in (0, 1, 2, 0, 1):
        talk.by(seat)
    assert latest_opinions(standing(talk)) == dict.fromkeys(range(3), ("abstain", None))
    round_.time_out()
    assert [choice(round_, seat, bot, talk) for seat in range(3)] == ["abstain"] * 3


@pytest.mark.parametrize("bot", ["easy", "strong", "honest"])
def test_what_it_hears_sways_its_ballot(bot):
    round_ = Round().play(FENNEC, "use scent 2").chance("pick cow-rock").time_out()
    talk = Talk(round_).say(FENNEC, "role citizen", "saw 2 raccoon-rock", "suspect 2")
    assert choice(round_.time_out(), CITIZEN, bot, talk) == "vote 2"


def test_strong_takes_the_raccoon_that_it_saw_where_peace_cannot_be_won():
    deal = (*PEACE[:3], ("citizen-none", "cow-paper"), PEACE[3])
    round_ = Round(deal=deal).play(0, "use night-eyes", "touch left", "touch middle")
    assert choice(round_, 0, "strong") == "use burrow"
    round_.play(0, "use burrow")
    round_.play(0, choice(round_, 0, "strong"))
    round_.play(0, choice(round_, 0, "strong"))
    assert round_.state.identity(0).role == "raccoon"


def test_strong_leaves_that_raccoon_alone_when_the_others_talk():
    deal = (*PEACE[:3], ("citizen-none", "cow-paper"), PEACE[3])
    round_ = Round(deal=deal).play(0, "use night-eyes", "touch left", "touch middle")
    assert choice(round_, 0, "strong", Talk(round_).say(1, "ask 2")) != "use burrow"


def minds_of(names, seed):
    game = kemonoke.load("kemono", players=len(names))
    driver, match = driven(game, names, seed), Match(game)
    driver.play()
    for made, (actor, action) in enumerate(driver.steps):
        for said in (said for said in driver.talk if said.after_steps == made):
            match.apply(entries.Say(0, said.seat, said.statement))
        match.apply(Step(0, actor, game.action_text(action)))
    assert match.said == driver.talk
    bots = {seat: make_bot(game, name) for seat, name in enumerate(names)}
    return match.state.verdict, match.said, without_pause(minds_in(match, bots))


@pytest.mark.parametrize("seed", range(4))
def test_afterwards_the_lies_are_those_of_the_bluffers_who_were_no_citizens(seed):
    verdict, talk, minds = minds_of(["honest", "normal", "normal", "normal", "random"], seed)
    assert [mind.seat for mind in minds] == [0, 1, 2, 3]
    assert minds[0].lies == []
    for mind in minds:
        role = verdict.roles[mind.seat]
        assert mind.raccoon[mind.seat] == (role == "raccoon")
        *_, claim = (s.statement for s in talk if s.seat == mind.seat and verb_of(s) == "role")
        if claim != f"role {role}":
            assert role != "citizen"
            assert (claim, f"role {role}") in [(lie.statement, lie.truth) for lie in mind.lies]
