"""The nine skills, then the rest of the vocabulary. The deal is `tests.support.kemono.DEAL`."""

from kemonoke import CHANCE
from tests.support.kemono import DEAL, Round


def test_pit_organ_marks_a_sign_and_the_marker_stays():
    round_ = Round().play(0, "use pit-organ 1", "use threaten 1").chance("pick raccoon-paper")
    assert round_.markers() == [(), ("paper",), (), ()]


def test_pit_organ_announces_that_there_is_no_sign():
    round_ = Round().play(0, "use pit-organ 3")
    assert (round_.markers(), round_.known(None, "told")) == ([()] * 4, ["none"])


def test_magnetic_sense_marks_alike_or_opposite():
    assert Round().play(0, "use magnetic-sense 1 3").markers() == [(), ("north",), (), ("north",)]
    assert Round().play(0, "use magnetic-sense 1 2").markers() == [(), ("north",), ("south",), ()]


def test_magnetic_sense_finds_two_cows_alike():
    deal = (
        DEAL[0],
        ("cow-paper", "citizen-rock"),
        DEAL[2],
        ("fennec", "citizen-none", "raccoon-rock"),
    )
    assert Round(deal=deal).play(0, "use magnetic-sense 1 2").markers() == [
        (),
        ("north",),
        ("north",),
    ]


def test_ultrasound_shows_a_whole_hand_to_its_user_alone():
    round_ = Round().play(0, "use ultrasound 1")
    assert round_.known(0, "seen") == ["citizen-rock", "raccoon-paper"]
    assert round_.known(2, "seen") == [None, None]


def test_scent_shows_one_random_card_and_the_holder_does_not_learn_which():
    round_ = Round().play(0, "use scent 1")
    assert round_.legal(CHANCE) == ["pick citizen-rock", "pick raccoon-paper"]
    round_.chance("pick raccoon-paper")
    assert round_.known(0, "seen") == ["raccoon-paper"]
    assert round_.known(1, "seen") == round_.known(1, "lifted") == [None]


def test_night_eyes_shows_two_centre_cards_and_the_positions_are_public():
    round_ = Round().play(0, "use night-eyes", "touch right", "touch left")
    assert round_.known(0, "seen") == ["citizen-paper", "raccoon-rock"]
    seen = [(e.place, e.card) for e in round_.state.view(1).history if e.kind == "seen"]
    assert seen == [("right", None), ("left", None)]


def test_burrow_leaves_a_gap_and_the_discard_may_be_the_new_card():
    round_ = Round().play(0, "use burrow", "touch middle")
    assert round_.legal(0) == ["pick citizen-rock", "pick citizen-scissors", "pick cow-paper"]
    view = round_.play(0, "pick citizen-rock").state.view(0)
    assert view.hand == ("citizen-scissors", "cow-paper")
    assert (view.centre, view.discards) == (("left", "right"), 1)
    assert round_.known(1, "moved") == [None, None]


def test_snatch_takes_a_random_card_and_changes_both_roles():
    round_ = Round().play(0, "use snatch 1").chance("pick raccoon-paper")
    round_.play(0, "pick citizen-scissors")
    assert [round_.state.view(seat).identity.role for seat in (0, 1)] == ["raccoon", "citizen"]
    assert round_.known(1, "moved") == ["raccoon-paper", None]


def test_threaten_discards_a_card_that_its_user_does_not_see():
    round_ = Round().play(0, "use threaten 2").chance("pick cow-rock")
    assert round_.hand(2) == ("citizen-scissors",)
    assert round_.known(0, "moved") == [None]


def test_groom_swaps_picks_that_stay_secret_until_both_are_made():
    round_ = Round().play(0, "use groom 3", "pick citizen-rock")
    assert round_.known(3, "lifted") == [None]
    round_.play(3, "pick fennec")
    assert round_.hand(0) == ("citizen-scissors", "fennec")
    assert round_.hand(3) == ("citizen-none", "citizen-rock")


def test_groom_needs_only_one_card():
    round_ = Round().play(0, "use threaten 3").chance("pick fennec")
    assert round_.play(0, "use groom 3", "pick citizen-rock").legal(3) == ["pick citizen-none"]


def test_show_to_all_by_the_holders_pick():
    round_ = Round("Choose a neighbour. Show 1 card of their choice from them.")
    assert [step for step in round_.legal(0) if "own1" in step] == ["use own1 1", "use own1 3"]
    assert round_.play(0, "use own1 3").play(3, "pick fennec").known(None, "seen") == ["fennec"]


def test_to_pick_from_another_hand_the_user_sees_it():
    round_ = Round("Choose one other player. Discard 1 card of your choice from them.")
    assert round_.play(0, "use own1 3").known(0, "seen") == ["citizen-none", "fennec"]
    assert round_.play(0, "pick fennec").hand(3) == ("citizen-none",)


def test_giving_makes_the_receiver_discard():
    round_ = Round("Choose one other player. Give 1 card of your choice from your hand to them.")
    round_.play(0, "use own1 3", "pick citizen-rock")
    assert round_.legal(3) == ["pick citizen-none", "pick citizen-rock", "pick fennec"]


def test_two_players_swap_whole_hands_unseen_by_the_user():
    round_ = Round(
        "Choose two players. Swap all cards from the first with all cards from the second."
    )
    round_.play(0, "use own1 3 1")
    assert round_.hand(3) == ("citizen-rock", "raccoon-paper")
    assert round_.hand(1) == ("citizen-none", "fennec")
    assert round_.known(0, "moved") == [None] * 4


def test_a_card_swapped_with_the_centre_takes_its_position():
    round_ = Round(
        "Swap 1 card of your choice from your hand with 1 card of your choice from the centre."
    )
    round_.play(0, "use own1", "pick citizen-rock", "touch right")
    round_.play(1, "use night-eyes", "touch right", "touch left")
    assert round_.hand(0) == ("citizen-paper", "citizen-scissors")
    assert round_.known(1, "seen")[0] == "citizen-rock"


def test_the_discards_can_be_taken_from_once_there_are_any():
    round_ = Round("Take 1 random card from the discards.")
    assert round_.state.view(0).skills[-1].ban == "no-effect"
    round_.play(1, "use threaten 3").chance("pick fennec").play(0, "use own1").chance("pick fennec")
    assert "fennec" in round_.hand(0)


def test_an_effect_does_as_much_as_it_can():
    round_ = Round("Secretly see 3 random cards from the centre.")
    round_.play(1, "use burrow", "touch left", "pick raccoon-rock").play(0, "use own1")
    round_.chance("touch right", "touch middle")
    assert round_.known(0, "seen") == ["citizen-paper", "cow-paper"]
    assert round_.state.view(0).ask is None


def test_a_hand_may_be_empty_in_the_middle_of_a_skill():
    round_ = Round(
        "Discard all cards from your hand, then take 1 card of your choice from the centre."
    )
    assert round_.play(0, "use own1", "touch left").hand(0) == ("raccoon-rock",)


def test_shuffling_deals_the_same_cards_again():
    round_ = Round("Choose one other player. Shuffle the cards of you and them.").play(
        0, "use own1 3"
    )
    round_.chance("deal fennec", "deal citizen-rock", "deal citizen-none", "deal citizen-scissors")
    assert round_.hand(0) == ("citizen-rock", "fennec")
    assert round_.known(1, "dealt")[-4:] == [None] * 4


def test_a_named_marker():
    round_ = Round('Mark everyone else with "あやしい".').play(1, "use own1")
    assert round_.markers() == [("あやしい",), (), ("あやしい",), ("あやしい",)]


def test_a_shielded_hand_cannot_be_named_and_is_passed_over():
    round_ = Round("Shield you.", "Announce the role of everyone.").play(1, "use own1")
    assert "use scent 1" not in round_.legal(0)
    assert round_.play(0, "use own2").known(None, "told") == ["citizen", "cow", "fennec"]


def test_a_ballots_weight_changes_but_a_cows_stays_nothing():
    round_ = Round(
        "Make the ballot of everyone count 3.", "Choose one player. Make their ballot count 0."
    )
    round_.play(0, "use own1", "use own2 3")
    assert round_.vote(1, None, 0, 0).tally == (0, 3, 0, 0)


def test_facts_learned_in_secret():
    round_ = Round(
        "Choose one other player. Secretly learn their role, then secretly learn their team, "
        'then secretly learn whether their card is "fennec", '
        "then secretly learn whether your card matches their card."
    ).play(0, "use own1 1")
    assert round_.known(0, "told") == ["raccoon", "raccoon", "no", "yes"]
    assert round_.known(1, "told") == [None] * 4


def test_if_announces_its_fact_and_follows_it():
    effect = """Choose one player.
        If their team is raccoon (mark them with "a") otherwise (mark you with "b")."""
    assert Round(effect).play(0, "use own1 1").markers() == [(), ("a",), (), ()]
    round_ = Round(effect).play(0, "use own1 2")
    assert (round_.markers()[0], round_.known(None, "told")) == (("b",), ["no"])


def test_a_branch_that_could_empty_a_hand_bans_the_skill_whatever_the_truth():
    round_ = Round("Choose one player. If their role is cow (discard all cards from them).")
    assert [step for step in round_.legal(0) if "own1" in step] == []


def test_either_offers_only_the_options_that_are_allowed():
    round_ = Round(
        "Either (discard all cards from your hand) or (shield you) "
        "or (show all cards from the centre)."
    ).play(0, "use own1")
    assert round_.legal(0) == ["choose 2", "choose 3"]
    assert round_.state.view(0).ask.options[1].en == "shield you from later skills"
    assert round_.play(0, "choose 3").known(2, "seen") == list(DEAL[-1])
