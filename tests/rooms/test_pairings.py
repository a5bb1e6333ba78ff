"""What holds of the pairings at every size, whatever the results."""

from collections import Counter
from itertools import chain, count
from random import Random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from kemonoke.core import entries
from kemonoke.rooms.tournament.standings import forms_after
from kemonoke.rooms.tournament.tournament import ENTRANTS, Tournament, most_rounds, usual_rounds

SEEDS = st.integers(0, 10**6)


def begun(form, size, rounds, rng):
    return Tournament(entries.StartTournament(0, form, rounds, 1, rng.sample(range(size), size)))


def play_round(tournament, present, rng, draws=0.1):
    """The first player wins 63% of decided games."""
    pairings, tables = tournament.next_pairings(present), count(1)
    tournament.apply(entries.Round(0, pairings))
    for pair in (each for each in pairings if len(each) == 2):
        tournament.game_started(table := next(tables), pair)
        tournament.game_ended(table, [] if rng.random() < draws else [pair[rng.random() > 0.63]])
    return pairings


def forms_of(tournament):
    return forms_after(chain(*tournament.rounds), tournament.entrants).values()


@pytest.mark.parametrize("size", ENTRANTS)
@settings(max_examples=8)
@given(seed=SEEDS, share=st.just(None) | st.floats(0, 1))
def test_swiss_has_no_repeat_no_second_bye_and_even_sides(size, seed, share):
    rounds = usual_rounds(size) if share is None else max(1, round(share * most_rounds(size)))
    tournament = begun("swiss", size, rounds, rng := Random(seed))
    for _ in range(rounds):
        assert not tournament.is_finished()
        pairings = play_round(tournament, range(size), rng)
        assert sorted(chain(*pairings)) == list(range(size))
        assert Counter(map(len, pairings))[1] == size % 2
        assert max(abs(form.lead) for form in forms_of(tournament)) <= 2 + (rounds > 8)
    assert tournament.is_finished()
    assert max(max(form.met.values()) for form in forms_of(tournament)) == 1
    assert sum(each.points for each in tournament.standings()) == rounds * ((size + 1) // 2)


@pytest.mark.parametrize("size", [8, 16, 32])
def test_swiss_swaps_everyones_side_and_otherwise_pairs_winners_with_winners(size):
    tournament = begun("swiss", size, usual_rounds(size), rng := Random(size))
    firsts = [first for first, _ in play_round(tournament, range(size), rng, draws=0)]
    points = {each.member: each.points for each in tournament.standings()}
    pairings = tournament.next_pairings(range(size))
    assert sorted(second for _, second in pairings) == sorted(firsts)
    won_first = sum(points[member] for member in firsts)
    assert sum(points[a] == points[b] for a, b in pairings) == 2 * min(
        won_first, size / 2 - won_first
    )


@settings(max_examples=60)
@given(size=st.integers(8, 28), seed=SEEDS)
def test_swiss_pairs_whoever_is_there_as_people_come_and_go(size, seed):
    tournament, present = begun("swiss", size, 4, rng := Random(seed)), list(range(size))
    for newcomer in range(size, size + 4):
        assert sorted(chain(*play_round(tournament, present, rng))) == sorted(present)
        present.remove(rng.choice(present))
        present.append(newcomer)
    assert max(max(form.met.values()) for form in forms_of(tournament)) == 1


@pytest.mark.parametrize("size", ENTRANTS)
@settings(max_examples=8)
@given(seed=SEEDS)
def test_a_knockout_leaves_one_and_has_byes_only_in_its_first_round(size, seed):
    tournament = begun("knockout", size, usual_rounds(size), rng := Random(seed))
    rounds = []
    while not tournament.is_finished():
        rounds.append(play_round(tournament, range(size), rng, draws=0))
    assert sorted(chain(*rounds[0])) == list(range(size))
    assert {len(pairing) for pairing in chain(*rounds[1:])} == {2}
    assert sum(len(pairing) == 2 for pairing in chain(*rounds)) == size - 1
    standings = tournament.standings()
    assert [each.place for each in standings[:3]] == [1, 2, 3]
    assert (standings[0].member, standings[0].points) == (
        tournament.winner_of(tournament.ties[0]),
        len(rounds),
    )
