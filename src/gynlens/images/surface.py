"""Find the tissue's surface in an OCT frame, by each frame's own levels of noise and signal."""

from typing import NamedTuple

import cv2
import numpy as np
from numpy.lib.stride_tricks import sliding_window_view

_ROWS, _COLUMNS = 192, 64  # Of the copy that is searched, in which speckle is averaged away.
_FILM = 7  # Of those rows. A thinner bright line is the probe's film or a membrane, and not tissue.
_BRIGHT = 0.5  # Of the tissue's usual peak. All above this counts alike, so that no deep layer outshines it.
_STEEPEST = 7  # Rows from one of those columns to the next.
_CLEAR = 8  # Tissue stands this many times the averaged noise above the background.


class Surface(NamedTuple):
    rows: np.ndarray  # For each column.
    contact: np.ndarray  # For each column, whether there is tissue.


def without_borders(frame: np.ndarray) -> np.ndarray:
    """Viewers fill what registration left empty with white. That becomes background."""
    rim = np.concatenate([frame[0], frame[-1], frame[:, 0], frame[:, -1]])
    if np.mean(rim >= 250) < 0.04:
        return frame
    white = np.pad(frame >= 240, 3, constant_values=True).view(np.uint8)
    solid = cv2.morphologyEx(white, cv2.MORPH_OPEN, np.ones((4, 4), np.uint8))
    cv2.floodFill(solid, None, (0, 0), (2,))
    border = cv2.dilate((solid[3:-3, 3:-3] == 2).view(np.uint8), np.ones((5, 5), np.uint8)).view(bool)
    rest = frame[::4, ::4][~border[::4, ::4]]
    return np.where(border, np.uint8(np.quantile(rest, 0.25) if rest.size else 0), frame)


def find_surface(frame: np.ndarray) -> Surface:
    """`frame` must be without borders."""
    height, width = frame.shape
    down, across = max(1, round(height / _ROWS)), max(1, round(width / _COLUMNS))
    whole = frame[: height // down * down, : width // across * across]
    small = cv2.resize(whole, (width // across, height // down), interpolation=cv2.INTER_AREA).astype(
        np.float32
    )
    noise = max(float(np.median(np.abs(np.diff(small, axis=0, prepend=0)))), 0.5)
    opened = cv2.morphologyEx(cv2.blur(small, (1, 2)), cv2.MORPH_OPEN, np.ones((_FILM, 1), np.uint8))
    background = float(np.quantile(opened, 0.12))
    peaks = opened.max(axis=0) - background
    usual = float(np.quantile(peaks, 0.6))
    first = _best_path(_rises(np.clip((opened - background) / max(_BRIGHT * usual, 1e-3), 0, 1)))
    contact = _median(peaks, 3) > max(_CLEAR * noise, 0.35 * usual)
    columns = (np.arange(len(first)) + 0.5) * across
    rows = (
        np.interp(np.arange(width), columns[contact], first[contact] * down)
        if contact.any()
        else np.zeros(width)
    )
    return Surface(rows, np.interp(np.arange(width), columns, contact) > 0.5)


def _rises(tissue: np.ndarray) -> np.ndarray:
    """How well each row begins the tissue: bright under it, and dark both just above it and far above."""
    rows, padded = np.arange(len(tissue)) + 24, np.pad(tissue, ((24, 6), (0, 0)), "edge")
    sums = np.cumsum(padded, axis=0) - padded
    under, over, far = (np.abs(sums[rows + reach] - sums[rows]) / abs(reach) for reach in (5, -5, -24))
    return under - over - 0.7 * far


def _best_path(scores: np.ndarray) -> np.ndarray:
    """A row for each column, by dynamic programming, with a cost for each step up or down."""
    steps = np.arange(-_STEEPEST, _STEEPEST + 1)
    sources = np.clip(np.arange(len(scores))[:, None] + steps, 0, len(scores) - 1)
    best, rows, choices = np.zeros(len(scores)), np.arange(len(scores)), []
    for column in scores.T:
        choices.append(sources[rows, (best[sources] - 0.02 * np.abs(steps)).argmax(axis=1)])
        best = best[choices[-1]] - 0.02 * np.abs(choices[-1] - rows) + column
    path = [int(best.argmax())]
    for choice in choices[:0:-1]:
        path.append(choice[path[-1]])
    return np.array(path[::-1])


def _median(values: np.ndarray, count: int) -> np.ndarray:
    return np.median(sliding_window_view(np.pad(values, count // 2, "edge"), count), axis=1)
