"""Photographs that Pillow would clip or cannot open: TIFF or PNG of over 8 bits a sample."""

from collections.abc import Callable
from dataclasses import dataclass
from io import BufferedReader
from typing import Any, NamedTuple

import numpy as np
from PIL import Image

from gynlens.errors import UnreadableError

MAX_PIXELS = 120_000_000


class OtherKindError(UnreadableError):
    """The file may be sound, but is a slide or a volume rather than a photograph."""


SLIDE = "This is a whole slide, not a photograph. Use a cytology recipe or model."


class Source(NamedTuple):
    """What the header says, and how to get the pixels. `orientation` is EXIF's, yet to be applied."""

    size: tuple[int, int]
    orientation: int
    decode: Callable[[], Image.Image]


@dataclass
class Depth:
    """Scales samples to bytes by their depth, never by their contrast.

    Cameras put 8 or 12 bits into 16 without saying so, so 16 means the least of those that holds all the
    values seen so far. The frames of a volume share one.
    """

    bits: int = 8

    def eight_bit(self, samples: np.ndarray, stated: int = 16) -> np.ndarray:
        if samples.dtype == np.uint8:
            return samples
        if samples.dtype.kind == "f":
            scale = 255 if np.nanmax(samples) <= 1 else 1
            samples = np.rint(np.nan_to_num(samples) * scale).astype(np.int32)
        if stated >= 16:
            top = int(samples.max()).bit_length()
            stated = self.bits = max(self.bits, next((bits for bits in (8, 12, 16) if top <= bits), top))
        return (samples.clip(min=0) >> max(stated - 8, 0)).astype(np.uint8)


def open_png16(file: BufferedReader, size: tuple[int, int], orientation: int, depth: Depth) -> Source:
    def decode() -> Image.Image:
        from imagecodecs import png_decode

        file.seek(0)
        return Image.fromarray(depth.eight_bit(png_decode(file.read())))

    return Source(size, orientation, decode)


def open_tiff(file: BufferedReader, depth: Depth) -> Source | None:
    """The first page of a deep TIFF; None for an ordinary one."""
    from tifffile import TiffFile

    page = TiffFile(file).pages.first
    if page.is_tiled and page.imagewidth * page.imagelength > MAX_PIXELS:
        raise OtherKindError(SLIDE)
    if not isinstance(page.bitspersample, int) or page.bitspersample <= 8:
        return None
    return tiff_page(page, depth)


def tiff_page(page: Any, depth: Depth) -> Source:
    from tifffile import PHOTOMETRIC

    size = page.imagewidth, page.imagelength
    if (planes := page.samplesperpixel * page.imagedepth) > 4:
        raise OtherKindError(f"This TIFF has {planes} channels to a page. Export it in grey or RGB.")

    def decode() -> Image.Image:
        if page.photometric == PHOTOMETRIC.PALETTE:
            return Image.fromarray(depth.eight_bit(page.colormap.T[page.asarray()]))
        samples = depth.eight_bit(page.asarray(), page.bitspersample)
        if page.axes == "SYX":
            samples = np.moveaxis(samples, 0, -1)
        if page.photometric == PHOTOMETRIC.SEPARATED:
            return Image.frombytes("CMYK", size, samples.tobytes())
        return Image.fromarray(255 - samples if page.photometric == PHOTOMETRIC.MINISWHITE else samples)

    return Source(size, int(page.tags.valueof("Orientation", 1)), decode)
