"""A U-Net over a pretrained encoder, which takes the photographs after and before acetic acid together."""

from segmentation_models_pytorch.base.initialization import initialize_decoder
from segmentation_models_pytorch.decoders.unet.decoder import UnetDecoder
from torch import Tensor, nn

from gynlens.networks.encoder import Encoder
from gynlens.networks.outliner import Outlined, by_area
from gynlens.networks.segmenter import STRIDE, UNET_WIDTHS, check_size
from gynlens.recipe import Encoder as Settings


class PairUnet(nn.Module):
    def __init__(self, settings: Settings, channels: int, maps: int, blank: bool = False) -> None:
        super().__init__()
        self.encoder = Encoder(settings, 2 * STRIDE, blank, in_chans=channels)
        # VGG has a level at the image's own size. For other encoders the decoder takes the image's shape.
        self.from_image = self.encoder.body.feature_info[0]["reduction"] > 1
        levels = [channels] * self.from_image + self.encoder.channels
        self.decoder = UnetDecoder(levels, UNET_WIDTHS[1 - len(levels) :], len(levels) - 1)
        initialize_decoder(self.decoder)
        self.head = nn.Conv2d(UNET_WIDTHS[-1], maps, 3, padding=1)

    def forward(self, images: Tensor) -> Outlined:
        check_size(images)
        features = self.encoder(images)
        return by_area(self.head(self.decoder([images] * self.from_image + features)), features)
