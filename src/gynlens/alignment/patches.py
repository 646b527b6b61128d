"""Test and sharpen a guess: small patches of the cervix each look for their own best match."""

from dataclasses import dataclass

import cv2
import numpy as np

from gynlens.alignment.geometry import fit_affine, misses, move, square
from gynlens.alignment.view import View

_HALF, _STEP, _REACH = 12, 18, 12  # Half a patch's side, their spacing, and how far each looks.
TOLERANCE = 2.5


@dataclass(frozen=True)
class Fit:
    """A matrix between two views, and the patches that were asked about it."""

    matrix: np.ndarray
    places: np.ndarray  # In the second view.
    weights: np.ndarray
    errors: np.ndarray

    @property
    def agree(self) -> np.ndarray:
        return self.errors < TOLERANCE

    @property
    def support(self) -> float:
        return float(self.weights[self.agree].sum())


class Matcher:
    def __init__(self, before: View, after: View) -> None:
        self.before, self.after = before, after
        self.moving, self.fixed = before.pattern(1.2), np.pad(after.pattern(1.2), _REACH)
        width, height = after.size
        self.grid = np.mgrid[_HALF : width - _HALF : _STEP, _HALF : height - _HALF : _STEP].reshape(2, -1).T

    def improve(self, matrix: np.ndarray) -> Fit:
        places, targets, weights = self._match(matrix)
        source = move(places, np.linalg.inv(matrix))
        if len(source) >= 6:
            matrix = _consensus(source, targets, weights)
        return Fit(matrix, targets, weights, misses(matrix, source, targets))

    def _match(self, matrix: np.ndarray) -> tuple[np.ndarray, np.ndarray, np.ndarray]:
        """Where patches of the first view land under `matrix`, where they fit best, and their weights."""
        size = self.after.size
        moved = cv2.warpPerspective(self.moving, matrix, size)
        weight = np.sqrt(cv2.warpPerspective(self.before.weight, matrix, size) * self.after.weight)
        rows = []
        for x, y in self.grid[weight[self.grid[:, 1], self.grid[:, 0]] > 0.1]:
            patch = moved[y - _HALF : y + _HALF, x - _HALF : x + _HALF]
            window = self.fixed[y - _HALF : y + _HALF + 2 * _REACH, x - _HALF : x + _HALF + 2 * _REACH]
            scores = cv2.matchTemplate(window, patch, cv2.TM_CCOEFF_NORMED)
            rows.append((x, y, *(_peak(scores) + (x - _REACH, y - _REACH)), weight[y, x] ** 2))
        table = np.array(rows).reshape(-1, 5)
        return table[:, :2], table[:, 2:4], table[:, 4]


def _peak(scores: np.ndarray) -> np.ndarray:
    """The place of the highest score, between pixels. One on the rim is no peak, and gives NaN."""
    _, top, _, (x, y) = cv2.minMaxLoc(scores)
    if not (0 < x < 2 * _REACH and 0 < y < 2 * _REACH):
        return np.full(2, np.nan)
    left, right, up, down = scores[y, x - 1], scores[y, x + 1], scores[y - 1, x], scores[y + 1, x]
    across, along = 2 * top - left - right + 1e-6, 2 * top - up - down + 1e-6
    return np.array([x + (right - left) / across / 2, y + (down - up) / along / 2])


def _consensus(source: np.ndarray, target: np.ndarray, weights: np.ndarray) -> np.ndarray:
    """The affine matrix with most weight behind it, by RANSAC and then reweighted least squares."""
    found = ~np.isnan(target[:, 0])
    if found.sum() < 6:
        return square(np.eye(2, 3))
    source, target, weights = source[found], target[found], weights[found]
    points = np.c_[source, np.ones(len(source))]
    trios = np.random.default_rng(0).choice(len(source), (400, 3), p=weights / weights.sum())
    trios = trios[np.abs(np.linalg.det(points[trios])) > 100]
    if not len(trios):
        return square(np.eye(2, 3))
    trials = np.linalg.solve(points[trios], target[trios])
    distance = ((points @ trials - target) ** 2).sum(axis=2) / TOLERANCE**2
    matrix = square(trials[(np.maximum(1 - distance, 0) @ weights).argmax()].T)
    for _ in range(5):
        closeness = np.maximum(1 - (misses(matrix, source, target) / (1.6 * TOLERANCE)) ** 2, 0) ** 2
        matrix = fit_affine(source, target, weights * closeness)
    return matrix
