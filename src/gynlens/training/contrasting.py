"""ECRNet's lesson: name each image's class, and represent it like recent images of that class."""

import copy
from collections.abc import Iterator
from dataclasses import dataclass

import torch
from torch import Tensor, nn
from torch.nn import functional

from gynlens.networks.ecrnet import EcrNet, Scored
from gynlens.training.classifying import Classifying
from gynlens.training.device import mixed_precision

_EMPTY = -1


def label_contrastive_loss(
    queries: Tensor, labels: Tensor, keys: Tensor, key_labels: Tensor, temperature: float
) -> Tensor:
    """Equation 7 with cosine similarity, averaged over all queries. One with no key of its label adds 0."""
    alike = labels[:, None] == key_labels
    matched = alike.any(1)
    scores = functional.normalize(queries[matched]) @ functional.normalize(keys).T / temperature
    own = scores.masked_fill(~alike[matched], -torch.inf)
    return (scores.logsumexp(1) - own.logsumexp(1)).sum() / len(queries)


class WithMemory(nn.Module):
    """A network with its momentum copy and its bank of labelled keys, so that checkpoints hold all three.

    Train this, and save or export its `network`. With a bank size of 0, no copy is made.
    """

    keys: Tensor
    labels: Tensor

    def __init__(self, network: EcrNet, bank_size: int) -> None:
        super().__init__()
        self.network = network
        self.follower = copy.deepcopy(network).requires_grad_(False) if bank_size else None
        self.register_buffer("keys", torch.zeros(bank_size, network.width))
        self.register_buffer("labels", torch.full((bank_size,), _EMPTY))

    def forward(self, images: Tensor) -> Scored:
        return self.network(images)

    def bank(self) -> tuple[Tensor, Tensor]:
        """The keys held so far and their labels, oldest first."""
        held = self.labels != _EMPTY
        return self.keys[held], self.labels[held]

    @torch.no_grad()
    def remember(self, images: Tensor, labels: Tensor, momentum: float) -> None:
        """Move the copy towards the network (equation 8), and put its keys in place of the oldest."""
        assert self.follower is not None, "The bank size is 0."
        for slow, fast in zip(self.follower.parameters(), self.network.parameters(), strict=True):
            slow.lerp_(fast, 1 - momentum)
        with mixed_precision():
            _, keys = self.follower.represent(images)
        self.keys = torch.cat([self.keys, keys])[len(keys) :]
        self.labels = torch.cat([self.labels, labels])[len(keys) :]


@dataclass
class Contrasting(Classifying):
    """Equation 10: cross-entropy plus `weight` times the contrastive loss. Fit what `learner` gives."""

    weight: float = 0.5
    temperature: float = 0.07
    momentum: float = 0.9
    bank_size: int = 1024  # The paper gives none.

    def learner(self, network: EcrNet) -> WithMemory:
        return WithMemory(network, self.bank_size if self.weight else 0)

    def losses(self, network: nn.Module, steps: int, batch_size: int) -> Iterator[Tensor]:
        if not (self.weight and self.bank_size):
            yield from super().losses(network, steps, batch_size)
            return
        assert isinstance(network, WithMemory), "Fit what `learner` gives."
        for images, labels in self.batches(steps, batch_size):
            augmented = self.view(images)
            with mixed_precision():
                logits, queries = network.network.represent(augmented)
            contrast = label_contrastive_loss(queries, labels, *network.bank(), self.temperature)
            yield self.naming_loss(logits, labels) + self.weight * contrast
            network.remember(self.view(images), labels, self.momentum)
