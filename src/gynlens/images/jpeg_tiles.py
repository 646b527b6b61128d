"""Decode the JPEG tiles of an SVS or tiled TIFF directly.

OpenSlide paints them on a canvas instead, which takes several times as long, and it interpolates wherever
its step between levels is not a whole number.
"""

import itertools
import threading
from functools import lru_cache

import numpy as np
from simplejpeg import decode_jpeg
from tifffile import COMPRESSION, PHOTOMETRIC, TiffFile, TiffPage

CACHE_BYTES = 64 * 2**20

# The start of a JPEG, and Adobe's marker but for its last byte, which is 0 for RGB and 1 for YCbCr.
_START = b"\xff\xd8\xff\xee\x00\x0eAdobe\x00\x64\x00\x00\x00\x00"


class JpegTiles:
    """`pages` holds the levels that can be read this way, by width and height."""

    def __init__(self, tiff: TiffFile) -> None:
        tiled = [page.aspage() for page in tiff.pages if page.keyframe and page.keyframe.is_tiled]
        first = {(page.imagewidth, page.imagelength): page for page in reversed(tiled)}
        self.pages = {size: page for size, page in first.items() if _is_plain_jpeg(page)}
        self._file, self._lock = tiff.filehandle, threading.Lock()
        largest = max((3 * page.tilewidth * page.tilelength for page in self.pages.values()), default=1)
        self._tile = lru_cache(CACHE_BYTES // largest)(self._decode)

    def fetch(self, size: tuple[int, int], left: int, top: int, right: int, bottom: int) -> np.ndarray:
        """Raises ValueError if a tile is missing, damaged or unusual."""
        width, height = self.pages[size].tilewidth, self.pages[size].tilelength
        pixels = np.empty((bottom - top, right - left, 3), np.uint8)
        rows, columns = range(top - top % height, bottom, height), range(left - left % width, right, width)
        for y, x in itertools.product(rows, columns):
            tile = self._tile(size, y // height * -(-size[0] // width) + x // width)
            part = tile[max(top - y, 0) : bottom - y, max(left - x, 0) : right - x]
            pixels[max(y - top, 0) : y - top + height, max(x - left, 0) : x - left + width] = part
        return pixels

    def close(self) -> None:
        self._tile.cache_clear()

    def _decode(self, size: tuple[int, int], index: int) -> np.ndarray:
        page = self.pages[size]
        with self._lock:
            self._file.seek(page.dataoffsets[index])
            data = self._file.read(page.databytecounts[index])
        tables, luma = (page.jpegtables or b"")[2:-2], page.photometric == PHOTOMETRIC.YCBCR
        if not luma and b"JFIF" in tables + data[:32]:
            raise ValueError("The tile and the TIFF disagree on the colour space.")
        tile = np.empty((page.tilelength, page.tilewidth, 3), np.uint8)
        decoded = decode_jpeg(_START + bytes([luma]) + tables + data[2:], buffer=tile, strict=True)
        if decoded.shape != tile.shape:
            raise ValueError(f"The tile is {decoded.shape}, not {tile.shape}.")
        return tile


def _is_plain_jpeg(page: TiffPage) -> bool:
    return (
        (page.compression, page.bitspersample, page.axes) == (COMPRESSION.JPEG, 8, "YXS")
        and page.samplesperpixel == 3
        and page.photometric in (PHOTOMETRIC.RGB, PHOTOMETRIC.YCBCR)
        and len(page.dataoffsets) == len(page.databytecounts) == np.prod(page.chunked)
    )
