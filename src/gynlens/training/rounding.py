"""Round a network's convolutions to int8 so that their outputs change least (GPTQ: Frantar et al., 2023).

Neighbouring pixels are alike, so errors in weights that are each rounded to the nearest add up. Here each
weight's error is handed on to those not yet rounded, as far as the layer's usual inputs let them cancel it.
"""

import math
from collections.abc import Sequence

import numpy as np
import torch
from numpy.lib.stride_tricks import sliding_window_view

from gynlens.runtime.engine import CORE
from gynlens.runtime.quiet import openvino

_MOST_INPUTS = 512 * 3 * 3  # Of one output. The work grows as their cube.
_PLACES = 256  # Sampled in each example.
_DAMPING = 1e-3  # Of the inputs' mean square. It guards against directions that the examples do not show.


def round_again(quantised: openvino.Model, exact: openvino.Model, examples: Sequence[np.ndarray]) -> None:
    """Choose new whole numbers for the convolutions of `quantised`, at the scales that NNCF gave them."""
    originals = {node.get_friendly_name(): node for node in exact.get_ordered_ops() if _is_plain(node)}
    layers = [
        node
        for node in quantised.get_ordered_ops()
        # NNCF stores rounded weights as whole numbers times a scale.
        if node.get_friendly_name() in originals and _weights(node).get_type_name() == "Multiply"
    ]
    if not layers:
        return
    sources = [originals[layer.get_friendly_name()] for layer in layers]
    for layer, source, moments in zip(layers, sources, _moments(exact, sources, examples), strict=True):
        converted, scales = (value.get_node() for value in _weights(layer).input_values())
        nearest = converted.input_value(0).get_node().get_data()
        steps = (_weights(source).get_data() / scales.get_data()).reshape(len(nearest), -1)
        whole = round_together(steps, moments, int(np.abs(nearest.clip(-127)).max()))
        constant = openvino.op.Constant(whole.reshape(nearest.shape))
        converted.input(0).replace_source_output(constant.output(0))


def round_together(steps: np.ndarray, moments: torch.Tensor, limit: int) -> np.ndarray:
    """Whole numbers near `steps`, outputs x inputs. `moments` sums the outer products of usual inputs."""
    damped = moments.to(torch.float64, copy=True)
    damped.diagonal().add_(_DAMPING * moments.diagonal().mean() + 1e-12)
    shares = torch.linalg.cholesky(damped, upper=True).float()
    wanted = torch.tensor(steps.T, dtype=torch.float32).contiguous()
    whole, errors = torch.zeros_like(wanted), torch.zeros_like(wanted)
    for at in reversed(range(len(wanted))):
        moved = wanted[at] + shares[at, at:] @ errors[at:] / shares[at, at]
        whole[at] = moved.round().clamp(-limit, limit)
        errors[at] = wanted[at] - whole[at]
    return np.ascontiguousarray(whole.T.numpy(), np.int8)


def _weights(layer: openvino.Node) -> openvino.Node:
    return layer.input_value(1).get_node()


def _inputs(layer: openvino.Node) -> int:
    return math.prod(list(layer.input_value(1).shape)[1:])


def _is_plain(node: openvino.Node) -> bool:
    """A convolution over a picture, with stored weights. Others stay as NNCF rounded them."""
    return (
        node.get_type_name() == "Convolution"
        and _weights(node).get_type_name() == "Constant"
        and len(node.input_value(1).shape) == 4
        and _inputs(node) <= _MOST_INPUTS
    )


def _moments(
    network: openvino.Model, layers: Sequence[openvino.Node], examples: Sequence[np.ndarray]
) -> list[torch.Tensor]:
    inputs = openvino.Model([layer.input_value(0) for layer in layers], network.get_parameters())
    run = CORE.compile_model(inputs, "CPU", {"INFERENCE_PRECISION_HINT": "f32"})
    random, sums = np.random.default_rng(0), [torch.zeros(_inputs(layer), _inputs(layer)) for layer in layers]
    for example in examples:
        found = run(np.array(example[None]))
        for at, layer in enumerate(layers):
            patches = torch.from_numpy(_patches(layer, found[at][0], random))
            sums[at].addmm_(patches.T, patches)
    return sums


def _patches(layer: openvino.Node, maps: np.ndarray, random: np.random.Generator) -> np.ndarray:
    """Places x inputs: what the convolution reads at some of its places."""
    settings, kernel = layer.get_attributes(), np.array(list(layer.input_value(1).shape)[2:])
    padded = np.pad(maps, [(0, 0), *zip(settings["pads_begin"], settings["pads_end"], strict=True)])
    down, across = settings["dilations"]
    windows = sliding_window_view(padded, tuple((kernel - 1) * (down, across) + 1), axis=(1, 2))
    places = random.permutation(windows.shape[1] * windows.shape[2])[:_PLACES]
    rows, columns = np.unravel_index(places, windows.shape[1:3])
    return windows[:, rows, columns, ::down, ::across].swapaxes(0, 1).reshape(len(places), -1)
