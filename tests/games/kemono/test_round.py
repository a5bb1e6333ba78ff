import pytest

import kemonoke
from kemonoke import CHANCE, CLOCK, IllegalAction
from tests.support.kemono import DEAL, Round
from tests.support.playing import every_view

THREE = (*DEAL[:3], DEAL[-1])


def refusal(round_, seat, step):
    with pytest.raises(IllegalAction) as raised:
        round_.play(seat, step)
    return raised.value.code


def timer(round_):
    [(key, seconds, _)] = round_.state.timers()
    return key, seconds


@pytest.mark.parametrize(
    ("players", "copies", "skills", "minutes"),
    [
        (3, [1, 1, 1, 3, 1, 1, 1, 0, 0, 0], 7, 5),
        (4, [2, 1, 1, 3, 1, 1, 1, 1, 0, 0], 8, 6),
        (5, [2, 1, 1, 4, 1, 1, 1, 1, 1, 0], 9, 7),
        (6, [2, 2, 1, 5, 1, 1, 1, 1, 1, 0], 9, 8),
        (7, [3, 2, 1, 6, 1, 1, 1, 1, 1, 0], 9, 9),
    ],
)
def test_the_recommended_set_up(players, copies, skills, minutes):
    game = kemonoke.load("kemono", players=players)
    options = game.options
    assert [options["deck"].count(card.id) for card in game.guide().roles] == copies
    assert len(options["skills"]) == skills
    assert ("ultrasound" in options["skills"]) == (players > 4)
    assert ("magnetic-sense" in options["skills"]) == (players > 3)
    assert (options["skill_seconds"], options["talk_seconds"]) == (minutes * 60, 120)


def test_the_deal_is_weighted_by_copies():
    game = kemonoke.load("kemono", players=3)
    weights = {game.action_text(a): weight for a, weight in game.new_state().chance_outcomes()}
    assert (weights["deal citizen-scissors"], weights["deal cow-rock"]) == (3, 1)


def test_each_period_has_its_timer_and_gives_way_to_the_next():
    round_ = Round(ready=False)
    for period in [("ready", 30), ("skills", 360), ("talk", 120), ("vote", 60)]:
        assert timer(round_) == period
        round_.time_out()
    assert round_.state.verdict.ballots == (None,) * 4


def test_a_period_ends_early_only_when_all_agree():
    round_ = Round().play(0, "move on").play(1, "move on").play(2, "move on")
    assert round_.phase == "skills"
    assert round_.play(3, "move on").phase == "talk"
    assert round_.everyone("move on").phase == "vote"


def test_a_period_of_no_seconds_is_skipped():
    assert Round(skill_seconds=0).phase == "talk"
    assert Round(skill_seconds=0, talk_seconds=0).phase == "vote"


def test_an_untimed_round_has_no_time_outs():
    round_ = Round(timed=False).play(0, "use night-eyes")
    assert (round_.state.timers(), round_.legal(CLOCK)) == ([], [])


def used_up(**options):
    return Round(skills=["pit-organ"], **options).play(0, "use pit-organ 1")


def test_the_whole_discussion_time_runs_however_soon_the_skills_are_used_up():
    for round_ in (used_up(), Round(skills=[])):
        assert timer(round_) == ("skills", 360)
        assert timer(round_.time_out()) == ("talk", 120)


@pytest.mark.parametrize("timed", [True, False])
def test_once_the_skills_are_used_up_all_may_agree_to_move_on(timed):
    round_ = used_up(timed=timed)
    assert [round_.legal(seat) for seat in range(4)] == [["move on"]] * 4
    assert round_.everyone("move on").phase == "talk"


def test_the_view_says_when_the_skills_are_used_up():
    def says_so(round_):
        [answer] = {view.skills_used_up for view in every_view(round_.game, round_.state)}
        return answer

    round_ = Round(skills=["night-eyes"])
    assert not says_so(round_)
    assert not says_so(round_.play(0, "use night-eyes", "touch left"))
    assert says_so(round_.play(0, "touch right"))
    assert not says_so(round_.time_out())

    no_uses_left = Round(deal=THREE).play(0, "use pit-organ 1").play(1, "use ultrasound 0")
    assert not says_so(no_uses_left)
    assert says_so(no_uses_left.play(2, "use magnetic-sense 0 1"))
    assert says_so(Round("Take 1 random card from the discards.", skills=["own1"]))


def test_ban_1_no_use_left():
    round_ = Round(deal=THREE).play(0, "use pit-organ 1")
    assert refusal(round_, 0, "use ultrasound 1") == "no-uses-left"
    round_ = Round().play(0, "use pit-organ 1", "use ultrasound 1")
    assert refusal(round_, 0, "use scent 1") == "no-uses-left"


def test_ban_2_already_taken_and_the_loser_keeps_the_use():
    round_ = Round().play(0, "use pit-organ 1")
    assert refusal(round_, 2, "use pit-organ 1") == "taken"
    assert round_.state.view(2).players[2].uses_left == 2


def test_ban_3_another_skill_is_being_resolved():
    round_ = Round().play(0, "use night-eyes")
    assert refusal(round_, 1, "use pit-organ 0") == "resolving"
    assert round_.state.actors() == [0]


def test_ban_4_no_hand_may_end_empty():
    round_ = Round().play(0, "use threaten 1").chance("pick citizen-rock")
    assert refusal(round_, 0, "use snatch 1") == "empty-hand"
    assert "use snatch 2" in round_.legal(0)


def test_ban_5_talk_only():
    assert refusal(Round().time_out(), 0, "use pit-organ 1") == "talk-only"


def test_one_other_player_is_never_the_user_but_one_player_may_be():
    round_ = Round()
    assert refusal(round_, 0, "use scent 0") == "wrong-target"
    assert "use threaten 0" in round_.legal(0)


def test_the_view_says_why_a_skill_cannot_be_used():
    view = Round().play(0, "use pit-organ 1", "use ultrasound 1").state.view(0)
    assert {skill.ban for skill in view.skills} == {"taken", "no-uses-left"}


def test_the_rounds_timer_stops_for_a_pick_and_each_pick_has_its_own():
    round_ = Round(pick_seconds=7).play(0, "use night-eyes")
    first = timer(round_)
    second = timer(round_.play(0, "touch left"))
    assert first != second
    assert first[1] == second[1] == 7
    assert timer(round_.play(0, "touch right")) == ("skills", 360)


def test_a_pick_that_times_out_is_made_by_chance():
    round_ = Round().play(0, "use night-eyes", "touch left").time_out()
    assert round_.legal(CHANCE) == ["touch middle", "touch right"]


def test_a_pick_is_asked_for_even_between_identical_cards():
    deal = (("citizen-scissors", "citizen-scissors"), DEAL[1], DEAL[3], DEAL[4])
    assert Round(deal=deal).play(0, "use groom 1").legal(0) == ["pick citizen-scissors"]


def test_sharing_holds_a_second_skill_back_until_all_have_had_one_or_passed():
    round_ = Round(share_skills=True).play(0, "use pit-organ 1").play(1, "use ultrasound 0")
    assert refusal(round_.play(2, "pass"), 0, "use scent 1") == "share-skills"
    assert "use scent 1" in round_.play(3, "move on").legal(0)
    assert "pass" not in Round().legal(0)


def test_ballots_are_sealed_and_may_change_until_all_are_in():
    round_ = Round().time_out().time_out().play(0, "vote 2", "vote 1")
    assert round_.state.view(0).ballot == "vote 1"
    assert [player.voted for player in round_.state.view(1).players] == [True, False, False, False]
    assert round_.state.awaited() == [1, 2, 3]
    assert refusal(round_, 1, "vote 1") == "illegal"
    round_.play(1, "abstain").play(2, "abstain").play(3, "abstain")
    assert round_.state.view(None).reveal.verdict.captured == (1,)
    assert round_.state.result().winners == (0,)


def test_roles_are_those_of_the_final_hands():
    round_ = Round().play(0, "use threaten 1").chance("pick raccoon-paper")
    verdict = round_.vote(None, None, None, None)
    assert (verdict.peace, verdict.winners) == (True, (0, 1, 3))


def test_a_fennec_reads_as_raccoon_team_even_at_peace():
    round_ = Round().play(0, "use threaten 1").chance("pick raccoon-paper")
    assert round_.state.view(3).identity.team == "raccoon"
    assert round_.play(0, "use magnetic-sense 1 3").markers() == [(), ("north",), (), ("south",)]


@pytest.mark.parametrize(("house_rule", "captured"), [(False, (0, 1, 2)), (True, ())])
def test_a_ring_with_a_cow(house_rule, captured):
    assert Round(ring_counts_cows=house_rule).vote(1, 2, 3, 0).captured == captured
