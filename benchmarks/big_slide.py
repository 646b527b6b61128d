"""Build a pyramidal JPEG TIFF at 0.25 um a pixel, with the real fields in patches on blank glass.

Beside it goes a table of where each field lies.
"""

import itertools
from collections import defaultdict
from functools import cache

import numpy as np
import tifffile
from common import arguments
from imagecodecs import jpeg8_encode

from gynlens.files import replacing, write_csv
from gynlens.images.photograph import photograph_size, read_photograph
from gynlens.images.resize import resize
from gynlens.phantoms.drawing import texture

MPP, TILE, STEPS = 0.25, 256, (1, 4, 16)
GRID = STEPS[-1]  # Fields lie on whole pixels of every level.
GLASS = np.random.default_rng(0).normal(243, 1, (TILE, TILE, 1)).round().astype(np.uint8).repeat(3, 2)


def scatter(files, width, height, share):
    """(file, x, y) of fields in staggered rows, wherever a smooth noise is highest."""
    random = np.random.default_rng(0)
    sizes = {file: np.array(photograph_size(file)) // GRID * GRID for file in files}
    across, down = np.max(list(sizes.values()), 0)
    shape = height // down, width // across - 1
    noise = texture(random, shape, 6) + 0.4 * texture(random, shape, 1.5)
    stagger = random.integers(across // GRID, size=shape[0]) * GRID
    placed, area = [], 0
    for place, file in zip(np.argsort(-noise, None), itertools.cycle(random.permutation(files))):
        row, column = divmod(int(place), shape[1])
        placed.append((file, int(column * across + stagger[row]), int(row * down)))
        area += int(sizes[file].prod())
        if area >= share * width * height:
            return placed
    raise SystemExit(f"Fields can cover {area / width / height:.2f} of this slide, not {share}.")


@cache
def field(file, step):
    if step > 1:
        full = field(file, 1)
        return resize(full, full.shape[1] // step, full.shape[0] // step)
    full = read_photograph(file)
    return full[: len(full) // GRID * GRID, : full.shape[1] // GRID * GRID]


def tiles(placed, width, height, step):
    """A level's tiles, row by row. Blank ones are all the same array."""
    touching = defaultdict(list)
    for file, x, y in placed:
        pixels, x, y = field(file, step), x // step, y // step
        rows = range(y // TILE * TILE, y + len(pixels), TILE)
        for top, left in itertools.product(rows, range(x // TILE * TILE, x + pixels.shape[1], TILE)):
            touching[top, left].append((pixels, x - left, y - top))
    for corner in itertools.product(range(0, height // step, TILE), range(0, width // step, TILE)):
        tile = GLASS.copy() if corner in touching else GLASS
        for pixels, x, y in touching.get(corner, ()):
            part = pixels[max(-y, 0) : TILE - y, max(-x, 0) : TILE - x]
            tile[max(y, 0) :, max(x, 0) :][: len(part), : part.shape[1]] = part
        yield tile


def build(path, files, width=95_200, height=87_000, share=0.1):
    placed = scatter(files, width, height, share)
    blank = jpeg8_encode(GLASS, 85)
    with replacing(path) as partial, tifffile.TiffWriter(partial, bigtiff=True) as tiff:
        for step in STEPS:
            level = tiles(placed, width, height, step)
            tiff.write(
                (blank if tile is GLASS else jpeg8_encode(tile, 85) for tile in level),
                shape=(height // step, width // step, 3),
                dtype="uint8",
                tile=(TILE, TILE),
                compression="jpeg",
                subfiletype=int(step > 1),
                resolution=(1e4 / MPP / step,) * 2,
                resolutionunit="centimeter",
                metadata=None,
            )
    rows = [{"field": file.name, "x": x, "y": y} for file, x, y in placed]
    write_csv(path.with_suffix(".fields.csv"), ["field", "x", "y"], rows)
    return placed


if __name__ == "__main__":
    given = arguments(__doc__, name="big.tif", width=95_200, height=87_000, share=0.1)
    path, files = given.work / given.name, sorted((given.data / "cytology/images").glob("*.jpg"))
    placed = build(path, files, given.width, given.height, given.share)
    print(f"{path}: {len(placed)} fields, {path.stat().st_size / 1e6:.0f} MB")
