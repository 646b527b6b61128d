"""Synthetic fields of endometrial-like cell clumps. They prove the machinery, never clinical accuracy.

A benign clump has a neat edge and small, even, oval nuclei in rows. A malignant one has protrusions, and
large, unequal, crowded nuclei with coarse chromatin and no order. Both take their colour from one range.
"""

from pathlib import Path

import cv2
import numpy as np
import shapely

from gynlens.files import write_csv, write_json
from gynlens.images.annotation import Annotation
from gynlens.phantoms.drawing import blend, marked, texture
from gynlens.report.pictures import write_jpeg

MPP = 1.0

_STAINS = (  # Two cytoplasms and the nuclei: Papanicolaou, then haematoxylin and eosin.
    np.array([(120, 175, 190), (165, 160, 200), (55, 60, 120)]),
    np.array([(225, 145, 180), (195, 135, 190), (85, 45, 125)]),
)
_GAP = 8  # Pixels of glass between clumps, at least.
_FINE = 4  # OpenCV draws at positions with this many binary places.


def draw_field(
    seed: int, side: int = 512, malignant_share: float = 0.5, clumps: int | None = None
) -> tuple[np.ndarray, list[Annotation]]:
    """A field and its clumps: about 5 for each 512 x 512 pixels, unless `clumps` says how many."""
    random = np.random.default_rng(seed)
    stain = _STAINS[int(random.integers(2))] + random.normal(0, 7, (3, 3))
    image = np.full((side, side, 3), random.uniform(236, 246) + random.uniform(-4, 4, 3), np.float32)
    count = max(1, round(random.uniform(3.5, 6.5) * (side / 512) ** 2)) if clumps is None else clumps
    malignant = random.permutation(count) + random.random() < malignant_share * count
    outlines = _place(random, side, malignant)
    _draw_distractors(random, image, stain)
    for outline, kind in zip(outlines, malignant, strict=True):
        _draw_clump(random, image, outline, kind, stain)
    pixels: np.ndarray = cv2.GaussianBlur(image, (0, 0), random.uniform(0.45, 0.7))
    pixels += 2 * random.standard_normal((side, side, 1), dtype=np.float32)
    labels = ["malignant" if kind else "benign" for kind in malignant]
    return marked(pixels), list(map(Annotation, outlines, labels))


def _place(random: np.random.Generator, side: int, malignant: np.ndarray) -> list[shapely.Polygon]:
    """Outlines within the field and apart from each other. They get smaller where room is short."""
    outlines: list[shapely.Polygon] = []
    for kind in malignant:
        for attempt in range(500):
            points = _outline(random, random.uniform(32, max(36, min(160, side / 2) * 0.99**attempt)), kind)
            low, high = 2 - points.min(0), side - 2 - points.max(0)
            outline = shapely.Polygon((points + low + (high - low) * random.random(2)).round(2))
            if (low < high).all() and not shapely.dwithin(outline, outlines, _GAP).any():
                outlines.append(outline)
                break
        else:
            raise ValueError(
                f"Only {len(outlines)} of {len(malignant)} clumps fit in {side} x {side} pixels."
            )
    return outlines


def _outline(random: np.random.Generator, length: float, malignant: bool) -> np.ndarray:
    angle, waves = np.linspace(0, 2 * np.pi, 96, endpoint=False), np.arange(2, 10)[:, None]
    height = random.normal(0, 0.26 / waves**0.8 if malignant else 0.36 / waves**1.7)
    radius = np.exp((height * np.cos(waves * angle + random.uniform(0, 2 * np.pi, waves.shape))).sum(0))
    points = radius * (np.cos(angle) + 1j * random.uniform(0.65, 1) * np.sin(angle))
    points *= np.exp(1j * random.uniform(0, np.pi))
    corners = np.column_stack([points.real, points.imag])
    return corners * length / np.ptp(corners, axis=0).max()


def _draw_clump(
    random: np.random.Generator,
    image: np.ndarray,
    outline: shapely.Polygon,
    malignant: bool,
    stain: np.ndarray,
) -> None:
    left, top, right, bottom = np.add(outline.bounds, (-1, -1, 2, 2)).astype(int)
    patch = image[top:bottom, left:right]
    shape = (len(patch), patch.shape[1])
    y, x = np.mgrid[top:bottom, left:right] + 0.5
    inside = shapely.contains_xy(outline, x, y)
    depth = random.uniform(0.6, 0.95) + (0.12 if malignant else 0.06) * texture(random, shape, 14)
    blend(patch, stain[0] + (stain[1] - stain[0]) * random.random(), inside * depth)
    nuclei = np.zeros(shape, np.uint8)
    for centre, axes, angle in zip(*_nuclei(random, max(shape), malignant), strict=True):
        _ellipse(
            nuclei, centre, axes, angle, random.uniform(130, 255) if malignant else random.uniform(205, 245)
        )
    chromatin = 1 + (0.2 * texture(random, shape, 2.2) if malignant else 0.05 * texture(random, shape, 1.2))
    blend(patch, stain[2], inside * nuclei / 255 * chromatin * random.uniform(0.6, 0.95))


def _nuclei(random: np.random.Generator, side: int, malignant: bool) -> tuple[np.ndarray, ...]:
    """Centres, half axes and directions: a honeycomb, which malignancy disorders."""
    radius = random.uniform(3.4, 4.8) if malignant else random.uniform(2.3, 3.2)
    spacing = radius * (random.uniform(2.2, 2.7) if malignant else random.uniform(2.7, 3.2))
    reach, turn = int(side / spacing) + 1, random.uniform(0, np.pi)
    row, column = np.mgrid[-reach:reach, -reach:reach].reshape(2, -1)
    grid = (column + row % 2 / 2 + 0.87j * row) * spacing * np.exp(1j * turn)
    centres = np.column_stack([grid.real, grid.imag]) + side / 2
    centres = centres[((centres > 0) & (centres < side)).all(1)]
    centres += random.normal(0, spacing * (0.28 if malignant else 0.07), centres.shape)
    sizes = radius * random.lognormal(0, 0.24 if malignant else 0.06, (len(centres), 1))
    axes = sizes * random.normal((1.12, 0.82), 0.1 if malignant else 0.03, centres.shape)
    return centres, axes, np.degrees(turn) + random.normal(0, 90 if malignant else 12, len(centres))


def _draw_distractors(random: np.random.Generator, image: np.ndarray, stain: np.ndarray) -> None:
    """Strands of mucus, single cells, and leucocytes alone or in loose swarms."""
    side, shape = len(image), (len(image), len(image))
    strands = np.clip(1 - 4 * np.abs(texture(random, shape, 110)), 0, 1)
    cytoplasm, nuclei = np.zeros((2, *shape), np.uint8)
    area = (side / 512) ** 2
    for centre in random.uniform(0, side, (random.poisson(22 * area), 2)):
        angle, radius = random.uniform(0, 180), random.choice([6, 8, 10, 18])
        _ellipse(cytoplasm, centre, radius * random.uniform(0.7, 1.2, 2), angle, random.uniform(60, 150))
        _ellipse(nuclei, centre, random.uniform(2.2, 3.8, 2), angle, random.uniform(150, 230))
    swarms = random.uniform(0, side, (random.poisson(1.5 * area), 1, 2))
    swarming = (swarms + random.normal(0, 16, (len(swarms), 14, 2))).reshape(-1, 2)
    for centre in [*random.uniform(0, side, (random.poisson(35 * area), 2)), *swarming]:
        _ellipse(cytoplasm, centre, np.array([4.5, 4.5]), 0, 70)
        for lobe in centre + random.normal(0, 1.3, (3, 2)):
            _ellipse(nuclei, lobe, np.array([1.3, 0.9]), random.uniform(0, 180), 240)
    mucus = strands * np.clip(texture(random, shape, 130), 0, 1) * (0.25 + 0.06 * texture(random, shape, 4))
    blend(image, stain[0], mucus + cytoplasm / np.float32(255))
    blend(image, stain[2], nuclei / np.float32(255))


def _ellipse(layer: np.ndarray, centre: np.ndarray, axes: np.ndarray, angle: float, opacity: float) -> None:
    x, y, long, short = (round(value * 2**_FINE) for value in (*centre, *axes))
    cv2.ellipse(layer, (x, y), (long, short), angle, 0, 360, (opacity,), cv2.FILLED, cv2.LINE_8, _FINE)


def write_cohort(table: Path, patients: range, fields: int = 2) -> Path:
    """Write fields and their QuPath outlines beside a cohort table. Odd patients are malignant."""
    rows = []
    for patient in patients:
        name, label = f"synthetic-{patient:03}", "malignant" if patient % 2 else "benign"
        for field in range(fields):
            # Half of at least three clumps is at least one.
            pixels, clumps = draw_field(patient * 1000 + field, malignant_share=patient % 2 / 2)
            image, outlines = f"fields/{name}-{field + 1}.jpg", f"outlines/{name}-{field + 1}.geojson"
            write_jpeg(table.parent / image, pixels)
            features = [_feature(clump) for clump in clumps]
            write_json(table.parent / outlines, {"type": "FeatureCollection", "features": features})
            rows.append({"patient": name, "image": image, "annotation": outlines, "mpp": MPP, "label": label})
    write_csv(table, list(rows[0]), rows)
    return table


def _feature(clump: Annotation) -> dict[str, object]:
    properties = {"objectType": "annotation", "classification": {"name": clump.label}}
    return {"type": "Feature", "geometry": clump.geometry.__geo_interface__, "properties": properties}
