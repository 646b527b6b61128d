"""The Dense-U-Net for colposcopy: eleven blocks of two convolutions, and one more for the output."""

import torch
from torch import Tensor, nn
from torch.nn import functional

from gynlens.networks.outliner import Outlined, by_area
from gynlens.networks.segmenter import check_size

_LEVELS = 5


class _Block(nn.Module):
    """The second convolution takes the block's input joined to the first's output."""

    def __init__(self, channels: int, width: int, dropout: float) -> None:
        super().__init__()
        self.first, self.second = (
            nn.Sequential(nn.Conv2d(count, width, 3, padding=1, bias=False), nn.BatchNorm2d(width), nn.ReLU())
            for count in (channels, channels + width)
        )
        self.dropout = nn.Dropout(dropout)

    def forward(self, maps: Tensor) -> Tensor:
        return self.dropout(self.second(torch.cat([maps, self.first(maps)], dim=1)))


class DenseUnet(nn.Module):
    """Each level is twice as wide as the one above. Its first `frozen` blocks do not learn."""

    def __init__(self, channels: int, maps: int, width: int, dropout: float, frozen: int = 0) -> None:
        super().__init__()
        widths = [width * 2**level for level in range(_LEVELS + 1)]
        self.down = nn.ModuleList(
            _Block(*pair, dropout) for pair in zip([channels, *widths], widths, strict=False)
        )
        self.up = nn.ModuleList(_Block(3 * narrow, narrow, dropout) for narrow in reversed(widths[:-1]))
        self.head = nn.Conv2d(width, maps, 1)
        self.frozen = frozen
        self.down[:frozen].requires_grad_(False)

    def train(self, mode: bool = True) -> "DenseUnet":
        super().train(mode)
        self.down[: self.frozen].eval()  # Their running statistics stay too.
        return self

    def forward(self, images: Tensor) -> Outlined:
        check_size(images)
        features: list[Tensor] = []
        for block in self.down:
            features.append(block(functional.max_pool2d(features[-1], 2) if features else 4 * images - 2))
        maps = features[-1]
        for block, skip in zip(self.up, reversed(features[:-1]), strict=True):
            maps = block(torch.cat([functional.interpolate(maps, scale_factor=2), skip], dim=1))
        return by_area(self.head(maps), features)
