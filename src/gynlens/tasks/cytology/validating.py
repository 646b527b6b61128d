"""Validate a cytology study: its objects at their marks, its finding end to end, and its slide rule."""

from collections import Counter
from collections.abc import Iterator

import numpy as np
from torch import nn

from gynlens import terminal
from gynlens.runtime.decision import Decision
from gynlens.tasks.cytology.detection import Attempt, measure_detection
from gynlens.tasks.cytology.finding import Found, find
from gynlens.tasks.cytology.judging import classify, object_probabilities, slide_logits
from gynlens.tasks.cytology.layout import Rule
from gynlens.tasks.cytology.marks import Mark
from gynlens.tasks.cytology.pixels import open_case
from gynlens.tasks.cytology.stages import Stages, as_engine
from gynlens.training.calibration import Judged
from gynlens.training.classifying import predict
from gynlens.training.study import Levels, Split, Study, Validation, count_parameters
from gynlens.training.validation import judge_folds

_LEAST_FOR_A_RULE = 4  # Validated patients on each side of the treatment line.
_NO_CLASSES = Decision(
    classes=[],
    positive=[],
    scale=1,
    bias=[],
    threshold=1,
    patient_threshold=1,
    combine="max",
    uncertain_odds=1,
)

_Examined = tuple[list[Mark], list[Found], np.ndarray]


def validate(study: Study) -> Validation:
    stages = Stages(study)
    logits = np.zeros((len(stages.labelled.cases), len(study.classes.names)))
    examined: list[_Examined] = []
    for split, own in zip(study.splits(), stages.labelled.splits(), strict=True):
        finder, classifier = stages.finder(split), stages.classifier(own)
        if classifier and len(own.test):
            logits[own.test] = predict(classifier, stages.crops, own.test)
        examined += _examine(stages, split, finder, classifier)
    judged = judge_folds(stages.labelled, logits) if classifier else Judged(_NO_CLASSES, [], [], {})
    attempts, summed = [], {}
    for marks, objects, found_logits in examined:
        rows: list[dict] = [{} for _ in objects]
        if classifier and objects:
            decision = judged.decision_of.get(marks[0].patient, judged.decision)
            probabilities = object_probabilities(objects, found_logits, decision)
            rows = [decision.judge(row) for row in probabilities]
            if len(objects) >= stages.recipe.adequacy.least(stages.layout.kind, marks[0].source.whole):
                summed[marks[0].patient, marks[0].path] = slide_logits(probabilities)
        attempts.append(Attempt(marks, [item.shape for item in objects], rows))
    levels: Levels = {"object": judged.rows}
    thresholds = {"object": judged.decision.threshold} if classifier else {}
    rule = None
    if stages.layout.kind == "images":
        levels["patient"], thresholds["patient"] = judged.patients, judged.decision.patient_threshold
    elif slides := _slides_for_a_rule(study, summed):
        called = judge_folds(slides, _logits_of(slides, summed))
        whole = any(isinstance(mark, Mark) and mark.source.whole for mark in slides.cases)
        rule = Rule(decision=called.decision, whole=whole).model_dump()
        levels |= {"slide": called.rows, "patient": called.patients}
        thresholds |= {"slide": called.decision.threshold, "patient": called.decision.patient_threshold}
    metrics = measure_detection(attempts, stages.recipe, stages.layout, study.classes)
    fitted = {"layout": stages.layout.model_dump(), "rule": rule}
    metrics |= fitted | {"thresholds": thresholds}
    return Validation(judged.decision, levels, count_parameters(finder, classifier), metrics, fitted)


def _examine(
    stages: Stages, split: Split, finder: nn.Module | None, classifier: nn.Module | None
) -> Iterator[_Examined]:
    """Screen those of the split's unseen images that can be checked: by their marks, or by their label."""
    recipe, layout = stages.recipe, stages.layout
    patients = {stages.study.cases[row].patient for row in split.test}
    images = [
        marks
        for marks in stages.images
        if marks[0].patient in patients and (marks[0].source.complete or any(map(_is_slide_label, marks)))
    ]
    if not images:
        return
    with terminal.progress(f"{split.name}, screening", len(images)) as advance:
        for marks in images:
            with open_case(marks[0], recipe.mpp) as slide:
                objects = find(slide, as_engine(finder) if finder else None, recipe.finder, layout).objects
                logits = np.empty(0)
                if classifier and objects:
                    logits = classify(slide, objects, as_engine(classifier), recipe.classifier, layout)
            yield marks, objects, logits
            advance(1)


def _is_slide_label(mark: Mark) -> bool:
    return mark.shape is None and bool(mark.label)


def _slides_for_a_rule(study: Study, summed: dict) -> Study | None:
    """The labelled, adequate whole slides or else fields, if there are enough on each side."""
    for whole in (True, False):
        slides = study.subset(
            lambda mark, whole=whole: (
                _is_slide_label(mark) and mark.source.whole == whole and (mark.patient, mark.path) in summed
            )  # type: ignore[misc]
        )
        sides = {
            (g, c.label in study.classes.positive) for c, g in zip(slides.cases, slides.groups, strict=True)
        }
        counts = Counter(side for _, side in sides)
        if min(counts[True], counts[False]) >= _LEAST_FOR_A_RULE:
            return slides
    return None


def _logits_of(slides: Study, summed: dict) -> np.ndarray:
    return np.array([summed[mark.patient, mark.path] for mark in slides.cases])
