"""The area under the ROC curve, with DeLong's variance (Obuchowski's, when patients have several rows)."""

import math

import numpy as np
from scipy.optimize import brentq
from scipy.special import expit, logit, ndtri, stdtrit

from gynlens.stats.estimate import TAIL, UNDEFINED, Estimate

Z = float(ndtri(1 - TAIL))


def placements(truth: np.ndarray, score: np.ndarray) -> np.ndarray:
    """For each row, the share of the other class against which it is ranked rightly. A tie counts half."""
    levels, level = np.unique(score, return_inverse=True)
    positives = np.bincount(level[truth], minlength=len(levels)) / truth.sum()
    negatives = np.bincount(level[~truth], minlength=len(levels)) / (~truth).sum()
    beaten = negatives.cumsum() - negatives / 2
    beaten_by = positives[::-1].cumsum()[::-1] - positives / 2
    return np.where(truth, beaten[level], beaten_by[level]).round(14)


def class_patients(truth: np.ndarray, index: np.ndarray) -> tuple[int, int]:
    """How many patients have a positive row, and how many a negative one."""
    return int((np.bincount(index[truth]) > 0).sum()), int((np.bincount(index[~truth]) > 0).sum())


def standard_error(truth: np.ndarray, placed: np.ndarray, index: np.ndarray) -> float:
    """DeLong's error of an AUC from its placements, or of a difference from the placements' difference."""
    error = math.sqrt(_variance_by_patient(truth, placed, index).sum())
    return 0.0 if error < 1e-12 else error


def _variance_by_patient(truth: np.ndarray, placed: np.ndarray, index: np.ndarray) -> np.ndarray:
    counts = class_patients(truth, index)
    if min(counts) < 2:
        return np.array([math.nan])
    influence = placed - placed[truth].mean()
    for rows, count in zip((truth, ~truth), counts, strict=True):
        influence[rows] *= math.sqrt(count / (count - 1)) / rows.sum()
    return np.square(np.bincount(index, influence))


def hanley_mcneil_error(area: float, positives: int, negatives: int) -> float:
    """The standard error that Hanley and McNeil's formula gives an AUC of independent cases."""
    first, second = area / (2 - area), 2 * area**2 / (1 + area)
    spread = area * (1 - area) + (positives - 1) * (first - area**2) + (negatives - 1) * (second - area**2)
    return math.sqrt(spread / (positives * negatives))


def auc(truth: np.ndarray, score: np.ndarray, index: np.ndarray) -> Estimate:
    """The AUC, with DeLong's interval taken on the logit scale so that it stays within 0..1.

    Near an AUC of 1 a few patients carry all of the variance, which is then poorly known. So the quantile
    is Student's, with their effective number as its degrees of freedom.
    """
    if truth.all() or not truth.any():
        return UNDEFINED
    placed = placements(truth, score)
    area = float(placed[truth].mean())
    error = standard_error(truth, placed, index)
    counts = class_patients(truth, index)
    if not error > 0:
        return Estimate(area, _score_bound(area, *counts), 1 - _score_bound(1 - area, *counts))
    parts = _variance_by_patient(truth, placed, index)
    carriers = parts.sum() ** 2 / np.square(parts).sum()
    margin = stdtrit(max(carriers, 2), 1 - TAIL) * error / (area * (1 - area))
    return Estimate(area, float(expit(logit(area) - margin)), float(expit(logit(area) + margin)))


def _score_bound(area: float, positives: int, negatives: int) -> float:
    """Newcombe's lower bound, for when the sample shows no variance, as under perfect separation."""
    others = (positives + negatives) / 2 - 1

    def excess(true: float) -> float:
        spread = true * (1 - true) * (1 + others * ((1 - true) / (2 - true) + true / (1 + true)))
        return area - true - Z * math.sqrt(spread / (positives * negatives))

    return float(brentq(excess, 0, min(area, 1 - 1e-14))) if area > 0 else 0.0
