"""The one training loop."""

import io
import math
from collections.abc import Iterator
from functools import partial
from pathlib import Path
from typing import Any, Protocol

import numpy as np
import torch
from torch import Tensor, nn

from gynlens import terminal
from gynlens.errors import InputError
from gynlens.files import write_bytes
from gynlens.recipe import Training
from gynlens.training.device import device, place

_WARM_UP = 0.12
_OPTIMIZERS: dict[str, Any] = {
    "adamw": torch.optim.AdamW,
    "adam": torch.optim.Adam,
    "sgd": partial(torch.optim.SGD, momentum=0.9),
}


class Lesson(Protocol):
    """What a network is to learn. It draws all its randomness from torch's global generator."""

    def __len__(self) -> int:
        """The number of examples."""

    def losses(self, network: nn.Module, steps: int, batch_size: int) -> Iterator[Tensor]:
        """The loss of each of an epoch's batches. The weights are updated between them."""


def seed_torch(*numbers: int) -> None:
    torch.manual_seed(int(np.random.SeedSequence(numbers).generate_state(1)[0]))


def fit(
    network: nn.Module, lesson: Lesson, settings: Training, checkpoint: Path, seed: int, title: str
) -> None:
    """Train in place. After a stop, carry on from `checkpoint` to the very same weights.

    The last epoch's weights are the result: no epoch is chosen by looking at validation data.
    """
    place(network).train()
    epochs, steps, batch_size = plan(len(lesson), settings)
    optimizer = _optimizer(network, settings)
    rates = [group["lr"] for group in optimizer.param_groups]
    done = _restore(checkpoint, network, optimizer)
    if done == epochs:
        network.eval()
        return
    for module in network.modules():
        if isinstance(module, nn.BatchNorm2d):  # Else a short fit would end with stale running statistics.
            module.momentum = min(1.0, max(0.1, 8 / (epochs * steps)))
    with terminal.progress(title, epochs * steps, done * steps) as advance:
        for epoch in range(done, epochs):
            seed_torch(seed, epoch)
            for step, loss in enumerate(lesson.losses(network, steps, batch_size), epoch * steps):
                if not loss.isfinite():
                    raise InputError("Training diverged. Lower the recipe's learning_rate, with a new -o.")
                share = _share(settings.schedule, (step + 0.5) / (epochs * steps))
                for group, rate in zip(optimizer.param_groups, rates, strict=True):
                    group["lr"] = rate * share
                loss.backward()
                if settings.clip_gradient:
                    nn.utils.clip_grad_norm_(network.parameters(), settings.clip_gradient, foreach=True)
                optimizer.step()
                optimizer.zero_grad()
                advance(1)
            _save(checkpoint, network, optimizer if epoch + 1 < epochs else None, epoch + 1)
    network.eval()


def plan(examples: int, settings: Training) -> tuple[int, int, int]:
    """The number of epochs, the steps in each, and the batch size."""
    per_epoch = examples * settings.copies
    batch_size = max(2, min(settings.batch_size, per_epoch))
    total = min(per_epoch * settings.epochs, settings.max_examples or math.inf)
    epochs = math.ceil(total / per_epoch)
    return epochs, math.ceil(total / epochs / batch_size), batch_size


def _share(schedule: str, progress: float) -> float:
    """Of the full learning rate."""
    warm_up = _WARM_UP if schedule == "cosine" else 0
    if progress < warm_up:
        return progress / warm_up
    return 1 if schedule == "constant" else (1 + math.cos(math.pi * (progress - warm_up) / (1 - warm_up))) / 2


def _optimizer(network: nn.Module, settings: Training) -> torch.optim.Optimizer:
    """Layers under the name `encoder` learn at `learning_rate`, and the others at `head_learning_rate`."""
    decay = settings.weight_decay / (settings.batch_size if settings.optimizer == "adam" else 1)
    groups: dict[tuple[float, float], list[nn.Parameter]] = {}
    for name, parameter in network.named_parameters():
        if parameter.requires_grad:
            new = "encoder" not in name.split(".")
            rate = (settings.head_learning_rate if new else None) or settings.learning_rate
            groups.setdefault((rate, decay * (parameter.ndim > 1)), []).append(parameter)
    return _OPTIMIZERS[settings.optimizer](
        [{"params": params, "lr": rate, "weight_decay": decay} for (rate, decay), params in groups.items()],
        fused=True,
    )


def _save(path: Path, network: nn.Module, optimizer: torch.optim.Optimizer | None, epochs: int) -> None:
    state = {"epochs": epochs, "network": network.state_dict()}
    buffer = io.BytesIO()  # Given a file, torch would hide a full disk behind an error of its own.
    torch.save(state | ({"optimizer": optimizer.state_dict()} if optimizer else {}), buffer)
    write_bytes(path, buffer.getbuffer())


def _restore(path: Path, network: nn.Module, optimizer: torch.optim.Optimizer) -> int:
    if not path.exists():
        return 0
    state = torch.load(path, map_location=device(), weights_only=True)
    network.load_state_dict(state["network"])
    if "optimizer" in state:
        optimizer.load_state_dict(state["optimizer"])
    return state["epochs"]
