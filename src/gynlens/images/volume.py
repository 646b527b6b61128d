"""Read an OCT volume, or a single frame, as grey bytes."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from io import BufferedReader
from pathlib import Path
from typing import Any, NamedTuple

import cv2
import numpy as np

from gynlens.errors import UnreadableError
from gynlens.files import natural_order
from gynlens.images.deep import Depth, Source, tiff_page
from gynlens.images.photograph import (
    SUFFIXES,
    displayed,
    explained,
    photograph_size,
    read_photograph,
    reject_other_kinds,
    upright,
)

MAX_FRAMES = 2048
MAX_VOXELS = 400_000_000


class Volume(NamedTuple):
    frames: np.ndarray  # Frames x rows x columns.
    is_patch: bool  # A single 2D image.


def read_volume(path: Path) -> Volume:
    """From a multi-page TIFF, a multi-frame DICOM, a folder of frames or one image."""
    if path.is_dir():
        return Volume(_from_folder(path), False)
    reject_other_kinds(path)
    with explained(), path.open("rb") as file:
        head = file.read(132)
        file.seek(0)
        read = _from_dicom if head[128:] == b"DICM" else _from_tiff if head[:2] in (b"II", b"MM") else None
        frames = read(file) if read else None
    return Volume(_grey(read_photograph(path))[None], True) if frames is None else Volume(frames, False)


def frame_files(folder: Path) -> list[Path]:
    """frame2 comes before frame10."""
    files = (path for path in folder.glob("[!.]*") if path.suffix.lower() in SUFFIXES)
    return sorted(files, key=natural_order)


def _stack(count: int, size: tuple[int, int], read: Callable[[int, Depth], np.ndarray]) -> np.ndarray:
    """Decode a frame at a time, and all at one depth, so that a dark frame stays dark."""
    _require_within_limits(count, size)
    depth, bits, frames = Depth(), [], np.empty(0, np.uint8)
    for number in range(count):
        frame = read(number, depth)
        if not number:
            frames = np.empty((count, *frame.shape), np.uint8)
        _require_one_size({frames.shape[1:], frame.shape})
        frames[number] = frame
        bits.append(depth.bits)
    for number in range(bits.index(depth.bits)):
        frames[number] = read(number, depth)
    return frames


def _from_folder(folder: Path) -> np.ndarray:
    if not (files := frame_files(folder)):
        raise UnreadableError("This folder holds no frames. Name the folder that the images are directly in.")
    with _naming(files[0]):
        size = photograph_size(files[0])

    def read(number: int, depth: Depth) -> np.ndarray:
        with _naming(files[number]):
            _require_one_size({size[::-1], photograph_size(files[number])[::-1]})
            return _grey(read_photograph(files[number], depth=depth))

    return _stack(len(files), size, read)


@contextmanager
def _naming(frame: Path) -> Iterator[None]:
    try:
        yield
    except UnreadableError as error:
        raise UnreadableError(f"{frame.name}: {error}") from error


def _from_tiff(file: BufferedReader) -> np.ndarray | None:
    from tifffile import TiffFile

    tiff = TiffFile(file)
    first = tiff.pages.first
    size = first.imagewidth, first.imagelength
    stated = tiff.shaped_metadata[0]["shape"] if tiff.shaped_metadata else ()
    expected = int((tiff.imagej_metadata or {}).get("images") or np.prod(stated[: -len(first.shape)]))
    _require_within_limits(max(len(tiff.pages), expected), size)
    pages = [page for page in (page.aspage() for page in tiff.pages) if not page.is_reduced]
    if len(pages) == 1 and len(stated) == 3 and first.axes == "SYX":
        _require_within_limits(first.samplesperpixel, size)
        planes = first.asarray()  # tifffile stores three or four frames as the planes of one colour image.
        if (planes == planes[0]).all():
            return None
        return _stack(len(planes), size, lambda at, depth: depth.eight_bit(planes[at], first.bitspersample))
    if len(pages) < expected or _chain_is_cut(tiff):
        raise ValueError(f"only {len(pages)} of its frames are there")
    if len(pages) == 1:
        return None
    _require_one_size({(page.imagelength, page.imagewidth) for page in pages})
    return _stack(len(pages), size, lambda at, depth: _shown(tiff_page(pages[at], depth)))


def _chain_is_cut(tiff: Any) -> bool:
    """tifffile stops without an error where a page points past the end of the file."""
    tiff.filehandle.seek(tiff.pages.next_page_offset)
    return any(tiff.filehandle.read(tiff.tiff.offsetsize) or b"?")


def _from_dicom(file: BufferedReader) -> np.ndarray | None:
    from gynlens.images.dicom import Dicom

    if (dicom := Dicom(file)).frames == 1:
        return None
    return _stack(dicom.frames, dicom.size, lambda at, depth: _shown(dicom.frame(at, depth)))


def _shown(source: Source) -> np.ndarray:
    image = source.decode()
    if image.mode == "L":  # Spares the usual frame a way through RGB.
        return np.asarray(upright(image, source.orientation))
    return _grey(np.asarray(displayed(source._replace(decode=lambda: image))))


def _grey(pixels: np.ndarray) -> np.ndarray:
    return cv2.cvtColor(pixels, cv2.COLOR_RGB2GRAY)


def _require_one_size(shapes: set[tuple[int, ...]]) -> None:
    if len(shapes) > 1:
        sizes = " and ".join(f"{shape[1]} x {shape[0]}" for shape in sorted(shapes))
        raise UnreadableError(f"The frames differ in size: {sizes}. Export one scan to each volume.")


def _require_within_limits(frames: int, size: tuple[int, int]) -> None:
    columns, rows = size
    if frames > MAX_FRAMES or frames * rows * columns > MAX_VOXELS:
        raise UnreadableError(
            f"The volume is {frames} frames of {columns} x {rows}; the limits are {MAX_FRAMES} frames and "
            f"{MAX_VOXELS // 10**6} million pixels in all. Export it in parts."
        )
