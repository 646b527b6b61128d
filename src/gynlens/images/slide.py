"""Open a whole slide or a single field, and read any part of it at any scale."""

from collections.abc import Iterator
from contextlib import ExitStack, closing, contextmanager, suppress
from dataclasses import dataclass, field
from functools import cached_property
from pathlib import Path
from typing import Self

import numpy as np
from openslide import OpenSlide, OpenSlideError
from tifffile import TiffFile, TiffFileError

from gynlens.errors import UnreadableError
from gynlens.images import photograph, pyramid
from gynlens.images.deep import OtherKindError
from gynlens.images.jpeg_tiles import JpegTiles
from gynlens.images.levels import Level, sample
from gynlens.images.slide_header import focus_note, pixel_size, tiff_mpp
from gynlens.images.slide_parts import one_per_slide
from gynlens.images.tone import Spots, sample_spots, tone_table

__all__ = ["SUFFIXES", "Slide", "one_per_slide", "open_slide"]

SUFFIXES = photograph.SCANNED | {".kfb"} | photograph.SUFFIXES

WHOLE_MM2 = 10  # More than a 10x field of view, and far less than a smear.
MAX_SIDE = 500_000
MAX_TILE = 8192

_UNKNOWN = "OpenSlide does not recognise it"


@dataclass(frozen=True)
class Slide:
    """Positions are QuPath's: level-0 pixels from `origin`, the corner of the scanned part of the glass."""

    mpp: float
    size: tuple[int, int]
    origin: tuple[int, int]
    note: str
    _levels: list[Level] = field(repr=False)
    _files: ExitStack = field(repr=False)

    @property
    def whole(self) -> bool:
        """Whether this is too large to be a single field."""
        return self.size[0] * self.size[1] * (self.mpp / 1000) ** 2 >= WHOLE_MM2

    @cached_property
    def spots(self) -> Spots:
        return sample_spots(self.read, self.size, self.mpp)

    @cached_property
    def tone(self) -> np.ndarray:
        """The table with which `tone.toned` takes this slide's stain out."""
        return tone_table(self.spots)

    def read(self, x: float, y: float, width: int, height: int, scale: float) -> np.ndarray:
        """Height x width x 3 bytes from the corner (x, y), each pixel `scale` level-0 pixels wide.

        White where nothing was scanned. Threads may call this at once.
        """
        if not (width > 0 and height > 0 and scale > 0):
            raise ValueError(f"Width, height and scale must be above 0, not {width}, {height} and {scale}.")
        fine_enough = [level for level in self._levels if level.step[0] <= scale * 1.02] or self._levels[:1]
        with _explained():
            return sample(fine_enough[-1], x + self.origin[0], y + self.origin[1], width, height, scale)

    def close(self) -> None:
        self._files.close()

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.close()


def open_slide(path: Path, mpp: float | None = None) -> Slide:
    """`mpp`, in micrometres per level-0 pixel, overrides the file's."""
    path = _file_of(Path(path))
    with _explained(), ExitStack() as files:
        vendor = OpenSlide.detect_format(path)
        if not vendor and path.suffix.lower() in photograph.SCANNED:
            path.stat()  # Says so if the file is missing.
            if path.suffix.lower() == ".mrxs":
                raise UnreadableError(
                    f"An MRXS slide needs its data folder, {path.stem}, beside it. Copy both."
                )
            raise OpenSlideError(_UNKNOWN)
        tiff = files.enter_context(TiffFile(path)) if vendor and _is_tiff(path, vendor) else None
        # OpenSlide would show 12 bits in 16 as black.
        if not vendor or (tiff and vendor == "generic-tiff" and tiff.pages.first.bitspersample > 8):
            return _open_field(path, mpp)
        return _open_scan(files.enter_context(OpenSlide(path)), tiff, mpp, files)


def _file_of(path: Path) -> Path:
    if not path.is_dir():
        return path
    slides = one_per_slide(sorted(path.glob("[!.]*.[dD][cC][mM]")))
    if len(slides) != 1:
        raise UnreadableError(f"This folder holds {len(slides)} DICOM slides, not one. Name a slide's file.")
    return slides[0]


def _is_tiff(path: Path, vendor: str | None = None) -> bool:
    if vendor in ("aperio", "generic-tiff"):
        return True
    return vendor != "dicom" and path.suffix.lower() in (".tif", ".tiff", ".ndpi", ".scn", ".bif")


@contextmanager
def _explained() -> Iterator[None]:
    try:
        yield
    except OSError as error:
        raise UnreadableError(f"The file cannot be read ({error.strerror}). Check its name.") from error
    except (OpenSlideError, TiffFileError) as error:
        raise UnreadableError(
            f"The slide is truncated, damaged or of an unsupported kind ({error}). "
            "Copy it again, or export one focal plane as an 8-bit SVS or tiled TIFF."
        ) from error


def _open_scan(scan: OpenSlide, tiff: TiffFile | None, mpp: float | None, files: ExitStack) -> Slide:
    x, y, width, height = pyramid.bounds(scan)
    properties = dict(scan.properties)
    tile = max(int(properties.get(f"openslide.level[0].tile-{side}", 0)) for side in ("width", "height"))
    if max(width, height) > MAX_SIDE or tile > MAX_TILE:
        raise UnreadableError(
            f"The slide is {width} x {height} pixels in tiles of {tile}; "
            f"the limits are {MAX_SIDE} a side and tiles of {MAX_TILE}. Export it smaller."
        )
    mpp = pixel_size(mpp, *(float(properties.get(f"openslide.mpp-{axis}", 0)) for axis in "xy"))
    # Other makers' tiles overlap, or are placed by rules of their own.
    direct = properties["openslide.vendor"] in ("aperio", "generic-tiff")
    tiles = files.enter_context(closing(JpegTiles(tiff))) if tiff and direct else None
    levels = list(pyramid.levels(scan, tiles))
    return Slide(mpp, (width, height), (x, y), focus_note(properties, tiff), levels, files.pop_all())


def _open_field(path: Path, mpp: float | None) -> Slide:
    try:
        pixels = photograph.read_photograph(path)
    except OtherKindError as error:
        raise OpenSlideError(_UNKNOWN) from error
    height, width = pixels.shape[:2]
    stated, note = [], ""
    if _is_tiff(path):
        with suppress(TiffFileError), TiffFile(path) as tiff:  # A JPEG can be named .tif.
            stated, note = tiff_mpp(tiff), focus_note({}, tiff)
    level = Level((1, 1), (0, 0, width, height), lambda x0, y0, x1, y1: pixels[y0:y1, x0:x1].copy())
    return Slide(pixel_size(mpp, *stated), (width, height), (0, 0), note, [level], ExitStack())
