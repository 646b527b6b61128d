"""What several photographs of one woman show, and how a rater copes when disease is rare.

Experiments that the papers ran by drawing cases at random are averaged here over every possible draw.
"""

import math

import numpy as np
from scipy.special import gammaln
from scipy.stats import hypergeom

from gynlens.stats.estimate import Estimate, mean, totals

_MOST_PHOTOGRAPHS = 10


def intraclass(values: np.ndarray, visit: np.ndarray) -> float:
    """The one-way intraclass correlation, ICC(1). For calls it is close to Fleiss' kappa."""
    sums, sizes = totals(values, visit)
    if not 1 < len(sizes) < len(values) or values.min() == values.max():
        return math.nan
    between = (sizes * (sums / sizes - values.mean()) ** 2).sum()
    within = (np.square(values - values.mean()).sum() - between) / (len(values) - len(sizes))
    between /= len(sizes) - 1
    size = (len(values) - np.square(sizes).sum() / len(values)) / (len(sizes) - 1)
    return float((between - within) / (between + (size - 1) * within))


def repeatability(call: np.ndarray, visit: np.ndarray, patients: np.ndarray) -> dict[str, Estimate]:
    """How often two of a visit's several photographs get the same call, and how often all do."""
    flagged, sizes = totals(call, visit)
    owner = patients[np.unique(visit, return_index=True)[1]]
    disagreement = 2 * flagged * (sizes - flagged) / (sizes * (sizes - 1))
    return {
        "pair_agreement": mean(1 - disagreement, owner),
        "unanimous": mean(disagreement == 0, owner),
        "call_icc": Estimate(intraclass(call.astype(float), visit)),
    }


def by_photographs(
    truth: np.ndarray, call: np.ndarray, visit: np.ndarray, patients: np.ndarray
) -> list[dict]:
    """Accuracy for a visit when 1, 2, ... of its photographs are read, on the same visits throughout.

    It goes up to the median number of photographs among visits with several. A visit is truly positive if
    any of its rows is. It is called so if `any` photograph is, or by `majority`, where a tie is positive.
    """
    flagged, sizes = totals(call, visit)
    if not (sizes > 1).any():
        return []
    most = min(int(np.median(sizes[sizes > 1])), _MOST_PHOTOGRAPHS)
    kept = sizes >= most
    diseased = totals(truth, visit)[0][kept] > 0
    owner = patients[np.unique(visit, return_index=True)[1]][kept]
    kinds, kind = np.unique((sizes + 1j * flagged)[kept], return_inverse=True)
    rows = []
    for rule in ("any", "majority"):
        for read in range(1, most + 1):
            needed = 1 if rule == "any" else math.ceil(read / 2)
            called = hypergeom.sf(needed - 1, kinds.real, kinds.imag, read)[kind]
            right = np.where(diseased, called, 1 - called)
            rows.append(
                {"rule": rule, "photographs": read, "visits": len(right), "accuracy": mean(right, owner)}
                | {"sensitivity": mean(right[diseased], owner[diseased])}
                | {"specificity": mean(right[~diseased], owner[~diseased])}
            )
    return rows


def needle_by_call(truth: np.ndarray, call: np.ndarray, hay: int) -> dict[str, float]:
    """Hide one positive among `hay` negatives: is it flagged, with how many others, and how often alone?"""
    found = float(call[truth].mean())
    clean = float(_all_among((~call[~truth]).sum(), (~truth).sum(), hay))
    return {"found": found, "false_alarms": hay * float(call[~truth].mean()), "found_alone": found * clean}


def needle_by_score(truth: np.ndarray, score: np.ndarray, hay: int) -> dict[str, float]:
    """Hide one positive among `hay` negatives: how often is it first, and at what rank? It loses ties."""
    negatives = np.sort(score[~truth])
    beaten = np.searchsorted(negatives, score[truth])
    return {
        "ranked_first": float(_all_among(beaten, len(negatives), hay).mean()),
        "mean_rank": 1 + hay * float(1 - beaten.mean() / len(negatives)),
    }


def _all_among(good: np.ndarray, total: int, drawn: int) -> np.ndarray:
    """The chance that `drawn` of `total` things, taken without replacement, are all among the `good` ones."""
    ways = gammaln(good + 1) - gammaln(np.maximum(good - drawn, 0) + 1)
    return np.where(good >= drawn, np.exp(ways - gammaln(total + 1) + gammaln(total - drawn + 1)), 0)
