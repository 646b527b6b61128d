"""Which tiles of a slide hold anything."""

from itertools import product

import cv2
import numpy as np

from gynlens.parallel import threaded
from gynlens.tasks.cytology.pixels import Grid, Tile

CONTRAST = 24  # Of 255. Glass, however tinted, varies by less within a tile.
_COARSE_MPP = 4.0  # A lone nucleus still covers a few pixels.
_BLOCK = 2048  # Coarse pixels read at once, on a side.


def all_tiles(grid: Grid) -> list[Tile]:
    columns, rows = grid.shape
    return [(column, row) for row in range(rows) for column in range(columns)]


def tiles_with_material(grid: Grid) -> list[Tile]:
    """Look at a low pyramid level, so that blank glass is never read at full size."""
    side, (columns, rows) = max(8, round(grid.step * grid.slide.mpp / _COARSE_MPP)), grid.shape
    scale, count = grid.step / side, max(1, _BLOCK // side)

    def search(first: Tile) -> list[Tile]:
        x, y = np.array(first) * grid.step
        extent = [
            max(1, min(count * side, int((end - at) / scale)))
            for end, at in zip(grid.slide.size, (x, y), strict=True)
        ]
        darkest = darkest_channel(grid.slide.read(x, y, extent[0], extent[1], scale))
        # A clump on a border belongs to both tiles, though it may reach into one by less than a pixel here.
        spans = [(slice(max(0, at - 2), at + side + 2), at // side) for at in range(0, count * side, side)]
        return [
            (first[0] + column, first[1] + row)
            for (down, row), (across, column) in product(
                spans[: rows - first[1]], spans[: columns - first[0]]
            )
            if (part := darkest[down, across]).size and np.ptp(part) > CONTRAST
        ]

    blocks = product(range(0, columns, count), range(0, rows, count))
    return sorted((tile for found in threaded(search, blocks) for tile in found), key=lambda tile: tile[::-1])


def darkest_channel(pixels: np.ndarray) -> np.ndarray:
    """Any stain darkens at least one channel."""
    red, green, blue = cv2.split(pixels)
    return cv2.min(cv2.min(red, green), blue)


def passes_paper_filter(pixels: np.ndarray) -> bool:
    """The paper's test of a tile: a mean from 50 to 230, and a deviation over 20."""
    mean, deviation = (value.item() for value in cv2.meanStdDev(pixels.reshape(len(pixels), -1)))
    return 50 <= mean <= 230 and deviation > 20
