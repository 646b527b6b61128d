"""Train and export a lesion model."""

from pathlib import Path
from typing import Any

import cv2
import numpy as np
from torch import nn

from gynlens.cohort.cases import Case
from gynlens.images.lesion_mask import read_lesion_mask
from gynlens.parallel import threaded
from gynlens.report.pictures import thumbnail
from gynlens.runtime.engine import Outputs
from gynlens.runtime.gate import measure_quality
from gynlens.runtime.model import Manifest, Model
from gynlens.runtime.screening import screen_cases
from gynlens.runtime.seen import Seen
from gynlens.tasks.lesion import measuring
from gynlens.tasks.lesion.judging import Fitted
from gynlens.tasks.lesion.pixels import prepare
from gynlens.tasks.lesion.reading import Example, true_mask
from gynlens.tasks.lesion.recipe import JobRecipe
from gynlens.tasks.lesion.screen import JobScreener
from gynlens.tasks.lesion.teaching import NAME, Examples, build_network
from gynlens.tasks.lesion.validating import validate
from gynlens.training.gating import fit_gate
from gynlens.training.precision import LEAST_AGREEMENT, Check, export_checked, run_each
from gynlens.training.study import Exported, Levels, Split, Study, Validation

__all__ = ["export", "fit_split", "rebuild", "report", "test", "validate"]

_LEAST_DICE = 0.97  # Between the masks of a faster precision and those of fp32.


def fit_split(study: Study, split: Split) -> None:
    Examples(study).network(split)


def export(study: Study, outcome: Validation, model: Path) -> Exported:
    examples, fitted = Examples(study), Fitted(**outcome.fitted)
    fits = [(split, examples.network(split)) for split in study.export_splits()]
    network, engines, checks = export_checked(
        study, model / NAME, fits, examples.images, _same_findings(examples, fitted)
    )
    rows = np.flatnonzero(examples.usable)
    embeddings = [run_each(engine, examples.images, rows, "embedding") for engine in engines]
    qualities = threaded(
        lambda at: measure_quality(prepare(study.cases[at], study.recipe.image, False).as_taken), rows
    )
    refused = fit_gate(embeddings, np.array(list(qualities)), study.groups[rows], model)
    return Exported({NAME: network}, {}, {"precision_checks": checks, "gate_refused": refused})


def _same_findings(examples: Examples, fitted: Fitted) -> Check:
    """A faster precision must keep the calls, and the outlines too."""

    def digest(outputs: Outputs, at: int) -> tuple[Any, np.ndarray]:
        rules = fitted.rules_for(examples.has_before[at])
        row, flagged = rules.judge(outputs["logits"][0], examples.cases[at], strict=False)
        return (row.get("call"), flagged), cv2.resize(outputs["maps"][0, 0], (128, 128)) > 0

    def compare(reference: list[Any], rounded: list[Any], rows: np.ndarray) -> dict[str, Any]:
        agreement = np.mean([a[0] == b[0] for a, b in zip(reference, rounded, strict=True)])
        first, second = (np.concatenate([mask for _, mask in found]) for found in (reference, rounded))
        overlap = float(measuring.dice(first, second))
        return {
            "agreement": agreement,
            "dice": overlap,
            "passed": bool(agreement >= LEAST_AGREEMENT and overlap >= _LEAST_DICE),
        }

    return Check(digest, compare)


def test(model: Model, cases: list[Case], folder: Path, seen: Seen) -> tuple[Levels, dict[str, Any]]:
    screener = JobScreener(model, None)
    rows, patients = screen_cases(model, screener, cases, folder, seen)
    arms: dict[str, list[measuring.Figures]] = {"model": [], "blob": []}
    names = []
    for case, row in zip(cases, rows, strict=True):
        if row["status"] == "ok" and isinstance(case, Example) and case.has_lesion is not None:
            found = thumbnail(read_lesion_mask(folder / row["mask"], case.path) * np.uint8(255), 384) > 127
            truth = measuring.shrink(true_mask(case), found.shape)
            arms["model"].append(measuring.compare(case.has_lesion, truth, found, None))
            arms["blob"].append(measuring.compare_blob(case.has_lesion, truth, screener.fitted.blob))
            names.append(case.patient)
    return {"image": rows, "patient": patients}, measuring.summarise(arms, names) if names else {}


def rebuild(manifest: Manifest, name: str) -> nn.Module:
    fitted = Fitted(**manifest.fitted)
    grades = len(fitted.rules.classes) if fitted.rules.grade or fitted.rules.areas else 0
    return build_network(JobRecipe(**manifest.recipe), grades, fitted.paired, blank=True)


def report(metrics: dict[str, Any]) -> dict[str, Any]:
    return {"template": "training-lesion.html", "titles": measuring.MEASURES}
