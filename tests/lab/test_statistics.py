from random import Random

import pytest
from scipy import stats

from tabletop.lab import statistics


@pytest.mark.parametrize(("count", "total"), [(0, 10), (1, 10), (10, 10), (488, 1000), (3, 5000)])
def test_shares_and_their_tests_agree_with_scipy(count, total):
    test = stats.binomtest(count, total)
    assert statistics.wilson_interval(count, total) == pytest.approx(
        test.proportion_ci(method="wilson"), abs=1e-9
    )
    assert statistics.sign_test(count, total - count) == pytest.approx(test.pvalue)
    assert statistics.at_most(count, total, 0.1) == pytest.approx(stats.binom.cdf(count, total, 0.1))


def test_a_difference_of_shares_agrees_with_scipy():
    expected = stats.chi2_contingency([[70, 30], [110, 90]], correction=False).pvalue
    assert statistics.difference(70, 100, 110, 200).p == pytest.approx(expected)


@pytest.mark.parametrize("count", [30, 200])
def test_a_mean_agrees_with_scipy(count):
    rng, mean = Random(count), statistics.Mean()
    values = [rng.randint(-20, 28) for _ in range(count)]
    for value in values:
        mean.add(value)
    test = stats.ttest_1samp(values, 0)
    assert mean.estimate[1:3] == pytest.approx(test.confidence_interval(), abs=1e-3)
    assert mean.estimate.p == pytest.approx(test.pvalue, rel=0.02)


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
