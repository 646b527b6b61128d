"""Train and export a grading model."""

from collections.abc import Sequence
from pathlib import Path

import numpy as np
from torch import nn

from gynlens.cohort.cases import Case, Cohort, read_cohort
from gynlens.images.photograph import photograph_size
from gynlens.networks.classifier import Classifier
from gynlens.networks.encoder import Encoder
from gynlens.networks.small_cnn import SmallCnn
from gynlens.runtime.gate import measure_quality
from gynlens.tasks.grade.pixels import prepare
from gynlens.tasks.grade.recipe import SMALL_CNN, Image, JobRecipe, Network
from gynlens.training.classifying import Classifying, cache_images, predict
from gynlens.training.gating import fit_gate
from gynlens.training.loop import fit
from gynlens.training.precision import export_classifier, run_each
from gynlens.training.study import Outcome, Split, Study
from gynlens.training.validation import validate

_NAME = "classifier"


def read(
    table: Path, recipe: JobRecipe, classes: Sequence[str] | None, positive: Sequence[str] | None
) -> Cohort:
    return read_cohort(table, classes=classes, positive=positive)


def train(study: Study) -> Outcome:
    recipe: JobRecipe = study.recipe
    size = study.start.manifest.fitted["size"] if study.start else _input_size(study.cases, recipe.image)
    images = cache_images(
        study.work / "images.npy", study.cases, lambda case: prepare(case.path, size, recipe.image.fit)[0]
    )
    labels, classes = study.labels, len(study.classes.names)
    settings = recipe.network.model_copy(update={"pretrained": False}) if study.start else recipe.network
    logits = np.zeros((len(labels), classes))
    fits: list[tuple[Split, nn.Module]] = []
    for split in study.splits():
        network = study.new_network(_NAME, split, lambda: build_network(settings, size, classes))
        lesson = Classifying(images, labels, split.train, recipe.training, recipe.augment)
        fit(network, lesson, recipe.training, study.checkpoint(split, _NAME), split.seed, split.name)
        if len(split.test):
            logits[split.test] = predict(network, images, split.test)
        fits = [*fits[:1], (split, network)]
    decision, rows, patients = validate(study, logits)
    exported, engine, checks = export_classifier(study, _NAME, fits, images, decision)
    embeddings = run_each(engine, images, np.arange(len(images)), "embedding")
    refused = fit_gate(embeddings, np.array([measure_quality(i) for i in images]), study.groups, study.model)
    return Outcome(
        decision,
        {_NAME: exported},
        rows,
        patients,
        parameters=sum(parameter.numel() for parameter in network.parameters()),
        metrics={"precision_checks": checks, "gate_refused": refused},
        fitted={"size": size},
    )


def build_network(settings: Network, size: int, classes: int) -> nn.Module:
    if settings.encoder == SMALL_CNN:
        return SmallCnn(size, classes)
    encoder = Encoder(settings, size)
    if settings.wide_stem:
        encoder.body.conv1 = nn.Conv2d(3, encoder.channels[0], 4, stride=2, padding=2, bias=False)
    return Classifier(encoder, classes)


def _input_size(cases: Sequence[Case], settings: Image) -> int:
    """Enlarging small images, such as single cells, would cost time and add no detail."""
    if not settings.min_size:
        return settings.size
    typical = np.median([np.sqrt(np.prod(photograph_size(case.path))) for case in cases])
    return int(min(settings.size, max(settings.min_size, round(typical / 32) * 32)))
