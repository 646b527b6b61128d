"""Fit the gate to the training set, with limits that other patients of the same kind will pass."""

from dataclasses import asdict, replace
from pathlib import Path

import numpy as np
import pandas as pd
from numpy.typing import ArrayLike
from safetensors.numpy import save

from gynlens.files import write_bytes
from gynlens.runtime.gate import WATCHED, Gate, Quality
from gynlens.runtime.model import GATE

_AXES = 48
_MARGIN = 1.15


def fit_gate(
    at_each_precision: ArrayLike,
    qualities: np.ndarray,
    groups: np.ndarray,
    model: Path,
    images: np.ndarray | None = None,
) -> float:
    """Write the gate to a model folder. Returns the share of images refused when their patient is unseen.

    A training image lies closer to statistics that it helped to make than a new one will. So the limit
    comes from each patient's distances to the statistics of other patients. It is given the embeddings at
    each precision that may run, so that rounding never makes an image look strange.

    Where the embeddings are of objects, `images` numbers the image that each is from. An image is then
    refused when most of its objects are, so the limit is set on each image's median: a far tighter one.
    """
    stacked = np.asarray(at_each_precision)
    embeddings, copies = np.concatenate(stacked), len(stacked)
    images = np.tile(np.arange(len(groups)) if images is None else images, copies)
    qualities, parts = (
        np.tile(qualities, (copies, 1)),
        np.unique(np.tile(groups, copies), return_inverse=True)[1] % 10,
    )
    distances = np.zeros(len(embeddings))
    others = {part: _describe(embeddings[parts != part]) for part in np.unique(parts)}
    for part, gate in others.items():
        distances[parts == part] = gate.distance(embeddings[parts == part])
    far = _far(pd.Series(distances).groupby(images).median().to_numpy())
    limits = {"max_distance": np.array([far]), "limits": np.array(_limits(qualities))}
    cues = pd.DataFrame(np.c_[qualities[:, :WATCHED], distances]).groupby(images).median()
    arrays = asdict(_describe(embeddings)) | limits | {"usual": cues.quantile([0.1, 0.9]).to_numpy()}
    write_bytes(model / GATE, save({name: np.ascontiguousarray(array) for name, array in arrays.items()}))
    unseen = {part: replace(gate, **limits) for part, gate in others.items()}
    cases = zip(parts, qualities, embeddings, strict=True)
    objected = pd.Series([bool(unseen[part].objection(Quality(*q), e)) for part, q, e in cases])
    return float((objected.groupby(images).mean() > 0.5).mean())


def _describe(embeddings: np.ndarray) -> Gate:
    """Probabilistic PCA: a few principal axes, and one variance for all other directions."""
    embeddings = embeddings.astype(float)
    mean, spread = embeddings.mean(axis=0), embeddings.std(axis=0)
    spread = spread + 0.2 * spread.mean() + 1e-6  # A channel that is silent in training must not dominate.
    standard = (embeddings - mean) / spread
    variances, axes = np.linalg.eigh(standard.T @ standard / len(standard))
    kept = max(1, min(_AXES, len(standard) // 10, len(mean) // 4))
    rest = max(variances[:-kept].mean(), 1e-4)
    variances = np.r_[np.maximum(variances[-kept:], rest), rest]
    return Gate(mean, spread, axes[:, -kept:].T, variances, np.array([np.inf]), np.zeros(0))


def _far(distances: np.ndarray) -> float:
    """Past nearly all of the distances, though a few stray images in the cohort cannot stretch it."""
    logs = np.log(distances + 1e-9)
    middle, upper = np.quantile(logs, [0.5, 0.84])
    fence = np.exp(middle + 4 * (upper - middle))
    return float(min(np.quantile(distances, 0.99), fence) * _MARGIN)


def _limits(qualities: np.ndarray) -> Quality:
    low, high = (Quality(*row) for row in np.quantile(qualities, [0.01, 0.99], axis=0))
    return Quality(
        brightness=0.6 * low.brightness,
        glare=high.glare + 0.1,
        contrast=0.5 * low.contrast,
        sharpness=0.85 * low.sharpness,
        steadiness=0.7 * low.steadiness,
    )
