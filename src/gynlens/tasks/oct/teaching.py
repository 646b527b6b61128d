"""Build an OCT network, and teach it from patches or from volumes that have only the biopsy's label."""

from collections.abc import Iterator
from dataclasses import replace
from functools import cached_property, partial

import numpy as np
import torch
from torch import Tensor, nn
from torch.nn import functional

from gynlens.files import replacing
from gynlens.images.volume import read_volume
from gynlens.networks.encoder import Encoder
from gynlens.networks.texture_pyramid import Scaled, TexturePyramid
from gynlens.parallel import threaded
from gynlens.tasks.oct.looking import window_logits, window_pooling
from gynlens.tasks.oct.pixels import Geometry, Scan, prepare
from gynlens.tasks.oct.reading import Example, choose_geometry
from gynlens.tasks.oct.recipe import JobRecipe
from gynlens.tasks.oct.voting import RUN
from gynlens.training.augment import augment
from gynlens.training.classifying import batch, cache_arrays, draw, to_input
from gynlens.training.device import device, mixed_precision
from gynlens.training.study import Split, Study

NAME = "classifier"
_BAG = 4  # Frames drawn from a volume. Of ten, every third is taken, so that no cross is missed.
_PER_VOLUME = 2 * _BAG  # The patches that cost as much.


def build_network(recipe: JobRecipe, classes: int, blank: bool = False) -> TexturePyramid:
    settings = recipe.network
    return TexturePyramid(
        Encoder(settings, recipe.image.size, blank), classes, settings.pyramid, settings.texture
    )


class Examples:
    """A study's cached scans, and its network for each split."""

    def __init__(self, study: Study) -> None:
        self.study = study
        self.recipe: JobRecipe = study.recipe
        self.cases: list[Example] = study.cases  # type: ignore[assignment]
        self.is_patch = np.array([case.is_patch for case in self.cases])
        self.geometry = choose_geometry(self.cases, self.recipe)
        if study.start and not self.is_patch.any():
            self.geometry = Geometry(**study.start.manifest.fitted["geometry"] | {"size": self.geometry.size})

    def scan(self, row: int) -> Scan:
        path = self.study.work / "scans" / f"{row}.npz"
        if path.exists():
            with np.load(path) as stored:
                return Scan(**stored)
        scan = prepare(read_volume(self.cases[row].path), self.geometry)
        if scan.is_patch:  # Its label says that it shows tissue.
            return replace(scan, contact=np.ones((1, 1), bool))
        with replacing(path) as scratch, scratch.open("wb") as file:
            np.savez(file, **vars(scan))
        return scan

    @cached_property
    def patches(self) -> np.ndarray:
        """One for each case: itself, or any that shows its volume's tissue."""

        def one(row: int) -> np.ndarray:
            scan = self.scan(row)
            return scan.patch(*np.random.default_rng(row).choice(np.argwhere(scan.contact)))

        count = len(self.cases)
        return cache_arrays(self.study.work / "patches.npy", count, threaded(one, range(count)))

    def network(self, split: Split) -> nn.Module:
        study, rows = self.study, np.array([row for row in split.train if self.cases[row].teaches])
        network = study.new_network(
            NAME, split, partial(build_network, self.recipe, len(study.classes.names))
        )
        sample = self.patches[rows[:: len(rows) // 500 + 1], ::2, ::2] / 255
        if not study.start:
            network.get_buffer("encoder.mean").fill_(sample.mean())
            network.get_buffer("encoder.std").fill_(sample.std() + 1e-3)
        lesson = _Lesson(self, rows[self.is_patch[rows]], rows[~self.is_patch[rows]])
        study.teach(NAME, split, network, lesson, self.recipe.training)
        return network


class _Lesson:
    def __init__(self, examples: Examples, patches: np.ndarray, volumes: np.ndarray) -> None:
        self.examples, self.patches, self.volumes = examples, patches, volumes
        self.recipe, self.labels = examples.recipe, examples.study.labels
        classes = examples.study.classes
        self.first_positive = len(classes.names) - len(classes.positive)

    def __len__(self) -> int:
        return len(self.patches) + _PER_VOLUME * len(self.volumes)

    def losses(self, network: nn.Module, steps: int, batch_size: int) -> Iterator[Tensor]:
        kinds = [(self._patch_loss, self.patches, batch_size)]
        kinds += [(self._volume_loss, self.volumes, max(2, batch_size // _PER_VOLUME))]
        batches = [
            (
                loss,
                rows[draw(self.labels[rows], steps * count, self.recipe.training.balance)].reshape(steps, -1),
            )
            for loss, rows, count in kinds
            if len(rows)
        ]
        for step in range(steps):
            yield torch.stack([loss(network, drawn[step]) for loss, drawn in batches]).mean()

    def _run(self, network: nn.Module, images: Tensor) -> Scaled:
        augmented = augment(images, self.recipe.augment)
        with mixed_precision():
            return network(augmented)

    def _naming(self, logits: Tensor, labels: Tensor) -> Tensor:
        smoothing = self.recipe.training.label_smoothing
        return functional.cross_entropy(logits, labels, label_smoothing=smoothing, reduction="none")

    def _patch_loss(self, network: nn.Module, rows: np.ndarray) -> Tensor:
        """Equation 3."""
        found = self._run(network, batch(self.examples.patches, rows))
        branches = found.branches.unbind(1) if self.recipe.network.deep_supervision else ()
        labels = torch.from_numpy(self.labels[rows]).to(device())
        return torch.stack(
            [self._naming(logits, labels).mean() for logits in (found.logits, *branches)]
        ).sum()

    def _volume_loss(self, network: nn.Module, rows: np.ndarray) -> Tensor:
        """Somewhere the volume shows its class, and everywhere else it may be milder, but not worse."""
        bags = [self._bag(self.examples.scan(row).strips) for row in rows]
        size, columns = bags[0].shape[1], max(bag.shape[2] for bag in bags)
        strips = [np.pad(bag, ((0, 0), (0, 0), (0, columns - bag.shape[2])), "reflect") for bag in bags]
        found = self._run(network, to_input(torch.from_numpy(np.concatenate(strips)[..., None]).to(device())))
        starts = np.linspace(0, columns - size, round(6 * (columns - size) / size) + 1)
        pooling = torch.from_numpy(window_pooling(starts, size, columns, found.maps.shape[-1])).to(device())
        logits = window_logits(found.logits, found.maps.sum(1), pooling).reshape(
            len(rows), -1, found.logits.shape[1]
        )
        labels = torch.from_numpy(self.labels[rows]).to(device())[:, None].expand(logits.shape[:2])
        naming = self._naming(logits.mT, labels)
        somewhere = (naming * torch.softmax(-2 * naming.detach(), dim=1)).sum(1)
        classes = torch.arange(logits.shape[2], device=device())
        allowed = (classes == labels[..., None]) | (classes == 0)
        allowed |= (classes < self.first_positive) & (labels[..., None] >= self.first_positive)
        beyond = logits.logsumexp(2) - logits.masked_fill(~allowed, -torch.inf).logsumexp(2)
        return (somewhere + beyond.mean(1) + beyond.topk(RUN, dim=1).values.mean(1)).mean()

    def _bag(self, strips: np.ndarray) -> np.ndarray:
        """Evenly spaced frames, from a random one on and round."""
        first, count = int(torch.randint(len(strips), ())), len(strips)
        return strips[(first + np.arange(_BAG) * count // _BAG) % count]
