"""Statements, and the contradictions among them."""

import pytest

from kemonoke import MalformedAction
from kemonoke.games.kemono.rules.statements import standing
from kemonoke.games.kemono.rules.talk_notes import OwnClaim
from kemonoke.games.kemono.text import words
from kemonoke.games.kemono.text.renderer import KemonoRenderer
from tests.support.kemono import Round, Talk

REASONS = {
    "clash fennec 0 1": "going by me and Ben, there are too many of Fennec",
    "marker 1 rock": "Ben's marker said rock",
    "unseen 1 left": "Ben never looked at the centre (left)",
    "answer 1": "Ben's story does not fit what the skill found",
    "changed 1": "Ben's story changed when the cards did not",
    "pair 1 2": "Ben and Cho cannot both fit what the skill found",
    "sighting 0 1": "what I saw does not fit Ben's story",
    "seen 2 0 fennec": "Cho saw Fennec in my hand",
    "confessed 1": "Ben owned up to being a raccoon",
    "silent 1": "Ben never claimed a role",
    "others 1": "the cards that are left point most to Ben",
    "fits": "all our stories fit",
    "hunch": "I have a hunch",
}


def notes(talk, seat=None):
    return talk.round.game.talk_notes(talk.round.state.view(seat), talk)


def found(talk):
    return {each.reason: each.seats for each in notes(talk).contradictions}


def worded(statement, language):
    round_ = Round()
    [said] = Talk(round_).say(0, round_.game.check_statement(statement))
    return KemonoRenderer(round_.game.guide(), language, ["Aoi", "Ben", "Cho", "Dai"]).said(said)


def test_every_reason_can_be_given_in_both_languages():
    assert {reason.split()[0] for reason in REASONS} == set(words.REASONS)
    for reason, english in REASONS.items():
        said = worded(f"because {reason}", "en")
        for seat, name in enumerate(("Aoi", "Ben", "Cho")):
            said = said.replace(f"seat {seat} ({name})", name)
        assert said == f'Aoi: "Because {english}"'
        assert "{" not in worded(f"because {reason}", "ja")


@pytest.mark.parametrize(
    "text",
    [
        *("why", "why 4", "agree me", "retract 1", "because", "because I say so"),
        *("challenge hunch", "challenge clash fennec", "challenge pair 1 1", "propose kappa"),
        *("propose scent 1 2", "challenge marker 1 gold", "challenge unseen 1 attic"),
    ],
)
def test_a_statement_in_no_known_form_is_refused(text):
    with pytest.raises(MalformedAction, match="is no statement"):
        Round().game.check_statement(text)


def test_the_truth_has_no_contradiction():
    round_ = Round().play(0, "use pit-organ 1").play(1, "use magnetic-sense 0 2")
    talk = Talk(round_.play(2, "use ultrasound 3")).say(2, "saw 3 fennec citizen-none")
    for seat in range(4):
        view = round_.state.view(seat)
        talk.say(seat, f"role {view.identity.role}", " ".join(["cards", *view.hand]))
    assert found(talk) == {}
    assert [notes(talk, seat).doubtful for seat in range(4)] == [()] * 4


def test_a_look_that_was_never_taken():
    assert found(Talk(Round()).say(1, "saw 2 fennec")) == {"unseen 1 2": (1,)}


def test_two_claims_to_the_only_copy():
    talk = Talk(Round()).say(0, "cards citizen-paper").say(2, "cards citizen-paper cow-rock")
    assert found(talk) == {"clash citizen-paper 0 2": (0, 2)}


def test_a_claim_against_its_marker():
    talk = Talk(Round().play(0, "use pit-organ 1")).say(1, "cards citizen-rock citizen-scissors")
    assert found(talk) == {"marker 1 paper": (1,)}


def test_two_claims_against_their_poles():
    talk = Talk(Round().play(2, "use magnetic-sense 0 1"))
    assert found(talk.say(0, "role citizen")) == {}
    assert found(talk.say(1, "role citizen")) == {"pair 0 1": (0, 1)}


def test_a_report_against_its_holders_claim():
    talk = Talk(Round().play(2, "use ultrasound 1")).say(1, "role citizen")
    assert found(talk.say(2, "saw 1 raccoon-paper citizen-rock")) == {"sighting 2 1": (2, 1)}


def test_a_changed_claim_counts_until_it_is_taken_back():
    talk = Talk(Round()).say(0, "role citizen", "role cow")
    assert found(talk) == {"changed 0": (0,)}
    assert found(talk.say(0, "retract", "role cow")) == {}
    assert notes(talk).claims[0] == OwnClaim("cow", (), stale=False)


def test_a_claim_goes_stale_when_the_hand_changes_and_may_then_change_too():
    talk = Talk(Round()).say(0, "cards citizen-rock citizen-scissors")
    talk.round.play(0, "use burrow", "touch left", "pick citizen-rock")
    assert notes(talk).claims[0] == OwnClaim("citizen", ("citizen-rock", "citizen-scissors"), True)
    assert found(talk.say(0, "role raccoon")) == {}
    assert notes(talk).claims[0] == OwnClaim("raccoon", (), stale=False)


def test_only_a_player_who_holds_or_saw_the_card_can_doubt_a_claim():
    round_ = Round().play(0, "use ultrasound 1")
    talk = Talk(round_).say(1, "cards fennec citizen-scissors")
    assert [notes(talk, seat).doubtful for seat in (0, 1, 2, 3, None)] == [(1,), (), (), (1,), ()]
    assert {notes(talk, seat).contradictions for seat in range(4)} == {()}


def test_agreeing_counts_as_holding_the_opinion_that_was_agreed_with():
    talk = Talk(Round()).say(0, "agree 1").say(1, "suspect 3").say(2, "agree 1").say(1, "abstain")
    spelt_out = [said.statement for said in standing(talk.say(0, "agree 2"))]
    assert spelt_out == ["agree 1", "suspect 3", "suspect 3", "abstain", "suspect 3"]
