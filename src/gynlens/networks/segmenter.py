"""What every segmenter gives, and the classical segmenters that CM-UNet is compared with."""

from collections.abc import Callable
from typing import NamedTuple

from segmentation_models_pytorch.base.initialization import initialize_decoder
from segmentation_models_pytorch.decoders.deeplabv3.decoder import DeepLabV3Decoder, DeepLabV3PlusDecoder
from segmentation_models_pytorch.decoders.linknet.decoder import LinknetDecoder
from segmentation_models_pytorch.decoders.unet.decoder import UnetDecoder
from segmentation_models_pytorch.decoders.unetplusplus.decoder import UnetPlusPlusDecoder
from torch import Tensor, nn
from torch.nn import functional

from gynlens.errors import InputError
from gynlens.networks.classifier import describe
from gynlens.networks.encoder import Encoder
from gynlens.recipe import Encoder as Settings

STRIDE = 32


class Segmented(NamedTuple):
    """What every segmenter gives."""

    logits: Tensor  # N x classes x H x W, for a softmax; class 0 is the background
    embedding: Tensor  # N x D: what the gate compares with the training set


def check_levels(encoder: Encoder) -> None:
    finest = encoder.body.feature_info[0]["reduction"]
    if (len(encoder.channels), finest) != (5, 2):
        raise InputError(
            f"The encoder has {len(encoder.channels)} levels, from 1/{finest} of the image's side. "
            "A segmenter needs 5, from 1/2, as resnet18, resnet50 and resnet101 have with depth 0."
        )


def check_size(images: Tensor) -> None:
    height, width = images.shape[2:]
    if height % STRIDE or width % STRIDE:
        raise InputError(
            f"The input is {width} x {height} pixels, but a segmenter's sides must be multiples of {STRIDE}. "
            f"Pad it to {width + -width % STRIDE} x {height + -height % STRIDE}."
        )


def enlarge(maps: Tensor, like: Tensor) -> Tensor:
    return functional.interpolate(maps, like.shape[2:], mode="bilinear")


class _FcnDecoder(nn.Module):
    """FCN-8s: the sum of linear maps of the three coarsest levels."""

    def __init__(self, channels: list[int], width: int) -> None:
        super().__init__()
        self.scores = nn.ModuleList(nn.Conv2d(count, width, 1) for count in channels[-3:])

    def forward(self, features: list[Tensor]) -> Tensor:
        fine, middle, coarse = (score(level) for score, level in zip(self.scores, features[-3:], strict=True))
        return fine + enlarge(middle + enlarge(coarse, middle), fine)


class _Design(NamedTuple):
    decoder: Callable[[list[int]], nn.Module]  # From the channels of the image and of each level.
    width: int  # Of the decoder's output.
    kernel: int = 1  # Of the head.
    output_stride: int = STRIDE  # DeepLab dilates the encoder's last stages.


# The sizes are segmentation-models-pytorch's defaults.
UNET_WIDTHS, _RATES = (256, 128, 64, 32, 16), (12, 24, 36)
_DESIGNS = {
    "fcn": _Design(lambda channels: _FcnDecoder(channels, 32), 32),
    "unet": _Design(lambda channels: UnetDecoder(channels, UNET_WIDTHS), 16, kernel=3),
    "unet++": _Design(lambda channels: UnetPlusPlusDecoder(channels, UNET_WIDTHS), 16, kernel=3),
    "linknet": _Design(LinknetDecoder, 32),
    "deeplabv3": _Design(
        lambda channels: DeepLabV3Decoder(channels[-1], 256, _RATES, False, 0.5), 256, output_stride=8
    ),
    "deeplabv3+": _Design(
        lambda channels: DeepLabV3PlusDecoder(channels, 5, 256, _RATES, 16, True, 0.5), 256, output_stride=16
    ),
}
ARCHITECTURES = tuple(_DESIGNS)


class Baseline(nn.Module):
    """One of `ARCHITECTURES`, over a timm encoder."""

    def __init__(self, architecture: str, settings: Settings, classes: int, blank: bool = False) -> None:
        super().__init__()
        if architecture not in _DESIGNS:
            raise InputError(f"'{architecture}' is not a segmenter. Choose from {', '.join(ARCHITECTURES)}.")
        design = _DESIGNS[architecture]
        self.encoder = Encoder(settings, 3 * STRIDE, blank, output_stride=design.output_stride)
        check_levels(self.encoder)
        self.decoder = design.decoder([3, *self.encoder.channels])
        initialize_decoder(self.decoder)
        self.head = nn.Conv2d(design.width, classes, design.kernel, padding=design.kernel // 2)

    def forward(self, images: Tensor) -> Segmented:
        check_size(images)
        features = self.encoder(images)
        scores = self.head(self.decoder([images, *features]))
        return Segmented(enlarge(scores.float(), images), describe(features))
