"""ECRNet's classifier: VGG-16, or any other encoder, and one linear layer."""

from typing import NamedTuple

from torch import Tensor, nn
from torch.nn import functional

from gynlens.networks.classifier import describe
from gynlens.networks.encoder import Encoder
from gynlens.recipe import Encoder as Settings


class Scored(NamedTuple):
    """What a classifier without maps gives."""

    logits: Tensor  # N x classes
    embedding: Tensor  # N x D: what the gate compares with the training set


class Pooled(nn.Module):
    """Represents an image by `width` numbers, the average of the encoder's last map, for a `head` to score.

    A VGG's fully connected layers come before the average. They slide over an image of over 224 pixels.
    """

    head: nn.Module

    def __init__(self, settings: Settings, size: int, blank: bool) -> None:
        super().__init__()
        self.encoder = Encoder(settings, size, blank, dense=True)
        dense = self.encoder.dense
        self.width = dense.fc2.out_channels if dense else self.encoder.channels[-1]

    def forward(self, images: Tensor) -> Scored:
        features = self.encoder(images)
        return Scored(self.head(self.pool(features)).float(), describe(features))

    def pool(self, features: list[Tensor]) -> Tensor:
        last, dense = features[-1], self.encoder.dense
        if dense:
            sides = [max(side, dense.input_kernel_size) for side in last.shape[2:]]
            last = dense(functional.interpolate(last, sides, mode="bilinear"))
        return last.float().mean((2, 3))


class EcrNet(Pooled):
    """With the encoder vgg16, this is the paper's network. `training.contrasting` has its lesson."""

    def __init__(self, settings: Settings, size: int, classes: int, blank: bool = False) -> None:
        super().__init__(settings, size, blank)
        self.head = nn.Linear(self.width, classes)

    def represent(self, images: Tensor) -> tuple[Tensor, Tensor]:
        """The logits, and the N x `width` representation that they come from."""
        representation = self.pool(self.encoder(images))
        return self.head(representation).float(), representation
