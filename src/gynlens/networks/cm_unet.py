"""CM-UNet: a nested U-Net with channel attention and supervised side outputs."""

import torch
from torch import Tensor, nn

from gynlens.networks.classifier import describe
from gynlens.networks.encoder import Encoder
from gynlens.networks.segmenter import Segmented, check_levels, check_size, enlarge

WIDTHS = (16, 32, 64, 128)  # Of the decoder's nodes, from the finest row. The paper gives none.
_ORDER = [(i, j) for j in range(1, 5) for i in range(5 - j)]  # Each node comes after its inputs.


class ChannelAttention(nn.Module):
    """Adds to each channel a mixture of the channels like it (equations 2 and 3)."""

    def __init__(self) -> None:
        super().__init__()
        self.beta = nn.Parameter(torch.zeros(1))

    def forward(self, features: Tensor) -> Tensor:
        # The products are unscaled and run into the thousands, where bf16's steps would swamp the softmax.
        with torch.autocast(features.device.type, enabled=False):
            channels = features.float().flatten(2)
            influence = (channels @ channels.transpose(1, 2)).softmax(dim=2)
            return (self.beta * (influence @ channels) + channels).reshape(features.shape)


class CmUnet(nn.Module):
    """Node (i, j) of equation 1 is `nodes["i_j"]`, and the encoder's levels are the nodes (i, 0)."""

    def __init__(
        self, encoder: Encoder, classes: int = 2, attention: bool = True, side_outputs: bool = True
    ) -> None:
        super().__init__()
        check_levels(encoder)
        self.encoder = encoder
        self.attention = ChannelAttention() if attention else nn.Identity()
        rows = [[count] + [WIDTHS[i] for _ in range(4 - i)] for i, count in enumerate(encoder.channels)]
        self.nodes = nn.ModuleDict(
            {f"{i}_{j}": _node(sum(rows[i][:j]) + rows[i + 1][j - 1], WIDTHS[i]) for i, j in _ORDER}
        )
        self.head = nn.ModuleList(nn.Conv2d(WIDTHS[0], classes, 1) for _ in range(4 if side_outputs else 1))

    def forward(self, images: Tensor) -> Segmented:
        features, top = self._decode(images)
        return Segmented(enlarge(self.head[0](top[0]).float(), images), describe(features))

    def supervised(self, images: Tensor) -> list[Tensor]:
        """The logits of each output that training supervises, the final one first."""
        _, top = self._decode(images)
        return [enlarge(head(node).float(), images) for head, node in zip(self.head, top, strict=False)]

    def _decode(self, images: Tensor) -> tuple[list[Tensor], list[Tensor]]:
        """The encoder's features, and the nodes (0, 4) down to (0, 1)."""
        check_size(images)
        features = self.encoder(images)
        rows = [[level] for level in (*features[:-1], self.attention(features[-1]))]
        for i, j in _ORDER:
            below = enlarge(rows[i + 1][j - 1], rows[i][0])
            rows[i].append(self.nodes[f"{i}_{j}"](torch.cat([*rows[i], below], dim=1)))
        return features, rows[0][:0:-1]


def _node(inputs: int, width: int) -> nn.Module:
    return nn.Sequential(nn.Conv2d(inputs, width, 3, padding=1, bias=False), nn.BatchNorm2d(width), nn.ReLU())
