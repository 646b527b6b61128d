"""An encoder, an average over the image, and one linear layer."""

from typing import NamedTuple

import torch
from torch import Tensor, nn

from gynlens.networks.encoder import Encoder


class Classified(NamedTuple):
    """What every classifier gives."""

    logits: Tensor  # N x classes
    maps: Tensor  # N x classes x h x w: each class's Grad-CAM, before its ReLU
    embedding: Tensor  # N x D: what the gate compares with the training set


class Classifier(nn.Module):
    """Once trained, a `turned` one averages over an image's four quarter turns."""

    def __init__(self, encoder: Encoder, classes: int, turned: bool = False) -> None:
        super().__init__()
        self.turned = turned
        self.encoder = encoder
        self.head = nn.Conv2d(encoder.channels[-1], classes, 1)
        nn.init.zeros_(self.head.weight)

    def forward(self, images: Tensor) -> Classified:
        if self.training or not self.turned:
            return self._classify(images)
        views = self._classify(torch.cat([images.rot90(turn, (2, 3)) for turn in range(4)]))
        logits, maps, embedding = (output.unflatten(0, (4, -1)) for output in views)
        upright = torch.stack([maps[turn].rot90(-turn, (2, 3)) for turn in range(4)])
        return Classified(logits.mean(0), upright.mean(0), embedding.mean(0))

    def _classify(self, images: Tensor) -> Classified:
        features = self.encoder(images)
        # A logit's gradient is its row of the head at every position, so Grad-CAM needs no backward pass.
        scores = self.head(features[-1])
        assert self.head.bias is not None
        maps = scores - self.head.bias.view(1, -1, 1, 1)
        return Classified(scores.float().mean((2, 3)), maps, describe(features))


def describe(features: list[Tensor]) -> Tensor:
    """Mean activity in the middle of the network, where training has not yet reduced images to classes."""
    middle = features[len(features) // 3 : -1] or features
    return torch.cat([level.detach().mean((2, 3)) for level in middle[:: -(-len(middle) // 3)]], dim=1)
