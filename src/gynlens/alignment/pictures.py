"""Apply a matrix to a photograph, and show how well it fits."""

import cv2
import numpy as np

from gynlens.alignment.geometry import scaling
from gynlens.images.resize import resize


def warp(before: np.ndarray, matrix: np.ndarray, size: tuple[int, int]) -> tuple[np.ndarray, np.ndarray]:
    """`before` in a frame of this width and height, black where it has no pixels, and a mask of the rest."""
    height, width = before.shape[:2]
    centre = matrix[2] @ (width / 2, height / 2, 1)
    zoom = np.sqrt(abs(np.linalg.det(matrix) / centre**3))
    if zoom < 0.5:  # Sampling so sparsely would alias.
        before = resize(before, max(1, round(width * zoom)), max(1, round(height * zoom)))
        matrix = matrix @ scaling(width / before.shape[1], height / before.shape[0])
    valid = cv2.warpPerspective(np.ones(before.shape[:2], np.uint8), matrix, size, flags=cv2.INTER_NEAREST)
    warped = cv2.warpPerspective(before, matrix, size, borderMode=cv2.BORDER_REPLICATE)
    return cv2.copyTo(warped, valid), valid.view(bool)


def chequerboard(warped: np.ndarray, after: np.ndarray, valid: np.ndarray | None = None) -> np.ndarray:
    """Alternate squares of the two. Where they are aligned, vessels and edges run on across the squares."""
    height, width = after.shape[:2]
    side = max(1, max(height, width) // 10)
    odd = (np.arange(height) // side % 2 == 1)[:, None] ^ (np.arange(width) // side % 2 == 1)
    return cv2.copyTo(warped, (odd if valid is None else odd & valid).view(np.uint8), after.copy())
