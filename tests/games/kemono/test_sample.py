from collections import Counter
from random import Random

import pytest

import kemonoke
from kemonoke import KemonokeError
from tests.support.kemono import Round


def worlds(round_, seat, count):
    rng = Random(0)
    return [round_.game.sample(round_.state.view(seat), rng) for _ in range(count)]


def test_unseen_cards_are_as_likely_as_their_copies():
    cards = Counter(card for world in worlds(Round(), 3, 450) for card in world.view(0).hand)
    # Of the nine cards that seat 3 has not seen, two are citizen-rock and one is cow-rock.
    assert cards["citizen-rock"] == pytest.approx(200, rel=0.2)
    assert cards["cow-rock"] == pytest.approx(100, rel=0.3)
    assert cards["fennec"] == 0


def test_worlds_keep_to_markers_and_sightings_and_vary_in_the_rest():
    round_ = Round().play(2, "use pit-organ 1").play(0, "use scent 3").chance("pick fennec")
    sampled = worlds(round_, 0, 40)
    assert {world.view(1).identity.sign for world in sampled} == {"paper"}
    assert all("fennec" in world.view(3).hand for world in sampled)
    assert len({world.view(1).identity.role for world in sampled}) > 1


def test_a_shuffle_between_two_showings_does_not_stall():
    show = "show all cards from everyone, then show all cards from the centre"
    round_ = Round(f"{show}, then shuffle the cards of everyone and the centre, then {show}")
    round_.play(0, "use own1")
    while outcomes := round_.state.chance_outcomes():
        round_.state.apply(kemonoke.CHANCE, outcomes[-1][0])
    [world] = worlds(round_, None, 1)
    assert [world.view(seat).hand for seat in range(4)] == list(map(round_.hand, range(4)))


def test_a_view_of_another_round_is_refused():
    with pytest.raises(KemonokeError, match="another deck"):
        kemonoke.load("kemono").sample(Round().state.view(0), Random(0))
