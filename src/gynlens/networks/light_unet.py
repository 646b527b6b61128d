"""A small segmenter: an encoder, and a narrow decoder that adds each level to the one above."""

from torch import Tensor, nn
from torch.nn import functional

from gynlens.networks.classifier import describe
from gynlens.networks.encoder import Encoder
from gynlens.networks.segmenter import Segmented, enlarge

_WIDTH = 32


class LightUnet(nn.Module):
    def __init__(self, encoder: Encoder, classes: int = 2) -> None:
        super().__init__()
        self.encoder = encoder
        self.lateral = nn.ModuleList(nn.Conv2d(channels, _WIDTH, 1) for channels in encoder.channels)
        self.merge = nn.ModuleList(
            nn.Sequential(
                nn.Conv2d(_WIDTH, _WIDTH, 3, padding=1, bias=False), nn.BatchNorm2d(_WIDTH), nn.ReLU()
            )
            for _ in encoder.channels[1:]
        )
        self.out = nn.Conv2d(_WIDTH, classes, 1)
        assert self.out.bias is not None
        nn.init.constant_(self.out.bias[:1], 3)  # Most of a slide is background.

    def forward(self, images: Tensor) -> Segmented:
        features = self.encoder(images)
        *finer, merged = (lateral(level) for lateral, level in zip(self.lateral, features, strict=True))
        for merge, level in zip(self.merge, reversed(finer), strict=True):
            merged = merge(level + functional.interpolate(merged, level.shape[2:]))
        return Segmented(enlarge(self.out(merged).float(), images), describe(features))
