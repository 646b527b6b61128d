"""Open a whole slide or a single field, and read any part of it at any scale."""

from collections.abc import Iterator
from contextlib import ExitStack, contextmanager
from dataclasses import dataclass, field
from pathlib import Path
from typing import Self

import numpy as np
from openslide import OpenSlide, OpenSlideError
from tifffile import RESUNIT, TiffFile

from gynlens.errors import RefusedError, UnreadableError
from gynlens.images import photograph, pyramid
from gynlens.images.deep import OtherKindError
from gynlens.images.levels import Level, sample
from gynlens.images.slide_parts import one_per_slide

__all__ = ["SUFFIXES", "Slide", "one_per_slide", "open_slide"]

_SCANNED = frozenset({".svs", ".ndpi", ".mrxs", ".scn", ".bif", ".svslide", ".vms", ".czi"})
SUFFIXES = _SCANNED | {".kfb"} | photograph.SUFFIXES

MPP_RANGE = (0.05, 4.0)  # From a 100x objective to a 2.5x one.
WHOLE_MM2 = 10  # More than a 10x field of view, and far less than a smear.
MAX_SIDE = 1_000_000

_GIVE_MPP = "Give the micrometres per pixel with --mpp, or in the table's `mpp` column."
_MICROMETRES = {RESUNIT.INCH: 25400, RESUNIT.CENTIMETER: 1e4, RESUNIT.MILLIMETER: 1e3, RESUNIT.MICROMETER: 1}


@dataclass(frozen=True)
class Slide:
    """Positions are QuPath's: level-0 pixels from `origin`, the corner of the scanned part of the glass."""

    mpp: float
    size: tuple[int, int]
    origin: tuple[int, int]
    note: str
    _levels: list[Level] = field(repr=False)
    _files: ExitStack = field(repr=False, default_factory=ExitStack)

    @property
    def whole(self) -> bool:
        """Whether this is too large to be a single field."""
        return self.size[0] * self.size[1] * (self.mpp / 1000) ** 2 >= WHOLE_MM2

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
    with _explained():
        if OpenSlide.detect_format(path):
            return _open_scan(path, mpp)
        if path.suffix.lower() == ".mrxs" and path.exists():
            raise UnreadableError(f"An MRXS slide needs its data folder, {path.stem}, beside it. Copy both.")
        if path.suffix.lower() in _SCANNED:
            path.stat()
            raise OpenSlideError("OpenSlide does not recognise it")
        return _open_field(path, mpp)


def _file_of(path: Path) -> Path:
    if not path.is_dir():
        return path
    slides = one_per_slide(sorted(path.glob("[!.]*.[dD][cC][mM]")))
    if len(slides) != 1:
        raise UnreadableError(f"This folder holds {len(slides)} DICOM slides, not one. Name a slide's file.")
    return slides[0]


@contextmanager
def _explained() -> Iterator[None]:
    try:
        yield
    except OSError as error:
        raise UnreadableError(f"The file cannot be read ({error.strerror}). Check its name.") from error
    except (OpenSlideError, OtherKindError) as error:
        cause = error if isinstance(error, OpenSlideError) else "OpenSlide does not recognise it"
        raise UnreadableError(
            f"The slide is truncated, damaged or of an unsupported kind ({cause}). "
            "Copy it again, or export one focal plane as SVS or tiled TIFF."
        ) from error


def _open_scan(path: Path, mpp: float | None) -> Slide:
    with ExitStack() as files:
        scan = files.enter_context(OpenSlide(path))
        x, y, width, height = pyramid.bounds(scan)
        if max(width, height) > MAX_SIDE:
            raise UnreadableError(f"The slide is {width} x {height} pixels; the limit is {MAX_SIDE} a side.")
        stated = [float(scan.properties.get(f"openslide.mpp-{axis}", 0)) for axis in "xy"]
        mpp = _pixel_size(mpp, *stated)
        return Slide(mpp, (width, height), (x, y), "", list(pyramid.levels(scan)), files.pop_all())


def _open_field(path: Path, mpp: float | None) -> Slide:
    pixels = photograph.read_photograph(path)
    height, width = pixels.shape[:2]
    stated = (0.0, 0.0)
    if path.suffix.lower() in (".tif", ".tiff"):
        with TiffFile(path) as tiff:
            page = tiff.pages.first
            unit = _MICROMETRES.get(page.resolutionunit, 0)
            stated = unit / page.resolution[0], unit / page.resolution[1]
    level = Level((1, 1), (0, 0, width, height), lambda x0, y0, x1, y1: pixels[y0:y1, x0:x1].copy())
    return Slide(_pixel_size(mpp, *stated), (width, height), (0, 0), "", [level])


def _pixel_size(given: float | None, across: float, down: float) -> float:
    """`across` and `down` are what the file states, or 0."""
    if given is None and not (across and down):
        raise RefusedError(f"The file does not state its pixel size. {_GIVE_MPP}")
    mpp, (low, high) = across if given is None else given, MPP_RANGE
    if not low <= mpp <= high:
        whose = "that the file states" if given is None else "given"
        raise RefusedError(
            f"The pixel size {whose}, {mpp:.4g} um, is outside a microscope's {low:g} to {high:g}. {_GIVE_MPP}"
        )
    if given is None and abs(down / across - 1) > 0.02:
        raise RefusedError(
            f"The pixels are {across:.4g} x {down:.4g} um, not square. "
            f"Export the slide with square pixels. Is the file mistaken? {_GIVE_MPP}"
        )
    return float(mpp)
