"""Phantom colposcopy photographs: a higher grade has a larger, denser white patch."""

from pathlib import Path

import numpy as np

from gynlens.files import write_csv
from gynlens.phantoms.drawing import blend, marked, texture
from gynlens.report.pictures import write_jpeg, write_png

GRADES = ("normal", "LSIL", "HSIL")
_PATCH = {"normal": (0.01, 0.0), "LSIL": (0.17, 0.35), "HSIL": (0.27, 0.8)}  # Radius and opacity.


def draw_cervix(grade: str, patient: int, shot: int, side: int = 192) -> np.ndarray:
    """Her anatomy follows from `patient`; the framing, light and glare from `shot` too."""
    return _draw(grade, patient, shot, side)[0]


def _draw(grade: str, patient: int, shot: int, side: int = 192) -> tuple[np.ndarray, np.ndarray]:
    """The photograph and its lesion's mask."""
    anatomy, camera = np.random.default_rng(patient), np.random.default_rng([patient, shot, 1])
    shape = (side, side)
    y, x = np.mgrid[:side, :side].astype(np.float32) / side * 2 - 1 + camera.normal(0, 0.05, (2, 1, 1))
    radius = np.hypot(x, y / anatomy.uniform(0.85, 1)) + 0.02 * texture(anatomy, shape, side / 6)
    image = np.full((*shape, 3), (95, 40, 45), np.float32)
    blend(image, anatomy.normal((205, 120, 125), 6), (anatomy.uniform(0.75, 0.9) - radius) * 12)
    blend(image, (175, 70, 80), (anatomy.uniform(0.25, 0.4) - radius) * 5)
    size, opacity = np.multiply(_PATCH[grade], anatomy.uniform(0.85, 1.15, 2))
    clock = anatomy.uniform(0, 2 * np.pi)
    away = np.hypot(x - 0.35 * np.cos(clock), y - 0.35 * np.sin(clock))
    patch = np.clip((size - away) * 30 + texture(anatomy, shape, side / 14), 0, 1)
    blend(image, (232, 222, 218), opacity * patch)
    blend(image, (60, 15, 25), (1 - np.hypot(x / 0.16, y / 0.05)) * 3)
    image += 5 * texture(anatomy, shape, 5)[..., None]
    image *= (camera.uniform(0.85, 1.1) - 0.15 * radius**2)[..., None]
    blend(image, (255, 255, 255), (texture(camera, shape, 5) - 2.6) * 3 * (radius < 0.7))
    return marked(image + camera.normal(0, 2, image.shape)), (patch > 0.5) & (opacity > 0)


def write_cohort(
    table: Path, patients: range, shots: int = 2, grades: tuple[str, ...] = GRADES, masks: bool = False
) -> Path:
    """Write photographs beside a cohort table of them."""
    rows = []
    for patient in patients:
        grade, name = grades[patient % len(grades)], f"synthetic-{patient:03}"
        for shot in range(shots):
            image = f"images/{name}-{shot + 1}.jpg"
            pixels, mask = _draw(grade, patient, shot)
            write_jpeg(table.parent / image, pixels)
            rows.append({"patient": name, "image": image, "label": grade, "site": "AAB"[patient // 6 % 3]})
            if masks:
                rows[-1]["mask"] = f"masks/{name}-{shot + 1}.png"
                write_png(table.parent / rows[-1]["mask"], mask * np.uint8(255))
    write_csv(table, list(rows[0]), rows)
    return table
