"""Read an OCT volume, or a single frame, as grey bytes."""

from io import BufferedReader
from pathlib import Path
from typing import Any, NamedTuple

import cv2
import numpy as np

from gynlens.errors import UnreadableError
from gynlens.files import natural_order
from gynlens.images.deep import dicom_pixels, eight_bit
from gynlens.images.photograph import SUFFIXES, explained, photograph_size, read_photograph

MAX_FRAMES = 2048
MAX_VOXELS = 400_000_000


class Volume(NamedTuple):
    frames: np.ndarray  # Frames x rows x columns.
    is_patch: bool  # A single 2D image.


def read_volume(path: Path) -> Volume:
    """From a multi-page TIFF, a multi-frame DICOM, a folder of frames or one image."""
    if path.is_dir():
        return Volume(_from_folder(path), False)
    with explained(), path.open("rb") as file:
        head = file.read(132)
        file.seek(0)
        read = _from_dicom if head[128:] == b"DICM" else _from_tiff if head[:2] in (b"II", b"MM") else None
        frames = read(file) if read else None
    return Volume(_frame(path)[None], True) if frames is None else Volume(frames, False)


def frame_files(folder: Path) -> list[Path]:
    """frame2 comes before frame10."""
    files = (path for path in folder.glob("[!.]*") if path.suffix.lower() in SUFFIXES)
    return sorted(files, key=natural_order)


def _frame(path: Path) -> np.ndarray:
    return cv2.cvtColor(read_photograph(path), cv2.COLOR_RGB2GRAY)


def _from_folder(folder: Path) -> np.ndarray:
    if not (files := frame_files(folder)):
        raise UnreadableError("This folder holds no frames. Name the folder that the images are directly in.")
    frames = np.empty(0, np.uint8)
    for number, path in enumerate(files):
        try:
            if not number:
                width, height = photograph_size(path)
                _require_within_limits(len(files), height, width)
                frames = np.empty((len(files), height, width), np.uint8)
            _require_one_size({frames.shape[1:], (frame := _frame(path)).shape})
        except UnreadableError as error:
            raise UnreadableError(f"{path.name}: {error}") from error
        frames[number] = frame
    return frames


def _from_tiff(file: BufferedReader) -> np.ndarray | None:
    from tifffile import PHOTOMETRIC, TiffFile

    tiff = TiffFile(file)
    first = tiff.pages.first
    _require_within_limits(len(tiff.pages), first.imagelength, first.imagewidth)
    pages = [page for page in tiff.pages if not page.aspage().is_reduced]
    stated = tiff.shaped_metadata[0]["shape"] if tiff.shaped_metadata else ()
    if len(pages) == 1 and len(stated) == 3 and first.axes == "SYX":
        samples = first.asarray()  # tifffile stores three or four frames as the planes of one colour image.
        if (samples == samples[0]).all():
            return None
    else:
        expected = (tiff.imagej_metadata or {}).get("images") or np.prod(stated[: -len(first.shape)])
        if len(pages) < expected or _chain_is_cut(tiff):
            raise ValueError(f"only {len(pages)} of its frames are there")
        if len(pages) == 1:
            return None
        _require_one_size({page.shape for page in pages})
        samples = np.array([page.asarray() for page in pages])
        if first.photometric == PHOTOMETRIC.PALETTE and first.colormap is not None:
            samples = first.colormap.T[samples]
        elif first.axes == "SYX":
            samples = np.moveaxis(samples, 1, -1)
    return _grey(samples, inverted=first.photometric == PHOTOMETRIC.MINISWHITE)


def _chain_is_cut(tiff: Any) -> bool:
    """tifffile stops without an error where a page points past the end of the file."""
    tiff.filehandle.seek(tiff.pages.next_page_offset)
    return any(tiff.filehandle.read(tiff.tiff.offsetsize) or b"?")


def _from_dicom(file: BufferedReader) -> np.ndarray | None:
    from pydicom import dcmread

    header = dcmread(file, stop_before_pixels=True)
    if (count := int(header.get("NumberOfFrames") or 1)) == 1:
        return None
    _require_within_limits(count, header.Rows, header.Columns)
    return _grey(dicom_pixels(file, header), inverted=header.PhotometricInterpretation == "MONOCHROME1")


def _grey(samples: np.ndarray, inverted: bool) -> np.ndarray:
    frames = samples if samples.dtype == np.uint8 else eight_bit(samples)
    if frames.ndim == 4:
        frames = np.array([cv2.cvtColor(frame[..., :3], cv2.COLOR_RGB2GRAY) for frame in frames])
    return 255 - frames if inverted else frames


def _require_one_size(shapes: set[tuple[int, ...]]) -> None:
    if len(shapes) > 1:
        sizes = " and ".join(f"{shape[1]} x {shape[0]}" for shape in sorted(shapes))
        raise UnreadableError(f"The frames differ in size: {sizes}. Export one scan to each volume.")


def _require_within_limits(frames: int, rows: int, columns: int) -> None:
    if frames > MAX_FRAMES or frames * rows * columns > MAX_VOXELS:
        raise UnreadableError(
            f"The volume is {frames} frames of {columns} x {rows}; the limits are {MAX_FRAMES} frames and "
            f"{MAX_VOXELS // 10**6} million pixels in all. Export it in parts."
        )
