"""The levels of a slide that OpenSlide opens."""

import math
import re
from collections.abc import Iterator
from functools import partial

import numpy as np
from openslide import OpenSlide, OpenSlideCache, OpenSlideError
from PIL import Image

from gynlens.images.jpeg_tiles import CACHE_BYTES, JpegTiles
from gynlens.images.levels import Level


def bounds(slide: OpenSlide) -> tuple[int, int, int, int]:
    """Left, top, width and height of the scanned part of the glass, which is all that QuPath shows."""
    defaults = zip(("x", "y", "width", "height"), (0, 0, *slide.dimensions), strict=True)
    x, y, width, height = (int(slide.properties.get(f"openslide.bounds-{k}", v)) for k, v in defaults)
    return x, y, width, height


def levels(slide: OpenSlide, tiles: JpegTiles | None) -> Iterator[Level]:
    """Finest first. A level no smaller than the one before belongs to another focal plane."""
    slide.set_cache(OpenSlideCache(CACHE_BYTES))
    x, y, width, height = bounds(slide)
    narrowest = math.inf
    for index, (size, downsample) in enumerate(
        zip(slide.level_dimensions, slide.level_downsamples, strict=True)
    ):
        if size[0] >= narrowest:
            continue
        narrowest = size[0]
        across, down = _step(slide.dimensions, size, downsample)
        right, bottom = math.ceil((x + width) / across), math.ceil((y + height) / down)
        extent = int(x / across), int(y / down), min(right, size[0]), min(bottom, size[1])
        fetch = partial(_fetch, slide, tiles, index, size, downsample)
        yield Level((across, down), extent, fetch, 1 if tiles and size in tiles.pages else downsample)


def _step(full: tuple[int, int], size: tuple[int, int], downsample: float) -> tuple[float, float]:
    """Scanners shrink by a whole number and round the size, which OpenSlide reports as a step of 4.0003."""
    whole = round(downsample)
    if whole == downsample or all(abs(a / whole - b) < 1 for a, b in zip(full, size, strict=True)):
        return whole, whole
    return full[0] / size[0], full[1] / size[1]


def _fetch(
    slide: OpenSlide, tiles: JpegTiles | None, index: int, size: tuple[int, int], downsample: float, *box: int
) -> np.ndarray:
    if tiles and size in tiles.pages:
        try:
            return tiles.fetch(size, *box)
        except ValueError as error:
            # OpenSlide judges a missing or unusual tile. But it forgives any bytes left over after the
            # pixels, and hundreds are no padding: part of the tile was overwritten.
            if re.search(r"\d{3} extraneous bytes", str(error)):
                raise OpenSlideError(error) from error
    left, top, right, bottom = box
    # Start as near to a pixel of the level as OpenSlide allows, since it interpolates between them.
    corner = round(left * downsample), round(top * downsample)
    layer = slide.read_region(corner, index, (right - left, bottom - top))
    glass = Image.new("RGB", layer.size, "white")
    glass.paste(layer, mask=layer)
    return np.array(glass)
