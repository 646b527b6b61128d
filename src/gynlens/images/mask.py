"""Read a mask, however the annotation tool stored it."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from functools import cache
from io import BufferedReader
from pathlib import Path

import cv2
import numpy as np
import shapely
import tifffile
from PIL import ExifTags, Image, ImageOps

from gynlens import terminal
from gynlens.errors import UnreadableError
from gynlens.images.annotation import Annotation
from gynlens.images.photograph import photograph_size, upright

_WHITE = 0xFFFFFF
_SAVE = "Save it as a PNG with 0 for the background."


def read_mask(path: Path, size: tuple[int, int], photograph: Path | None = None) -> np.ndarray:
    """Height x width, true on objects. `size` is the width and height of the image as displayed.

    A mask drawn on the stored pixels of `photograph` is turned with it.
    """
    return _following(Path(path), size, photograph) != 0


def read_mask_objects(
    path: Path, size: tuple[int, int], classes: Sequence[str] | None = None, photograph: Path | None = None
) -> list[Annotation]:
    """Each connected area of one value. Given `classes`, the values 1, 2, ... are those classes."""
    values = _following(Path(path), size, photograph)
    if classes is not None and values.max() > len(classes):
        raise UnreadableError(
            f"The mask {Path(path).name} holds the value {values.max()}, but --classes names {len(classes)}. "
            "Save it in grey, with 1 for the mildest class, 2 for the next, and so on."
        )
    return [Annotation(part, classes[int(value) - 1] if classes else "") for value, part in outline(values)]


def orientation_tag(path: Path) -> int | None:
    """A readable image's EXIF orientation, from 1 to 8, if it has one."""
    try:
        with path.open("rb") as file, _open(file) as image:
            tag = Image.Image.getexif(image).get(ExifTags.Base.Orientation)  # PNG's own decodes the pixels.
    except (OSError, Image.DecompressionBombError):  # Such as DICOM, or a whole slide.
        return None
    return tag if tag in range(1, 9) else None


@cache
def warn_of_turn(path: Path, photograph: Path) -> None:
    terminal.say(
        f"Note: {photograph.name} is turned by its EXIF tag, and {path.name} fits it either way. The mask is "
        "turned with it. If it was drawn on the upright picture, save the photograph upright."
    )


def turned(values: np.ndarray, turn: int) -> np.ndarray:
    return np.array(upright(Image.fromarray(values), turn))


def outline(values: np.ndarray) -> list[tuple[int, shapely.Polygon]]:
    """Each connected area of one value other than 0, outlined along the edges of its pixels."""
    values = np.pad(values, ((0, 0), (1, 1)))
    rows, starts = np.nonzero(values[:, 1:] != values[:, :-1])
    value = values[rows, starts + 1]
    inside = np.flatnonzero(value)
    runs = shapely.box(starts[inside], rows[inside], starts[inside + 1], rows[inside] + 1)
    areas = {each: shapely.union_all(runs[value[inside] == each]) for each in np.unique(value[inside])}
    return [(each, part.simplify(0)) for each, area in areas.items() for part in shapely.get_parts(area)]


def _following(path: Path, shown: tuple[int, int], photograph: Path | None) -> np.ndarray:
    if not photograph or (turn := orientation_tag(photograph) or 1) == 1:
        return _read(path, shown)
    stored = (shown[1], shown[0]) if turn > 4 else shown
    with _explained(path):
        size, tag = photograph_size(path), orientation_tag(path)
    if size != stored or not (tag is None or (tag == 1 and size != shown)):
        return _read(path, shown)
    values = _read(path, stored)
    if size == shown and values.any():
        warn_of_turn(path, photograph)
    return turned(values, turn)


def _read(path: Path, size: tuple[int, int]) -> np.ndarray:
    """A number for each pixel, 0 on the background."""
    with _explained(path):
        if (found := photograph_size(path)) != tuple(size):
            raise UnreadableError(
                f"It is {found[0]} x {found[1]} pixels, but its image is {size[0]} x {size[1]}. "
                "Export it at the image's size."
            )
        with path.open("rb") as file, _open(file) as image:
            lossy = image.format in ("JPEG", "MPO") or "jpeg" in str(image.info.get("compression"))
            return _values(ImageOps.exif_transpose(image), lossy)


@contextmanager
def _explained(path: Path) -> Iterator[None]:
    try:
        yield
    except UnreadableError as error:
        raise UnreadableError(f"The mask {path.name} cannot be used. {error}") from error
    except (OSError, ValueError, SyntaxError, RuntimeError) as error:
        raise UnreadableError(f"The mask {path.name} is truncated or damaged ({error}). {_SAVE}") from error


def _open(file: BufferedReader) -> Image.Image:
    """Pillow cannot open the 64-bit TIFFs in which NumPy's labels are often saved."""
    if file.peek(2)[:2] in (b"II", b"MM"):
        with tifffile.TiffFile(file) as tiff:
            page = tiff.pages.first
            if page.bitspersample == 64 and page.ndim == 2:
                image = Image.fromarray(page.asarray().astype(np.float32))
                image.getexif()[ExifTags.Base.Orientation] = int(page.tags.valueof("Orientation", 1))
                return image
    return Image.open(file)  # Given a name, Pillow maps a TIFF into memory and scrambles a quarter turn.


def _values(image: Image.Image, lossy: bool) -> np.ndarray:
    if image.mode in ("1", "L", "F") or image.mode.startswith("I"):
        values = strength = np.asarray(image)
    else:
        values, strength = _colours(image)
    if lossy or _has_soft_edges(values):
        return _thresholded(strength)
    if not values.min() >= 0 or (values.all() and values.min() != values.max()):
        raise UnreadableError(f"Its values run from {values.min()} to {values.max()}. {_SAVE}")
    if (values[:, 1:] != values[:, :-1]).sum() > values.size / 2:
        raise UnreadableError(f"Most neighbouring pixels differ, as in a photograph. {_SAVE}")
    return values


def _colours(image: Image.Image) -> tuple[np.ndarray, np.ndarray]:
    """A number for each colour, and how far each pixel is from the background."""
    red, green, blue, alpha = map(np.asarray, image.convert("RGBA").split())
    values = red.astype(np.int32) << 16 | green.astype(np.int32) << 8 | blue
    strength, opaque = np.maximum(np.maximum(red, green), blue), alpha > alpha.max() // 2
    if not opaque.all():
        painted = opaque & (values > 0) if values[opaque].any() else opaque
        return (values + 1) * painted, painted * np.uint8(255)
    if values.all() and ((red != green) | (green != blue)).any():  # Colours, and no black behind them.
        if (values == _WHITE).any():  # As QuPath exports its labels.
            return _WHITE - values, ~np.minimum(np.minimum(red, green), blue)
        if image.mode == "P":
            return np.asarray(image), strength
    return values, strength


def _has_soft_edges(values: np.ndarray) -> bool:
    """Numbered objects are flat inside. Values that seldom equal their neighbours are a brush's rim."""
    inner = values[:-1, :-1]
    between = (inner > 0) & (inner < values.max())
    flat = between & (inner == values[1:, :-1]) & (inner == values[:-1, 1:])
    peak = values.max()
    saturated = peak <= 1 if values.dtype.kind == "f" else 255 in int(peak).to_bytes(8, signed=True)
    return bool(saturated) and bool(flat.sum() < 0.2 * between.sum())


def _thresholded(strength: np.ndarray) -> np.ndarray:
    """Cut at half height, which is where the edge was before smoothing or JPEG's ringing."""
    peak = float(strength.max())
    between = ((strength > 0.2 * peak) & (strength < 0.7 * peak)).astype(np.uint8)
    if (strength.dtype == np.uint8 and 0 < peak < 32) or cv2.erode(between, np.ones((7, 7), np.uint8)).any():
        raise UnreadableError(f"Its shades do not separate into objects and background. {_SAVE}")
    return strength > peak / 2
