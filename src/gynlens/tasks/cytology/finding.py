"""The first stage: from a slide's tiles to its objects, each once and whole."""

from dataclasses import dataclass
from typing import NamedTuple

import cv2
import numpy as np
import shapely

from gynlens.images.mask import outline
from gynlens.images.slide import Slide
from gynlens.parallel import threaded
from gynlens.runtime.engine import Runnable
from gynlens.tasks.cytology.layout import Layout
from gynlens.tasks.cytology.material import all_tiles, passes_paper_filter, tiles_with_material
from gynlens.tasks.cytology.pixels import Grid, Tile
from gynlens.tasks.cytology.recipe import Finder

_CELL_GAP = 3.0  # Micrometres. Two centres are never nearer.
_BRUSH = cv2.getStructuringElement(cv2.MORPH_ELLIPSE, (3, 3))


class Found(NamedTuple):
    shape: shapely.Geometry  # A point or a polygon, in level-0 pixels.
    certainty: float = 1.0  # That it is an object at all.


@dataclass(frozen=True)
class Search:
    objects: list[Found]
    tiles: int = 0
    dropped: int = 0  # Tiles passed over as glass.


def find(slide: Slide, network: Runnable | None, settings: Finder, layout: Layout) -> Search:
    if layout.kind == "images":
        return Search([Found(shapely.box(0, 0, *slide.size))])
    grid = Grid.over(slide, settings, layout)
    filtered = settings.tiles == "statistics"

    def look(tile: Tile) -> list[Found] | None:
        pixels = grid.read(tile) if filtered or network else np.empty(0)
        if filtered and not passes_paper_filter(on_slide(pixels, grid, tile)):
            return None
        if network is None:
            return [Found(grid.box(tile) & shapely.box(0, 0, *slide.size))]
        background, foreground = network(pixels[None])["logits"][0]
        return (_peaks if layout.kind == "cells" else _pieces)(foreground - background, grid, tile)

    tiles = all_tiles(grid) if filtered else tiles_with_material(grid)
    seen = [found for found in threaded(look, tiles) if found is not None]
    objects = [item for found in seen for item in found]
    if layout.kind == "clumps":
        objects = _join([piece.shape for piece in objects], grid, layout.least_area / slide.mpp**2)
    total = grid.shape[0] * grid.shape[1]
    return Search(objects, total, total - len(seen))


def on_slide(array: np.ndarray, grid: Grid, tile: Tile) -> np.ndarray:
    """The part of a tile's array that is neither halo nor beyond the slide's edge."""
    halo = grid.settings.halo
    ends = np.ceil(np.array(grid.slide.size) / grid.scale) - grid.corner(tile)
    right, bottom = np.minimum(ends, halo + grid.settings.tile).astype(int)
    return array[halo:bottom, halo:right]


def _peaks(log_odds: np.ndarray, grid: Grid, tile: Tile) -> list[Found]:
    """Cells are the map's local maxima. Each belongs to the tile that its pixel is in."""
    gap = max(1, round(_CELL_GAP / (grid.scale * grid.slide.mpp)))
    chance = cv2.GaussianBlur(1 / (1 + np.exp(-log_odds.clip(-30, 30))), (0, 0), gap / 4)
    highest = cv2.dilate(chance, cv2.getStructuringElement(cv2.MORPH_ELLIPSE, (2 * gap + 1, 2 * gap + 1)))
    peaks = on_slide((chance >= highest) & (chance >= grid.settings.least_peak), grid, tile)
    padded, found = np.pad(chance, 1, "edge"), []
    for y, x in np.argwhere(peaks) + grid.settings.halo:
        around = padded[y : y + 3, x : x + 3]
        centre = np.array([x + _vertex(around[1]), y + _vertex(around[:, 1])]) + 0.5 + grid.corner(tile)
        point = np.clip(centre * grid.scale, 0, grid.slide.size)
        found.append(Found(shapely.Point(point), float(chance[y, x])))
    return found


def _vertex(three: np.ndarray) -> float:
    """Where, from the middle one, the parabola through three samples peaks."""
    return float((three[0] - three[2]) / (2 * (three[0] - 2 * three[1] + three[2]) - 1e-9))


def _pieces(log_odds: np.ndarray, grid: Grid, tile: Tile) -> list[Found]:
    """The cleaned mask's outlines, in whole finder pixels, so that pieces from two tiles meet exactly."""
    mask = cv2.morphologyEx((log_odds > 0).astype(np.uint8), cv2.MORPH_CLOSE, _BRUSH)
    kept = on_slide(cv2.morphologyEx(mask, cv2.MORPH_OPEN, _BRUSH), grid, tile)
    corner = grid.corner(tile) + grid.settings.halo
    return [Found(shapely.transform(piece, lambda points: points + corner)) for _, piece in outline(kept)]


def _join(pieces: list[shapely.Polygon], grid: Grid, least_area: float) -> list[Found]:
    """Join the pieces that tile borders cut, fill holes, drop specks, and move to level-0 pixels."""
    cut = [(np.array(piece.bounds) % grid.settings.tile == 0).any() for piece in pieces]
    joined = shapely.get_parts(
        shapely.union_all([p for p, is_cut in zip(pieces, cut, strict=True) if is_cut])
    )
    whole = [*joined, *(piece for piece, is_cut in zip(pieces, cut, strict=True) if not is_cut)]
    filled = np.array([shapely.Polygon(piece.exterior) for piece in whole], dtype=object)
    inner = shapely.STRtree(filled).query(filled, "contains_properly")[1]  # Islands in a filled hole.
    smooth = shapely.simplify(shapely.normalize(shapely.simplify(np.delete(filled, inner), 0)), 0.75)
    shapes = shapely.transform(smooth, lambda points: points * grid.scale)
    kept = [shape for shape in shapes if shape.area >= least_area]
    return [Found(shape) for shape in sorted(kept, key=lambda shape: shape.bounds[1::-1])]
