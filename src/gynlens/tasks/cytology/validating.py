"""Validate a cytology study: its objects at their marks, its finding end to end, and its slide rule."""

from collections.abc import Iterator
from functools import partial
from pathlib import Path

import numpy as np
import shapely
from torch import nn

from gynlens import terminal
from gynlens.files import replacing
from gynlens.runtime.decision import NO_CLASSES
from gynlens.runtime.results import case_row
from gynlens.tasks.cytology.detection import Attempt, measure_detection
from gynlens.tasks.cytology.finding import Found, find
from gynlens.tasks.cytology.judging import classify, object_probabilities, slide_logits
from gynlens.tasks.cytology.layout import Rule
from gynlens.tasks.cytology.pixels import open_case
from gynlens.tasks.cytology.reading import Mark
from gynlens.tasks.cytology.stages import Stages
from gynlens.training.calibration import Judged
from gynlens.training.classifying import as_engine, predict
from gynlens.training.design import NEVER_VALIDATED
from gynlens.training.study import Levels, Split, Study, Validation, count_parameters
from gynlens.training.validation import judge_folds, judge_visits

_LEAST_FOR_A_RULE = 4  # Validated patients on each side of the treatment line.

_Slides = dict[tuple[str, Path], np.ndarray]  # The logits of each adequate slide, by patient and file.


def fit_split(study: Study, split: Split) -> None:
    stages = Stages(study)
    own = next(own for own in stages.labelled.all_splits() if own.name == split.name)
    _screen_unseen(stages, split, stages.finder(split), stages.classifier(own))


def validate(study: Study) -> Validation:
    stages = Stages(study)
    logits = np.zeros((len(stages.labelled.cases), len(study.classes.names)))
    screened: list[tuple[list[Mark], Path]] = []
    for split, own in zip(study.splits(), stages.labelled.splits(), strict=True):
        finder, classifier = stages.finder(split), stages.classifier(own)
        if classifier and len(own.test):
            logits[own.test] = predict(classifier, stages.crops, own.test)
        screened += _screen_unseen(stages, split, finder, classifier)
    judged = judge_folds(stages.labelled, logits) if classifier else Judged(NO_CLASSES, [], [], {})
    attempts, slides = _judge_finds(stages, screened, judged)
    levels: Levels = {"object": judged.rows}
    thresholds = {"object": judged.decision.threshold} if classifier else {}
    rule = None
    if stages.layout.kind == "images":
        levels["patient"], thresholds["patient"] = judged.patients, judged.decision.patient_threshold
    elif fitted_rule := _fit_rule(study, slides):
        rule, called = fitted_rule
        levels |= called
        thresholds |= {"slide": rule.decision.threshold, "patient": rule.decision.patient_threshold}
    detection = measure_detection(attempts, stages.recipe, stages.layout, study.classes)
    fitted = {"layout": stages.layout.model_dump(), "rule": rule.model_dump() if rule else None}
    return Validation(
        judged.decision,
        levels,
        count_parameters(finder, classifier),
        detection.metrics | fitted | {"thresholds": thresholds},
        fitted,
        list(_warnings(stages, detection.metrics.get("headline_figures", {}))),
        detection.by_patient,
    )


def _screen_unseen(
    stages: Stages, split: Split, finder: nn.Module | None, classifier: nn.Module | None
) -> Iterator[tuple[list[Mark], Path]]:
    """Screen the split's unseen images that marks or a label can check. Each one's finds go to a file."""
    recipe, layout = stages.recipe, stages.layout
    patients = {stages.study.cases[row].patient for row in split.test}
    images = {
        stages.study.work / "screened" / f"{split.seed}-{number}.npz": marks
        for number, marks in enumerate(stages.images)
        if marks[0].patient in patients and (marks[0].source.complete or any(map(_is_slide_label, marks)))
    }
    if waiting := [path for path in images if not path.exists()]:
        with terminal.progress(f"{split.name}, screening", len(waiting)) as advance:
            for path in waiting:
                with open_case(images[path][0], recipe.mpp) as slide:
                    objects = find(
                        slide, as_engine(finder) if finder else None, recipe.finder, layout
                    ).objects
                    logits = np.empty(0)
                    if classifier and objects:
                        logits = classify(slide, objects, as_engine(classifier), recipe.classifier, layout)
                with replacing(path) as scratch, scratch.open("wb") as file:
                    shapes = shapely.GeometryCollection([item.shape for item in objects]).wkb
                    certainties = [item.certainty for item in objects]
                    np.savez(
                        file, shapes=np.frombuffer(shapes, np.uint8), certainties=certainties, logits=logits
                    )
                advance(1)
    return ((marks, path) for path, marks in images.items())


def _judge_finds(
    stages: Stages, screened: list[tuple[list[Mark], Path]], judged: Judged
) -> tuple[list[Attempt], _Slides]:
    """With each patient's finds under the decision that was fitted without her."""
    attempts, slides = [], {}
    for marks, path in screened:
        with np.load(path) as stored:
            shapes = list(shapely.from_wkb(stored["shapes"].tobytes()).geoms)
            objects, logits = list(map(Found, shapes, stored["certainties"])), stored["logits"]
        first, probabilities = marks[0], None
        decision = judged.without(first.patient)
        if len(logits):
            probabilities = object_probabilities(objects, logits, decision)
            if len(objects) >= stages.recipe.adequacy.least(stages.layout.kind, first.source.whole):
                slides[first.patient, first.path] = slide_logits(probabilities, decision.is_positive)
        if first.source.complete:
            rows = [{} for _ in shapes] if probabilities is None else list(map(decision.judge, probabilities))
            attempts.append(Attempt(marks, shapes, rows))
    return attempts, slides


def _is_slide_label(mark: Mark, whole: bool | None = None) -> bool:
    return mark.shape is None and bool(mark.label) and whole in (None, mark.source.whole)


def _fit_rule(study: Study, slides: _Slides) -> tuple[Rule, Levels] | None:
    """On the labelled whole slides or else fields, if enough on each side are adequate."""
    for whole in (True, False):
        labelled = study.subset(partial(_is_slide_label, whole=whole))
        adequate = labelled.subset(lambda mark: (mark.patient, mark.path) in slides)
        positive = np.isin([mark.label for mark in adequate.cases], study.classes.positive)
        if min(len(set(adequate.groups[positive == side])) for side in (True, False)) < _LEAST_FOR_A_RULE:
            continue
        called = judge_folds(adequate, np.array([slides[mark.patient, mark.path] for mark in adequate.cases]))
        rows = called.rows + [
            case_row(mark, called.decision) | {"status": "refused", "reason": "inadequate", "fold": fold + 1}
            for mark, fold in zip(labelled.cases, labelled.folds, strict=True)
            if fold != NEVER_VALIDATED and (mark.patient, mark.path) not in slides
        ]
        patients = judge_visits(rows, called.without)
        return Rule(decision=called.decision, whole=whole), {"slide": rows, "patient": patients}
    return None


def _warnings(stages: Stages, figures: dict[str, float]) -> Iterator[str]:
    if min(figures.get("Found", 1), figures.get("Caught", 1)) < 0.5:
        yield "With no marks given, this model misses over half of what it should find. Do not rely on it."
    start = stages.study.start
    if start and "classifier" in start.manifest.networks and not stages.labelled.cases:
        yield "This model only finds objects. To keep the earlier classifier, give objects classes."
