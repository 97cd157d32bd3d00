import math
from itertools import product
from random import Random

import pytest

from tabletop.lab import statistics, student


@pytest.fixture
def stats():
    """SciPy takes over a second to import, which every run would pay if it were at the top."""
    from scipy import stats

    return stats


@pytest.mark.parametrize(("count", "total"), [(0, 10), (1, 10), (10, 10), (488, 1000), (3, 5000)])
def test_shares_and_their_tests_agree_with_scipy(stats, count, total):
    test = stats.binomtest(count, total)
    assert statistics.wilson_interval(count, total) == pytest.approx(
        test.proportion_ci(method="wilson"), abs=1e-9
    )
    assert statistics.sign_test(count, total - count) == pytest.approx(test.pvalue)
    assert statistics.at_most(count, total, 0.1) == pytest.approx(stats.binom.cdf(count, total, 0.1))


def test_a_difference_of_shares_agrees_with_scipy(stats):
    expected = stats.chi2_contingency([[70, 30], [110, 90]], correction=False).pvalue
    assert statistics.difference(70, 100, 110, 200).p == pytest.approx(expected)


def estimate_of(values):
    mean = statistics.Mean()
    for value in values:
        mean.add(value)
    return mean.estimate


@pytest.mark.parametrize("freedom", [*range(1, 41), 99, 1000, 1_000_000])
def test_students_t_agrees_with_scipy(stats, freedom):
    assert student.critical_value(0.05, freedom) == pytest.approx(stats.t.isf(0.025, freedom))
    for t in 0, 0.001, -0.7, 1.7, 2, -6, 30, 1e6:
        assert student.two_tails(t, freedom) == pytest.approx(2 * stats.t.sf(abs(t), freedom), 1e-6, 1e-300)


@pytest.mark.parametrize("count", [2, 3, 4, 5, 10, 29, 30, 200])
def test_a_mean_agrees_with_scipy(stats, count):
    values = Random(count).sample(range(-100, 140), count)
    test, estimate = stats.ttest_1samp(values, 0), estimate_of(values)
    assert estimate[1:3] == pytest.approx(test.confidence_interval())
    assert estimate.p == pytest.approx(test.pvalue if count >= 30 else 1)


@pytest.mark.parametrize("values", [[], [7]])
def test_under_two_values_bound_nothing(values):
    assert estimate_of(values) == (sum(values), -math.inf, math.inf, 1)


@pytest.mark.parametrize("count", [2, 3, 30, 500])
@pytest.mark.parametrize("value", [0, -4])
def test_values_that_are_all_alike_are_no_more_certain_than_if_one_differed(stats, value, count):
    low, high = stats.ttest_1samp([value + 1] + [value] * (count - 1), 0).confidence_interval()
    estimate = estimate_of([value] * count)
    assert estimate[:3] == pytest.approx((value, value - (high - low) / 2, value + (high - low) / 2))
    assert (estimate.p < 0.05) == (value != 0 and count >= 30)


def test_no_games_bound_no_share():
    assert statistics.share(0, 0)[1:3] == (0, 1)
    assert statistics.paired_difference(0, 0, 0)[1:3] == (-1, 1)


@pytest.mark.parametrize("games", [1, 2, 3, 5, 10])
def test_a_paired_interval_covers_the_truth_in_tiny_samples(stats, games):
    results = [(up, down, games - up - down) for up in range(games + 1) for down in range(games + 1 - up)]
    intervals = [statistics.paired_difference(up, down, games) for up, down, _ in results]
    coverage = []
    for up, down in product(range(1, 20, 2), repeat=2):
        if up + down < 20:
            chances = stats.multinomial.pmf(results, games, [up / 20, down / 20, (20 - up - down) / 20])
            coverage.append(chances @ [each.low <= (up - down) / 20 <= each.high for each in intervals])
    assert min(coverage) > 0.88 and sum(coverage) / len(coverage) > 0.95


def test_a_paired_interval_covers_the_truth():
    rng, covered = Random(1), 0
    for _ in range(1000):
        draws = rng.choices((1, -1, 0), (0.15, 0.1, 0.75), k=100)
        _, low, high, _ = statistics.paired_difference(draws.count(1), draws.count(-1), 100)
        covered += low <= 0.05 <= high
    assert 930 <= covered <= 975


def test_more_tests_need_stronger_evidence():
    assert statistics.survivors([0.01]) == {0}
    assert statistics.survivors([0.01, 0.0001, *[0.5] * 98]) == {1}
