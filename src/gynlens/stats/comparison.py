"""Two-sided tests of whether two raters differ. Each gives a p-value, or NaN where it cannot be made."""

import math

import numpy as np
from numpy.typing import ArrayLike
from scipy import stats

from gynlens.stats.auc import class_patients, placements, standard_error
from gynlens.stats.estimate import TAIL, UNDEFINED, Estimate, patient_index

_LARGEST_EXACT = 2000


def delong(
    truth: ArrayLike, first: ArrayLike, second: ArrayLike, patients: ArrayLike | None = None
) -> tuple[Estimate, float]:
    """The first score's AUC less the second's on the same cases, and DeLong's p-value."""
    truth = np.asarray(truth, bool)
    if truth.all() or not truth.any():
        return UNDEFINED, math.nan
    index = patient_index(patients, len(truth))
    gap = placements(truth, np.asarray(first, float)) - placements(truth, np.asarray(second, float))
    difference, error = float(gap[truth].mean()), standard_error(truth, gap, index)
    if not error > 0:
        return Estimate(difference), math.nan if gap.any() else 1.0
    clustered = index.max() + 1 < len(index)
    null = stats.t(sum(class_patients(truth, index)) - 2) if clustered else stats.norm
    margin = float(null.isf(TAIL)) * error
    estimate = Estimate(difference, max(difference - margin, -1), min(difference + margin, 1))
    return estimate, float(2 * null.sf(abs(difference) / error))


def mcnemar(
    truth: ArrayLike, first: ArrayLike, second: ArrayLike, patients: ArrayLike | None = None
) -> float:
    """Whether two raters' calls are right equally often.

    The two raters' reads are swapped within patients in every possible way. With one row per patient that is
    the exact McNemar test. With thousands of disagreements its normal limit is used.
    """
    truth = np.asarray(truth)
    if not len(truth):
        return math.nan
    lead = (np.asarray(first) == truth).astype(int) - (np.asarray(second) == truth)
    leads = np.bincount(patient_index(patients, len(truth)), lead).astype(int)
    sizes = np.abs(leads[leads != 0])
    if sizes.sum() > _LARGEST_EXACT:
        step = np.gcd.reduce(sizes)
        return min(1.0, float(2 * stats.norm.sf((abs(leads.sum()) - step) / np.linalg.norm(sizes))))
    chances = np.ones(1)
    for size in sizes:
        chances = (np.append(chances, np.zeros(size)) + np.append(np.zeros(size), chances)) / 2
    return min(1.0, float(2 * chances[: (sizes.sum() - abs(leads.sum())) // 2 + 1].sum()))


def two_proportions(first: ArrayLike, second: ArrayLike) -> float:
    """The pooled z-test on two sets of booleans. It ignores pairing and patients, as the papers do."""
    first, second = np.asarray(first, bool), np.asarray(second, bool)
    if not (len(first) and len(second)):
        return math.nan
    pooled = np.concatenate([first, second]).mean()
    error = math.sqrt(pooled * (1 - pooled) * (1 / len(first) + 1 / len(second)))
    return float(2 * stats.norm.sf(abs(first.mean() - second.mean()) / error)) if error else 1.0


def mann_whitney(first: ArrayLike, second: ArrayLike) -> float:
    """The rank test on two independent samples."""
    first, second = np.asarray(first, float), np.asarray(second, float)
    if not (len(first) and len(second)):
        return math.nan
    return float(stats.mannwhitneyu(first, second).pvalue) if np.ptp(np.append(first, second)) else 1.0


def welch(first: ArrayLike, second: ArrayLike) -> float:
    """Welch's t-test on two independent samples, such as two recipes' repeats."""
    first, second = np.asarray(first, float), np.asarray(second, float)
    if min(len(first), len(second)) < 2 or not (np.ptp(first) or np.ptp(second)):
        return math.nan
    summaries = [
        part for sample in (first, second) for part in (sample.mean(), sample.std(ddof=1), len(sample))
    ]
    return float(stats.ttest_ind_from_stats(*summaries, equal_var=False).pvalue)


def wilcoxon(first: ArrayLike, second: ArrayLike, patients: ArrayLike | None = None) -> float:
    """The signed-rank test on paired values, such as Dice scores, averaged within each patient."""
    gaps = np.asarray(first, float) - np.asarray(second, float)
    if not len(gaps):
        return math.nan
    index = patient_index(patients, len(gaps))
    gaps = (np.bincount(index, gaps) / np.bincount(index)).round(12)
    return float(stats.wilcoxon(gaps).pvalue) if gaps.any() else 1.0


def holm(p_values: ArrayLike) -> np.ndarray:
    """Holm's correction for making several tests. A test that could not be made does not count."""
    p_values = np.asarray(p_values, float)
    order = np.argsort(p_values)[: np.isfinite(p_values).sum()]
    corrected = np.full(len(p_values), np.nan)
    corrected[order] = np.minimum(np.maximum.accumulate(p_values[order] * np.arange(len(order), 0, -1)), 1)
    return corrected
