"""Lay one photograph on another when either may have been decoded at less than its file's size."""

from collections.abc import Sequence

import numpy as np

from gynlens.alignment.automatic import align_photographs
from gynlens.alignment.geometry import scaling
from gynlens.alignment.pictures import warp
from gynlens.alignment.points import align_points


def lay_on(
    before: np.ndarray,
    after: np.ndarray,
    sizes: Sequence[tuple[int, int]],
    pairs: Sequence[np.ndarray] | None,
) -> tuple[np.ndarray, np.ndarray]:
    """`before` on the pixels of `after`, and where it covers them. Without `pairs`, it is automatic.

    `sizes` are the two files' widths and heights, in whose pixels the `pairs` of points are given.
    """
    if pairs is None:
        matrix = align_photographs(before, after).matrix
    else:
        first, second = (
            scaling(*np.divide(image.shape[1::-1], size))
            for image, size in zip((before, after), sizes, strict=True)
        )
        matrix = second @ align_points(*pairs).matrix @ np.linalg.inv(first)
    return warp(before, matrix, (after.shape[1], after.shape[0]))
