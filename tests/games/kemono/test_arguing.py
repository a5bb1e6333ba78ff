"""Bots give reasons, challenge what cannot be true, and do not go over settled ground."""

import pytest

import kemonoke
from kemonoke.games.kemono.bots.inference.worlds import chances_of
from tests.support.bots import driven, make_bot
from tests.support.kemono import Round, Talk

CITIZEN, RACCOON, COW, FENNEC = range(4)


def test_it_remarks_on_a_look_never_taken_and_on_two_roles_and_only_once_for_the_table():
    talk = Talk(Round()).say(COW, "saw 1 fennec", "role citizen", "role raccoon")
    said = talk.by(CITIZEN)
    assert said[2:] == ["challenge unseen 2 1", "challenge changed 2", "propose pit-organ 2"]
    assert [each for each in talk.by(RACCOON) if each in said[2:]] == []


def test_it_gives_what_it_saw_as_its_reason_and_again_when_asked_why():
    talk = Talk(Round().play(CITIZEN, "use ultrasound 1").time_out())
    assert talk.by(CITIZEN)[-2:] == ["suspect 1", "because seen 0 1 raccoon-paper"]
    assert talk.say(COW, "why 0").by(CITIZEN) == ["because seen 0 1 raccoon-paper"]
    assert talk.by(CITIZEN) == []


def test_asked_why_before_it_has_an_opinion_it_gives_one_and_then_answers():
    opinion, reason = Talk(Round()).say(COW, "why 0").by(CITIZEN)
    assert opinion.split()[0] in ("suspect", "abstain")
    assert reason.startswith("because ")


def test_it_agrees_instead_of_repeating_an_opinion():
    talk = Talk(Round().play(CITIZEN, "use ultrasound 1").time_out()).say(FENNEC, "suspect 1")
    assert talk.by(CITIZEN)[-1] == "agree 3"


def test_it_asks_its_accuser_why_and_then_doubts_the_answer():
    talk = Talk(Round().play(CITIZEN, "use ultrasound 1").time_out())
    talk.by(CITIZEN)
    assert talk.say(COW, "suspect 0").by(CITIZEN) == ["why 2"]
    assert talk.say(COW, "because hunch").by(CITIZEN) == ["doubt 2"]


def test_a_confession_that_nobody_acts_on_is_doubted_once():
    talk = Talk(Round().play(CITIZEN, "use ultrasound 1").time_out()).say(COW, "role raccoon")
    assert talk.by(CITIZEN)[-1] == "doubt 2"
    assert "doubt 2" not in talk.by(FENNEC)


def test_it_asks_nobody_while_another_question_is_fresh():
    talk = Talk(Round().time_out()).say(COW, "ask 1")
    assert not any(said.startswith("ask") for said in talk.by(CITIZEN))


def test_a_false_witness_is_less_likely_a_citizen_except_to_the_honest_bot():
    def chance(name, *statements):
        round_ = Round()
        talk = Talk(round_).say(COW, *statements)
        belief = make_bot(round_.game, name).belief(round_.state.view(CITIZEN), talk)
        return chances_of(belief, "citizen")[COW]

    assert chance("strong", "saw 1 fennec") < chance("strong") / 4
    assert chance("honest", "saw 1 fennec") == pytest.approx(chance("honest"))


@pytest.mark.parametrize("seed", range(6))
def test_every_challenge_is_sound_and_no_bot_contradicts_itself(seed):
    game = kemonoke.load("kemono", players=4)
    driver, liars = driven(game, ["easy"] * 4, seed), set()
    while driver.state.result() is None:
        views, before = [driver.state.view(seat) for seat in range(4)], len(driver.talk)
        driver.step()
        liars |= {view.seat for view in views if view.identity and view.identity.role != "citizen"}
        for count, said in enumerate(driver.talk[before:], before):
            notes = game.talk_notes(views[0], driver.talk[:count])
            assert all(liars & set(each.seats) for each in notes.contradictions)
            assert not any(each.reason.startswith("changed") for each in notes.contradictions)
            if said.statement.startswith("challenge "):
                assert said.statement[10:] in [each.reason for each in notes.contradictions]
