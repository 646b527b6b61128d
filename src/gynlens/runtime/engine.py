"""Run one exported network on the CPU."""

import threading
from collections.abc import Callable, Sequence
from pathlib import Path
from typing import Literal

import numpy as np

from gynlens.parallel import CORES, SHARED
from gynlens.runtime.quiet import openvino

Precision = Literal["int8", "bf16", "fp32"]
Outputs = dict[str, np.ndarray]
Runnable = Callable[[np.ndarray], Outputs]  # An engine, or a network that is still being trained.

# One for the process. Each Core swaps in a signal stack of its own, and several that are freed out of order
# leave a freed one in place: Ctrl-C then crashes.
CORE = openvino.Core()


def network_file(stem: Path, precision: Precision) -> Path:
    """bf16 and fp32 run from the same ONNX file; int8 has an OpenVINO file of its own."""
    return stem.with_name(stem.name + (".int8.xml" if precision == "int8" else ".onnx"))


def runs_here(precision: Precision) -> bool:
    """Asked for bf16 on a processor without it, OpenVINO would run fp32 and say nothing."""
    return precision != "bf16" or "BF16" in CORE.get_property("CPU", "OPTIMIZATION_CAPABILITIES")


class Engine:
    """Takes N x H x W x channels bytes. Calls from several threads run side by side, one on each core."""

    def __init__(self, stem: Path, precision: Precision, shape: Sequence[int] | None = None) -> None:
        """A fixed input `shape` runs faster than the network's free one."""
        network = CORE.read_model(network_file(stem, precision))
        if shape:
            network.reshape(list(shape))
        # Without the hint OpenVINO would choose bf16 wherever the processor has it.
        hints = {"INFERENCE_PRECISION_HINT": "bf16" if precision == "bf16" else "f32"}
        hints |= {"INFERENCE_NUM_THREADS": str(CORES), "ENABLE_CPU_PINNING": "NO"} if SHARED else {}
        self.stem, self.precision = stem, precision
        self._compiled = CORE.compile_model(network, "CPU", hints | {"PERFORMANCE_HINT": "THROUGHPUT"})
        self._names = [output.any_name for output in self._compiled.outputs]
        self._local = threading.local()

    def reshaped(self, shape: Sequence[int]) -> "Engine":
        return Engine(self.stem, self.precision, shape)

    def __call__(self, images: np.ndarray) -> Outputs:
        if not hasattr(self._local, "request"):
            self._local.request = self._compiled.create_infer_request()
        request = self._local.request
        request.set_input_tensor(openvino.Tensor(np.ascontiguousarray(images)))
        request.start_async()  # Unlike `infer`, this takes whichever core is free.
        request.wait()
        return {name: request.get_tensor(name).data.copy() for name in self._names}


def probe_image(height: int, width: int) -> np.ndarray:
    """A fixed synthetic picture, with which to check that a processor computes what the exporter's did."""
    y, x = np.mgrid[:height, :width]
    waves = [np.sin(x / period + np.cos(y / (period + 2)) * 3) for period in (5, 9, 14)]
    return (np.stack(waves, axis=-1) * 90 + 140).astype(np.uint8)
