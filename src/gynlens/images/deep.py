"""Photographs that Pillow would clip or cannot open: DICOM, and TIFF or PNG of over 8 bits a sample."""

from collections.abc import Callable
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


def eight_bit(samples: np.ndarray, bits: int = 16) -> np.ndarray:
    """Scale samples to bytes by their depth, never by their contrast.

    Cameras put 8 or 12 bits into 16 without saying so, so 16 means the least of those that holds the values.
    """
    if samples.dtype.kind == "f":
        samples = np.rint(np.nan_to_num(samples) * (255 if np.nanmax(samples) <= 1 else 1)).astype(np.int32)
    if bits >= 16:
        top = int(samples.max()).bit_length()
        bits = next((depth for depth in (8, 12, 16) if top <= depth), top)
    return (samples.clip(min=0) >> max(bits - 8, 0)).astype(np.uint8)


def open_png16(file: BufferedReader, size: tuple[int, int], orientation: int) -> Source:
    def decode() -> Image.Image:
        from imagecodecs import png_decode

        file.seek(0)
        return Image.fromarray(eight_bit(png_decode(file.read())))

    return Source(size, orientation, decode)


def open_tiff(file: BufferedReader) -> Source | None:
    """The first page of a deep TIFF; None for an ordinary one."""
    from tifffile import PHOTOMETRIC, TiffFile

    page = TiffFile(file).pages.first
    if page.is_tiled and page.imagewidth * page.imagelength > MAX_PIXELS:
        raise OtherKindError(SLIDE)
    if not isinstance(page.bitspersample, int) or page.bitspersample <= 8:
        return None

    def decode() -> Image.Image:
        samples = eight_bit(page.asarray(), page.bitspersample)
        if page.axes == "SYX":
            samples = np.moveaxis(samples, 0, -1)
        if page.photometric == PHOTOMETRIC.SEPARATED:
            return Image.frombytes("CMYK", (page.imagewidth, page.imagelength), samples.tobytes())
        return Image.fromarray(255 - samples if page.photometric == PHOTOMETRIC.MINISWHITE else samples)

    return Source((page.imagewidth, page.imagelength), int(page.tags.valueof("Orientation", 1)), decode)


def open_dicom(file: BufferedReader) -> Source:
    from pydicom import dcmread

    header = dcmread(file, stop_before_pixels=True)
    if "Rows" not in header:
        raise UnreadableError("This DICOM file holds no image. Export the photograph itself.")
    if (frames := int(header.get("NumberOfFrames") or 1)) > 1:
        raise OtherKindError(f"This DICOM file holds {frames} frames, not one photograph. Export one frame.")

    def decode() -> Image.Image:
        indexed = header.PhotometricInterpretation == "PALETTE COLOR"
        samples = eight_bit(dicom_pixels(file, header), 16 if indexed else header.BitsStored)
        inverted = header.PhotometricInterpretation == "MONOCHROME1"
        return Image.fromarray(255 - samples if inverted else samples)

    return Source((header.Columns, header.Rows), 1, decode)


def dicom_pixels(file: BufferedReader, header: Any) -> np.ndarray:
    from pydicom import dcmread, pixels

    syntax = header.file_meta.TransferSyntaxUID
    if not pixels.get_decoder(syntax).is_available:
        raise UnreadableError(f"DICOM in {syntax.name} cannot be decoded. Export it uncompressed.")
    file.seek(0)
    samples = pixels.pixel_array(dcmread(file))
    return (
        pixels.apply_color_lut(samples, header)
        if header.PhotometricInterpretation == "PALETTE COLOR"
        else samples
    )
