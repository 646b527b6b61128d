"""Write an exported network as int8."""

import logging
from collections.abc import Sequence
from pathlib import Path
from typing import Any

import numpy as np

from gynlens.runtime.engine import CORE, network_file
from gynlens.runtime.quiet import openvino
from gynlens.training.export import hushed, save_openvino
from gynlens.training.rounding import round_again

# Outputs from which a layer counts as wide. Texture encoding's matrix products are narrower.
_WIDE = {"Convolution": 16, "Relu": 16, "MatMul": 255}
_CLIPPED = 1e-4  # Of a layer's values at each end, in the example whose range is widest.


def quantise(stem: Path, examples: Sequence[np.ndarray], spared: int) -> int:
    """Write the int8 form beside the ONNX one. Its ranges come from `examples`, each H x W x C.

    The first `spared` convolutions are not rounded. In a network with a transformer, none is.
    Returns how many were spared.
    """
    with hushed():
        import nncf  # After runtime.quiet, which turns its telemetry off.

    nncf.set_log_level(logging.ERROR)
    network = CORE.read_model(network_file(stem, "fp32"))
    layers = {node.get_friendly_name(): node.get_type_name() for node in network.get_ordered_ops()}
    transformer = {"MVN", "MatMul", "Softmax"} <= set(layers.values())
    convolutions = [name for name, kind in layers.items() if kind == "Convolution"]
    first = convolutions if transformer else convolutions[:spared]
    with hushed():
        quantised = nncf.quantize(
            network,
            nncf.Dataset([np.array(example[None]) for example in examples]),
            preset=nncf.QuantizationPreset.MIXED,
            model_type=nncf.ModelType.TRANSFORMER if transformer else None,
            subset_size=len(examples),
            ignored_scope=nncf.IgnoredScope(names=sorted({*first, *_last_layers(network)}), validate=False),
            advanced_parameters=None if transformer else _for_convolutions(spared),
        )
    round_again(quantised, network, examples)
    save_openvino(quantised, network_file(stem, "int8"))
    return len(first)


def _for_convolutions(spared: int) -> Any:
    import nncf
    from nncf.quantization import range_estimator as ranges

    def end(widest: Any) -> Any:
        return ranges.StatisticsCollectorParameters(
            ranges.StatisticsType.QUANTILE, widest, quantile_outlier_prob=_CLIPPED
        )

    return nncf.AdvancedQuantizationParameters(
        # NNCF's own ranges are the average example's, which clip an unusual one.
        activations_range_estimator_params=ranges.RangeEstimatorParameters(
            end(ranges.AggregatorType.MIN), end(ranges.AggregatorType.MAX)
        ),
        disable_bias_correction=True,  # It would correct weights that `round_again` replaces.
        # Without VNNI, sums of bright pixels overflow. So the layer that reads them has 7-bit weights.
        overflow_fix=nncf.OverflowFix.DISABLE if spared else nncf.OverflowFix.FIRST_LAYER,
    )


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
