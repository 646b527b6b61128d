"""Test and sharpen a guess: small patches of the cervix each look for their own best match."""

from dataclasses import dataclass, replace

import cv2
import numpy as np

from gynlens.alignment.geometry import distances, fit_affine, fit_perspective, misses, move, square
from gynlens.alignment.view import View

_HALF, _STEP, _REACH = 12, 18, 12  # Half a patch's side, their spacing, and how far each looks.
_TOLERANCE = 2.5
_CENTRAL = 3  # The power of the weights that leaves little but the middle.


@dataclass(frozen=True)
class Fit:
    """A matrix between two views, and the patches that were asked about it."""

    matrix: np.ndarray
    source: np.ndarray
    target: np.ndarray  # Where each fits best in the second view, or NaN.
    weights: np.ndarray  # From 0 at the rim of the cervix to 1 in its middle.

    @property
    def errors(self) -> np.ndarray:
        return misses(self.matrix, self.source, self.target)

    @property
    def agree(self) -> np.ndarray:
        return self.errors < _TOLERANCE

    @property
    def support(self) -> float:
        return float(self.weights[self.agree].sum())

    @property
    def share(self) -> float:
        """How much of the middle of the cervix agrees. Its rim hardly counts."""
        central = self.weights**_CENTRAL
        return float(central[self.agree].sum() / (central.sum() + 1e-9))


class Matcher:
    def __init__(self, before: View, after: View) -> None:
        self.before, self.after = before, after
        self.moving, self.fixed = before.pattern(1.2), np.pad(after.pattern(1.2), _REACH)
        width, height = after.size
        self.grid = np.mgrid[_HALF : width - _HALF : _STEP, _HALF : height - _HALF : _STEP].reshape(2, -1).T

    def test(self, matrix: np.ndarray) -> Fit:
        """Warp the first view by `matrix`, and find where each of its patches fits the second best."""
        size = self.after.size
        moved = cv2.warpPerspective(self.moving, matrix, size)
        weight = np.sqrt(cv2.warpPerspective(self.before.weight, matrix, size) * self.after.weight)
        rows = []
        for x, y in self.grid[weight[self.grid[:, 1], self.grid[:, 0]] > 0.1].tolist():
            patch = moved[y - _HALF : y + _HALF, x - _HALF : x + _HALF]
            window = self.fixed[y - _HALF : y + _HALF + 2 * _REACH, x - _HALF : x + _HALF + 2 * _REACH]
            across, down = _peak(cv2.matchTemplate(window, patch, cv2.TM_CCOEFF_NORMED))
            rows.append((x, y, x + across - _REACH, y + down - _REACH, weight[y, x]))
        table = np.array(rows).reshape(-1, 5)
        return Fit(matrix, move(table[:, :2], np.linalg.inv(matrix)), table[:, 2:4], table[:, 4])


def consensus(fit: Fit, central: bool = False) -> Fit:
    """The affine matrix with most weight behind it, by RANSAC and then reweighted least squares."""
    found = np.isfinite(fit.errors)
    if found.sum() < 6:
        return fit
    source, target, weights = (
        fit.source[found],
        fit.target[found],
        fit.weights[found] ** (_CENTRAL if central else 1),
    )
    points = np.c_[source, np.ones(len(source))]
    trios = np.random.default_rng(0).choice(len(source), (400, 3), p=weights / weights.sum())
    trios = trios[np.abs(np.linalg.det(points[trios])) > 100]
    trials = np.concatenate([np.linalg.solve(points[trios], target[trios]), [fit.matrix[:2].T]])
    distance = ((points @ trials - target) ** 2).sum(axis=2) / _TOLERANCE**2
    matrix = square(trials[(np.maximum(1 - distance, 0) @ weights).argmax()].T)
    for _ in range(5):
        matrix = fit_affine(source, target, weights * _near(misses(matrix, source, target), 1.6 * _TOLERANCE))
    return replace(fit, matrix=matrix)


def polish(fit: Fit) -> Fit:
    """Fit all the tissue that moves smoothly with the agreeing patches, in perspective if that clearly helps.

    Tissue bends, so the patches that agree exactly may lie on one side. The vaginal wall, which slides past
    the cervix, does not join on smoothly.
    """
    slips = fit.target - move(fit.source, fit.matrix)
    joined = (distances(fit.target) < 1.7 * _STEP) & (distances(slips) < 3)
    joined &= joined.sum(axis=1) > 3
    kept = fit.agree
    for _ in range(12):
        kept = kept | joined[kept].any(axis=0)
    source, target, weights = fit.source[kept], fit.target[kept], fit.weights[kept]
    fits = []
    for solve in (fit_affine, fit_perspective):
        matrix = fit.matrix
        for _ in range(8):
            errors = misses(matrix, source, target)
            typical = float(np.quantile(errors, 0.5, weights=weights**_CENTRAL, method="inverted_cdf"))
            matrix = solve(source, target, weights * _near(errors, 5 * typical + 0.3))
        fits.append((typical, replace(fit, matrix=matrix)))
    (flat_error, flat), (tilted_error, tilted) = fits
    return tilted if tilted_error < 0.75 * flat_error and tilted.share > 0.5 else flat


def _near(errors: np.ndarray, limit: float) -> np.ndarray:
    """Tukey's weight."""
    return np.maximum(1 - (errors / limit) ** 2, 0) ** 2


def _peak(scores: np.ndarray) -> np.ndarray:
    """The place of the highest score, between pixels. One on the rim is no peak, and gives NaN."""
    _, top, _, (x, y) = cv2.minMaxLoc(scores)
    if not (0 < x < 2 * _REACH and 0 < y < 2 * _REACH):
        return np.full(2, np.nan)
    left, right, up, down = scores[y, x - 1], scores[y, x + 1], scores[y - 1, x], scores[y + 1, x]
    across, along = 2 * top - left - right + 1e-6, 2 * top - up - down + 1e-6
    return np.array([x + (right - left) / across / 2, y + (down - up) / along / 2])
