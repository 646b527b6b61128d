"""Agreement between two gradings of the same cases. Classes are numbered from mildest to worst."""

import numpy as np
from numpy.typing import ArrayLike

from gynlens.stats.estimate import TAIL, UNDEFINED, Estimate, bound, mean, patient_index, totals, typical_size


def confusion(truth_index: ArrayLike, call_index: ArrayLike, n_classes: int) -> np.ndarray:
    """Counts with a row for each true class and a column for each call."""
    shape = (n_classes, n_classes)
    cells = np.ravel_multi_index((np.asarray(truth_index, int), np.asarray(call_index, int)), shape)
    return np.bincount(cells, minlength=n_classes**2).reshape(shape)


def measure_grades(
    truth_index: ArrayLike, call_index: ArrayLike, n_classes: int, patients: ArrayLike | None = None
) -> dict[str, Estimate]:
    """Accuracy, Cohen's kappa, and kappa with quadratic weights."""
    truth, call = np.asarray(truth_index, int), np.asarray(call_index, int)
    index = patient_index(patients, len(truth))
    return {
        "accuracy": mean(truth == call, index),
        "kappa": kappa(truth, call, index, n_classes),
        "weighted_kappa": kappa(truth, call, index, n_classes, weighted=True),
    }


def kappa(
    first: np.ndarray, second: np.ndarray, index: np.ndarray, n_classes: int = 2, *, weighted: bool = False
) -> Estimate:
    """Cohen's kappa. As for a share, each bound adds an imagined patient, who disagrees or who agrees."""
    first, second = first.astype(int), second.astype(int)
    counts = confusion(first, second, n_classes)
    seen = (counts.sum(0) + counts.sum(1)) > 0
    if seen.sum() < 2:
        return UNDEFINED
    steps = np.subtract.outer(np.arange(n_classes), np.arange(n_classes))
    cost = steps**2 if weighted else steps != 0
    imagined = typical_size(totals(first, index)[1])

    def limit(cells: np.ndarray, quantile: float) -> float:
        added = imagined * cells / cells.sum()
        centre, slope = _kappa_and_slope(counts + added, cost)
        influences = np.append(
            totals(slope[first, second], index)[0], np.sqrt(cells / cells.sum()) * slope * imagined
        )
        return 2 * bound((1 + centre) / 2, influences / 2, quantile) - 1

    value = _kappa_and_slope(counts, cost)[0]
    low, high = limit(np.outer(seen, seen) & (steps != 0), TAIL), limit(np.diag(seen), 1 - TAIL)
    return Estimate(value, min(low, value), max(high, value))


def _kappa_and_slope(counts: np.ndarray, cost: np.ndarray) -> tuple[float, np.ndarray]:
    """Kappa, and how much one more case in each cell would change it."""
    shares = counts / counts.sum()
    rows, columns = shares.sum(1), shares.sum(0)
    chance = rows @ cost @ columns
    ratio = (shares * cost).sum() / chance
    slope = ratio * (np.add.outer(cost @ columns, rows @ cost) - chance) - cost
    return float(1 - ratio), slope / (chance * counts.sum())
