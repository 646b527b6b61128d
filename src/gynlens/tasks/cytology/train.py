"""Train and export a cytology model."""

from pathlib import Path
from typing import Any

import numpy as np
import torch
from torch import nn

from gynlens.cohort.cases import Case
from gynlens.cohort.labels import Classes
from gynlens.errors import RefusedError
from gynlens.images.slide import Slide
from gynlens.parallel import threaded
from gynlens.report import figures
from gynlens.report.figures.detection import detection_curve
from gynlens.runtime.engine import Engine
from gynlens.runtime.gate import measure_quality
from gynlens.runtime.model import Manifest, Model
from gynlens.runtime.results import case_row
from gynlens.runtime.screening import screen_cases
from gynlens.runtime.seen import Seen
from gynlens.tasks.cytology.detection import Attempt, measure_detection
from gynlens.tasks.cytology.finding import Found
from gynlens.tasks.cytology.judging import classify
from gynlens.tasks.cytology.pixels import open_case
from gynlens.tasks.cytology.preparation import Look, Preparation, look_of
from gynlens.tasks.cytology.reading import Mark, by_image
from gynlens.tasks.cytology.recipe import JobRecipe
from gynlens.tasks.cytology.scales import shape_of
from gynlens.tasks.cytology.screen import JobScreener, gate_crops
from gynlens.tasks.cytology.stages import Stages, build_classifier, build_finder, object_crops
from gynlens.tasks.cytology.validating import fit_split, validate
from gynlens.training.augment import recolour
from gynlens.training.classifying import to_input
from gynlens.training.gating import fit_gate
from gynlens.training.loop import seed_torch
from gynlens.training.precision import export_classifier, export_exact
from gynlens.training.study import Exported, Levels, Study, Validation

__all__ = ["export", "fit_split", "rebuild", "report", "test", "validate"]

_GATE_OBJECTS, _GATE_IMAGES = 1500, 400


def export(study: Study, outcome: Validation, model: Path) -> Exported:
    stages, networks = Stages(study), {}
    checks: list[dict[str, Any]] = []
    recipe = stages.recipe
    if finder := stages.finder(study.export_splits()[-1]):
        # Rounding would move finds across the finder's own threshold, and it takes little of the time.
        networks["finder"], engines = export_exact(
            finder, model / "finder", (recipe.finder.side, recipe.finder.side, 3)
        )
    if stages.labelled.cases:
        fits = [(split, stages.classifier(split)) for split in stages.labelled.export_splits()]
        networks["classifier"], engines, checks = export_classifier(
            stages.labelled,
            model / "classifier",
            [(s, n) for s, n in fits if n],
            stages.crops,
            outcome.decision,
        )
    refused = _fit_gate(stages, engines, "classifier" in networks, model)
    return Exported(networks, _fit_preparation(stages), {"precision_checks": checks, "gate_refused": refused})


def _fit_preparation(stages: Stages) -> dict[str, Any]:
    def look(marks: list[Mark]) -> Look | None:
        with open_case(marks[0], stages.recipe.mpp) as slide:
            return look_of(slide)

    # Cut-out objects do not show their preparation.
    images = (
        stages.images[:: len(stages.images) // _GATE_IMAGES + 1] if stages.objects[0].columns.get("x") else []
    )
    fitted = Preparation.fit(list(threaded(look, images)))
    return {"preparation": fitted and fitted.model_dump()}


def _fit_gate(stages: Stages, engines: list[Engine], classifies: bool, model: Path) -> float:
    """On marked objects, each also restained as in training: the gate admits what the network can read."""
    recipe, study = stages.recipe, stages.study
    augment = (recipe.classifier if classifies else recipe.finder).augment
    group_of = dict(zip((case.patient for case in study.cases), study.groups, strict=True))
    step = -(-len(stages.objects) // (_GATE_OBJECTS if classifies else _GATE_OBJECTS // 10))
    embeddings, qualities, groups, images = [], [], [], []
    seed_torch(study.seed)
    for number, marks in enumerate(by_image(stages.objects[::step])):
        for plain in object_crops(marks, recipe, gate_crops(recipe, classifies), stages.layout):
            stained = recolour(to_input(torch.from_numpy(plain[None])), augment) * 255
            for copy, pixels in enumerate((plain, stained[0].permute(1, 2, 0).byte().contiguous().numpy())):
                embeddings.append([engine(pixels[None])["embedding"][0] for engine in engines])
                qualities.append(measure_quality(pixels))
                images.append(2 * number + copy)
                groups.append(group_of[marks[0].patient])
    return fit_gate(
        np.swapaxes(embeddings, 0, 1), np.array(qualities), np.array(groups), model, np.array(images)
    )


def test(model: Model, cases: list[Case], folder: Path, seen: Seen) -> tuple[Levels, dict[str, Any]]:
    screener = JobScreener(model, model.manifest.recipe["mpp"])
    recipe, layout, decision = screener.recipe, screener.layout, screener.per_object
    slides, patients = screen_cases(model, screener, cases, folder, seen)
    if layout.kind == "images":
        return {"object": slides, "patient": patients}, {}
    attempts, rows = [], []
    for marks in by_image(cases):
        labelled = [mark for mark in marks if mark.shape is not None and mark.label]
        with open_case(marks[0], recipe.mpp) as slide:
            if screener.classifier and labelled:
                objects = [Found(shape_of(mark, recipe)) for mark in labelled]
                logits = classify(slide, objects, screener.classifier, recipe.classifier, layout)
                judged = map(decision.judge, decision.probabilities(logits))
                rows += [
                    case_row(m, decision) | {"status": "ok"} | j
                    for m, j in zip(labelled, judged, strict=True)
                ]
            if marks[0].source.complete:
                attempts.append(_attempt(screener, slide, marks))
    classes = Classes(tuple(decision.classes), tuple(decision.positive))
    detection = measure_detection(attempts, recipe, layout, classes)
    return {"object": rows, "slide": slides, "patient": patients}, detection.metrics


def _attempt(screener: JobScreener, slide: Slide, marks: list[Mark]) -> Attempt:
    try:
        examined = screener.examine(slide)
    except RefusedError:
        return Attempt(marks, [], [])
    return Attempt(marks, [item.shape for item in examined.search.objects], examined.judged)


def rebuild(manifest: Manifest, name: str) -> nn.Module:
    recipe = JobRecipe(**manifest.recipe)
    if name == "finder":
        return build_finder(recipe.finder, blank=True)
    return build_classifier(recipe.classifier, len(manifest.decision.classes), blank=True)


def report(metrics: dict[str, Any]) -> dict[str, Any]:
    found = {name: metrics.get(name, {}) for name in ("detection", "holdout_detection")}
    curves = {name: figures.embed(detection_curve(at)) for name, at in found.items() if "curve" in at}
    return {"template": "training-cytology.html", "curves": curves}
