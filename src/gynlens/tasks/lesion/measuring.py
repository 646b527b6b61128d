"""How well outlines match the masks, beside a fixed blob that never looks at the photograph."""

from collections.abc import Sequence
from typing import Any

import numpy as np
import pandas as pd
from sklearn.metrics import roc_auc_score

from gynlens.images.resize import resize
from gynlens.stats.estimate import mean, patient_index

Blob = tuple[float, float, float]
Figures = dict[str, float]
MEASURES = {
    "dice": "Dice",
    "accuracy": "Pixel accuracy",
    "precision": "Precision",
    "recall": "Recall",
    "auc": "Pixel AUC",
    "missed": "Photographs with a lesion and no outline",
    "clean_flagged": "Clean photographs flagged",
}


def shrink(mask: np.ndarray, shape: Sequence[int]) -> np.ndarray:
    return resize(mask.astype(np.uint8) * 255, shape[1], shape[0]) > 127


def dice(truth: np.ndarray, found: np.ndarray) -> np.ndarray:
    """Over the last two axes. Two empty masks agree."""
    overlap, areas = (truth & found).sum((-2, -1)), truth.sum((-2, -1)) + found.sum((-2, -1))
    return np.where(areas, 2 * overlap / np.maximum(areas, 1), 1.0)


def compare(has_lesion: bool, truth: np.ndarray, found: np.ndarray, scores: np.ndarray | None) -> Figures:
    """One photograph's figures. A lesion that is not outlined at all counts, as zeros."""
    if not has_lesion:
        return {"clean_flagged": float(found.any())}
    overlap = (truth & found).sum()
    figures = {
        "dice": float(dice(truth, found)) * found.any(),
        "accuracy": (truth == found).mean(),
        "precision": overlap / max(found.sum(), 1),
        "recall": overlap / max(truth.sum(), 1),
        "missed": float(not found.any()),
    }
    sample = truth[::2, ::2].ravel()
    if scores is not None and sample.any() and not sample.all():
        figures["auc"] = roc_auc_score(sample, scores[::2, ::2].ravel())
    return figures


def blob_map(blob: Blob, shape: Sequence[int]) -> np.ndarray:
    """Above 0 inside the blob."""
    y, x = ((np.arange(side) + 0.5) / side for side in shape)
    return blob[2] - np.hypot(x - blob[0], y[:, None] - blob[1])


def fit_blob(masks: np.ndarray) -> Blob:
    """The ellipse with the best mean Dice, centred on the lesions' mean centre."""
    masks = masks[masks.any((1, 2))]
    if not len(masks):
        return 0.5, 0.5, 0.25
    centres = [(np.argwhere(mask).mean(axis=0) + 0.5) / mask.shape for mask in masks]
    y, x = np.mean(centres, axis=0).round(2).tolist()
    blobs = [(x, y, radius / 100) for radius in range(4, 62, 2)]
    return max(blobs, key=lambda blob: dice(masks, blob_map(blob, masks.shape[1:]) > 0).mean())


def compare_blob(has_lesion: bool, truth: np.ndarray, blob: Blob) -> Figures:
    scores = blob_map(blob, truth.shape)
    return compare(has_lesion, truth, scores > 0, scores)


def summarise(arms: dict[str, list[Figures]], patients: Sequence[str]) -> dict[str, Any]:
    """For metrics.json. `arms` holds each photograph's figures, for the model and its baselines."""
    index, tables = patient_index(patients, len(patients)), {n: pd.DataFrame(f) for n, f in arms.items()}
    found = {
        name: {
            key: mean(column.dropna().to_numpy(float), index[column.notna()]) for key, column in table.items()
        }
        for name, table in tables.items()
    }
    model, counts = found["model"], tables["model"].count()
    words = []
    if "dice" in model:
        words.append(
            f"Dice {model['dice'].value:.3f} where there is a lesion "
            f"(a fixed blob: {found['blob']['dice'].value:.3f})"
        )
    if "clean_flagged" in model:
        words.append(f"{model['clean_flagged'].value:.0%} of clean photographs flagged")
    return {
        "outlines": found | {"with_lesion": counts.get("dice", 0), "clean": counts.get("clean_flagged", 0)},
        "headline_figures": {title: model[key].value for key, title in MEASURES.items() if key in model},
        "finding": ", ".join(words),
    }


def by_patient(figures: list[Figures], patients: Sequence[str]) -> dict[str, dict[str, float]]:
    means = pd.DataFrame(figures).groupby(np.array(patients)).mean()
    return {MEASURES[key]: means[key].dropna().to_dict() for key in list(MEASURES)[:5] if key in means}
