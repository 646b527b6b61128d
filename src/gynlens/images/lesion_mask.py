"""Read a photograph's lesion mask, from an image or from shapes, as the photograph displays."""

from functools import cache
from pathlib import Path

import cv2
import numpy as np
from PIL import ExifTags, Image, ImageOps

from gynlens import terminal
from gynlens.errors import UnreadableError
from gynlens.images import shapes
from gynlens.images.mask import orientation_tag, read_mask
from gynlens.images.photograph import photograph_size
from gynlens.images.shapes import Size

_PEN = 0.015  # The broadest stroke of an outline, as a share of the longer side.


def read_lesion_mask(path: Path, photograph: Path) -> np.ndarray:
    """Height x width, true on lesions. All false for a clean photograph."""
    path, photograph = Path(path), Path(photograph)
    shown, turn = photograph_size(photograph), orientation_tag(photograph) or 1
    stored = (shown[1], shown[0]) if turn > 4 else shown
    read = _from_shapes if path.suffix.lower() in shapes.SUFFIXES else _from_image
    mask, fits_shown, fits_stored = read(path, photograph, shown, stored if turn > 1 else None)
    if not fits_stored:
        return mask
    if fits_shown and mask.any():
        _warn_of_turn(path, photograph)
    image = Image.fromarray(mask)
    image.getexif()[ExifTags.Base.Orientation] = turn
    return np.array(ImageOps.exif_transpose(image))


def _from_image(
    path: Path, photograph: Path, shown: Size, stored: Size | None
) -> tuple[np.ndarray, bool, bool]:
    """The mask, and whether it may lie on the displayed pixels and on the stored ones."""
    try:
        size = photograph_size(path)
    except UnreadableError as error:
        raise UnreadableError(f"The mask {path.name} cannot be used. {error}") from error
    tag = orientation_tag(path)
    fits_stored = size == stored and (tag is None or (tag == 1 and size != shown))
    mask = read_mask(path, size if fits_stored else shown)
    if mask[[0, -1]].all() and mask[:, [0, -1]].all():
        raise UnreadableError(
            f"The mask {path.name} marks the photograph's whole border, so it seems to be inverted. "
            "Save it with lesions in white on black."
        )
    if _is_outline(mask):
        raise UnreadableError(f"The mask {path.name} holds a thin outline, not an area. Fill the outline in.")
    return mask, size == shown, fits_stored


def _from_shapes(
    path: Path, photograph: Path, shown: Size, stored: Size | None
) -> tuple[np.ndarray, bool, bool]:
    drawing = shapes.read_drawing(path, photograph)
    fits_shown = drawing.fits(shown)
    if not (stored and drawing.fits(stored)) or (fits_shown and drawing.upright):
        stored = None
    if not fits_shown and not stored:
        found = (
            "was drawn on {} x {} pixels".format(*drawing.size) if drawing.size else "has shapes outside it"
        )
        raise UnreadableError(
            f"{photograph.name} is {shown[0]} x {shown[1]} pixels, but {path.name} {found}. "
            "Export the shapes at the photograph's size."
        )
    mask = drawing.paint(stored or shown)
    if drawing.shapes and not mask.any():
        raise UnreadableError(
            f"The shapes in {path.name} cover no pixel of {photograph.name}. Give their corners in pixels."
        )
    return mask, fits_shown, stored is not None


def _is_outline(mask: np.ndarray) -> bool:
    """Whether it has a thin stroke round an empty area, or is mostly thin open strokes."""
    pixels = mask.astype(np.uint8)
    total, pen, strokes = int(mask.sum()), max(6, _PEN * max(mask.shape)), 0
    for contour in cv2.findContours(pixels, cv2.RETR_EXTERNAL, cv2.CHAIN_APPROX_SIMPLE)[0]:
        left, top, width, height = cv2.boundingRect(contour)
        filled = np.zeros((height, width), np.uint8)
        cv2.drawContours(filled, [contour], -1, (1,), cv2.FILLED, offset=(-left, -top))
        part = np.pad(filled & pixels[top : top + height, left : left + width], 1)
        depths = cv2.distanceTransform(part, cv2.DIST_L2, 3)[part > 0]
        breadth = 2 * float(np.percentile(depths, 95))
        if breadth <= pen:
            if filled.sum() > max(2 * len(depths), 0.05 * total):
                return True
            strokes += len(depths) * (max(width, height) > 10 * breadth)
    return strokes > total / 2


@cache
def _warn_of_turn(path: Path, photograph: Path) -> None:
    terminal.say(
        f"Note: {photograph.name} is turned by its EXIF tag, and {path.name} fits it either way. The mask is "
        "turned with it. If it was drawn on the upright picture, save the photograph upright."
    )
