from random import Random

import pytest

from kemonoke import IllegalAction, loading
from tests.support.bots import make_bot
from tests.support.kemono import Round

BY_HAND = "Resolve this card by hand."


def resolving():
    return Round(BY_HAND).play(0, "use own1")


def test_each_move_is_announced_and_only_the_user_sees_the_cards():
    round_ = resolving().play(0, "hand see-all 1", "hand mark rock 2", "hand done")
    assert round_.known(0, "seen") == ["citizen-rock", "raccoon-paper"]
    assert round_.known(3, "seen") == [None, None]
    told = [e.action for e in round_.state.view(None).history if e.kind == "acted"]
    assert told[-3:] == ["hand see-all 1", "hand mark rock 2", "hand done"]
    assert (round_.markers()[2], round_.state.view(0).ask) == (("rock",), None)


def test_anothers_card_is_a_blind_pick_and_the_hand_limit_waits_for_the_end():
    round_ = resolving().play(0, "hand take 1").chance("pick raccoon-paper")
    round_.play(0, "hand swap 0 centre", "pick citizen-rock", "touch left")
    assert round_.hand(0) == ("citizen-scissors", "raccoon-paper", "raccoon-rock")
    round_.play(0, "hand done", "pick citizen-scissors")
    assert round_.hand(0) == ("raccoon-paper", "raccoon-rock")


def test_no_move_empties_a_hand_or_touches_a_shielded_one():
    round_ = Round(BY_HAND, "Shield you").play(2, "use own2").play(0, "use own1", "hand discard 1")
    legal = round_.chance("pick citizen-rock").legal(0)
    assert {"hand see 1", "hand take discards"} <= set(legal)
    assert not {"hand discard 1", "hand take 1", "hand take 0"} & set(legal)
    assert not [step for step in legal if "2" in step]
    with pytest.raises(IllegalAction):
        round_.play(1, "hand done")


def test_it_ends_after_eight_moves_or_when_its_time_runs_out():
    assert resolving().play(0, *["hand see-all 1"] * 8).state.view(0).ask is None
    round_ = resolving()
    assert round_.state.timers()[0].seconds == 60
    assert (round_.time_out().state.view(0).ask, round_.phase) == (None, "skills")


def test_a_set_without_it_has_no_such_actions():
    with pytest.raises(IllegalAction):
        loading.load("kemono").parse_action("hand done")


@pytest.mark.parametrize("name", ["easy", "strong"])
def test_a_bot_never_takes_it_and_ends_one_that_it_inherits(name):
    def choice(round_):
        view, legal = round_.state.view(0), round_.state.legal_actions(0)
        return round_.game.action_text(make_bot(round_.game, name).act(view, legal, (), Random(0)))

    assert choice(Round(BY_HAND, skills=["own1"])) == "move on"
    assert choice(resolving()) == "hand done"
