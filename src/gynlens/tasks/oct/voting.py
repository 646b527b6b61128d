"""Cross-shaped voting over a grid of risks, frames by windows. A patch that was not judged is NaN."""

from typing import NamedTuple

import numpy as np
from numpy.lib.stride_tricks import sliding_window_view

RUN = 3


class Cross(NamedTuple):
    level: float  # The highest threshold at which there is a cross; -inf if no judged patches make one.
    centre: tuple[int, int]  # The frame and window that the two runs share.
    patches: list[tuple[int, int]]


def best_cross(risks: np.ndarray) -> Cross:
    """Of crosses at the same level, the one with the riskiest shared patch."""
    risks = np.where(np.isnan(risks), -np.inf, risks)
    (across, left), (down, top) = _best_runs(risks), (found.T for found in _best_runs(risks.T))
    levels = np.minimum(across, down)
    best = np.lexsort((-risks.ravel(), -levels.ravel()))[0]
    frame, window = divmod(int(best), risks.shape[1])
    patches = {(frame, int(left[frame, window]) + step) for step in range(RUN)}
    patches |= {(int(top[frame, window]) + step, window) for step in range(RUN)}
    return Cross(float(levels[frame, window]), (frame, window), sorted(patches))


def _best_runs(risks: np.ndarray) -> tuple[np.ndarray, np.ndarray]:
    """For each patch, the weakest risk in the best run along its row that holds it, and where that starts."""
    padded = np.pad(risks, ((0, 0), (RUN - 1, RUN - 1)), constant_values=-np.inf)
    holding = sliding_window_view(sliding_window_view(padded, RUN, axis=1).min(axis=2), RUN, axis=1)
    return holding.max(axis=2), np.arange(risks.shape[1]) + holding.argmax(axis=2) - (RUN - 1)
