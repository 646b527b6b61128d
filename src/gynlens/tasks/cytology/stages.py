"""Build and fit the two networks of a cytology study."""

from collections.abc import Iterator
from functools import cached_property, partial
from typing import Any

import numpy as np
import torch
from torch import nn

from gynlens.errors import InputError
from gynlens.networks.classifier import Classifier
from gynlens.networks.cm_unet import CmUnet
from gynlens.networks.ecrnet import EcrNet
from gynlens.networks.encoder import Encoder
from gynlens.networks.light_unet import LightUnet
from gynlens.networks.segmenter import Baseline
from gynlens.networks.svm import SvmClassifier
from gynlens.tasks.cytology import recipe as settings
from gynlens.tasks.cytology.layout import Layout
from gynlens.tasks.cytology.outlining import Outlining, Tiles, annotated_tiles
from gynlens.tasks.cytology.pixels import crop, open_case
from gynlens.tasks.cytology.reading import Mark, by_image
from gynlens.tasks.cytology.scales import choose_layout, shape_of
from gynlens.training.classifying import Classifying, batch, cache_arrays
from gynlens.training.contrasting import Contrasting
from gynlens.training.device import place
from gynlens.training.study import Split, Study


def build_finder(finder: settings.Finder, blank: bool = False) -> nn.Module:
    if finder.network == "light":
        return LightUnet(Encoder(finder, finder.window, blank))
    if finder.network == "cm-unet":
        return CmUnet(Encoder(finder, finder.window, blank), 2, finder.attention, finder.side_outputs)
    return Baseline(finder.network, finder, 2, blank)


def build_classifier(classifier: settings.Classifier, classes: int, blank: bool = False) -> nn.Module:
    if classifier.network == "light":
        return Classifier(Encoder(classifier, classifier.size, blank), classes, classifier.turned)
    kind = EcrNet if classifier.network == "ecrnet" else SvmClassifier
    return kind(classifier, classifier.size, classes, blank)


class Stages:
    """A study's cached examples, and its networks for each split. A stage without labels is None."""

    def __init__(self, study: Study) -> None:
        self.study = study
        self.recipe: settings.JobRecipe = study.recipe
        self.images: list[list[Mark]] = by_image(study.cases)
        self.labelled = study.subset(lambda mark: mark.shape is not None and mark.label)
        self.objects = [mark for marks in self.images for mark in marks if mark.shape is not None]
        self.layout = choose_layout(self.objects, self.recipe)
        self.teaches_finder = self.layout.kind in ("cells", "clumps")
        if study.start:
            self._continue_from(Layout(**study.start.manifest.fitted["layout"]))
        if self.layout.toned:
            stages = {name: _greyed(getattr(self.recipe, name)) for name in ("finder", "classifier")}
            self.recipe = self.recipe.model_copy(update=stages)

    def _continue_from(self, earlier: Layout) -> None:
        """Keep the scales that the earlier networks know. Cut-out objects keep the earlier finder too."""
        if self.layout.kind not in (earlier.kind, "images") and earlier.kind != "images":
            raise InputError(f"The --from model finds {earlier.kind}; this cohort marks {self.layout.kind}.")
        keeps_finder = self.layout.kind == "images" or earlier.kind != "images"
        self.layout = (
            earlier
            if keeps_finder
            else self.layout.model_copy(update={"classifier_mpp": earlier.classifier_mpp, "toned": False})
        )

    @cached_property
    def crops(self) -> np.ndarray:
        cut = partial(object_crops, recipe=self.recipe, chosen=self.recipe.classifier, layout=self.layout)
        crops = (one for marks in by_image(self.labelled.cases) for one in cut(marks))
        return cache_arrays(self.study.work / "crops.npy", len(self.labelled.cases), crops)

    @cached_property
    def tiles(self) -> Tiles:
        return annotated_tiles(self.images, self.recipe, self.layout, self.study.work / "tiles.npy")

    def finder(self, split: Split) -> nn.Module | None:
        if self.layout.kind not in ("cells", "clumps"):
            return None
        chosen = self.recipe.finder
        network = self.study.new_network("finder", split, partial(build_finder, chosen))
        if self.teaches_finder:
            patients = {self.study.cases[row].patient for row in split.train}
            rows = np.flatnonzero([owner.patient in patients for owner in self.tiles.owners])
            if not len(rows):
                raise InputError(
                    f"{split.name} has no marked image to learn from. Mark more patients' images."
                )
            lesson = Outlining(self.tiles, rows, chosen)
            self.study.teach("finder", split, network, lesson, chosen.training, f"{split.name}, finder")
        return place(network).eval()

    def classifier(self, split: Split) -> nn.Module | None:
        """`split` is one of `labelled`'s."""
        if not self.labelled.cases:
            return None
        chosen, labels = self.recipe.classifier, self.labelled.labels
        build = partial(build_classifier, chosen, len(self.study.classes.names))
        network = learner = self.study.new_network("classifier", split, build)
        if isinstance(network, SvmClassifier):
            parts = np.array_split(split.train, -(-len(split.train) // chosen.training.batch_size))
            place(network).eval()
            network.fit((batch(self.crops, rows), torch.from_numpy(labels[rows])) for rows in parts)
            return network
        examples = (self.crops, labels, split.train, chosen.training, chosen.augment)
        lesson = Classifying(*examples)
        if isinstance(network, EcrNet):
            lesson = Contrasting(
                *examples, chosen.contrastive_weight, chosen.temperature, chosen.momentum, chosen.bank
            )
            learner = lesson.learner(network)
        self.study.teach("classifier", split, learner, lesson, chosen.training, f"{split.name}, classifier")
        return network


def _greyed(stage: Any) -> Any:
    """Toned pixels have no colour. Their contrast varies instead, as it does between parts of a slide."""
    changes = {"grey": 1.0, "colour": max(stage.augment.colour, 0.15)}
    return stage.model_copy(update={"augment": stage.augment.model_copy(update=changes)})


def object_crops(
    marks: list[Mark], recipe: settings.JobRecipe, chosen: settings.Classifier, layout: Layout
) -> Iterator[np.ndarray]:
    """The crops of one image's marked objects."""
    with open_case(marks[0], recipe.mpp) as slide:
        yield from (crop(slide, shape_of(mark, recipe), chosen, layout) for mark in marks)
