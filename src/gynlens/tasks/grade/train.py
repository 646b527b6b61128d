"""Train and export a grading model."""

from collections.abc import Sequence
from functools import partial
from pathlib import Path
from typing import Any

import numpy as np
from torch import nn

from gynlens import tasks
from gynlens.cohort.cases import Case
from gynlens.images.photograph import photograph_size
from gynlens.networks.classifier import Classifier
from gynlens.networks.encoder import Encoder
from gynlens.networks.small_cnn import SmallCnn
from gynlens.parallel import threaded
from gynlens.runtime.gate import measure_quality
from gynlens.runtime.model import Manifest, Model
from gynlens.runtime.screening import screen_cases
from gynlens.runtime.seen import Seen
from gynlens.tasks.grade.pixels import prepare
from gynlens.tasks.grade.recipe import SMALL_CNN, Image, JobRecipe
from gynlens.training.classifying import Classifying, cache_arrays, predict
from gynlens.training.gating import fit_gate
from gynlens.training.precision import export_classifier, run_each
from gynlens.training.study import Exported, Levels, Split, Study, Validation, count_parameters
from gynlens.training.validation import judge_folds

_NAME = "classifier"


def fit_split(study: Study, split: Split) -> None:
    _fit(study, split, _images(study))


def validate(study: Study) -> Validation:
    images = _images(study)
    logits = np.zeros((len(images), len(study.classes.names)))
    for split in study.splits():
        network = _fit(study, split, images)
        logits[split.test] = predict(network, images, split.test)
    judged = judge_folds(study, logits)
    levels = {"image": judged.rows, "patient": judged.patients}
    return Validation(judged.decision, levels, count_parameters(network), judged.metrics)


def export(study: Study, outcome: Validation, model: Path) -> Exported:
    images = _images(study)
    fits = [(split, _fit(study, split, images)) for split in study.export_splits()]
    network, engines, checks = export_classifier(study, model / _NAME, fits, images, outcome.decision)
    embeddings = [run_each(engine, images, np.arange(len(images)), "embedding") for engine in engines]
    refused = fit_gate(embeddings, np.array([measure_quality(i) for i in images]), study.groups, model)
    metrics = {"precision_checks": checks, "gate_refused": refused}
    return Exported({_NAME: network}, {"size": images.shape[1]}, metrics)


def test(model: Model, cases: list[Case], folder: Path, seen: Seen) -> tuple[Levels, dict[str, Any]]:
    rows, patients = screen_cases(model, tasks.screener(model), cases, folder, seen)
    return {"image": rows, "patient": patients}, {}


def rebuild(manifest: Manifest, name: str) -> nn.Module:
    classes = len(manifest.decision.classes)
    return build_network(JobRecipe(**manifest.recipe), manifest.fitted["size"], classes, blank=True)


def report(metrics: dict[str, Any]) -> dict[str, Any]:
    return {"template": "training.html"}


def _images(study: Study) -> np.ndarray:
    settings: Image = study.recipe.image
    size = study.start.manifest.fitted["size"] if study.start else _input_size(study.cases, settings)
    images = threaded(lambda case: prepare(case.path, size, settings.fit)[0], study.cases)
    return cache_arrays(study.work / "images.npy", len(study.cases), images)


def _fit(study: Study, split: Split, images: np.ndarray) -> nn.Module:
    recipe: JobRecipe = study.recipe
    size, classes = images.shape[1], len(study.classes.names)
    network = study.new_network(_NAME, split, partial(build_network, recipe, size, classes))
    lesson = Classifying(images, study.labels, split.train, recipe.training, recipe.augment)
    study.teach(_NAME, split, network, lesson, recipe.training)
    return network


def build_network(recipe: JobRecipe, size: int, classes: int, blank: bool = False) -> nn.Module:
    """A `blank` network is about to be given stored weights, and so downloads none."""
    settings = recipe.network
    if settings.encoder == SMALL_CNN:
        return SmallCnn(size, classes)
    encoder = Encoder(settings, size, blank)
    if settings.wide_stem:
        encoder.body.conv1 = nn.Conv2d(3, encoder.channels[0], 4, stride=2, padding=2, bias=False)
    return Classifier(encoder, classes, turned=recipe.image.turn_small and size < recipe.image.size)


def _input_size(cases: Sequence[Case], settings: Image) -> int:
    """Enlarging small images, such as single cells, would cost time and add no detail."""
    if not settings.min_size:
        return settings.size
    typical = np.median([np.sqrt(np.prod(photograph_size(case.path))) for case in cases])
    return int(min(settings.size, max(settings.min_size, round(typical / 32) * 32)))
