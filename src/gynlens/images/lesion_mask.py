"""Read a photograph's lesion mask, from an image or from shapes, as the photograph displays."""

from pathlib import Path

import cv2
import numpy as np

from gynlens.errors import UnreadableError
from gynlens.images import shapes
from gynlens.images.mask import orientation_tag, read_mask, turned, warn_of_turn
from gynlens.images.photograph import photograph_size
from gynlens.images.shapes import Size

_PEN = 0.015  # The broadest stroke of an outline, as a share of the longer side.


def read_lesion_mask(path: Path, photograph: Path) -> np.ndarray:
    """Height x width, true on lesions. All false for a clean photograph."""
    path, photograph = Path(path), Path(photograph)
    read = _from_shapes if path.suffix.lower() in shapes.SUFFIXES else _from_image
    return read(path, photograph, photograph_size(photograph))


def _from_image(path: Path, photograph: Path, shown: Size) -> np.ndarray:
    mask = read_mask(path, shown, photograph)
    if mask[[0, -1]].all() and mask[:, [0, -1]].all():
        raise UnreadableError(
            f"The mask {path.name} marks the photograph's whole border, so it seems to be inverted. "
            "Save it with lesions in white on black."
        )
    if _is_outline(mask):
        raise UnreadableError(f"The mask {path.name} holds a thin outline, not an area. Fill the outline in.")
    return mask


def _from_shapes(path: Path, photograph: Path, shown: Size) -> np.ndarray:
    turn = orientation_tag(photograph) or 1
    stored = (shown[1], shown[0]) if turn > 4 else shown if turn > 1 else None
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
    if stored and fits_shown and mask.any():
        warn_of_turn(path, photograph)
    return turned(mask, turn) if stored else mask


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
