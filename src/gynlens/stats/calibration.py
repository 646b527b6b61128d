"""Whether a probability means what it says."""

import numpy as np


def reliability(truth: np.ndarray, probability: np.ndarray) -> tuple[np.ndarray, np.ndarray, np.ndarray]:
    """The mean probability, share of positives and number of rows in 3 to 10 bins of about equal size."""
    bins = int(np.clip(len(truth) // 20, 3, 10))
    edges = np.quantile(probability, np.arange(1, bins) / bins)
    place = np.searchsorted(edges, probability, "left") + np.searchsorted(edges, probability, "right")
    place = np.unique(place, return_inverse=True)[1]
    sizes = np.bincount(place)
    return np.bincount(place, probability) / sizes, np.bincount(place, truth) / sizes, sizes
