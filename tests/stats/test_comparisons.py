from itertools import product

import numpy as np
import pytest
from scipy import stats
from statsmodels.stats.contingency_tables import mcnemar as other_mcnemar
from statsmodels.stats.multitest import multipletests
from statsmodels.stats.proportion import proportions_ztest

from gynlens.stats import comparison
from gynlens.stats.auc import hanley_mcneil_error, placements, standard_error
from gynlens.stats.rater import measure


def naive_delong(truth, *scores):
    """AUCs and their covariance, from every pair of a positive and a negative."""
    wins = np.array([(np.sign(np.subtract.outer(s[truth], s[~truth])) + 1) / 2 for s in scores])
    return wins.mean((1, 2)), np.cov(wins.mean(2)) / truth.sum() + np.cov(wins.mean(1)) / (~truth).sum()


@pytest.mark.parametrize("digits", [0, 1, 9])
@pytest.mark.parametrize("size", [15, 300])
def test_delong_matches_the_quadratic_version_with_ties(size, digits):
    rng = np.random.default_rng(size)
    truth = np.arange(size) % 3 == 0
    first, second = (truth + rng.normal(size=size) + rng.normal(size=(2, size))).round(digits)
    areas, covariance = naive_delong(truth, first, second)
    error = standard_error(truth, placements(truth, first), np.arange(size))
    assert error**2 == pytest.approx(covariance[0, 0], rel=1e-10)
    gap, p = comparison.delong(truth, first, second)
    z = (areas[0] - areas[1]) / np.sqrt([1, -1] @ covariance @ [1, -1])
    assert (gap.value, p) == pytest.approx((areas[0] - areas[1], 2 * stats.norm.sf(abs(z))), rel=1e-10)


def test_hanley_mcneil_error_of_the_hsil_paper():
    assert round(hanley_mcneil_error(0.824, 45, 17), 3) == 0.053


def test_perfect_separation_of_six_patients_is_not_certainty():
    value, low, high = measure([0, 0, 0, 1, 1, 1], score=range(6))["auc"]
    assert value == high == 1 and low < 0.6


def test_raters_that_never_differ_have_p_of_one():
    truth, score = np.array([0, 0, 1, 1, 0, 1]), np.array([1, 4, 3, 6, 2, 5])
    assert (
        comparison.delong(truth, score, 2 * score)[1] == comparison.mcnemar(truth, score > 3, score > 3) == 1
    )


@pytest.mark.parametrize(("first", "second"), [(0, 6), (9, 5), (7, 7), (400, 330), (1500, 1400)])
def test_mcnemar_matches_statsmodels(first, second):
    a, b = np.repeat([[1, 0, 1], [0, 1, 1]], [first, second, 20], axis=1)
    expected = other_mcnemar([[20, first], [second, 0]]).pvalue
    assert comparison.mcnemar(np.ones_like(a), a, b) == pytest.approx(expected, rel=1e-3)


def test_clustered_mcnemar_matches_swapping_patients_in_every_way():
    a, b = np.random.default_rng(3).random((2, 10, 4)) < [[[0.8]], [[0.55]]]
    leads = a.sum(1) - b.sum(1)
    expected = (np.abs(np.array(list(product((1, -1), repeat=10))) @ leads) >= abs(leads.sum())).mean()
    assert comparison.mcnemar(np.ones(40), a.ravel(), b.ravel(), np.arange(40) // 4) == pytest.approx(
        expected
    )


def test_correlated_photographs_keep_coverage_and_level():
    rng = np.random.default_rng(4)
    patients = np.arange(300) // 5
    truth, true = patients < 24, {"auc": stats.norm.cdf(1.4 / np.sqrt(2)), "sensitivity": stats.norm.cdf(0.7)}
    covered, rejected, naive = [], [], []
    for _ in range(1000):
        noise = 0.8 * rng.normal(size=(2, 60))[:, patients] + 0.6 * rng.normal(size=(2, 300))
        scores = 1.4 * (truth - 0.5) + noise
        found = measure(truth, scores[0] > 0, scores[0], patients)
        covered.append([found[key].low <= value <= found[key].high for key, value in true.items()])
        rejected.append(
            [comparison.delong(truth, *scores, patients)[1], comparison.mcnemar(truth, *scores > 0, patients)]
        )
        naive.append(comparison.delong(truth, *scores)[1])
    assert np.mean(covered, 0).min() >= 0.93
    assert (np.array(rejected) < 0.05).mean(0).max() <= 0.064  # 5%, and two errors of the simulation.
    assert (np.array(naive) < 0.05).mean() > 0.2


def test_the_papers_tests_match_other_libraries():
    a, b = np.random.default_rng(5).normal([[0.5], [0]], [[1], [2]], (2, 30))
    z = proportions_ztest([(a > 0).sum(), (b > 0).sum()], [30, 30])[1]
    assert comparison.two_proportions(a > 0, b > 0) == pytest.approx(z)
    assert comparison.welch(a, b) == pytest.approx(stats.ttest_ind(a, b, equal_var=False).pvalue)
    assert comparison.mann_whitney(a, b) == pytest.approx(stats.mannwhitneyu(a, b).pvalue)
    copied = comparison.wilcoxon(a.repeat(3), b.repeat(3), np.arange(90) // 3)
    assert copied == pytest.approx(stats.wilcoxon(a, b).pvalue)


def test_holm_matches_statsmodels_and_passes_over_undefined_tests():
    p = [0.01, 0.04, 0.03, 0.005, 0.7, 0.6]
    corrected = comparison.holm([np.nan, *p])
    assert np.isnan(corrected[0])
    assert corrected[1:] == pytest.approx(multipletests(p, method="holm")[1])
