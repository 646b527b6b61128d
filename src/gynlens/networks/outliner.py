"""What every lesion network gives, and the default one: a pretrained encoder with a small head."""

from typing import NamedTuple

import torch
from torch import Tensor, nn
from torch.nn import functional

from gynlens.networks.classifier import describe
from gynlens.networks.encoder import Encoder
from gynlens.networks.segmenter import enlarge

_WIDTH, _FINE = 64, 16


class Outlined(NamedTuple):
    """A lesion network takes a photograph or, as six channels, it and the aligned earlier one."""

    maps: Tensor  # N x K x h x w log odds. The first is of a lesion; the others, of each grade or worse.
    logits: Tensor  # N x (1 + G): that there is a lesion, and then the evidence for the grade
    embedding: Tensor  # N x D: what the gate compares with the training set


def by_area(maps: Tensor, features: list[Tensor]) -> Outlined:
    """The papers' diagnosis: the evidence is the log of each mask's share of the picture."""
    maps = maps.float()
    return Outlined(maps, ((maps > 0).float().mean((2, 3)) + 1e-4).log(), describe(features))


class Outliner(nn.Module):
    """Asks apart where a lesion would lie, and whether there is one.

    The encoder sees the later photograph alone. A narrow branch sharpens edges and, given `paired`
    photographs, sees what has changed. Where there is no earlier photograph, its channels are black.
    """

    def __init__(self, encoder: Encoder, classes: int, paired: bool) -> None:
        super().__init__()
        self.encoder = encoder
        depth = len(encoder.channels)
        self.taps = sorted({depth // 2 - 1, 3 * depth // 4 - 1, depth - 1} - {-1})
        self.lateral = nn.ModuleList(nn.Conv2d(encoder.channels[tap], _WIDTH, 1) for tap in self.taps)
        self.place = nn.Conv2d(3, _WIDTH, 1)
        self.detail = nn.Sequential(_unit(7 if paired else 3, _FINE, stride=2), _unit(_FINE, _FINE, stride=2))
        self.detail_down = nn.Conv2d(_FINE, _WIDTH, 1)
        self.context = nn.Sequential(*(_unit(_WIDTH, _WIDTH, dilation=step) for step in (1, 2, 4)))
        self.context_up = nn.Conv2d(_WIDTH, _FINE, 1)
        self.out = nn.Sequential(_unit(_FINE, _FINE), nn.Conv2d(_FINE, 1, 1))
        self.head = nn.Linear(encoder.channels[-1] + 2 * _FINE, 1 + classes)
        nn.init.zeros_(self.head.weight)

    def forward(self, images: Tensor) -> Outlined:
        features = self.encoder(images[:, :3])
        fine, grid = self.detail(_with_change(images)), features[-1].shape[2:]
        levels = [
            lateral(functional.dropout2d(features[tap], 0.2, self.training))
            for lateral, tap in zip(self.lateral, self.taps, strict=True)
        ]
        levels.append(self.detail_down(fine))
        coarse = self.place(_positions(features[-1]))
        for level in levels:
            coarse = coarse + functional.adaptive_avg_pool2d(level, (grid[0], grid[1]))
        maps = self.out(fine + enlarge(self.context_up(coarse + self.context(coarse)), fine)).float()
        inside = maps.detach().sigmoid()
        lesion = (fine * inside).sum((2, 3)) / (inside.sum((2, 3)) + 10)
        summary = torch.cat([features[-1].mean((2, 3)), 4 * lesion, 4 * fine.mean((2, 3))], dim=1)
        return Outlined(maps, self.head(summary).float(), describe(features))


def _unit(channels: int, width: int, stride: int = 1, dilation: int = 1) -> nn.Module:
    convolution = nn.Conv2d(channels, width, 3, stride, dilation, dilation, bias=False)
    return nn.Sequential(convolution, nn.BatchNorm2d(width), nn.ReLU())


def _with_change(images: Tensor) -> Tensor:
    after, before = images[:, :3], images[:, 3:]
    if not before.shape[1]:
        return after - 0.5
    seen = (before.amax(1, keepdim=True) > 0).to(images.dtype)
    return torch.cat([after - 0.5, 3 * (after - before) * seen, 0.2 * seen], dim=1)


def _positions(like: Tensor) -> Tensor:
    """Lesions lie near the middle, and alike to its left and right."""
    axes = [torch.linspace(-1, 1, side, device=like.device) for side in like.shape[2:]]
    y, x = torch.meshgrid(*axes, indexing="ij")
    return 3 * torch.stack([y, x * x, y * y])[None]
