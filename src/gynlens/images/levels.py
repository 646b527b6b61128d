"""One level of a slide's pyramid, and how to sample it at any position and scale."""

import math
from collections.abc import Callable
from typing import NamedTuple

import cv2
import numpy as np

_PIECE = 2048  # The longest side, in a level's pixels, that is held at once.
_SLACK = 0.05  # The misplacement, in output pixels, that is not worth an interpolation.


class Level(NamedTuple):
    """Each pair is x, then y."""

    step: tuple[float, float]
    """Level-0 pixels in one of this level's."""
    extent: tuple[int, int, int, int]
    """Left, top, right and bottom of the pixels that exist."""
    fetch: Callable[[int, int, int, int], np.ndarray]
    """A new RGB array for a left, top, right and bottom within the extent."""
    starts: float = 1
    """`fetch` begins at the nearest multiple of 1 / starts, since OpenSlide takes whole level-0 pixels."""


def sample(level: Level, x: float, y: float, width: int, height: int, scale: float) -> np.ndarray:
    """Pixels `scale` level-0 pixels wide, from the corner (x, y) on."""
    side = max(1, int(_PIECE * level.step[0] / scale + 0.5))
    if max(width, height) <= side:
        return _sample_piece(level, x, y, width, height, scale)
    pixels = np.empty((height, width, 3), np.uint8)
    for top in range(0, height, side):
        for left in range(0, width, side):
            piece = pixels[top : top + side, left : left + side]
            rows, columns = piece.shape[:2]
            piece[:] = _sample_piece(level, x + left * scale, y + top * scale, columns, rows, scale)
    return pixels


def _sample_piece(level: Level, x: float, y: float, width: int, height: int, scale: float) -> np.ndarray:
    """Each pixel is the mean of a square around its centre, so it does not depend on where a read began."""
    u, v, across, down = x / level.step[0], y / level.step[1], scale / level.step[0], scale / level.step[1]
    box = max(1, round(across))
    edges = u, v, u + width * across, v + height * down
    blocks = round(u), round(v), round(u) + width * box, round(v) + height * box
    if np.abs(np.subtract(edges, blocks) - np.tile(_lag(level, *blocks[:2]), 2)).max() <= _SLACK * across:
        pixels = _window(level, *blocks)
        return pixels if box == 1 else cv2.resize(pixels, (width, height), interpolation=cv2.INTER_AREA)
    left, top = math.floor(u) - 2, math.floor(v) - 2
    pixels = _window(level, left, top, math.ceil(edges[2]) + 2, math.ceil(edges[3]) + 2)
    if box > 1:
        pixels = cv2.blur(pixels, (box, box), anchor=(0, 0))
    u, v = np.subtract((u - left, v - top), _lag(level, left, top))
    matrix = np.array([[across, 0, u + (across - box) / 2], [0, down, v + (down - box) / 2]])
    # Between single pixels, a linear blend would make sharpness depend on the position.
    kind = cv2.INTER_CUBIC if box == 1 else cv2.INTER_LINEAR
    return cv2.warpAffine(
        pixels, matrix, (width, height), flags=kind | cv2.WARP_INVERSE_MAP, borderMode=cv2.BORDER_REPLICATE
    )


def _lag(level: Level, left: int, top: int) -> list[float]:
    """How far past its corner a window really begins."""
    corner = max(left, level.extent[0]), max(top, level.extent[1])
    return [round(edge * level.starts) / level.starts - edge for edge in corner]


def _window(level: Level, left: int, top: int, right: int, bottom: int) -> np.ndarray:
    """The level's own pixels, and white beyond its extent."""
    x0, y0 = max(left, level.extent[0]), max(top, level.extent[1])
    x1, y1 = min(right, level.extent[2]), min(bottom, level.extent[3])
    if (x0, y0, x1, y1) == (left, top, right, bottom):
        return level.fetch(left, top, right, bottom)
    pixels = np.full((bottom - top, right - left, 3), 255, np.uint8)
    if x0 < x1 and y0 < y1:
        pixels[y0 - top : y1 - top, x0 - left : x1 - left] = level.fetch(x0, y0, x1, y1)
    return pixels
