"""Teach the finder from annotated tiles. What is not known to be background teaches it nothing."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import product
from pathlib import Path

import cv2
import numpy as np
import shapely
import torch
from torch import Tensor, nn
from torch.nn import functional

from gynlens.networks.cm_unet import CmUnet
from gynlens.tasks.cytology.layout import Layout
from gynlens.tasks.cytology.material import CONTRAST, all_tiles, darkest_channel
from gynlens.tasks.cytology.pixels import Grid, Tile, fill, open_case
from gynlens.tasks.cytology.reading import Mark
from gynlens.tasks.cytology.recipe import Finder, JobRecipe
from gynlens.tasks.cytology.scales import shape_of
from gynlens.training.augment import random_moves, recolour, warp
from gynlens.training.classifying import cache_arrays, to_input
from gynlens.training.device import device, mixed_precision
from gynlens.training.segmentation_loss import cm_unet_loss

_CENTRE_SPREAD = 2.3  # Micrometres: the deviation of the bump that marks a nucleus.
_TARGET, _KNOWN = 3, 4  # The channels that follow a tile's RGB.


@dataclass(frozen=True)
class Tiles:
    """Annotated tiles, the image that each is from, and the span of each that lies on its slide."""

    pixels: np.ndarray
    owners: list[Mark]
    spans: np.ndarray  # Tiles x 2 x (x, y): the first pixel, and one past the last.


def annotated_tiles(images: Sequence[list[Mark]], recipe: JobRecipe, layout: Layout, cache: Path) -> Tiles:
    settings, plans = recipe.finder, []
    for marks in images:
        with open_case(marks[0], recipe.mpp) as slide:
            grid = Grid.over(slide, settings, layout)
            index = shapely.STRtree([shape_of(mark, recipe) for mark in marks if mark.shape is not None])
            drawn = shapely.STRtree([*index.geometries, *marks[0].source.complete])
            tiles = [tile for tile in all_tiles(grid) if len(drawn.query(grid.box(tile), "intersects"))]
            extent = np.array([(0, 0), np.ceil(np.array(slide.size) / grid.scale)])
            plans.append(
                (marks[0], index, {t: np.clip(extent - grid.corner(t), 0, settings.side) for t in tiles})
            )

    def draw(plan: tuple[Mark, shapely.STRtree, dict[Tile, np.ndarray]]) -> Iterator[np.ndarray]:
        owner, index, tiles = plan
        with open_case(owner, recipe.mpp) as slide:
            yield from (_draw(Grid.over(slide, settings, layout), tile, owner, index) for tile in tiles)

    owners = [owner for owner, _, tiles in plans for _ in tiles]
    pixels = cache_arrays(cache, len(owners), (tile for plan in plans for tile in draw(plan)))
    return Tiles(
        pixels, owners, np.array([span for *_, tiles in plans for span in tiles.values()], dtype=int)
    )


def _draw(grid: Grid, tile: Tile, owner: Mark, index: shapely.STRtree) -> np.ndarray:
    """A tile's RGB, its target and where that is known, as five channels."""
    side, corner, pixels = grid.settings.side, grid.corner(tile), grid.read(tile)
    mpp = grid.scale * grid.slide.mpp
    shapes = list(
        index.geometries[index.query(shapely.box(*corner * grid.scale, *(corner + side) * grid.scale))]
    )
    if shapes and isinstance(shapes[0], shapely.Point):
        target = _bumps(shapely.get_coordinates(shapes) / grid.scale - corner, _CENTRE_SPREAD / mpp, side)
    else:
        target = fill(shapes, corner, grid.scale, side).astype(np.float32)
    known = fill(owner.source.complete, corner, grid.scale, side) > 0
    known |= (
        cv2.distanceTransform((target < 0.5).astype(np.uint8), cv2.DIST_L2, 5) <= grid.settings.reach / mpp
    )
    patch = np.ones((2 * round(8 / mpp) + 1,) * 2, np.uint8)
    known |= cv2.morphologyEx(darkest_channel(pixels), cv2.MORPH_GRADIENT, patch) <= CONTRAST / 2  # Glass.
    known &= fill(owner.source.ignored, corner, grid.scale, side) == 0
    return np.dstack([pixels, np.round(target * 255), known * 255]).astype(np.uint8)


def _bumps(centres: np.ndarray, spread: float, side: int) -> np.ndarray:
    target, reach = np.zeros((side, side), np.float32), int(3 * spread) + 1
    for x, y in centres - 0.5:
        rows, columns = (np.arange(max(0, int(at) - reach), min(side, int(at) + reach + 1)) for at in (y, x))
        bump = np.exp(-((rows[:, None] - y) ** 2 + (columns - x) ** 2) / (2 * spread**2))
        target[np.ix_(rows, columns)] = np.maximum(target[np.ix_(rows, columns)], bump)
    return target


class Outlining:
    """The lesson of marking objects in windows cut from `tiles.pixels[rows]`."""

    def __init__(self, tiles: Tiles, rows: np.ndarray, settings: Finder) -> None:
        self.tiles, self.settings = tiles, settings
        window, places = settings.window, []
        for row in rows:
            (left, top), (right, bottom) = tiles.spans[row]
            for y, x in product(range(top, bottom, window), range(left, right, window)):
                part = tiles.pixels[row, y : min(y + window, bottom), x : min(x + window, right)]
                marked = part[..., _TARGET].max() > 127
                # Windows with an object are drawn most, and slivers at a slide's edge least.
                places.append((row, x, y, part[..., _KNOWN].sum() / 255 / window**2 * (1 if marked else 0.3)))
        self.places = np.array(places)[:, :3].astype(int)
        self.weights = torch.tensor(np.array(places)[:, 3])

    def __len__(self) -> int:
        return len(self.places)

    def losses(self, network: nn.Module, steps: int, batch_size: int) -> Iterator[Tensor]:
        for _ in range(steps):
            drawn = torch.multinomial(self.weights, batch_size, replacement=True).numpy()
            stack = to_input(
                torch.from_numpy(np.array([self._cut(*self.places[at]) for at in drawn])).to(device())
            )
            stack = warp(stack, random_moves(batch_size, self.settings.augment))
            images = recolour(stack[:, :3], self.settings.augment).contiguous(
                memory_format=torch.channels_last
            )
            with mixed_precision():
                outputs = (
                    network.supervised(images) if isinstance(network, CmUnet) else [network(images).logits]
                )
            yield self._loss(
                [logits.float() for logits in outputs], stack[:, _TARGET], stack[:, _KNOWN] > 0.5
            )

    def _cut(self, row: int, x: int, y: int) -> np.ndarray:
        """A window near (x, y), which may hang a little over the slide's edge as screening's tiles do."""
        window, (first, last) = self.settings.window, self.tiles.spans[row]
        jittered = np.array([x, y]) + torch.randint(-window // 2, window // 2 + 1, (2,)).numpy()
        near = np.maximum(np.minimum(jittered, last - window + 16), first - 16)
        left, top = np.clip(near, 0, self.settings.side - window)
        return self.tiles.pixels[row, top : top + window, left : left + window]

    def _loss(self, outputs: list[Tensor], target: Tensor, known: Tensor) -> Tensor:
        if self.settings.loss == "hybrid":
            return cm_unet_loss(outputs, (target > 0.5).long(), known, side=len(outputs) > 1)
        return torch.stack([dice_loss(logits, target, known) for logits in outputs]).mean()


def dice_loss(logits: Tensor, target: Tensor, known: Tensor) -> Tensor:
    """Cross-entropy plus a Dice term over the batch. Both are least where the chance equals the target."""
    log_odds = logits[:, 1] - logits[:, 0]
    entropy = functional.binary_cross_entropy_with_logits(log_odds, target, known.float(), reduction="sum")
    chance, target = log_odds.sigmoid() * known, target * known
    overlap = (2 * (chance * target).sum() + 1) / (chance.square().sum() + target.square().sum() + 1)
    return entropy / (known.sum() + 1) + 1 - overlap
