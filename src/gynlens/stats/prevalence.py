"""What a rater's calls would be worth in another population, or at another price for a false alarm."""

import math

import numpy as np

from gynlens.stats.estimate import Estimate


def predictive_values(sensitivity: Estimate, specificity: Estimate, prevalence: float) -> dict[str, Estimate]:
    """PPV and NPV by Bayes' rule, with the uncertainty of both sensitivity and specificity."""
    return {
        "ppv_at_prevalence": _posterior(sensitivity, specificity, prevalence),
        "npv_at_prevalence": _posterior(specificity, sensitivity, 1 - prevalence),
    }


def _posterior(hit: Estimate, other: Estimate, prior: float) -> Estimate:
    """The chance that a call is right. The margins of the two rates are joined on the log scale."""
    alarm = 1 - other.value

    def chance(hit_rate: float, alarm_rate: float) -> float:
        calls = prior * hit_rate + (1 - prior) * alarm_rate
        return prior * hit_rate / calls if calls else math.nan

    def limit(hit_rate: float, alarm_rate: float, direction: int) -> float:
        if not (hit.value and alarm and hit_rate and alarm_rate):
            return chance(hit_rate, alarm_rate)
        margin = math.hypot(math.log(hit_rate / hit.value), math.log(alarm_rate / alarm))
        return chance(hit.value * math.exp(direction * margin), alarm)

    value = chance(hit.value, alarm)
    if math.isnan(value):
        return Estimate(value)
    return Estimate(value, limit(hit.low, 1 - other.low, -1), limit(hit.high, 1 - other.high, 1))


def net_benefit(truth: np.ndarray, probability: np.ndarray, risks: np.ndarray) -> np.ndarray:
    """True positives less weighted false positives, per case, when acting at each risk. Calls are 0 or 1."""
    hits, alarms = (
        rows.sum() - np.searchsorted(np.sort(probability[rows]), risks) for rows in (truth, ~truth)
    )
    return (hits - alarms * risks / (1 - risks)) / len(truth)
