"""The matrix of an alignment, and what a camera can and cannot do."""

from dataclasses import dataclass
from typing import Literal

import numpy as np

MAX_STRETCH = 1.6


@dataclass(frozen=True)
class Alignment:
    matrix: np.ndarray  # 3 x 3, from x and y in `before` to those in `after`. A pixel's centre is whole.
    method: Literal["automatic", "points"]
    matches: int  # The patches, or the given points, that agree with the matrix.
    tried: int
    error: float  # Their root mean square distance from it, in pixels of `after`.


def move(points: np.ndarray, matrix: np.ndarray) -> np.ndarray:
    moved = points @ matrix[:, :2].T + matrix[:, 2]
    return moved[:, :2] / moved[:, 2:]


def misses(matrix: np.ndarray, source: np.ndarray, target: np.ndarray) -> np.ndarray:
    """How far from its target the matrix puts each point."""
    return np.linalg.norm(move(source, matrix) - target, axis=1)


def distances(points: np.ndarray) -> np.ndarray:
    """From each point to each other."""
    spots = points @ (1, 1j)
    return np.abs(spots[:, None] - spots)


def scaling(x: float, y: float) -> np.ndarray:
    """The matrix of a resize by these factors."""
    return np.array([[x, 0, (x - 1) / 2], [0, y, (y - 1) / 2], [0, 0, 1]])


def square(affine: np.ndarray) -> np.ndarray:
    return np.vstack([affine, (0, 0, 1)])


def stretch(matrix: np.ndarray) -> float:
    """The long axis over the short one of what an affine matrix makes of a circle."""
    return float(np.linalg.cond(matrix[:2, :2]))


def fit_affine(source: np.ndarray, target: np.ndarray, weights: np.ndarray | None = None) -> np.ndarray:
    root = 1 if weights is None else np.sqrt(weights)[:, None]
    return square(np.linalg.lstsq(np.c_[source, np.ones(len(source))] * root, target * root)[0].T)


def fit_perspective(source: np.ndarray, target: np.ndarray, weights: np.ndarray) -> np.ndarray:
    points, root = np.c_[source, np.ones(len(source))], np.tile(np.sqrt(weights), 2)
    rows = np.block(
        [[points, 0 * points, -target[:, :1] * source], [0 * points, points, -target[:, 1:] * source]]
    )
    return np.append(np.linalg.lstsq(rows * root[:, None], target.T.ravel() * root)[0], 1).reshape(3, 3)
