"""The frames of a DICOM file. No error quotes its header, which names the patient."""

import zlib
from collections.abc import Iterator
from contextlib import contextmanager
from functools import cached_property
from io import BufferedReader, BytesIO

from PIL import Image
from pydicom import Dataset, dcmread, pixels
from pydicom.filereader import read_dataset, read_preamble
from pydicom.uid import DeflatedExplicitVRLittleEndian

from gynlens.errors import UnreadableError
from gynlens.images.deep import Depth, Source

_HEADER_BYTES = 2**25
_PIXEL_GROUP = 0x7FE0


def read_header(file: BufferedReader) -> Dataset:
    """pydicom would unpack the whole of a deflated file, however large, to read its first few fields."""
    read_preamble(file, False)
    meta = read_dataset(file, False, True, stop_when=lambda tag, *_: tag.group != 2)
    if meta.get("TransferSyntaxUID") != DeflatedExplicitVRLittleEndian:
        file.seek(0)
        return dcmread(file, stop_before_pixels=True)
    start = zlib.decompressobj(-zlib.MAX_WBITS).decompress(file.read(_HEADER_BYTES), _HEADER_BYTES)
    return read_dataset(BytesIO(start), False, True, stop_when=lambda tag, *_: tag.group >= _PIXEL_GROUP)


class Dicom:
    """Only the header is read until a frame is decoded."""

    def __init__(self, file: BufferedReader) -> None:
        self._file = file
        with _unquoted():
            header = read_header(file)
            if "Rows" not in header:
                raise UnreadableError("This DICOM file holds no image. Export the picture itself.")
            self.size = int(header.Columns), int(header.Rows)
            self.frames = int(header.get("NumberOfFrames") or 1)

    def frame(self, number: int, depth: Depth) -> Source:
        def decode() -> Image.Image:
            with _unquoted():
                dataset = self._dataset
                samples, bits = pixels.pixel_array(dataset, index=number), dataset.BitsStored
                if dataset.PhotometricInterpretation == "PALETTE COLOR":
                    samples, bits = pixels.apply_color_lut(samples, dataset), 16
                samples = depth.eight_bit(samples, bits)
                inverted = dataset.PhotometricInterpretation == "MONOCHROME1"
                return Image.fromarray(255 - samples if inverted else samples)

        return Source(self.size, 1, decode)

    @cached_property
    def _dataset(self) -> Dataset:
        self._file.seek(0)
        dataset = dcmread(self._file)
        syntax = dataset.file_meta.TransferSyntaxUID
        if not pixels.get_decoder(syntax).is_available:
            raise UnreadableError(f"DICOM in {syntax.name} cannot be decoded. Export it uncompressed.")
        return dataset


@contextmanager
def _unquoted() -> Iterator[None]:
    """pydicom's errors quote the bytes that they stumble on, and a wrong length makes those any field's."""
    try:
        yield
    except (UnreadableError, MemoryError):
        raise
    except Exception:
        raise UnreadableError(
            "The DICOM file is truncated, damaged or in an unknown encoding. "
            "Copy it again, or export it uncompressed."
        ) from None
