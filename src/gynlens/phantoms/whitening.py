"""Synthetic pairs before and after acetic acid, made from single photographs of a cervix.

Pale patches are all drawn alike, and a coin decides whether each is in both photographs or, as a lesion, in
`after` alone. So one photograph cannot tell them apart. That tests the use of a pair, and nothing clinical.
"""

from collections.abc import Mapping, Sequence
from pathlib import Path

import cv2
import numpy as np

from gynlens.files import write_csv
from gynlens.images.cervix import find_cervix, remove_glare
from gynlens.images.photograph import read_photograph
from gynlens.phantoms.drawing import blend, marked, texture
from gynlens.report.pictures import write_jpeg, write_png


def make_pair(
    photograph: np.ndarray, rng: np.random.Generator
) -> tuple[np.ndarray, np.ndarray, np.ndarray, np.ndarray]:
    """`before`, `after`, the lesion's mask in `after`, and the matrix from `before` to `after`.

    About one pair in five has no lesion.
    """
    cervix = find_cervix(photograph)
    after = remove_glare(photograph).astype(np.float32)
    before, mask, taken = after.copy(), np.zeros_like(cervix), np.zeros_like(cervix)
    for _ in range(rng.integers(2, 4)):
        patch = _patch(cervix, taken, rng)
        opacity = patch * rng.uniform(0.3, 0.6)
        white = (
            np.percentile(photograph[..., 0][cervix], 90)
            * rng.uniform(0.97, 1.08)
            * np.array([1, 0.96, 0.95])
        )
        blend(after, white, opacity)
        if rng.random() < 0.5:
            blend(before, white, opacity)
        else:
            mask |= patch > 0.5
        taken |= patch > 0
    matrix = _motion(cervix.shape, rng)
    flags = cv2.INTER_CUBIC | cv2.WARP_INVERSE_MAP
    moved = cv2.warpPerspective(
        before, matrix, cervix.shape[::-1], flags=flags, borderMode=cv2.BORDER_REFLECT
    )
    return _shoot(moved, cervix, rng), _shoot(after, cervix, rng), mask, matrix


def write_cohort(
    table: Path, photographs: Mapping[str, Sequence[np.ndarray | Path]], copies: int = 1, seed: int = 0
) -> Path:
    """Write `copies` pairs from each of each patient's photographs, beside a cohort table of them."""
    rng, rows = np.random.default_rng(seed), list[dict[str, str]]()
    for patient, own in photographs.items():
        for photograph in own:
            pixels = photograph if isinstance(photograph, np.ndarray) else read_photograph(photograph)
            for _ in range(copies):
                before, after, mask, _ = make_pair(pixels, rng)
                stem = f"synthetic-{len(rows):04}"
                row = {
                    "image": f"after/{stem}.jpg",
                    "before": f"before/{stem}.jpg",
                    "mask": f"masks/{stem}.png",
                }
                write_jpeg(table.parent / row["image"], after)
                write_jpeg(table.parent / row["before"], before)
                write_png(table.parent / row["mask"], mask * np.uint8(255))
                rows.append({"patient": patient} | row)
    write_csv(table, ["patient", "image", "before", "mask"], rows)
    return table


def _patch(cervix: np.ndarray, taken: np.ndarray, rng: np.random.Generator) -> np.ndarray:
    """A ragged patch on the cervix, from 0 to 1, that keeps off those already drawn."""
    height, width = cervix.shape
    span = np.sqrt(cervix.sum())
    depth = cv2.distanceTransform(np.pad(cervix & ~taken, 1).view(np.uint8), cv2.DIST_L2, 3)[1:-1, 1:-1]
    row, column = rng.choice(np.argwhere(depth >= 0.55 * depth.max()))
    y, x = np.ogrid[:height, :width]
    radii = span * rng.uniform(0.09, 0.2, 2)
    inside = 1 - np.hypot((x - column) / radii[0], (y - row) / radii[1])
    inside += 0.2 * texture(rng, (height, width), span / 7) + 0.05 * texture(rng, (height, width), span / 25)
    return np.clip(np.minimum(inside * rng.uniform(4, 12) + 0.5, depth / (0.02 * span)), 0, 1)


def _motion(shape: tuple[int, ...], rng: np.random.Generator) -> np.ndarray:
    """A turn of up to 12 degrees, a zoom of up to 20%, a shift of up to 7% and a slight tilt."""
    size = np.array(shape[::-1], float)
    corners = np.array([(0, 0), (1, 0), (1, 1), (0, 1)]) * size
    turn = cv2.getRotationMatrix2D(tuple(size / 2), rng.uniform(-12, 12), 1.2 ** rng.uniform(-1, 1))
    moved = (
        corners @ turn[:, :2].T
        + turn[:, 2]
        + size * (rng.uniform(-0.07, 0.07, 2) + rng.normal(0, 0.01, (4, 2)))
    )
    return cv2.getPerspectiveTransform(corners.astype(np.float32), moved.astype(np.float32))


def _shoot(scene: np.ndarray, cervix: np.ndarray, rng: np.random.Generator) -> np.ndarray:
    """Give a scene its own exposure, tint, uneven light, glare and noise."""
    shape, side = (cervix.shape[0], cervix.shape[1]), max(cervix.shape)
    light = rng.uniform(0.8, 1.12) * (1 + 0.04 * texture(rng, shape, side / 1.5))
    image = scene * light[..., None] * rng.uniform(0.96, 1.04, 3).astype(np.float32)
    wet = texture(rng, shape, side / 70) + 0.7 * texture(rng, shape, side / 6)
    blend(image, (255, 255, 255), (wet - 2.4) * 3 * cervix)
    return marked(image + 1.5 * rng.standard_normal(image.shape, dtype=np.float32))
