"""Choose a cut-off. A call is `score >= threshold`, and a threshold lies midway between two scores."""

import numpy as np
from numpy.typing import ArrayLike


def operating_points(truth: ArrayLike, score: ArrayLike) -> tuple[np.ndarray, np.ndarray, np.ndarray]:
    """Rising thresholds, with the true and the false positives at each. The first is the lowest score."""
    truth = np.asarray(truth, bool)
    levels, level = np.unique(np.asarray(score, float), return_inverse=True)
    midway = np.maximum(levels[:-1] / 2 + levels[1:] / 2, np.nextafter(levels[:-1], np.inf))
    hits, alarms = (
        np.bincount(level[rows], minlength=len(levels))[::-1].cumsum()[::-1] for rows in (truth, ~truth)
    )
    return np.concatenate([levels[:1], midway]), hits, alarms


def youden_threshold(truth: ArrayLike, score: ArrayLike) -> float:
    """The threshold with the highest Youden's J, and the most sensitive among equals. NaN with one class."""
    thresholds, hits, alarms = operating_points(truth, score)
    if not (hits.any() and alarms.any()):
        return np.nan
    return float(thresholds[np.argmax(hits * alarms[0] - alarms * hits[0])])


def sensitivity_threshold(truth: ArrayLike, score: ArrayLike, sensitivity: float) -> float:
    """The highest threshold that finds at least this share of the positives. NaN if there is none."""
    if not 0 <= sensitivity <= 1:
        raise ValueError(f"The sensitivity is {sensitivity}. It must be from 0 to 1.")
    thresholds, hits, _ = operating_points(truth, score)
    return float(thresholds[hits / hits[0] >= sensitivity][-1]) if hits.any() else np.nan


def specificity_threshold(truth: ArrayLike, score: ArrayLike, specificity: float) -> float:
    """The lowest threshold that clears at least this share of the negatives, or else the highest."""
    thresholds, _, alarms = operating_points(truth, score)
    return float(thresholds[min(np.sum(1 - alarms / alarms[0] < specificity - 1e-9), len(thresholds) - 1)])
