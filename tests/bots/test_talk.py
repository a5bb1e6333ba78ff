from collections import Counter
from random import Random

from kemonoke.bots.roster import make_bot
from kemonoke.core.game import Said
from tests.support.kemono import Round


def choice(round_, seat, *talk, legal=(), seed=0):
    bot, said = make_bot(round_.game, "easy"), [Said(*each) for each in talk]
    return bot.act(round_.state.view(seat), legal, said, Random(seed))


def test_it_claims_a_role_once_when_others_do_and_again_when_asked():
    round_ = Round()
    claimed = ((0, "role cow"), (1, "role citizen"), (2, "role citizen"))
    assert choice(round_, 1) is None
    assert choice(round_, 1, claimed[0]) == "role citizen"
    assert choice(round_, 1, *claimed) is None
    assert choice(round_, 1, *claimed, (0, "ask 1")) == "role citizen"


def test_a_citizen_reports_a_raccoons_card_and_a_fennec_hides_it():
    for seat, report in ((0, "saw left raccoon-rock"), (3, "saw left citizen-rock")):
        round_ = Round().play(seat, "use night-eyes", "touch left", "touch right")
        assert choice(round_, seat) == report
        assert choice(round_, seat, (seat, report)) == "saw right citizen-paper"


def test_what_it_hears_sways_its_ballot():
    round_ = Round(skill_seconds=0, talk_seconds=0)
    legal, at_seat_2 = round_.state.legal_actions(0), round_.game.parse_action("vote 2")

    def ballots(*talk):
        return Counter(choice(round_, 0, *talk, legal=legal, seed=seed) for seed in range(20))

    rumours = ((1, "suspect 2"), (3, "saw 2 raccoon-rock"))
    assert ballots(*rumours)[at_seat_2] > ballots()[at_seat_2] + 5
