"""From a slide to the pixels that the two networks see, for training and screening alike."""

import math
from dataclasses import dataclass

import cv2
import numpy as np
import shapely

from gynlens.cohort.cases import Case
from gynlens.cohort.table import parse_number
from gynlens.errors import RefusedError
from gynlens.images.slide import Slide, open_slide
from gynlens.images.tone import toned
from gynlens.tasks.cytology.layout import Layout
from gynlens.tasks.cytology.recipe import Classifier, Finder

Tile = tuple[int, int]  # Column and row.


def open_case(case: Case, mpp: float | None) -> Slide:
    """A row's own `mpp` comes first, then the one given for all, then the file's."""
    if typed := case.columns.get("mpp"):
        mpp = parse_number(typed)
        if math.isnan(mpp):
            raise RefusedError(f"Its mpp is {typed!r}. Give micrometres per pixel as a number, such as 0.25.")
    return open_slide(case.path, mpp)


@dataclass(frozen=True)
class Grid:
    """A slide in the finder's tiles. Finder pixels are `scale` level-0 pixels wide."""

    slide: Slide
    settings: Finder
    scale: float
    toned: bool = False

    @classmethod
    def over(cls, slide: Slide, settings: Finder, layout: Layout) -> "Grid":
        return cls(slide, settings, _scale(layout.finder_mpp, slide), layout.toned)

    @property
    def step(self) -> float:
        return self.settings.tile * self.scale

    @property
    def shape(self) -> tuple[int, int]:
        """Columns and rows."""
        return math.ceil(self.slide.size[0] / self.step), math.ceil(self.slide.size[1] / self.step)

    def corner(self, tile: Tile) -> np.ndarray:
        """Of the tile with its halo, in finder pixels."""
        return np.array(tile) * self.settings.tile - self.settings.halo

    def box(self, tile: Tile) -> shapely.Polygon:
        """The tile without its halo, in level-0 pixels."""
        return shapely.box(*(np.array([*tile, tile[0] + 1, tile[1] + 1]) * self.step))

    def read(self, tile: Tile) -> np.ndarray:
        x, y = self.corner(tile) * self.scale
        pixels = self.slide.read(x, y, self.settings.side, self.settings.side, self.scale)
        return toned(pixels, self.slide.tone) if self.toned else pixels


def crop(slide: Slide, shape: shapely.Geometry, settings: Classifier, layout: Layout) -> np.ndarray:
    """The square round an object. A clump too large for it is shrunk, so that it keeps its edges."""
    left, top, right, bottom = shape.bounds
    scale = _scale(layout.classifier_mpp, slide)
    if layout.kind != "tiles":
        scale = max(scale, max(right - left, bottom - top) / (settings.size - 4))
    corner = np.round((np.array([left + right, top + bottom]) - settings.size * scale) / 2)
    pixels = slide.read(corner[0], corner[1], settings.size, settings.size, scale)
    if settings.masked and layout.kind == "clumps":
        return pixels * fill([shape], corner / scale, scale, settings.size)[..., None]
    return toned(pixels, slide.tone) if layout.toned else pixels


def fill(shapes: list[shapely.Polygon], corner: np.ndarray, scale: float, side: int) -> np.ndarray:
    """Ones inside `shapes` on a square canvas of pixels `scale` wide, whose `corner` is in those pixels."""
    canvas = np.zeros((side, side), np.uint8)
    for shape in shapes:
        # OpenCV also fills the pixels that an outline only touches.
        inner = shapely.get_parts(shape.buffer(-scale / 2, quad_segs=2))
        for part in (part for part in inner if not part.is_empty):
            rings = [shapely.get_coordinates(ring) / scale - corner - 0.5 for ring in shapely.get_rings(part)]
            cv2.fillPoly(canvas, [np.round(ring * 16).astype(np.int32) for ring in rings], (1,), shift=4)
    return canvas


def _scale(mpp: float, slide: Slide) -> float:
    """Within 2% of a whole number, that number: 0.499 um slides then need no interpolation."""
    exact = mpp / slide.mpp
    return float(round(exact)) if abs(exact - round(exact)) < 0.02 * exact else exact
