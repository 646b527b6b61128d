"""Build a lesion network, and teach it from photographs and masks that move together."""

from collections.abc import Iterator
from dataclasses import dataclass
from functools import cached_property, partial

import numpy as np
import torch
from torch import Tensor, nn
from torch.nn import functional

from gynlens.images.resize import resize
from gynlens.networks.dense_unet import DenseUnet
from gynlens.networks.encoder import Encoder
from gynlens.networks.outliner import Outlined, Outliner
from gynlens.networks.pair_unet import PairUnet
from gynlens.parallel import threaded
from gynlens.tasks.lesion.judging import PRESENCE
from gynlens.tasks.lesion.pixels import prepare
from gynlens.tasks.lesion.reading import Example, true_mask
from gynlens.tasks.lesion.recipe import JobRecipe
from gynlens.training.augment import random_moves, recolour, warp
from gynlens.training.classifying import batch, cache_arrays
from gynlens.training.device import device, mixed_precision
from gynlens.training.study import Split, Study

NAME = "outliner"
_WITHOUT_BEFORE = 0.25  # The share of pairs shown without the earlier photograph, where it is optional.
_DECIDING = 0.3  # The weight of the losses on presence and grade, beside the outline's.


def build_network(recipe: JobRecipe, classes: int, paired: bool, blank: bool = False) -> nn.Module:
    """`classes` is 0 for a network that gives no grade."""
    settings, channels = recipe.network, 6 if paired else 3
    if settings.kind == "dense-unet":
        return DenseUnet(channels, max(classes, 1), settings.width, settings.dropout, settings.frozen)
    network = (
        PairUnet(settings, channels, max(classes, 1), blank)
        if settings.kind == "pair-unet"
        else Outliner(Encoder(settings, recipe.image.size, blank), classes, paired)
    )
    network.encoder.freeze(settings.frozen)
    return network


class Examples:
    """A study's cached pixels and masks, and its network for each split."""

    def __init__(self, study: Study) -> None:
        self.study = study
        self.recipe: JobRecipe = study.recipe
        self.cases: list[Example] = study.cases  # type: ignore[assignment]
        self.grades = 0 if study.classes == PRESENCE else len(study.classes.names)
        self.paired = self.recipe.image.before != "never" and any(case.file("before") for case in self.cases)
        if study.start:
            self.paired = study.start.manifest.fitted["paired"]

    @cached_property
    def stacks(self) -> np.ndarray:
        """Each case's pixels, with its mask as the last channel."""
        settings = self.recipe.image

        def stack(case: Example) -> np.ndarray:
            found = prepare(case, settings, self.paired)
            mask = found.photograph.window(true_mask(case).astype(np.uint8) * 255, settings)
            return np.dstack([found.pixels, resize(mask, *settings.shape)])

        return cache_arrays(self.study.work / "images.npy", len(self.cases), threaded(stack, self.cases))

    @property
    def images(self) -> np.ndarray:
        return self.stacks[..., :-1]

    @cached_property
    def has_before(self) -> np.ndarray:
        return np.array([image[::8, ::8, 3:].any() for image in self.images])

    @property
    def usable(self) -> np.ndarray:
        return self.has_before | (self.recipe.image.before != "required")

    def network(self, split: Split) -> nn.Module:
        study, build = self.study, partial(build_network, self.recipe, self.grades, self.paired)
        network = study.new_network(NAME, split, build)
        lesson = _Outlining(self, split.train[self.usable[split.train]])
        study.teach(NAME, split, network, lesson, self.recipe.training)
        return network


@dataclass
class _Outlining:
    examples: Examples
    rows: np.ndarray

    def __len__(self) -> int:
        return len(self.rows)

    def losses(self, network: nn.Module, steps: int, batch_size: int) -> Iterator[Tensor]:
        examples, study = self.examples, self.examples.study
        # 1 for a lesion, 0 for none, and -1 where there is no mask.
        lesion = torch.tensor([-1 if c.has_lesion is None else int(c.has_lesion) for c in examples.cases])
        for rows in self._draw(steps * batch_size).reshape(steps, batch_size):
            images, masks = self._view(batch(examples.stacks, rows))
            with mixed_precision():
                found = network(images)
            grades = torch.from_numpy(study.labels[rows]).to(device())
            masks = functional.adaptive_avg_pool2d(masks, found.maps.shape[2:])
            loss = self._area_loss if examples.recipe.by_area else self._outliner_loss
            yield loss(found, masks, lesion[rows].to(device()), grades)

    def _draw(self, count: int) -> np.ndarray:
        """With `balance`, a woman with many photographs, or a common class, is drawn less."""
        study, weights = self.examples.study, np.ones(len(self.rows))
        if not study.recipe.training.balance:
            return self.rows[
                torch.cat([torch.randperm(len(self)) for _ in range(-(-count // len(self)))])[:count]
            ]
        for kind in (study.groups[self.rows], study.labels[self.rows]):
            weights /= np.bincount(kind)[kind] ** 0.5
        return self.rows[torch.multinomial(torch.from_numpy(weights), count, replacement=True).numpy()]

    def _view(self, stacks: Tensor) -> tuple[Tensor, Tensor]:
        """One move and one change of colour, for both photographs."""
        recipe = self.examples.recipe
        moved = warp(stacks, random_moves(len(stacks), recipe.augment))
        photographs, masks = moved[:, :-1], moved[:, -1:]
        images = torch.cat(
            recolour(torch.cat(photographs.split(3, 1), 3), recipe.augment).split(stacks.shape[3], 3), 1
        )
        if self.examples.paired:
            kept = torch.rand(len(stacks), 1, 1, 1) >= _WITHOUT_BEFORE * (recipe.image.before == "optional")
            images[:, 3:] *= (photographs[:, 3:].amax(1, keepdim=True) > 0) * kept.to(device())
        return images.contiguous(memory_format=torch.channels_last), masks

    def _area_loss(self, found: Outlined, masks: Tensor, lesion: Tensor, grades: Tensor) -> Tensor:
        """The map of a grade or worse learns the mask where the case is of that grade or worse."""
        steps = torch.arange(found.maps.shape[1], device=device())
        reached = (grades[:, None] >= steps)[..., None, None]
        known = ((lesion >= 0).view(-1, 1, 1, 1) | ~reached).float()
        chance, target = found.maps.sigmoid() * known, masks * reached
        overlap = (2 * (chance * target).sum((0, 2, 3)) + 1) / ((chance + target).sum((0, 2, 3)) + 1)
        entropy = functional.binary_cross_entropy_with_logits(found.maps, target, known)
        return 1 - overlap.mean() + entropy * (self.examples.recipe.loss == "mixed")

    def _outliner_loss(self, found: Outlined, masks: Tensor, lesion: Tensor, grades: Tensor) -> Tensor:
        """The map learns from photographs with a lesion. Another output says whether there is one."""
        chance, sides = found.maps.sigmoid(), (1, 2, 3)
        present, known = (lesion > 0).float(), (lesion >= 0).float()
        each = 1 - (2 * (chance * masks).sum(sides) + 1) / ((chance + masks).sum(sides) + 1)
        if self.examples.recipe.loss == "mixed":
            entropy = functional.binary_cross_entropy_with_logits(found.maps, masks, reduction="none")
            each = each + entropy.mean(sides)
        deciding = functional.binary_cross_entropy_with_logits(found.logits[:, 0], present, known)
        if self.examples.grades:
            deciding = deciding + functional.cross_entropy(found.logits[:, 1:], grades)
        return (each * present).sum() / (present.sum() + 1) + _DECIDING * deciding
