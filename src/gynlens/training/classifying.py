"""Teach a classifier from decoded images, and ask it about them."""

import math
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from pathlib import Path

import numpy as np
import torch
from filelock import FileLock
from torch import Tensor, nn
from torch.nn import functional

from gynlens import terminal
from gynlens.files import replacing
from gynlens.recipe import Augment, Training
from gynlens.runtime.engine import Runnable
from gynlens.training.augment import augment
from gynlens.training.device import device, mixed_precision

_PIXELS_AT_ONCE = 1_000_000
_CHUNK = 2**22


def cache_arrays(path: Path, count: int, arrays: Iterable[np.ndarray]) -> np.ndarray:
    """Stack `count` byte arrays on disk, to keep memory bounded. A resumed run does not read `arrays`."""
    with FileLock(path.with_name(f".{path.name}.lock")):  # On a cluster, one worker reads for all.
        if not path.exists():
            _stack(path, count, arrays)
    return np.load(path, mmap_mode="r")


def _stack(path: Path, count: int, arrays: Iterable[np.ndarray]) -> None:
    with (
        replacing(path) as partial,
        partial.open("wb") as file,
        terminal.progress("Reading images", count) as advance,
    ):
        for array in arrays:
            if not file.tell():
                header = {"descr": "|u1", "fortran_order": False, "shape": (count, *array.shape)}
                np.lib.format.write_array_header_1_0(file, header)
            file.write(array.tobytes())
            advance(1)


def disk_array(path: Path, shape: tuple[int, ...], dtype: type[np.generic]) -> np.ndarray:
    """Zeros to write to. They take their room at once: a sparse map would crash on a full disk.

    It is filled in place, so `path` must be a hidden name.
    """
    with replacing(path) as partial, partial.open("wb") as file:
        size = math.prod(shape) * np.dtype(dtype).itemsize
        file.writelines(bytes(min(_CHUNK, size - done)) for done in range(0, size, _CHUNK))
    return np.memmap(path, dtype, "r+", shape=shape)


def to_input(images: Tensor) -> Tensor:
    """N x H x W x 3 bytes to what networks take. The exported network starts with this too."""
    return images.permute(0, 3, 1, 2).float() / 255


def batch(images: np.ndarray, rows: np.ndarray) -> Tensor:
    return to_input(torch.from_numpy(images[rows]).to(device()))


def draw(labels: np.ndarray, count: int, balance: bool) -> np.ndarray:
    """Shuffled positions in `labels`. None comes again before the rest of its pool has come."""
    pools = [np.flatnonzero(labels == c) for c in np.unique(labels)] if balance else [np.arange(len(labels))]
    each = -(-count // len(pools))
    rounds = [
        [pool[torch.randperm(len(pool)).numpy()] for _ in range(-(-each // len(pool)))] for pool in pools
    ]
    drawn = np.concatenate([np.concatenate(shuffles)[:each] for shuffles in rounds])
    return drawn[torch.randperm(len(drawn)).numpy()][:count]


@dataclass
class Classifying:
    """The lesson of naming the class of each of `images[rows]`."""

    images: np.ndarray
    labels: np.ndarray
    rows: np.ndarray
    training: Training
    augment: Augment

    def __len__(self) -> int:
        return len(self.rows)

    def batches(self, steps: int, batch_size: int) -> Iterator[tuple[Tensor, Tensor]]:
        order = self.rows[draw(self.labels[self.rows], steps * batch_size, self.training.balance)]
        for rows in order.reshape(steps, batch_size):
            yield batch(self.images, rows), torch.from_numpy(self.labels[rows]).to(device())

    def view(self, images: Tensor) -> Tensor:
        return augment(images, self.augment)

    def naming_loss(self, logits: Tensor, labels: Tensor) -> Tensor:
        return functional.cross_entropy(logits, labels, label_smoothing=self.training.label_smoothing)

    def losses(self, network: nn.Module, steps: int, batch_size: int) -> Iterator[Tensor]:
        for images, labels in self.batches(steps, batch_size):
            augmented, targets = self.view(images), labels
            if alpha := self.training.mixup:
                share = torch.distributions.Beta(alpha, alpha).sample().item()
                augmented = augmented.roll(1, 0).lerp(augmented, share)
                targets = functional.one_hot(labels, int(self.labels.max()) + 1).float()
                targets = targets.roll(1, 0).lerp(targets, share)
            with mixed_precision():
                logits = network(augmented.contiguous(memory_format=torch.channels_last)).logits
            yield self.naming_loss(logits, targets)


@torch.no_grad()
def predict(network: nn.Module, images: np.ndarray, rows: np.ndarray) -> np.ndarray:
    """The logits of `images[rows]`, at fp32."""
    parts = np.array_split(rows, -(-len(rows) // max(1, _PIXELS_AT_ONCE // images[0].size)))
    return np.concatenate([network(batch(images, part)).logits.cpu().numpy() for part in parts])


def as_engine(network: nn.Module) -> Runnable:
    """Let the screening code run a torch network."""

    @torch.no_grad()
    def run(images: np.ndarray) -> dict[str, np.ndarray]:
        outputs = network(to_input(torch.from_numpy(images).to(device())))
        return {name: value.cpu().numpy() for name, value in outputs._asdict().items()}

    return run
