"""A measure with its 95% interval, and the interval of a share or a mean.

An interval resamples whole patients (the Bayesian bootstrap) together with one imagined patient, at the
worst value for the lower bound and at the best for the upper. For a share with one row per patient this is
exactly the Clopper-Pearson interval. The resampling distribution is found from its mean and variance, so
there are no random draws.
"""

import math
from typing import NamedTuple

import numpy as np
from numpy.typing import ArrayLike
from scipy.special import betaincinv

TAIL = 0.025


class Estimate(NamedTuple):
    """NaN stands for undefined."""

    value: float
    low: float = math.nan
    high: float = math.nan


UNDEFINED = Estimate(math.nan)


def patient_index(patients: ArrayLike | None, rows: int) -> np.ndarray:
    """Number the patients from 0. Without `patients`, each row is a patient."""
    return np.arange(rows) if patients is None else np.unique(np.asarray(patients), return_inverse=True)[1]


def totals(values: np.ndarray, index: np.ndarray) -> tuple[np.ndarray, np.ndarray]:
    """The sum of `values` and the number of rows, for each patient who has a row."""
    sizes = np.bincount(index)
    return np.bincount(index, values)[sizes > 0], sizes[sizes > 0]


def typical_size(sizes: np.ndarray) -> float:
    """The number of rows of the patient to whom a random row belongs."""
    return float(np.average(sizes, weights=sizes))


def bound(centre: float, influences: np.ndarray, quantile: float) -> float:
    """A quantile of a resampled statistic in 0..1, given how far each patient pulls it from `centre`."""
    variance = np.square(influences).sum() * len(influences) / (len(influences) + 1)
    spread = centre * (1 - centre)
    if variance < 1e-24 or spread <= 0:
        return centre
    size = max(spread / variance - 1, 1)
    return float(betaincinv(centre * size, (1 - centre) * size, quantile))


def mean(values: np.ndarray, index: np.ndarray) -> Estimate:
    """The mean of booleans, or of numbers in 0..1. `index` numbers each row's patient."""
    if not len(values):
        return UNDEFINED
    sums, sizes = totals(values, index)
    imagined = typical_size(sizes)
    sizes = np.append(sizes, imagined)

    def limit(extreme: int, quantile: float) -> float:
        joined = np.append(sums, extreme * imagined)
        centre = float(joined.sum() / sizes.sum())
        return bound(centre, (joined - centre * sizes) / sizes.sum(), quantile)

    return Estimate(float(values.mean()), limit(0, TAIL), limit(1, 1 - TAIL))


def proportion(hits: int, trials: int) -> Estimate:
    """The Clopper-Pearson interval for independent trials."""
    return mean(np.arange(trials) < hits, np.arange(trials))


def total(first: Estimate, second: Estimate) -> Estimate:
    """The sum of two independent estimates, by squaring and adding their margins."""
    value = first.value + second.value
    below = math.hypot(first.value - first.low, second.value - second.low)
    above = math.hypot(first.high - first.value, second.high - second.value)
    return Estimate(value, value - below, value + above)
