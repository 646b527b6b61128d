"""Two independent ways to guess a matrix roughly. Neither is trusted: `patches` tests each guess."""

from collections.abc import Iterator
from itertools import product

import cv2
import numpy as np
from numpy.lib.stride_tricks import sliding_window_view

from gynlens.alignment.geometry import distances, scaling, square
from gynlens.alignment.view import View

_SHRINK, _TILE = 4, 8
_ZOOMS = 1.2 ** np.arange(-3, 4)
_TURNS = (-14, 0, 14)


def from_keypoints(before: View, after: View) -> Iterator[np.ndarray]:
    """The motions that most SIFT matches share, at any turn and zoom. The first may be the vaginal wall's."""
    (source, these), (target, those) = _keypoints(before), _keypoints(after)
    if min(len(source), len(target)) < 4:
        return
    likeness = these @ those.T
    nearest = likeness.argmax(axis=1)
    second, first = np.partition(likeness, -2, axis=1)[:, -2:].T
    kept = (likeness.argmax(axis=0)[nearest] == np.arange(len(source))) & (1 - first < 0.85 * (1 - second))
    source, target = source[kept], target[nearest[kept]]
    for _ in range(2):
        if len(source) < 4:
            return
        matrix, agree = cv2.estimateAffinePartial2D(source, target, ransacReprojThreshold=5)
        if matrix is None or agree.sum() < 4:
            return
        yield square(matrix)
        source, target = source[agree.ravel() == 0], target[agree.ravel() == 0]


def from_votes(before: View, after: View) -> list[np.ndarray]:
    """Best first, over zooms and small turns: the motions that most tiles share, even on smooth tissue."""
    shrink = scaling(1 / _SHRINK, 1 / _SHRINK)
    places, _, fixed = _tiles(after.pattern(2), after.weight, shrink, 1)
    pattern, found = before.pattern(2), []
    for zoom, turn in product(_ZOOMS, _TURNS) if len(places) else ():
        pose = shrink @ square(cv2.getRotationMatrix2D(before.centre, turn, zoom))
        source, weights, moving = _tiles(pattern, before.weight, pose, 4)
        if len(source) < 4:
            continue
        target = places[(moving @ fixed.T).argmax(axis=1)]
        apart = distances(source)
        alike = (distances(target - source) < 1.2 + 0.15 * apart) & (apart < 30)
        voters = alike[(alike @ weights).argmax()]
        if voters.sum() < 4:
            continue
        matrix, _ = cv2.estimateAffinePartial2D(source[voters], target[voters], ransacReprojThreshold=2)
        if matrix is not None:
            votes = weights[voters].sum() / np.sqrt(zoom)  # A closer view has more tiles.
            found.append((votes, np.linalg.inv(shrink) @ square(matrix) @ pose))
    return [matrix for _, matrix in sorted(found, key=lambda item: -item[0])]


def _tiles(
    pattern: np.ndarray, weight: np.ndarray, pose: np.ndarray, step: int
) -> tuple[np.ndarray, np.ndarray, np.ndarray]:
    """The centres, weights and unit vectors of the cervix's tiles in a small copy under `pose`."""
    size = (pattern.shape[1] // _SHRINK, pattern.shape[0] // _SHRINK)
    tiles = sliding_window_view(cv2.warpAffine(pattern, pose[:2], size), (_TILE, _TILE))[::step, ::step]
    y, x = np.mgrid[: tiles.shape[0], : tiles.shape[1]] * step + _TILE // 2
    weights = cv2.warpAffine(weight, pose[:2], size)[y, x]
    kept = weights > 0.15
    vectors = tiles[kept].reshape(-1, _TILE**2)
    vectors -= vectors.mean(axis=1, keepdims=True)
    vectors /= np.linalg.norm(vectors, axis=1, keepdims=True) + 1e-3
    return np.c_[x[kept], y[kept]] - 0.5, weights[kept], vectors


def _keypoints(view: View) -> tuple[np.ndarray, np.ndarray]:
    """Positions on the cervix, and their RootSIFT descriptors."""
    image = (128 + 45 * view.pattern(1.5)).clip(0, 255).astype(np.uint8)
    image = cv2.resize(image, None, fx=2 / 3, fy=2 / 3, interpolation=cv2.INTER_AREA)
    mask = cv2.resize((view.weight > 0.15).view(np.uint8), image.shape[::-1])
    points, descriptors = cv2.SIFT.create(1500, contrastThreshold=0.02).detectAndCompute(image, mask)
    if descriptors is None:
        return np.empty((0, 2)), np.empty((0, 128))
    roots = np.sqrt(descriptors / (descriptors.sum(axis=1, keepdims=True) + 1e-6))
    return np.array([point.pt for point in points]) * 1.5, roots
