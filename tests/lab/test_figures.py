import statistics
from math import sqrt
from random import Random

import pytest

from kemonoke.games.kemono.lab.teams import flag
from kemonoke.lab.figures import Figure, change, mean, rate


def test_a_change_s_interval_holds_the_truth_about_19_times_in_20():
    rng = Random(0)

    def sampled(chance, games):
        return rate(sum(rng.random() < chance for _ in range(games)), games)

    found = [change(sampled(0.7, 80), sampled(0.55, 40)) for _ in range(2000)]
    assert 0.935 < statistics.fmean(each.low <= 0.15 <= each.high for each in found) < 0.965


def test_a_mean_from_sums_is_that_of_the_values():
    turns = [9, 12, 7, 30, 11]
    found = mean(sum(turns), sum(each**2 for each in turns), len(turns))
    assert found.value == statistics.fmean(turns)
    assert found.high - found.value == pytest.approx(1.96 * statistics.stdev(turns) / sqrt(5), 1e-4)


def test_no_games_give_no_figure():
    assert rate(0, 0) is change(rate(1, 2), rate(0, 0)) is mean(5, 25, 1) is None


@pytest.mark.parametrize(
    ("value", "reach", "expected"),
    [
        (0.002, 0.005, "under 1 point"),
        (-0.002, 0.03, "under 1 point?"),
        (0.08, 0.2, ""),
        (0.22, 0.05, "over 20 points?"),
        (0.3, 0.05, "over 20 points"),
    ],
)
def test_a_skill_s_flag_says_whether_the_interval_settles_it(value, reach, expected):
    assert flag(Figure(value, value - reach, value + reach, 100)) == expected
