import pytest

from kemonoke import MalformedAction
from kemonoke.games.kemono.cards.set_format import built_in_cards
from kemonoke.games.kemono.rules.judging import judge_hands
from tests.support.kemono import Round

CITIZEN, RACCOON, COW, FENNEC = ["citizen-scissors"], ["raccoon-rock"], ["cow-rock"], ["fennec"]


def judged(hands, votes):
    return judge_hands(built_in_cards(), hands, votes, ring_counts_cows=False)


@pytest.mark.parametrize(
    ("hand", "rule", "card"),
    [
        ("cow-paper", "alone", "cow-paper"),
        ("citizen-rock citizen-rock", "alone", "citizen-rock"),
        ("citizen-rock absolute-raccoon", "absolute", "absolute-raccoon"),
        ("citizen-none fennec", "no-sign", "fennec"),
        ("citizen-paper fennec", "fennec", "fennec"),
        ("fennec cow-paper", "fennec-yields", "cow-paper"),
        ("raccoon-rock citizen-paper", "beats", "citizen-paper"),
        ("citizen-paper cow-paper", "medal", "cow-paper"),
    ],
)
def test_a_role_comes_with_its_rule_and_the_card_that_gives_it(hand, rule, card):
    for cards in (hand.split(), hand.split()[::-1]):
        identity = judged([cards, CITIZEN, CITIZEN], [None] * 3).identities[0]
        assert (identity.rule, identity.card) == (rule, card)


@pytest.mark.parametrize(
    ("hands", "votes", "fates", "ring"),
    [
        ([CITIZEN, RACCOON, COW], [1, None, 0], "caught-one found-out ignored", False),
        ([CITIZEN, RACCOON, COW], [2, 2, 1], "caught-none got-away noticed", False),
        ([CITIZEN, RACCOON, FENNEC], [1, 2, 0], "caught-none got-away got-away", True),
        ([CITIZEN, FENNEC, COW], [None, None, 0], "peace-kept peace-kept ignored", False),
        ([CITIZEN, FENNEC, COW], [None, 2, 0], "peace-broken peace-broken noticed", False),
    ],
)
def test_every_win_and_loss_has_its_reason(hands, votes, fates, ring):
    verdict = judged(hands, votes).verdict
    assert (verdict.fates, verdict.ring) == (tuple(fates.split()), ring)


@pytest.mark.parametrize(
    "statement",
    ["role cow", "cards fennec cow-rock", "saw 3 fennec", "saw left cow-rock", "ask 0", "abstain"],
)
def test_any_statement_in_form_may_be_made_true_or_false(statement):
    assert Round().game.check_statement(statement) == statement


@pytest.mark.parametrize(
    "statement",
    [
        "",
        None,
        "role",
        "role wolf",
        "cards absolute-raccoon",
        "saw 4 fennec",
        "suspect ０",
        "saw 1",
    ],
)
def test_other_statements_are_refused_with_the_forms(statement):
    with pytest.raises(MalformedAction, match="use role ROLE"):
        Round().game.check_statement(statement)
