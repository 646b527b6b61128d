"""Take the stain out of a slide's pixels: grey, from its own darkest material to its own glass."""

from collections.abc import Callable
from typing import NamedTuple

import cv2
import numpy as np

_MPP, _SIDE = 1.0, 256  # Of the spots that are sampled.
_SPOTS, _MOST_TRIED = 96, 500
_DARK, _GLASS = 50, 235  # Where the two ends are put.
_LEAST_RANGE = 48  # So that blank glass is not stretched into texture.

Read = Callable[[float, float, int, int, float], np.ndarray]


class Spots(NamedTuple):
    stained: list[np.ndarray]  # Those that hold something.
    counts: np.ndarray  # Of each grey level, in all that were tried.


def sample_spots(read: Read, size: tuple[int, int], mpp: float) -> Spots:
    """Grey squares from all over a slide, at 1 um a pixel."""
    scale = max(_MPP / mpp, 1.0)
    width, height = (max(1, int(side / scale)) for side in size)
    corners = [(x, y) for y in range(0, height, _SIDE) for x in range(0, width, _SIDE)]
    stained, counts = [], np.zeros(256, int)
    for x, y in np.random.default_rng(0).permutation(corners)[:_MOST_TRIED].tolist():
        spot = _grey(read(x * scale, y * scale, min(_SIDE, width - x), min(_SIDE, height - y), scale))
        counts += np.bincount(spot[::4, ::4].ravel(), minlength=256)
        if np.ptp(spot) > _LEAST_RANGE / 2:
            stained.append(spot)
        if len(stained) == _SPOTS:
            break
    return Spots(stained, counts)


def tone_table(spots: Spots) -> np.ndarray:
    """A level for each grey. The dark end goes by material alone, and so not by how much there is."""
    if not spots.stained:
        return np.arange(256, dtype=np.uint8)
    greys = np.concatenate([spot.ravel() for spot in spots.stained])
    darkest, glass = np.quantile(greys, [0.0002, 0.98])
    dark = np.quantile(greys[greys <= glass - 0.15 * (glass - darkest)], 0.01)
    levels = _GLASS - (glass - np.arange(256)) * (_GLASS - _DARK) / max(glass - dark, _LEAST_RANGE)
    return levels.clip(0, 255).round().astype(np.uint8)


def toned(pixels: np.ndarray, table: np.ndarray) -> np.ndarray:
    return cv2.cvtColor(cv2.LUT(_grey(pixels), table), cv2.COLOR_GRAY2RGB)


def _grey(pixels: np.ndarray) -> np.ndarray:
    return cv2.cvtColor(pixels, cv2.COLOR_RGB2GRAY)
