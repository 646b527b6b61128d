"""A timm network as a feature extractor: images in 0..1 go in, and feature maps come out."""

import re
from pathlib import Path
from typing import Any

import timm
import torch
from huggingface_hub import constants, try_to_load_from_cache
from timm.models import VGG, VisionTransformer
from torch import Tensor, nn
from torch.nn import functional

from gynlens.errors import InputError
from gynlens.recipe import Encoder as Settings

constants.HF_HUB_DISABLE_TELEMETRY = True  # For this process only.


class Encoder(nn.Module):
    """Gives maps from the finest to the coarsest; `channels` holds their widths.

    With `dense`, a whole VGG keeps its fully connected layers, as `dense`. `options` go to timm.
    """

    mean: Tensor
    std: Tensor

    def __init__(
        self, settings: Settings, size: int, blank: bool = False, dense: bool = False, **options: Any
    ) -> None:
        super().__init__()
        if not timm.is_model(settings.encoder):
            raise InputError(f"'{settings.encoder}' is not a timm model. An example is resnet18.a1_in1k.")
        if blank:
            settings = settings.model_copy(update={"pretrained": False, "weights": ""})
        self.side = 0  # A transformer takes one size, of whole patches.
        if patch := re.match(r"(?:vit_|deit).*patch(\d+)", settings.encoder):
            self.side = size = options["img_size"] = size + -size % int(patch[1])
        self.body = _create(settings, **options)
        if not hasattr(self.body, "forward_intermediates"):
            raise InputError(f"{settings.encoder} gives no feature maps. Choose another encoder.")
        colours = options.get("in_chans", 3)
        # The stages that `forward_intermediates` knows can be fewer than those in `feature_info`.
        with torch.no_grad():
            stages = self.body.eval().forward_intermediates(torch.zeros(1, colours, size, size))[1]
        if settings.depth > len(stages):
            raise InputError(f"depth is {settings.depth}, but {settings.encoder} has {len(stages)} stages.")
        self.stages = list(range(settings.depth or len(stages)))
        self.normed = isinstance(self.body, VisionTransformer)
        whole_vgg = isinstance(self.body, VGG) and len(self.stages) == len(stages)
        self.dense = self.body.pre_logits if dense and whole_vgg else None
        self.body.prune_intermediate_layers(self.stages, prune_norm=not self.normed)
        self.channels = [stages[index].shape[1] for index in self.stages]
        for name in ("mean", "std"):
            values = torch.tensor(self.body.pretrained_cfg[name]).repeat(colours // 3)
            self.register_buffer(name, values.view(1, colours, 1, 1))

    def freeze(self, count: int) -> None:
        """Keep the weights of the first `count` stages or blocks, and of all that comes before them."""
        names = [stage["module"] for stage in self.body.feature_info[: len(self.stages)]]
        if count >= len(names):
            self.body.requires_grad_(False)
        elif count:
            last = list(self.body.get_submodule(names[count - 1]).modules())[-1]
            for module in self.body.modules():
                for parameter in module.parameters(recurse=False):
                    parameter.requires_grad_(False)
                if module is last:
                    break

    def forward(self, images: Tensor) -> list[Tensor]:
        if self.side and images.shape[2:] != (self.side, self.side):
            images = functional.interpolate(images, (self.side, self.side), mode="bilinear")
        return self.body.forward_intermediates(
            (images - self.mean) / self.std, indices=self.stages, norm=self.normed, intermediates_only=True
        )


def _create(settings: Settings, **options: Any) -> Any:
    if settings.weights and not Path(settings.weights).is_file():
        raise InputError(f"The weights file {settings.weights} does not exist.")
    pretrained = settings.pretrained or bool(settings.weights)
    try:
        if pretrained and (file := settings.weights or _downloaded(settings.encoder)):
            options["pretrained_cfg_overlay"] = {"file": file}
            if file.endswith(".safetensors"):  # Else timm reads some transformers' files as NumPy's.
                options["pretrained_cfg_overlay"]["custom_load"] = False
        return timm.create_model(settings.encoder, pretrained=pretrained, **options)
    except Exception as error:  # The hub, the HTTP client and the file readers each have their own.
        raise InputError(
            f"The pretrained weights of {settings.encoder} could not be loaded: {error}\n"
            f"On a machine with internet access, download model.safetensors from huggingface.co/timm/"
            f"{settings.encoder}, and give it here with --set weights=FILE."
        ) from error


def _downloaded(encoder: str) -> str:
    """Its weights in the Hugging Face cache, if they are there. timm would first ask the hub for newer."""
    source = timm.get_pretrained_cfg(encoder)
    if not source or not source.hf_hub_id:
        return ""
    file = try_to_load_from_cache(source.hf_hub_id, source.hf_hub_filename or "model.safetensors")
    return file if isinstance(file, str) else ""
