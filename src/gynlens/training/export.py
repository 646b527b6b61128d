"""Write a network as ONNX, or in OpenVINO's form."""

import copy
import errno
import io
import logging
import warnings
from collections.abc import Iterator, Sequence
from contextlib import contextmanager, redirect_stdout
from pathlib import Path
from tempfile import TemporaryDirectory

import torch
from torch import Tensor, nn

from gynlens.files import write_bytes
from gynlens.runtime.engine import CORE, network_file
from gynlens.runtime.quiet import openvino
from gynlens.training.classifying import to_input


class _FromBytes(nn.Module):
    def __init__(self, network: nn.Module) -> None:
        super().__init__()
        self.network = network

    def forward(self, images: Tensor) -> tuple[Tensor, ...]:
        return tuple(self.network(to_input(images)))


def export_onnx(network: nn.Module, stem: Path, shape: Sequence[int]) -> None:
    """The network's outputs must be a named tuple. The exported one takes any number of H x W x C `shape`.

    One that says `any_width` takes any W too.
    """
    plain = copy.deepcopy(network).to("cpu", memory_format=torch.contiguous_format).eval()  # type: ignore[call-overload]
    (height, width, channels), free = shape, {0: "batch"}
    if getattr(network, "any_width", False):  # A square example would leave out a transformer's resizing.
        width, free[2] = 2 * width, "width"
    example = torch.zeros(2, height, width, channels, dtype=torch.uint8)
    with hushed():
        program = torch.onnx.export(
            _FromBytes(plain).eval(),
            (example,),
            input_names=["images"],
            output_names=plain(to_input(example))._fields,
            dynamic_shapes=[free],
            verbose=False,
        )
    assert program is not None
    proto = program.model_proto
    graph = proto.graph
    for part in (graph, *graph.node, *graph.input, *graph.output, *graph.value_info, *graph.initializer):
        part.ClearField("metadata_props")  # Stack traces, with this machine's paths.
    write_bytes(network_file(stem, "fp32"), proto.SerializeToString())


def save_openvino(network: openvino.Model, xml: Path) -> None:
    """OpenVINO gives no cause for a failed write, and misses a failure at a file's end: so read it back."""
    with TemporaryDirectory(".partial", ".", xml.parent) as name:
        scratch = Path(name, xml.name)
        try:
            openvino.save_model(network, scratch, compress_to_fp16=False)
            CORE.read_model(scratch.read_bytes(), scratch.with_suffix(".bin").read_bytes())
        except RuntimeError as error:
            raise OSError(errno.ENOSPC, "OpenVINO could not write the whole file", str(xml)) from error
        for suffix in (".bin", ".xml"):
            scratch.with_suffix(suffix).replace(xml.with_suffix(suffix))


@contextmanager
def hushed() -> Iterator[None]:
    """The exporters' progress and warnings are of no use to someone training a model."""
    for name in ("torch.onnx", "torch.utils.cpp_extension"):
        logging.getLogger(name).setLevel(logging.ERROR)
    with warnings.catch_warnings(action="ignore"), redirect_stdout(io.StringIO()):
        yield
