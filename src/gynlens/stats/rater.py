"""How well one rater, a model or a doctor, tells positive from negative."""

import numpy as np
from numpy.typing import ArrayLike

from gynlens.stats.agreement import kappa
from gynlens.stats.auc import auc
from gynlens.stats.estimate import Estimate, mean, patient_index, proportion, total


def measure(
    truth: ArrayLike,
    call: ArrayLike | None = None,
    score: ArrayLike | None = None,
    patients: ArrayLike | None = None,
) -> dict[str, Estimate]:
    """Every measure that the calls and scores allow. Rows of one patient are not taken as independent."""
    truth = np.asarray(truth, bool)
    index = patient_index(patients, len(truth))
    measures = {} if call is None else _measure_calls(truth, np.asarray(call, bool), index)
    if score is not None:
        score = np.asarray(score, float)
        if np.isnan(score).any():
            raise ValueError(f"{np.isnan(score).sum()} scores are NaN. Leave those rows out.")
        measures["auc"] = auc(truth, score, index)
        if is_probability(score):
            measures["brier"] = mean((score - truth) ** 2, index)
    return measures


def is_probability(score: np.ndarray) -> bool:
    return bool(((score >= 0) & (score <= 1)).all())


def _measure_calls(truth: np.ndarray, call: np.ndarray, index: np.ndarray) -> dict[str, Estimate]:
    right = truth == call

    def right_among(rows: np.ndarray) -> Estimate:
        return mean(right[rows], index[rows])

    sensitivity, specificity = right_among(truth), right_among(~truth)
    doubled = 2 * int((truth & call).sum())
    return {
        "accuracy": mean(right, index),
        "sensitivity": sensitivity,
        "specificity": specificity,
        "ppv": right_among(call),
        "npv": right_among(~call),
        "f1": Estimate(*(2 * jaccard / (1 + jaccard) for jaccard in right_among(truth | call))),
        "f1_published": proportion(doubled, doubled + int((~right).sum())),
        "youden": Estimate(*(both - 1 for both in total(sensitivity, specificity))),
        "missed": mean(truth & ~call, index),
        "false_positive": mean(~truth & call, index),
        "kappa": kappa(truth, call, index),
    }
