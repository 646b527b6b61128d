"""Two independent ways to guess a matrix roughly. Neither is trusted: `patches` tests each guess."""

from collections.abc import Iterator
from itertools import product

import cv2
import numpy as np

from gynlens.alignment.geometry import scaling, square
from gynlens.alignment.view import View

_SHRINK = 6
_ZOOMS = 1.12 ** np.arange(-6, 7)
_TURNS = (-24, -16, -8, 0, 8, 16, 24)
_TEMPLATE = 28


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


def from_search(before: View, after: View, count: int) -> list[np.ndarray]:
    """The best places for the middle of each cervix in the other photograph, over zooms and small turns."""
    coarse = [cv2.resize(view.pattern(3), None, fx=1 / _SHRINK, fy=1 / _SHRINK) for view in (before, after)]
    shrink = scaling(1 / _SHRINK, 1 / _SHRINK)
    found = []
    for zoom, turn in product(_ZOOMS, _TURNS):
        closer = int(zoom > 1)  # All of the closer photograph's middle is in the other.
        centre = (before, after)[closer].centre / _SHRINK
        cut = cv2.getRotationMatrix2D(tuple(centre), turn, min(zoom, 1 / zoom))
        side = round(_TEMPLATE * min(zoom, 1 / zoom) ** 0.5)
        cut[:, 2] += side / 2 - centre
        template = cv2.warpAffine(coarse[closer], cut, (side, side))
        scores = cv2.matchTemplate(np.pad(coarse[1 - closer], 4), template, cv2.TM_CCORR)
        _, score, _, corner = cv2.minMaxLoc(scores)
        cut[:, 2] += np.subtract(corner, 4)
        matrix = np.linalg.inv(shrink) @ square(cut) @ shrink
        found.append((score / (np.linalg.norm(template) + 1e-6), np.linalg.inv(matrix) if closer else matrix))
    found.sort(key=lambda item: -item[0])
    return [matrix for _, matrix in found[:count]]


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
