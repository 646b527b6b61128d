"""The levels of a slide that OpenSlide opens."""

import math
from collections.abc import Iterator
from ctypes import POINTER, c_uint32
from functools import partial

import cv2
import numpy as np
from openslide import OpenSlide, OpenSlideCache, lowlevel

from gynlens.images.levels import Level

CACHE_BYTES = 64 * 2**20


def bounds(slide: OpenSlide) -> tuple[int, int, int, int]:
    """Left, top, width and height of the scanned part of the glass, which is all that QuPath shows."""
    defaults = zip(("x", "y", "width", "height"), (0, 0, *slide.dimensions), strict=True)
    x, y, width, height = (int(slide.properties.get(f"openslide.bounds-{k}", v)) for k, v in defaults)
    return x, y, width, height


def levels(slide: OpenSlide) -> Iterator[Level]:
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
        yield Level((across, down), extent, partial(_fetch, slide, index, downsample))


def _step(full: tuple[int, int], size: tuple[int, int], downsample: float) -> tuple[float, float]:
    """Scanners shrink by a whole number and round the size, which OpenSlide reports as a step of 4.0003."""
    whole = round(downsample)
    if whole == downsample or all(abs(a / whole - b) < 1 for a, b in zip(full, size, strict=True)):
        return whole, whole
    return full[0] / size[0], full[1] / size[1]


def _fetch(
    slide: OpenSlide, index: int, downsample: float, left: int, top: int, right: int, bottom: int
) -> np.ndarray:
    """Start as near to a pixel of the level as OpenSlide allows: it interpolates between them."""
    pixels = np.empty((bottom - top, right - left, 4), np.uint8)
    x, y = round(left * downsample), round(top * downsample)
    # `read_region` would divide by alpha and go through Pillow, only for both to be undone here.
    buffer = pixels.ctypes.data_as(POINTER(c_uint32))
    lowlevel._read_region(slide._osr, buffer, x, y, index, right - left, bottom - top)
    colour = cv2.cvtColor(pixels, cv2.COLOR_BGRA2RGB)
    if pixels.view(np.uint32).min() >> 24 == 255:
        return colour
    return cv2.add(colour, cv2.cvtColor(~cv2.extractChannel(pixels, 3), cv2.COLOR_GRAY2RGB))
