"""Run a model's networks through PyTorch, for screening on a GPU."""

import threading
from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any

import numpy as np
import torch
from safetensors.torch import load_file
from torch import nn

from gynlens import tasks
from gynlens.runtime.engine import Outputs
from gynlens.runtime.model import Model
from gynlens.training.classifying import to_input
from gynlens.training.device import use_device


class GpuEngine:
    """Takes and gives what an `Engine` does. With `half`, it runs at fp16 where that does not overflow."""

    def __init__(self, network: nn.Module, device: str, half: bool) -> None:
        self._network, self._device, self._half = network.to(device).eval(), device, half
        self._turn = threading.Lock()  # Threads that launch kernels at once only slow each other.

    def reshaped(self, shape: Sequence[int]) -> "GpuEngine":
        return self

    def __call__(self, images: np.ndarray) -> Outputs:
        outputs = self._run(images, self._half)
        return outputs if all(np.isfinite(v).all() for v in outputs.values()) else self._run(images, False)

    def _run(self, images: np.ndarray, half: bool) -> Outputs:
        with (
            self._turn,
            torch.inference_mode(),
            torch.autocast(self._device, torch.float16, enabled=half),
            torch.backends.cudnn.flags(enabled=True, allow_tf32=False),
        ):
            outputs = self._network(to_input(torch.tensor(images, device=self._device)))
            return {name: value.float().cpu().numpy() for name, value in outputs._asdict().items()}


@dataclass(frozen=True)
class GpuModel(Model):
    """A network that kept its calls at int8 or bf16 runs at fp16, which is finer than both."""

    device: str = "cuda"

    def engine(self, name: str, shape: Sequence[int]) -> Any:
        self.require_listed([f"{name}.safetensors"])
        network = tasks.trainer(self.manifest.job).rebuild(self.manifest, name)
        network.load_state_dict(load_file(self.folder / f"{name}.safetensors"))
        half = self.precision == "auto" and self.manifest.networks[name].precision != "fp32"
        self.running[name] = "fp16" if half else "fp32"
        return GpuEngine(network, self.device, half)


def on_gpu(model: Model) -> Model:
    use_device("cuda")
    return GpuModel(**vars(model))
