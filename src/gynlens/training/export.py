"""Write a network as ONNX, and as int8."""

import copy
import io
import logging
import warnings
from collections.abc import Iterator, Sequence
from contextlib import contextmanager, redirect_stdout
from pathlib import Path

import numpy as np
import onnx
import torch
from torch import Tensor, nn

from gynlens.runtime.engine import network_file
from gynlens.runtime.quiet import openvino
from gynlens.training.classifying import to_input

# Outputs from which a layer counts as wide. Texture encoding's matrix products are narrower.
_WIDE = {"Convolution": 16, "Relu": 16, "MatMul": 255}


class _FromBytes(nn.Module):
    def __init__(self, network: nn.Module) -> None:
        super().__init__()
        self.network = network

    def forward(self, images: Tensor) -> tuple[Tensor, ...]:
        return tuple(self.network(to_input(images)))


def export_onnx(network: nn.Module, stem: Path, shape: Sequence[int]) -> None:
    """The network's outputs must be a named tuple. The exported one takes any number of H x W x C `shape`."""
    plain = copy.deepcopy(network).to("cpu", memory_format=torch.contiguous_format).eval()  # type: ignore[call-overload]
    example = torch.zeros(2, *shape, dtype=torch.uint8)
    with _hushed():
        program = torch.onnx.export(
            _FromBytes(plain).eval(),
            (example,),
            input_names=["images"],
            output_names=plain(to_input(example))._fields,
            dynamic_shapes=[{0: "batch"}],
            verbose=False,
        )
    assert program is not None
    proto = program.model_proto
    graph = proto.graph
    for part in (graph, *graph.node, *graph.input, *graph.output, *graph.value_info, *graph.initializer):
        part.ClearField("metadata_props")  # Stack traces, with this machine's paths.
    stem.parent.mkdir(parents=True, exist_ok=True)
    onnx.save(proto, network_file(stem, "fp32"))


def quantise(stem: Path, examples: Sequence[np.ndarray]) -> None:
    """Write the int8 form beside the ONNX one. Its ranges come from `examples`, each H x W x 3."""
    with _hushed():
        import nncf  # After runtime.quiet, which turns its telemetry off.

    nncf.set_log_level(logging.ERROR)
    network = openvino.Core().read_model(network_file(stem, "fp32"))
    with _hushed():
        quantised = nncf.quantize(
            network,
            nncf.Dataset([np.array(example[None]) for example in examples]),
            preset=nncf.QuantizationPreset.MIXED,
            subset_size=len(examples),
            ignored_scope=nncf.IgnoredScope(names=_last_layers(network), validate=False),
        )
    openvino.save_model(quantised, network_file(stem, "int8"), compress_to_fp16=False)


def _last_layers(network: openvino.Model) -> list[str]:
    """The layers between the last wide convolution and the outputs: cheap, and the most hurt by rounding."""
    names, frontier = [], list(network.get_results())
    while frontier:
        node = frontier.pop()
        kind = node.get_type_name()
        wide = kind in _WIDE and _width(node) > _WIDE[kind]
        if not wide and node.get_type_name() != "Parameter" and node.get_friendly_name() not in names:
            names.append(node.get_friendly_name())
            frontier += [value.get_node() for value in node.input_values()]
    return names


def _width(node: openvino.Node) -> int:
    shape = node.get_output_partial_shape(0)
    return shape[len(shape) - 1 if node.get_type_name() == "MatMul" else 1].get_max_length()


@contextmanager
def _hushed() -> Iterator[None]:
    """The exporters' progress and warnings are of no use to someone training a model."""
    for name in ("torch.onnx", "torch.utils.cpp_extension"):
        logging.getLogger(name).setLevel(logging.ERROR)
    with warnings.catch_warnings(action="ignore"), redirect_stdout(io.StringIO()):
        yield
