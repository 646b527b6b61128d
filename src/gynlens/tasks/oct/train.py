"""Train and export an OCT model."""

from pathlib import Path
from typing import Any

import numpy as np
from torch import nn

from gynlens.cohort.cases import Case
from gynlens.runtime.gate import measure_quality
from gynlens.runtime.model import Manifest, Model
from gynlens.runtime.screening import screen_cases
from gynlens.runtime.seen import Seen
from gynlens.tasks.oct.judging import Fitted
from gynlens.tasks.oct.recipe import JobRecipe
from gynlens.tasks.oct.screen import JobScreener
from gynlens.tasks.oct.teaching import NAME, Examples, build_network
from gynlens.tasks.oct.validating import by_level, validate
from gynlens.training.gating import fit_gate
from gynlens.training.precision import Check, compare_calls, export_checked, run_each
from gynlens.training.study import Exported, Levels, Split, Study, Validation

__all__ = ["export", "fit_split", "rebuild", "report", "test", "validate"]

_GATE_PATCHES = 1500


def fit_split(study: Study, split: Split) -> None:
    Examples(study).network(split)


def export(study: Study, outcome: Validation, model: Path) -> Exported:
    examples, rules = Examples(study), Fitted(**outcome.fitted).rules
    truth = rules.decision.is_positive[study.labels]

    def compare(exact: list[Any], rounded: list[Any], rows: np.ndarray) -> dict[str, Any]:
        return compare_calls(np.array(exact), np.array(rounded), truth[rows], rules.decision)

    check = Check(lambda outputs, _: rules.chances(outputs["logits"][0]), compare)
    fits = [(split, examples.network(split)) for split in study.export_splits()]
    network, engines, checks = export_checked(study, model / NAME, fits, examples.patches, check)
    patches, owners = _gate_patches(examples)
    embeddings = [run_each(engine, patches, np.arange(len(patches)), "embedding") for engine in engines]
    refused = fit_gate(
        embeddings, np.array([measure_quality(p) for p in patches]), study.groups[owners], model
    )
    return Exported({NAME: network}, {}, {"precision_checks": checks, "gate_refused": refused})


def _gate_patches(examples: Examples) -> tuple[np.ndarray, np.ndarray]:
    """Patches from all over each volume, so that the gate knows its lesion too, and their rows."""
    random, patches, owners = np.random.default_rng(0), [], []
    rows = random.permutation(len(examples.cases))[:_GATE_PATCHES]
    for row in rows:
        scan = examples.scan(row)
        for place in random.permutation(np.argwhere(scan.contact))[: _GATE_PATCHES // len(rows)]:
            patches.append(scan.patch(*place).copy())
            owners.append(row)
    return np.array(patches), np.array(owners)


def test(model: Model, cases: list[Case], folder: Path, seen: Seen) -> tuple[Levels, dict[str, Any]]:
    rows, patients = screen_cases(model, JobScreener(model, None), cases, folder, seen)
    kinds = ("patch" if getattr(case, "is_patch", False) else "volume" for case in cases)
    return by_level([row | {"kind": kind} for row, kind in zip(rows, kinds, strict=True)], patients), {}


def rebuild(manifest: Manifest, name: str) -> nn.Module:
    return build_network(JobRecipe(**manifest.recipe), len(manifest.decision.classes), blank=True)


def report(metrics: dict[str, Any]) -> dict[str, Any]:
    return {"template": "training.html"}
