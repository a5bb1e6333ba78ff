import json
import pickle
from collections import Counter
from dataclasses import replace
from fractions import Fraction
from itertools import combinations, product
from pathlib import Path
from random import Random

import pytest

from kemonoke import KemonokeError
from kemonoke.core.serialization import to_json
from kemonoke.games.kemono.cards.set_format import built_in_cards
from kemonoke.games.kemono.definition import KEMONO
from kemonoke.games.kemono.lab.odds import ROLES, odds_of
from kemonoke.games.kemono.rules.roles import MEDALS, RoleCard, identity
from kemonoke.lab import kemono_odds

BOX = built_in_cards()
CARDS = {card.id: card for card in BOX.roles}
KNOWN = json.loads((Path(__file__).parents[1] / "cases" / "raccoon-odds.json").read_text("utf-8"))


def every_deal(cards, hands):
    """Each seat's role, once for each way of dealing."""
    if hands == 0:
        yield ()
        return
    for pair in combinations(range(len(cards)), 2):
        role = identity([CARDS[cards[place]] for place in pair]).role
        rest = [card for place, card in enumerate(cards) if place not in pair]
        yield from ((role, *roles) for roles in every_deal(rest, hands - 1))


def shares(values):
    counts = Counter(values)
    return {value: Fraction(count, counts.total()) for value, count in counts.items()}


@pytest.mark.parametrize("players", KNOWN)
def test_the_known_answers(players):
    odds = kemono_odds(players=int(players))
    assert {str(n): str(chance) for n, chance in odds.raccoons.items()} == KNOWN[players]
    assert odds.peace == Fraction(KNOWN[players]["0"])


@pytest.mark.parametrize("seed", range(4))
@pytest.mark.parametrize("holding", [False, True])
def test_it_agrees_with_dealing_every_way(seed, holding):
    box = [card.id for card in BOX.roles for _ in range(min(card.copies, 2))]
    deck = Random(seed).sample(box, 11 if holding else 9)
    hand, rest = (deck[:2], deck[2:]) if holding else ([], deck)
    own = (identity([CARDS[card] for card in hand]).role,) if holding else ()
    deals = [(*roles, *own) for roles in every_deal(rest, 3)]

    odds = kemono_odds(deck=deck, hand=hand)
    assert odds.counts == {role: shares(deal.count(role) for deal in deals) for role in ROLES}
    assert {role: p for role, p in odds.seat.items() if p} == shares(deal[1] for deal in deals)


def test_seventeen_different_cards_give_odds_that_agree_with_each_other():
    kinds = product(("rock", "scissors", "paper"), ("citizen", "raccoon", "cow"), range(2))
    roles = [
        RoleCard(f"card{n}", "札", "Card", role, sign, MEDALS[n // 2 % 3], 1)
        for n, (sign, role, _) in enumerate(kinds)
    ][:14] + [CARDS[card] for card in ("fennec", "citizen-none", "absolute-raccoon")]
    setup = KEMONO.setup({"players": 7, "deck": [card.id for card in roles]})
    odds = odds_of(replace(setup, cards=to_json(replace(BOX, roles=tuple(roles)))))
    for role, counts in odds.counts.items():
        assert sum(counts.values()) == 1
        assert sum(n * chance for n, chance in counts.items()) == 7 * odds.seat[role] > 0


def test_a_raccoon_has_no_hope_of_peace_and_the_answer_can_cross_processes():
    odds = kemono_odds(players=7, hand=["raccoon-rock", "raccoon-rock"])
    assert (odds.peace, min(odds.raccoons)) == (0, 1)
    assert pickle.loads(pickle.dumps(odds)) == odds


def test_a_hand_may_be_given_by_name_in_either_language():
    by_id = kemono_odds(hand=["fennec", "citizen-rock"])
    assert kemono_odds(hand=["フェネック", "citizen (rock)"]) == by_id


@pytest.mark.parametrize(
    ("given", "cause"),
    [
        ({"hand": ["fennec", "狸"]}, '"狸" is not in the deck; use citizen-rock, raccoon-rock'),
        ({"hand": ["fennec"]}, "hand: a player is dealt 2 cards, not 1"),
        ({"hand": "fennec"}, "hand: give a list of two card ids"),
        ({"hand": ["fennec", "fennec"]}, "2 copies of fennec, but the deck has 1"),
        ({"players": 3, "hand": ["fennec", "cow-rock"]}, '"fennec" is not in the deck'),
        ({"players": 2}, "players: 2 is not a whole number from 3 to 7"),
        ({"players": [3, 4]}, "give just one"),
        ({"deck": {"citizen-scissors": 6}}, "6 role cards; a deck holds two for each player"),
        ({"deck": {"fennec": 9}}, "deck: 9 copies of fennec, but the box has 1"),
        ({"players": 4, "deck": BOX.recommended_deck(3)}, "4 players need 11 role cards, not 9"),
    ],
)
def test_a_mistake_is_refused_with_its_cause(given, cause):
    with pytest.raises(KemonokeError, match=cause):
        kemono_odds(**given)
