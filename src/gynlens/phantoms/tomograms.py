"""Phantom cervical OCT volumes, from single scattering with attenuation and speckle.

Healthy tissue has a dim epithelium over a bright stroma, with the basement membrane between. A cyst is a
clear hollow in the stroma. Ectropion has papillae in place of layers. HSIL has lost its layers and casts
upright shadows, and cancer is a mass of nests. Each covers only part of a volume.
"""

from pathlib import Path
from typing import NamedTuple

import cv2
import numpy as np
import tifffile

from gynlens.files import replacing, write_csv
from gynlens.phantoms.drawing import marked, texture
from gynlens.report.pictures import write_png

CLASSES = ("inflammation", "cyst", "ectropion", "HSIL", "cancer")
_ROWS, _COLUMNS = 761, 1200
_COARSE = 4  # Anatomy is drawn on pixels this many times as wide as those of a full-sized scan.
_WINDOW, _STRIDE, _ABOVE = 600, 100, 75


class Phantom(NamedTuple):
    frames: np.ndarray  # Frames x rows x columns of bytes.
    lesion: np.ndarray  # Frames x columns: where the volume's class lies.
    surface: np.ndarray  # Frames x columns: the tissue's first row.


def draw_volume(
    label: str, patient: int, position: int = 12, scale: float = 1.0, frames: int = 10
) -> Phantom:
    """Her gain and tissue follow from `patient`; the tilt and the lesion's place from `position` too."""
    own, random = np.random.default_rng([patient, 7]), np.random.default_rng([patient, position, 8])
    gain, floor, thickness = own.uniform(0.7, 1.15), own.uniform(0.004, 0.012), own.uniform(80, 150)
    fading, film = own.uniform(0.7, 1.4) / 130, own.uniform(14, 30)
    rows, columns = round(_ROWS * scale), round(_COLUMNS * scale)
    y, x = np.mgrid[0:_ROWS:_COARSE, 0:_COLUMNS:_COARSE].astype(np.float32) + _COARSE / 2
    plane = random.uniform(110, 170) + random.uniform(-0.07, 0.07) * (x[0] - _COLUMNS / 2)
    waves = texture(random, (frames, x.shape[1]), 60)
    extent = _extent(random, frames, x[0]) * (label != CLASSES[0])
    drawn, surfaces = [], []
    for frame, (wave, share) in enumerate(zip(waves, extent, strict=True)):
        shapes = np.random.default_rng([patient, position, frame // 3])  # Structures last a few frames.
        papillae = np.abs(np.sin(x[0] / 22 + 0.8 * texture(shapes, (1, len(wave)), 25)[0]))
        surface = plane + 6 * wave + 45 * (1 - papillae) ** 2 * share * (label == "ectropion")
        depth = y - surface
        healthy = _layers(depth, thickness * (1 + 0.1 * wave), shapes)
        scatter, loss = healthy + (_diseased(label, healthy, depth, papillae, shapes) - healthy) * share
        inside = np.clip(depth / _COARSE + 0.5, 0, 1)
        signal = scatter * inside * np.exp(-np.cumsum(loss * inside, axis=0) * fading * _COARSE)
        signal += 1.5 * np.exp(-(((y - plane + film + 12) / 3) ** 2))
        drawn.append(_scanned(cv2.resize(signal.astype(np.float32), (columns, rows)), floor, gain, random))
        surfaces.append(surface * scale)
    lesion, found = (cv2.resize(np.array(a, np.float32), (columns, frames)) for a in (extent, surfaces))
    return Phantom(np.array(drawn), lesion > 0.5, found)


def _extent(random: np.random.Generator, frames: int, x: np.ndarray) -> np.ndarray:
    """From 0 to 1: a block of four or more frames and over a third of the width, which may touch an edge."""
    width, length = random.uniform(440, 800), random.integers(min(4, frames), min(8, frames) + 1)
    left = np.clip(random.uniform(-100, _COLUMNS - width + 100), 0, _COLUMNS - width)
    first = random.integers(frames - length + 1)
    across = np.clip((width / 2 - np.abs(x - left - width / 2)) / 30 + 0.5, 0, 1)
    return np.isin(np.arange(frames), range(first, first + length))[:, None] * across


def _layers(depth: np.ndarray, thickness: np.ndarray, random: np.random.Generator) -> np.ndarray:
    """Backscatter and attenuation."""
    stroma = np.clip((depth - thickness) / 6, 0, 1)
    membrane = 1 - 0.6 * np.exp(-(((depth - thickness) / 5) ** 2))
    fibres = np.exp(0.25 * stroma * texture(random, depth.shape, 4))
    return np.array([(0.16 + 0.75 * stroma) * membrane * fibres, 0.5 + 1.2 * stroma])


def _diseased(
    label: str, healthy: np.ndarray, depth: np.ndarray, papillae: np.ndarray, random: np.random.Generator
) -> np.ndarray:
    even = np.ones_like(depth)
    if label == "cyst":
        swell = np.sin(np.arange(depth.shape[1]) / 13 + random.uniform(0, 6))
        return healthy * np.clip(np.abs(depth - 200) / 8 - 3.5 - 5 * swell, 0.02, 1)
    if label == "ectropion":
        clefts = 1 - 0.85 * (papillae < 0.35) * (depth < 130)
        return np.array([0.42 * clefts * np.exp(0.2 * texture(random, depth.shape, 6)), 1.05 * even])
    if label == "HSIL":
        shadows = np.exp(0.35 * texture(random, (1, depth.shape[1]), 7))
        return np.array([0.42 * even, 1.1 * shadows * even])
    nests = texture(random, depth.shape, 8)
    return np.array([0.38 * np.exp(0.6 * nests), 1.05 * np.exp(0.3 * nests)])


def _scanned(signal: np.ndarray, floor: float, gain: float, random: np.random.Generator) -> np.ndarray:
    """Speckle multiplies the intensity, the optics blur it, and the display takes its logarithm."""
    intensity = cv2.blur((signal + floor) * random.standard_exponential(signal.shape, np.float32), (2, 2))
    return marked(gain * 42 * np.log(intensity / 0.003 + 1e-6).clip(0))


def write_cohort(
    table: Path, patients: range, scale: float = 1.0, patches: int = 0, volumes: int = 2
) -> Path:
    """Only a patient's first volume has her class. Given `patches`, so many are cut from it instead."""
    rows = []
    for patient in patients:
        name = f"synthetic-{patient:03}"
        for number in range(1 if patches else volumes):
            label, position = (
                CLASSES[0 if number else patient % len(CLASSES)],
                (patient + 5 * number) % 12 + 1,
            )
            phantom = draw_volume(label, patient, position, scale)
            found = _write_patches(table.parent, name, phantom, label, patches, scale) if patches else {}
            if not patches:
                found[f"volumes/{name}-{position}-oclock.tif"] = label
                with replacing(table.parent / next(iter(found))) as partial:
                    tifffile.imwrite(partial, phantom.frames, photometric="minisblack")
            rows += [
                {"patient": name, "image": i, "label": c, "position": position} for i, c in found.items()
            ]
    write_csv(table, list(rows[0]), rows)
    return table


def _write_patches(
    folder: Path, name: str, phantom: Phantom, label: str, count: int, scale: float
) -> dict[str, str]:
    """Windows that are over a third lesion have its class, and a few that hold none of it are healthy."""
    side, above = round(_WINDOW * scale), round(_ABOVE * scale)
    lefts = range(0, phantom.frames.shape[2] - side + 1, round(_STRIDE * scale))
    shares = {(f, x): row[x : x + side].mean() for f, row in enumerate(phantom.lesion) for x in lefts}
    order = np.random.default_rng(list(name.encode())).permutation(list(shares)).tolist()
    chosen = [(f, x, label) for f, x in order if shares[f, x] > 0.35][: count - count // 4]
    chosen += [(f, x, CLASSES[0]) for f, x in order if not shares[f, x]][: count - len(chosen)]
    labels = {}
    for frame, left, own in chosen:
        top = max(0, int(phantom.surface[frame, left : left + side].min()) - above)
        file = f"patches/{name}-{frame}-{left}.png"
        write_png(folder / file, phantom.frames[frame, top : top + side, left : left + side])
        labels[file] = own
    return labels
