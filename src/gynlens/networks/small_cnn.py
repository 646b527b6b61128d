"""The 11-layer network of Miyagi et al. for HSIL against LSIL."""

import torch
from torch import Tensor, nn

from gynlens.networks.classifier import Classified, describe

_WIDTH = 64
_HIDDEN = 512


class SmallCnn(nn.Module):
    def __init__(self, size: int, classes: int) -> None:
        super().__init__()
        side = ((size - 2) // 2 - 2) // 2
        self.first = nn.Sequential(nn.Conv2d(3, _WIDTH, 3), nn.ReLU(), nn.MaxPool2d(2))
        self.second = nn.Sequential(nn.Conv2d(_WIDTH, _WIDTH, 3), nn.ReLU(), nn.MaxPool2d(2))
        self.hidden = nn.Linear(_WIDTH * side * side, _HIDDEN)
        self.head = nn.Linear(_HIDDEN, classes)

    def forward(self, images: Tensor) -> Classified:
        first = self.first(images)
        features = self.second(first)
        hidden = self.hidden(features.flatten(1)).relu()
        # Grad-CAM weighs a channel by the logit's mean gradient over it: the chain rule, written out.
        per_channel = self.hidden.weight.detach().view(_HIDDEN, _WIDTH, -1).sum(dim=2)
        weights = ((hidden > 0)[:, None] * self.head.weight) @ per_channel
        maps = torch.einsum("nkc,nchw->nkhw", weights, features)
        return Classified(self.head(hidden).float(), maps, describe([first, features, features]))
