"""From a network's map to lesions: their outlines, their places on the cervix, and where to biopsy."""

import math
from typing import NamedTuple

import cv2
import numpy as np

from gynlens.images.cervix import find_glare, find_os
from gynlens.tasks.lesion.pixels import Photograph
from gynlens.tasks.lesion.recipe import Image

CLEAR = -8.0  # The log odds of a pixel that is surely no lesion's.
_SPECK = 0.001  # Of the photograph.
_BIOPSIES = 3
_BIOPSY_GAP = 0.2  # Of the cervix's width.


class Lesion(NamedTuple):
    region: np.ndarray  # At the view's size.
    share: float  # Of the cervix.
    clock: int  # Of its centre, seen from the os, with 12 at the top of the photograph.
    hours: list[int]  # Those into which it reaches.


def onto_view(log_odds: np.ndarray, photograph: Photograph, settings: Image) -> np.ndarray:
    """The network's map at the view's size, without specks or, if `clean`, regions off the cervix."""
    placed = np.full(photograph.view.shape[:2], CLEAR, np.float32)
    window = photograph.window(placed, settings)
    window[:] = cv2.resize(log_odds.clip(CLEAR, -CLEAR), window.shape[::-1])
    if not settings.clean:
        return placed
    count, regions = cv2.connectedComponents((placed > 0).astype(np.uint8))
    for region in (regions == number for number in range(1, count)):
        if region.mean() < _SPECK or photograph.cervix[region].mean() < 0.2:
            placed[region] = -0.5
    return placed


def outlined(log_odds: np.ndarray, flagged: bool | None) -> np.ndarray:
    """The map as it is shown. Where a lesion is called but no pixel reaches even odds, its peak does."""
    if flagged is None:
        return log_odds
    if not flagged:
        return np.full_like(log_odds, CLEAR)
    return log_odds - min(0.0, float(np.quantile(log_odds[::2, ::2], 0.995)) - 0.05)


def describe(log_odds: np.ndarray, photograph: Photograph) -> tuple[list[Lesion], list[tuple[int, int]]]:
    """The lesions, largest first, and the biopsy points, best first, in the view's pixels."""
    mask = log_odds > 0
    if not mask.any():
        return [], []
    cervix, centre = photograph.cervix | mask, find_os(photograph.view, photograph.cervix)
    count, regions = cv2.connectedComponents(mask.astype(np.uint8))
    lesions = [_lesion(regions == number, cervix, centre) for number in range(1, count)]
    return sorted(lesions, key=lambda lesion: -lesion.share), _biopsies(log_odds, photograph, centre)


def clock_hour(right: np.ndarray, down: np.ndarray) -> np.ndarray:
    return (np.round(np.arctan2(right, -down) / (math.pi / 6)).astype(int) - 1) % 12 + 1


def _lesion(region: np.ndarray, cervix: np.ndarray, centre: tuple[float, float]) -> Lesion:
    down, right = np.subtract(np.nonzero(region), [[centre[1]], [centre[0]]])
    counts = np.bincount(clock_hour(right, down), minlength=13)
    hours = np.flatnonzero(counts >= 0.1 * counts.max()).tolist()
    return Lesion(region, region.sum() / cervix.sum(), int(clock_hour(right.mean(), down.mean())), hours)


def _biopsies(
    log_odds: np.ndarray, photograph: Photograph, centre: tuple[float, float]
) -> list[tuple[int, int]]:
    """Sure, pale tissue well inside an outline, away from glare, from the os, and from each other."""
    width = math.sqrt(photograph.cervix.sum())
    inside = cv2.distanceTransform(np.pad(log_odds > 0, 1).astype(np.uint8), cv2.DIST_L2, 3)[1:-1, 1:-1]
    glare = cv2.dilate(find_glare(photograph.view).astype(np.uint8), np.ones((5, 5), np.uint8))
    pale = cv2.blur(photograph.view[..., 1] * (1 - glare), (9, 9)) + np.float32(1)
    merit = np.minimum(inside, 0.04 * width) * pale / (1 + np.exp(-log_odds)) * np.where(glare, 0.01, 1)
    shunned = cv2.circle(np.zeros_like(glare), (int(centre[0]), int(centre[1])), int(0.05 * width), (1,), -1)
    merit[shunned > 0] *= 0.01
    points: list[tuple[int, int]] = []
    best = merit.max()
    while len(points) < _BIOPSIES and merit.max() > 0.4 * best:
        y, x = divmod(int(merit.argmax()), merit.shape[1])
        points.append((x, y))
        cv2.circle(merit, (x, y), max(1, int(_BIOPSY_GAP * width)), (0,), -1)
    return points
