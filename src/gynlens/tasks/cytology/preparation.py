"""Whether an image as a whole looks like the preparations that a model learnt from, whatever its stain.

The gate sees only crops round what the finder took for cells, and tissue has nuclei too.
"""

from collections.abc import Sequence
from typing import NamedTuple, Self

import cv2
import numpy as np
from pydantic import BaseModel

from gynlens.images.slide import Slide

_MATERIAL = 205  # Toned pixels darker than this.
_LEAST_MATERIAL = 3000  # Square micrometres, to judge a texture by: about two cells.
_SPOTS = 32
_LEAST_SPREAD = (0.06, 0.04)  # Of fineness and of glints, however alike a small cohort's slides are.


class Look(NamedTuple):
    glass: float  # Its grey level.
    depth: float  # From that to the darkest material.
    black: float  # The share of the image.
    fineness: float  # The log of detail at 1 um over that at 4 um. This and the next two may be NaN.
    glints: float  # The share of small detail that is brighter than its surround. Stain only darkens.
    roundness: float  # Of the dark detail: high for nuclei, and low for fibres and edges.


def look_of(slide: Slide) -> Look | None:
    """None where the sample met no material."""
    if not slide.spots.stained:
        return None
    darkest, glass = np.quantile(
        np.concatenate([s[::2, ::2].ravel() for s in slide.spots.stained]), [0.002, 0.98]
    )
    black = slide.spots.counts[: int(0.15 * glass)].sum() / slide.spots.counts.sum()
    area, fine, coarse, bright, detail, blobs, bends = sum(
        _texture(cv2.LUT(spot, slide.tone)) for spot in slide.spots.stained[:_SPOTS]
    ) + np.full(7, 1e-9)
    texture = (
        (np.log(fine / coarse), bright / detail, blobs / bends) if area > _LEAST_MATERIAL else (np.nan,) * 3
    )
    return Look(glass, glass - darkest, black, *texture)


def _texture(spot: np.ndarray) -> np.ndarray:
    """Sums over the spot's material."""
    levels = spot.astype(np.float32)
    blurred = {sigma: cv2.GaussianBlur(levels, (0, 0), sigma) for sigma in (0.6, 1.2, 2, 2.4, 4.8)}
    detail = levels - cv2.medianBlur(spot, 9)
    xx, yy, xy = (cv2.Sobel(blurred[2], -1, *orders) for orders in ((2, 0), (0, 2), (1, 1)))
    maps = (
        np.ones_like(levels),
        np.abs(blurred[0.6] - blurred[1.2]),
        np.abs(blurred[2.4] - blurred[4.8]),
        np.maximum(detail, 0) ** 2,
        detail**2,
        4 * np.maximum(xx * yy - xy**2, 0) * (xx + yy > 0),
        (xx + yy) ** 2,
    )
    return np.stack(maps)[:, spot < _MATERIAL].sum(axis=1, dtype=float)


class Preparation(BaseModel):
    """The limits of a `Look`. They allow for other microscopes, faded slides and an eyepiece's black rim."""

    glass: float
    depth: float
    black: float
    roundness: float
    centre: list[float]  # Of fineness and glints.
    precision: list[list[float]]
    distance: float

    @classmethod
    def fit(cls, looks: Sequence[Look | None]) -> Self | None:
        known = np.array([look for look in looks if look and np.isfinite(look).all()])
        if len(known) < 2:
            return None
        low, high = (Look(*row) for row in np.quantile(known, [0.01, 0.99], axis=0))
        textures, doubt = known[:, 3:5], 1 + 4 / len(known)
        fitted = cls(
            glass=0.5 * low.glass,
            depth=0.3 * low.depth,
            black=high.black + 0.4,
            roundness=low.roundness - 0.04 - 0.5 / len(known),
            centre=textures.mean(axis=0).tolist(),
            precision=np.linalg.inv(
                np.cov(textures.T) + np.diag(_LEAST_SPREAD) ** 2 * 10 / len(known)
            ).tolist(),
            distance=0,
        )
        farthest = np.quantile([fitted._distance(Look(*row)) for row in known], 0.99)
        return fitted.model_copy(update={"distance": float(max(3.5, 1.15 * farthest) * doubt)})

    def objection(self, look: Look) -> str:
        if look.glass < self.glass:
            return f"too dark: its glass has brightness {look.glass:.0f} of 255, below {self.glass:.0f}"
        if look.depth < self.depth:
            return f"blank or washed out: contrast {look.depth:.0f}, below {self.depth:.0f}"
        if look.black > self.black:
            return f"too dark: {look.black:.0%} of the image is black"
        if look.roundness < self.roundness or self._distance(look) > self.distance:
            return "unlike the training images: its texture is not that of their cells"
        return ""

    def _distance(self, look: Look) -> float:
        offset = np.subtract((look.fineness, look.glints), self.centre)
        return float(np.sqrt(offset @ self.precision @ offset))
