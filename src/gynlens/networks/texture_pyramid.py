"""A branch at each of a backbone's four scales, with texture encoding, whose logits are summed."""

from typing import Any, NamedTuple

import torch
from torch import Tensor, nn
from torch.nn import functional

from gynlens.networks.classifier import describe
from gynlens.networks.encoder import Encoder

WIDTH, TEXTONS = 128, 32


class Encoding(nn.Module):
    """Equations 1 and 2 as matrix products, so that the N x K x D residuals are never made."""

    def __init__(self, width: int = WIDTH, textons: int = TEXTONS) -> None:
        super().__init__()
        self.textons = nn.Parameter(torch.empty(textons, width).uniform_(-1 / 64, 1 / 64))
        self.smoothing = nn.Parameter(torch.rand(textons))

    def assign(self, descriptors: Tensor) -> Tensor:
        """B x N x D descriptors to B x N x K weights."""
        squares = descriptors.square().sum(2, keepdim=True) + self.textons.square().sum(1)
        return torch.softmax(self.smoothing * (2 * descriptors @ self.textons.T - squares), dim=2)

    def aggregate(self, descriptors: Tensor, weights: Tensor) -> Tensor:
        return weights.mT @ descriptors - weights.sum(1)[..., None] * self.textons

    def forward(self, descriptors: Tensor) -> Tensor:
        return self.aggregate(descriptors, self.assign(descriptors))

    def pull_back(self, descriptors: Tensor, weights: Tensor, slopes: Tensor) -> Tensor:
        """The gradient summed over descriptors, B x C x D, of C outputs with B x C x K x D `slopes`."""
        count, classes, textons, _ = slopes.shape
        along = (descriptors @ slopes.flatten(1, 2).mT).view(count, -1, classes, textons)
        gains = weights[:, :, None] * (along - (slopes * self.textons).sum(3)[:, None])
        shifts = (gains - weights[:, :, None] * gains.sum(3, keepdim=True)) * self.smoothing
        direct = (weights.sum(1)[:, None, :, None] * slopes).sum(2)
        return direct - 2 * (shifts.sum(3).mT @ descriptors - shifts.sum(1) @ self.textons)


class Scaled(NamedTuple):
    logits: Tensor  # N x classes
    branches: Tensor  # N x scales x classes, which sum to the logits
    maps: Tensor  # N x scales x classes x h x w: Grad-CAM of each branch's own logit, before its ReLU
    embedding: Tensor


class TexturePyramid(nn.Module):
    """Takes grey images. Without `texture`, a branch takes the mean; without `pyramid`, there is one."""

    def __init__(self, encoder: Encoder, classes: int, pyramid: bool, texture: bool) -> None:
        super().__init__()
        self.encoder, self.texture = encoder, texture
        self.any_width = not texture  # A whole frame can be run at once.
        channels = encoder.channels[-4 if pyramid else -1 :]
        plain = not (pyramid or texture)
        self.reduce = nn.ModuleList(
            nn.Identity()
            if plain
            else nn.Sequential(nn.Conv2d(count, WIDTH, 1, bias=False), nn.BatchNorm2d(WIDTH), nn.ReLU())
            for count in channels
        )
        self.encodings: Any = nn.ModuleList(Encoding() for _ in channels if texture)
        width = channels[0] if plain else WIDTH * (TEXTONS if texture else 1)
        self.head: Any = nn.ModuleList(nn.Linear(width, classes) for _ in channels)
        for parameter in self.head.parameters():
            nn.init.zeros_(parameter)

    def forward(self, images: Tensor) -> Scaled:
        features = self.encoder(images)
        levels = [
            reduce(level) for reduce, level in zip(self.reduce, features[-len(self.head) :], strict=True)
        ]
        with torch.autocast(images.device.type, enabled=False):
            branch = self._encoded if self.texture else self._averaged
            logits, maps = zip(
                *(branch(scale, level.float()) for scale, level in enumerate(levels)), strict=True
            )
            enlarged = [functional.interpolate(own, maps[0].shape[2:], mode="bilinear") for own in maps]
        branches = torch.stack(logits, 1)
        return Scaled(branches.sum(1), branches, torch.stack(enlarged, 1), describe(features))

    def _averaged(self, scale: int, level: Tensor) -> tuple[Tensor, Tensor]:
        head = self.head[scale]
        maps = functional.conv2d(level, head.weight[..., None, None])
        return maps.mean((2, 3)) + head.bias, maps

    def _encoded(self, scale: int, level: Tensor) -> tuple[Tensor, Tensor]:
        """The gradient is written out, so that the exported network needs no backward pass."""
        head, encoding = self.head[scale], self.encodings[scale]
        descriptors = level.flatten(2).mT
        weights = encoding.assign(descriptors)
        encoded = encoding.aggregate(descriptors, weights).flatten(1)
        length = encoded.square().sum(1, keepdim=True).add(1e-12).sqrt()
        scores = (encoded / length) @ head.weight.T
        if self.training:
            return scores + head.bias, scores.detach()[..., None, None]
        slopes = (head.weight - scores[..., None] * (encoded / length)[:, None]) / length[..., None]
        importance = encoding.pull_back(descriptors, weights, slopes.unflatten(2, (TEXTONS, WIDTH)))
        return scores + head.bias, (importance @ descriptors.mT).unflatten(2, level.shape[2:])
